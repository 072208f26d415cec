import { distance, onGrid, onMap, type Point, type Size } from "./geometry";

/** Cells near `centre` for new tokens: a cell apart, so that names can be read, while there is room. */
export function freeCells(
  count: number,
  centre: Point,
  taken: readonly Point[],
  map: Size,
  allowed: (cell: Point) => boolean = () => true,
): Point[] {
  const origin = onGrid(onMap(centre, map));
  const reach = 2 * Math.ceil(Math.sqrt(count + taken.length));
  const candidates: Point[] = [];
  for (let y = origin.y - reach; y <= origin.y + reach; y++) {
    for (let x = origin.x - reach; x <= origin.x + reach; x++) {
      if (x > 0 && y > 0 && x < map.width && y < map.height && allowed({ x, y }))
        candidates.push({ x, y });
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
  return Array.from(
    { length: count },
    (_, index) => chosen[index] ?? (allowed(origin) ? origin : centre),
  );
}
