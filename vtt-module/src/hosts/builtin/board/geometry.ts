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

/** Cells near `centre` for new tokens: a cell apart, so that names can be read, while there is room. */
export function freeCells(
  count: number,
  centre: Point,
  taken: readonly Point[],
  map: Size,
): Point[] {
  const origin = onGrid(onMap(centre, map));
  const reach = 2 * Math.ceil(Math.sqrt(count + taken.length));
  const candidates: Point[] = [];
  for (let y = origin.y - reach; y <= origin.y + reach; y++) {
    for (let x = origin.x - reach; x <= origin.x + reach; x++) {
      if (x > 0 && y > 0 && x < map.width && y < map.height) candidates.push({ x, y });
    }
  }
  candidates.sort((a, b) => distance(a, origin) - distance(b, origin));
  const chosen: Point[] = [];
  for (const gap of [2, 1]) {
    for (const cell of candidates) {
      const clear = (other: Point) => distance(other, cell) >= gap;
      if (chosen.length < count && taken.every(clear) && chosen.every(clear)) chosen.push(cell);
    }
  }
  return Array.from({ length: count }, (_, index) => chosen[index] ?? origin);
}

/** How wide a label under a token can be before it meets its neighbour's. */
export function labelWidth(token: Point, all: readonly Point[], widest: number): number {
  const beside = all.filter((other) => other !== token && Math.abs(other.y - token.y) < 0.5);
  return Math.max(1, Math.min(widest, ...beside.map(({ x }) => Math.abs(x - token.x))));
}
