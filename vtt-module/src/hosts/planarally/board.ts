import type { Scene } from "../../core/host";
import { COORDINATE, ID_LENGTH } from "../../core/protocol/limits";
import { scaleOf } from "../../core/scale";
import {
  type Access,
  type Api,
  campaignOf,
  DM_ROLE,
  type Floor,
  type LocalId,
  type Point,
  propertiesOf,
  type Shape,
} from "./api";

/** A shape that can stand for a character. */
export interface TokenShape {
  /** The same in every browser. */
  readonly id: string;
  readonly shape: Shape;
  readonly floor: number;
  /** The centre, in cells. */
  readonly x: number;
  readonly y: number;
  readonly hidden: boolean;
  readonly fogged: boolean;
}

export const UNITS_PER_CELL = 50;

export function sceneOf(api: Api): Scene {
  const { activeLocation, unitSize, unitSizeUnit } = api.systemsState.locationSettings.raw;
  return { id: sceneId(api, activeLocation), ...scaleOf(unitSize.value, unitSizeUnit.value) };
}

/** The scenes where players stand. With no player yet, the GMs' count: players join there. */
export function playedScenes(api: Api): string[] {
  const players = people(api).filter(({ role }) => role !== DM_ROLE);
  const locations = (players.length ? players : people(api)).map(({ location }) => location);
  return [...new Set(locations)].map((location) => sceneId(api, location)).sort();
}

/** The shapes of the token and GM layers, and those of other layers that `keep` asks for. */
export function tokenShapes(api: Api, keep: (shape: LocalId) => boolean): TokenShape[] {
  const { floors } = api.systemsState;
  const found = floors.raw.floors.flatMap((each, floor) =>
    (api.systems.floors.getLayers(each) ?? []).flatMap((layer) =>
      layer
        .getShapes({ onlyInView: false })
        .filter((shape) => !shape.preventSync && !shape.options.skipDraw)
        .filter((shape) => layer.name === "tokens" || layer.name === "dm" || keep(shape.id))
        .map((shape) => ({ shape, floor, layer: layer.name })),
    ),
  );
  // Players see the floors that they may pick or stand on, and those below.
  const highestSeen = found.reduce(
    (highest, { shape, floor }) =>
      floor > highest && playersMay(api, "vision", shape.id) ? floor : highest,
    Math.max(
      0,
      floors.raw.floors.findLastIndex((floor) => floor.playerVisible),
    ),
  );
  const fog = floors.raw.floors.map((floor) => fogOf(api, floor));
  return found.flatMap(({ shape, floor, layer }) => {
    const id = api.getGlobalId(shape.id);
    const invisible = propertiesOf(api, shape.id)?.isInvisible ?? true;
    const hidden = invisible || layer === "dm" || floor > highestSeen;
    const fogged = fog[floor]?.(shape.center) ?? false;
    const { x, y } = shape.center;
    return id ? { id, shape, floor, x: cells(x), y: cells(y), hidden, fogged } : [];
  });
}

/** Tells whether a point of a floor may be in the fog. PlanarAlly works out light and sight only
 * as it paints each player's screen, so where they are on, every point may be. */
function fogOf(api: Api, floor: Floor): (point: Point) => boolean {
  const { fullFow, fowLos } = api.systemsState.locationSettings.raw;
  if (fullFow.value || fowLos.value) return () => true;
  const drawn = (api.systems.floors.getLayers(floor) ?? [])
    .flatMap((layer) => layer.getShapes({ onlyInView: false }))
    .filter(({ options }) => options.preFogShape);
  return (point) => drawn.some((shape) => shape.contains(point));
}

export function playersMay(api: Api, right: keyof Access, shape: LocalId): boolean {
  const { access } = api.systems;
  return (
    access.getDefault(shape)[right] ||
    people(api).some(({ name, role }) => role !== DM_ROLE && access.getAccess(shape, name)?.[right])
  );
}

/** How many other locations hold a GM and come before this one. */
export function gmLocationsBefore(api: Api): number {
  const here = api.systemsState.locationSettings.raw.activeLocation;
  const before = people(api).filter(({ role, location }) => role === DM_ROLE && location < here);
  return new Set(before.map(({ location }) => location)).size;
}

/** A location's scene id. It leaves out the server's name, which may differ between two GMs. */
function sceneId(api: Api, location: number): string {
  return [...`planarally:${location}:${campaignOf(api)}`].slice(0, ID_LENGTH).join("");
}

export function people(api: Api) {
  return [...api.systemsState.players.raw.players.values()];
}

/** A coordinate in cells. A drag can leave a shape at NaN, which must not spoil the report. */
function cells(units: number): number {
  const rounded = Math.round((units / UNITS_PER_CELL) * 1000) / 1000 || 0;
  return Math.min(Math.max(rounded, -COORDINATE), COORDINATE);
}
