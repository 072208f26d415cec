import { redrawn } from "../../../core/images";
import { MAP_PIXELS, PROGRESSIVE_MAP_PIXELS, WEBP_MAP_PIXELS } from "../../../core/protocol/limits";
import type { Play } from "../../../ui/state/play";

const MOST_PIXELS: Readonly<Record<string, number>> = {
  "image/webp": WEBP_MAP_PIXELS,
  "image/jpeg": PROGRESSIVE_MAP_PIXELS,
};

/** Makes a file a scene's map. */
export async function uploadMap(play: Play, scene: string, file: Blob): Promise<void> {
  const { client, sender } = play;
  const divisible = await madeDivisible(file).catch(() => file);
  const image = await sender.attempt(client.uploadImage(divisible));
  if (image) await sender.send({ type: "set_map", scene, image });
}

/** The image, as a plain JPEG if the bridge might not have the memory to cut it into pieces. It
 * rejects for what this browser cannot decode, which is then for the bridge to judge. */
async function madeDivisible(file: Blob): Promise<Blob> {
  const image = await createImageBitmap(file);
  const pixels = image.width * image.height;
  if (pixels > (MOST_PIXELS[file.type] ?? MAP_PIXELS)) {
    const scale = Math.min(1, Math.sqrt((0.99 * MAP_PIXELS) / pixels));
    return redrawn(image, scale, { type: "image/jpeg", quality: 0.9 });
  }
  image.close();
  return file;
}
