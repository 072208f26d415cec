import { distance, type Point } from "./geometry";

/** A token's body or a crosshair, by its centre and its width. Everything here is in pixels. */
export interface Shape extends Point {
  readonly width: number;
}

/** Where a crosshair is, from its token's centre. */
export interface CrosshairPlace extends Shape {
  /** The token has no room around it, so the crosshair lies within its own corner. */
  readonly inside: boolean;
}

/** The sides of a token to try, in degrees clockwise from its right. Badges and bars come last. */
const SIDES = [225, 180, 270, 0, 315, 135, 45, 90];
const WIDTH = { least: 14, most: 28, share: 0.66 };
const INSIDE_SHARE = 0.42;
/** The gap that a crosshair keeps from other tokens, so that nobody can take it for theirs. */
const GAP = 5;

/** The width of a token's body, when a cell has this width. */
export function bodyWidth(cell: number, size = 1): number {
  return Math.max(cell * (size - 0.08 * Math.min(size, 1)), 14);
}

/** Places the crosshair of each of `bearers`, in order, clear of every other token and crosshair. It
 * hangs from its token's edge if there is room, and else lies inside it, unless another token lies
 * over that corner. `bodies` are in the order in which they are stacked, the lowest first. */
export function placeCrosshairs(
  bodies: ReadonlyMap<string, Shape>,
  bearers: readonly string[],
): Map<string, CrosshairPlace> {
  const places = new Map<string, CrosshairPlace>();
  const taken = [...bodies.values()];
  for (const id of bearers) {
    const body = bodies.get(id);
    if (!body) continue;
    const others = taken.filter(
      (other) =>
        other !== body && distance(other, body) < other.width + body.width + 2 * WIDTH.most,
    );
    const onBoard = (place: Shape) => ({ ...place, x: body.x + place.x, y: body.y + place.y });
    const above = others.filter((other) => taken.indexOf(other) > taken.indexOf(body));
    const place = candidates(body.width).find((each) =>
      (each.inside ? above : others).every(
        (other) => gapBetween(onBoard(each), other) >= (each.inside ? 0 : GAP),
      ),
    );
    if (!place) continue;
    places.set(id, place);
    taken.push(onBoard(place));
  }
  return places;
}

function candidates(body: number): CrosshairPlace[] {
  const width = Math.min(Math.max(body * WIDTH.share, WIDTH.least), WIDTH.most);
  const around = SIDES.map((degrees) => {
    const angle = (degrees * Math.PI) / 180;
    const reach = body / 2 + width * 0.4;
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle), width, inside: false };
  });
  const small = Math.min(body * INSIDE_SHARE, WIDTH.most);
  const corner = (small - body) / 2;
  return [...around, { x: corner, y: corner, width: small, inside: true }];
}

/** The distance from a round crosshair to a shape, which is taken to be square. */
function gapBetween(crosshair: Shape, other: Shape): number {
  const beyond = (a: number, b: number) => Math.max(0, Math.abs(a - b) - other.width / 2);
  const apart = Math.hypot(beyond(crosshair.x, other.x), beyond(crosshair.y, other.y));
  return apart - crosshair.width / 2;
}
