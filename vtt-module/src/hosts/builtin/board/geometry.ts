export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** The nearest place where a token of this size fits the grid. */
export function onGrid({ x, y }: Point, size = 1): Point {
  const offset = Math.ceil(size) % 2 ? 0.5 : 0;
  return { x: Math.round(x - offset) + offset, y: Math.round(y - offset) + offset };
}

/** The nearest place where a token of this size is wholly on the map. */
export function onMap({ x, y }: Point, { width, height }: Size, size = 1): Point {
  const half = size / 2;
  return {
    x: clamp(x, half, Math.max(half, width - half)),
    y: clamp(y, half, Math.max(half, height - half)),
  };
}

/** The smallest box that holds these points with a margin around each. */
export function boxAround(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** How wide a label under a token can be before it meets its neighbour's. */
export function labelWidth(token: Point, all: readonly Point[], widest: number): number {
  const beside = all.filter((other) => other !== token && Math.abs(other.y - token.y) < 0.5);
  return Math.max(1, Math.min(widest, ...beside.map(({ x }) => Math.abs(x - token.x))));
}
