import { PORTRAIT_BYTES, PORTRAIT_SIDE } from "./protocol/limits";
import type { Transport } from "./transport";

/** A table's maps and portraits. They need the seat's secret, so a plain `src` cannot load them. */
export class Images {
  readonly #urls = new Map<string, string | null>();
  readonly #failed = new Set<string>();

  constructor(
    private readonly transport: Transport,
    private readonly loaded: () => void,
  ) {}

  /** An address to display, or null until `loaded` has been called for it. */
  url(table: string, image: string): string | null {
    if (!this.#urls.has(image)) {
      this.#urls.set(image, null);
      this.#load(table, image).catch(() => this.#failed.add(image));
    }
    return this.#urls.get(image) ?? null;
  }

  /** Lets the images that failed to load be tried again. */
  retry(): void {
    for (const image of this.#failed) this.#urls.delete(image);
    this.#failed.clear();
  }

  release(): void {
    for (const url of this.#urls.values()) if (url) URL.revokeObjectURL(url);
    this.#urls.clear();
  }

  async #load(table: string, image: string): Promise<void> {
    const response = await this.transport.fetch?.(`tables/${table}/images/${image}`);
    if (!response?.ok) throw new Error(image);
    this.#urls.set(image, URL.createObjectURL(await response.blob()));
    this.loaded();
  }
}

/** A photograph as small as a portrait needs to be, so that it crosses the GM's line quickly. What
 * is small already, or what this browser cannot decode, is left for the bridge to judge. */
export async function shrunk(file: Blob): Promise<Blob> {
  const image = file.size > PORTRAIT_BYTES && (await createImageBitmap(file).catch(() => null));
  if (!image) return file;
  const scale = Math.min(1, PORTRAIT_SIDE / Math.max(image.width, image.height));
  return redrawn(image, scale, { type: "image/webp", quality: 0.85 });
}

/** Encodes an image anew, at another scale, and closes it. */
export function redrawn(image: ImageBitmap, scale: number, as: ImageEncodeOptions): Promise<Blob> {
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return canvas.convertToBlob(as);
}
