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

export function cellCentre({ x, y }: Point): Point {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
}

/** The nearest place where a token is wholly on the map. */
export function onMap({ x, y }: Point, { width, height }: Size): Point {
  return {
    x: clamp(x, 0.5, Math.max(0.5, width - 0.5)),
    y: clamp(y, 0.5, Math.max(0.5, height - 0.5)),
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
  const origin = cellCentre(onMap(centre, map));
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
