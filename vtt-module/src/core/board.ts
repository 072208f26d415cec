import type { Client } from "./client";
import type { Circle, Host, HostToken, PointerEvents, Spot } from "./host";
import { COORDINATE } from "./protocol/limits";
import type { Area } from "./protocol/sent";

/** A floor as the bridge knows it. One that has a name is numbered by a hash of that name. */
export function floorNumber(floor: Spot["floor"] = 0): number {
  if (typeof floor === "number") return floor;
  return [...floor].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % COORDINATE, 0);
}

/** The distance in cells, which is infinite from one floor to another. */
export function distanceBetween(a: Spot, b: Spot): number {
  return floorNumber(a.floor) === floorNumber(b.floor)
    ? Math.hypot(a.x - b.x, a.y - b.y)
    : Infinity;
}

/** A tabletop's scene as the UI takes it: in characters, where the host speaks of tokens. */
export class Board {
  constructor(
    private readonly client: Client,
    readonly host: Host,
  ) {}

  /** Passes on the user's clicks and moves, with characters in the place of tokens. Returns the
   * function that stops. */
  watchPointer(events: PointerEvents): () => void {
    return this.host.watchPointer({
      picked: (token) => events.picked(this.characterOf(token)),
      pickedGround: events.pickedGround,
      selected: (tokens) => events.selected(this.#charactersOf(tokens)),
      pointed: (token) => events.pointed(this.characterOf(token)),
    });
  }

  characterOf(token: string | null | undefined): string | null {
    return (token && this.client.table?.tokens.get(token)?.character) || null;
  }

  /** A character's token on the scene, if it has one. */
  tokenOf(character: string | null): HostToken | undefined {
    return this.host.tokens().find(({ id }) => character && this.characterOf(id) === character);
  }

  selectedCharacters(): string[] {
    return this.#charactersOf(this.host.selection());
  }

  /** Selects these characters' tokens, on a tabletop that allows it. */
  select(characters: readonly string[]): void {
    this.host.select?.(characters.flatMap((each) => this.tokenOf(each)?.id ?? []));
  }

  /** The circle of `metres` around a spot or a character. Null for a character without a token. */
  circle(centre: Spot | string, metres: number): Circle | null {
    const spot = typeof centre === "string" ? this.tokenOf(centre) : centre;
    const scene = this.host.scene();
    if (!spot || !scene) return null;
    const cells = Math.min(metres / scene.metresPerCell, COORDINATE);
    return { x: spot.x, y: spot.y, cells, ...(spot.floor !== undefined && { floor: spot.floor }) };
  }

  /** The characters whose tokens stand in a circle. */
  within(circle: Circle): string[] {
    const inside = (token: Spot) => distanceBetween(token, circle) <= circle.cells + 1e-6;
    const tokens = this.host.tokens().filter(inside);
    return this.#charactersOf(tokens.map(({ id }) => id));
  }

  /** A circle as the bridge takes it. */
  areaOf({ x, y, floor, cells }: Circle): Area {
    return {
      point: { scene: this.host.scene()?.id ?? "", x, y, floor: floorNumber(floor) },
      cells,
    };
  }

  #charactersOf(tokens: readonly string[]): string[] {
    return [...new Set(tokens.flatMap((token) => this.characterOf(token) ?? []))];
  }
}
