import type { FogRectangle, SceneView } from "../../../core/protocol/received";
import { type Box, boxAround, clamp, type Point } from "./geometry";

/** How near a line must be to attract the edge of a rectangle. */
const PULL = { pixels: 8, cells: 0.25 };

/** The rectangles of each patch that the GM has drawn, by its id. A whole map's fog is no patch. */
export function patchesOf(fog: readonly FogRectangle[]): Map<string, FogRectangle[]> {
  const patches = new Map<string, FogRectangle[]>();
  for (const each of fog) {
    if (each.patch) patches.set(each.patch, [...(patches.get(each.patch) ?? []), each]);
  }
  return patches;
}

function rectangleAt(fog: readonly FogRectangle[], { x, y }: Point): FogRectangle | undefined {
  return fog.find(
    ({ left, top, right, bottom }) => x >= left && x < right && y >= top && y < bottom,
  );
}

export function isCovered(fog: readonly FogRectangle[], point: Point): boolean {
  return rectangleAt(fog, point) !== undefined;
}

export function patchAt(fog: readonly FogRectangle[], point: Point): string | undefined {
  return rectangleAt(fog, point)?.patch;
}

/** The rectangle of a drag, on the map. An edge that is close to the fog's, or else to a line of the
 * grid, goes onto it, so that no sliver is left. `cell` is a cell's width in pixels. */
export function draggedBox(from: Point, to: Point, scene: SceneView, cell: number): Box {
  const { map, rows, fog = [] } = scene;
  const reach = Math.min(PULL.pixels / cell, PULL.cells);
  const pulled = (at: number, edges: number[], end: number) => {
    const lines = [0, end, ...edges.sort((a, b) => Math.abs(a - at) - Math.abs(b - at))];
    if (map.grid) lines.push(Math.round(at));
    return clamp(lines.find((line) => Math.abs(line - at) <= reach) ?? at, 0, end);
  };
  return boxAround(
    [from, to].map(({ x, y }) => ({
      x: pulled(
        x,
        fog.flatMap(({ left, right }) => [left, right]),
        map.columns,
      ),
      y: pulled(
        y,
        fog.flatMap(({ top, bottom }) => [top, bottom]),
        rows,
      ),
    })),
  );
}

/** The path around a patch, without the lines along which its rectangles meet. They are stacked in
 * bands, and so meet only above and below. */
export function outlineOf(parts: readonly FogRectangle[]): string {
  const sides = parts.map(
    ({ left, top, right, bottom }) => `M${left} ${top}V${bottom}M${right} ${top}V${bottom}`,
  );
  const levels = new Set(parts.flatMap(({ top, bottom }) => [top, bottom]));
  const lines = [...levels].flatMap((y) => {
    // Along a level, each end of a rectangle starts the outline or stops it.
    const touching = parts.filter(({ top, bottom }) => top === y || bottom === y);
    const ends = touching.flatMap(({ left, right }) => [left, right]).sort((a, b) => a - b);
    return ends.map((x, index) => (index % 2 ? `H${x}` : `M${x} ${y}`));
  });
  return [...sides, ...lines].join("");
}
