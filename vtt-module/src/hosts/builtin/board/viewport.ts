import type { ReactiveController, ReactiveControllerHost } from "lit";
import { Camera } from "./camera";
import { type Box, boxAround, type Point, type Size } from "./geometry";

export interface ViewportContent {
  /** The map, and any token that stands outside it. */
  everything(): Box;
  tokens(): readonly Point[];
  /** A player's own token. */
  own(): Point | undefined;
}

const SMALLEST_OPENING_CELL = 28;
/** A finger's width. */
const COMFORTABLE_CELL = 44;
const TOOLS_HEIGHT = 48;
const ZOOMED_OUT_SHARE = 0.5;

/** The board's camera and size on screen. It frames the map by itself, until the user chooses what to look at. */
export class Viewport implements ReactiveController {
  size: Size = { width: 1, height: 1 };

  #camera: Camera | null = null;
  #chosen = false;
  #framed = "";
  readonly #observer = new ResizeObserver(([entry]) => entry && this.#resize(entry.contentRect));

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly subject: ViewportContent,
  ) {
    host.addController(this);
  }

  get camera(): Camera {
    this.#camera ??= this.#opening();
    return this.#camera;
  }

  /** The point of the board that is in the middle of the window. */
  get centre(): Point {
    return this.camera.toBoard(this.#middle);
  }

  hostConnected(): void {
    this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** Frames the map afresh if it is not the one last framed. */
  frame(map: string): void {
    if (map === this.#framed) return;
    this.#framed = map;
    this.#camera = null;
    this.#chosen = false;
  }

  /** Shows the whole map, clear of the tools above and of the action bar. */
  fit(): void {
    const room = { ...this.#clear, height: Math.max(1, this.#clear.height - TOOLS_HEIGHT) };
    this.#choose(Camera.fitting(this.subject.everything(), room).panned(0, TOOLS_HEIGHT));
  }

  pan(right: number, down: number): void {
    this.#choose(this.camera.panned(right, down));
  }

  zoom(factor: number, pivot = this.#middle): void {
    this.#choose(this.camera.zoomed(factor, pivot, this.#whole.cell * ZOOMED_OUT_SHARE));
  }

  centreOn(point: Point): void {
    this.#choose(Camera.centredOn(point, this.#clear, this.camera.cell));
  }

  show(point: Point): void {
    const camera = this.camera.showing(point, this.#clear);
    if (camera.x !== this.camera.x || camera.y !== this.camera.y) this.#choose(camera);
  }

  get #middle(): Point {
    return { x: this.size.width / 2, y: this.size.height / 2 };
  }

  /** How many pixels of the window's foot the action bar may cover, which the layout knows. */
  get #covered(): number {
    return Number(getComputedStyle(this.host).getPropertyValue("--covered"));
  }

  get #clear(): Size {
    return { width: this.size.width, height: Math.max(1, this.size.height - this.#covered) };
  }

  get #whole(): Camera {
    const camera = Camera.fitting(this.subject.everything(), this.size);
    const spare = camera.toWindow(this.subject.everything()).y;
    return camera.panned(0, -Math.min(spare, this.#covered / 2));
  }

  /** The first camera. It shows the map, with its tokens clear of the action bar; or, if that would
   * make them too small to touch, the middle of the action. */
  #opening(): Camera {
    const tokens = this.subject.tokens();
    if (!tokens.length) return this.#whole;
    const { x, y, width, height } = boxAround(tokens);
    const middle = { x: x + width / 2, y: y + height / 2 };
    if (this.#whole.cell >= SMALLEST_OPENING_CELL) {
      const [lowest, highest] = [
        { ...middle, y: y + height },
        { ...middle, y },
      ];
      const shrink = Math.min(1, this.#clear.height / (height + 2) / this.#whole.cell);
      return this.#whole
        .zoomed(shrink, this.#middle, SMALLEST_OPENING_CELL)
        .showing(lowest, this.#clear)
        .showing(highest, this.#clear);
    }
    const roomy = Math.min(this.size.width / (width + 2), this.#clear.height / (height + 2));
    const cell = Math.max(Math.min(roomy, COMFORTABLE_CELL), SMALLEST_OPENING_CELL);
    return Camera.centredOn(middle, this.size, cell)
      .showing(this.subject.own() ?? middle, this.size)
      .filling(this.subject.everything(), this.size);
  }

  #choose(camera: Camera): void {
    this.#camera = camera.keepingInView(this.subject.everything(), this.size);
    this.#chosen = true;
    this.host.requestUpdate();
  }

  #resize({ width, height }: Size): void {
    if (!width || !height) return;
    const { centre } = this;
    this.size = { width, height };
    this.#camera = this.#chosen ? Camera.centredOn(centre, this.size, this.camera.cell) : null;
    this.host.requestUpdate();
  }
}
