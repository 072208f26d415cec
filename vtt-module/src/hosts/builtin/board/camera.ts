import { type Box, clamp, type Point, type Size } from "./geometry";

const LARGEST_CELL = 220;
const LARGEST_FITTED_CELL = 90;
/** How much of the map, in pixels, always stays in the window. */
const KEPT_IN_VIEW = 80;

/** Which part of the board is in the window. The board is in cells, the window in pixels. */
export class Camera {
  constructor(
    /** Where the board's origin is in the window. */
    readonly x: number,
    readonly y: number,
    /** A cell's width. */
    readonly cell: number,
  ) {}

  static fitting(box: Box, window: Size): Camera {
    const whole = Math.min(window.width / box.width, window.height / box.height);
    const cell = clamp(whole, 0.1, LARGEST_FITTED_CELL);
    return Camera.centredOn({ x: box.x + box.width / 2, y: box.y + box.height / 2 }, window, cell);
  }

  static centredOn({ x, y }: Point, { width, height }: Size, cell: number): Camera {
    return new Camera(width / 2 - x * cell, height / 2 - y * cell, cell);
  }

  toBoard({ x, y }: Point): Point {
    return { x: (x - this.x) / this.cell, y: (y - this.y) / this.cell };
  }

  toWindow({ x, y }: Point): Point {
    return { x: x * this.cell + this.x, y: y * this.cell + this.y };
  }

  panned(right: number, down: number): Camera {
    return new Camera(this.x + right, this.y + down, this.cell);
  }

  /** Zooms, so that what is under `pivot` stays under it. */
  zoomed(factor: number, pivot: Point, smallestCell: number): Camera {
    const cell = clamp(this.cell * factor, smallestCell, LARGEST_CELL);
    const { x, y } = this.toBoard(pivot);
    return new Camera(pivot.x - x * cell, pivot.y - y * cell, cell);
  }

  /** Pans as little as it takes for a token at `point` to be seen. */
  showing(point: Point, { width, height }: Size): Camera {
    const { x, y } = this.toWindow(point);
    const margin = Math.min(this.cell, width / 2, height / 2);
    return this.panned(clamp(x, margin, width - margin) - x, clamp(y, margin, height - margin) - y);
  }

  /** Pans so that no room is wasted beside the box, or the same on both sides. */
  filling(box: Box, { width, height }: Size): Camera {
    const filled = (origin: number, start: number, length: number, room: number) => {
      const spare = room - length * this.cell;
      const edge = spare > 0 ? spare / 2 : clamp(origin + start * this.cell, spare, 0);
      return edge - start * this.cell;
    };
    return new Camera(
      filled(this.x, box.x, box.width, width),
      filled(this.y, box.y, box.height, height),
      this.cell,
    );
  }

  keepingInView(box: Box, { width, height }: Size): Camera {
    const kept = (origin: number, start: number, length: number, room: number) =>
      clamp(
        origin,
        KEPT_IN_VIEW - (start + length) * this.cell,
        room - KEPT_IN_VIEW - start * this.cell,
      );
    return new Camera(
      kept(this.x, box.x, box.width, width),
      kept(this.y, box.y, box.height, height),
      this.cell,
    );
  }
}
