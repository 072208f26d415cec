import type { Client } from "../../core/client";
import type { Circle, Host, HostToken, PointerEvents, Scene, Spot } from "../../core/host";
import type { SceneView } from "../../core/protocol/received";
import { Signal } from "../../core/signal";

export interface Placement {
  readonly character: string;
  readonly hidden: boolean;
}

/** What the next click on the map is for. */
export type BoardTool =
  | { readonly kind: "place"; readonly placements: readonly Placement[] }
  | { readonly kind: "ping"; readonly focus: boolean };

/** The bridge's own board as a tabletop. It holds what `<nb-board>` draws. */
export class BuiltinHost implements Host {
  readonly embedded = false;
  /** The selection, the area, the tool or the scene viewed has changed. */
  readonly changed = new Signal();

  #events: PointerEvents | null = null;
  #selection: readonly string[] = [];
  #area: Circle | null = null;
  #tool: BoardTool | null = null;
  /** The scene that a GM has opened in private. */
  #prepared: string | null = null;

  constructor(private readonly client: Client) {
    client.changed.listen(() => {
      if (this.#prepared === client.table?.board.shown) this.#prepared = null;
    });
  }

  /** The scene that this browser draws: the one on show, unless a GM is preparing another. */
  get viewed(): SceneView | undefined {
    const board = this.client.table?.board;
    const usable = (id: string | null) =>
      board?.scenes.find((each) => each.id === id && !each.archived);
    return usable(this.#prepared) ?? usable(board?.shown ?? null);
  }

  /** Opens a scene in this browser alone. From the scene on show, it follows the players again. */
  view(scene: string): void {
    if (scene !== this.viewed?.id) this.pick(null);
    this.#prepared = scene === this.client.table?.board.shown ? null : scene;
    this.changed.emit();
  }

  scene(): Scene | null {
    const { viewed } = this;
    return viewed ? { id: viewed.id, metresPerCell: viewed.map.metres_per_cell } : null;
  }

  tokens(): readonly HostToken[] {
    const viewed = this.viewed?.id;
    return [...(this.client.table?.tokens.values() ?? [])].filter(({ scene }) => scene === viewed);
  }

  selection(): readonly string[] {
    const viewed = this.viewed?.id;
    return this.#selection.filter((id) => this.client.table?.tokens.get(id)?.scene === viewed);
  }

  place(characters: readonly string[], hidden: boolean): void {
    const earlier = this.#tool?.kind === "place" ? this.#tool.placements : [];
    const others = earlier.filter(({ character }) => !characters.includes(character));
    const placements = [...others, ...characters.map((character) => ({ character, hidden }))];
    this.setTool({ kind: "place", placements });
  }

  get tool(): BoardTool | null {
    return this.#tool;
  }

  setTool(tool: BoardTool | null): void {
    this.#tool = tool;
    this.changed.emit();
  }

  watchPointer(events: PointerEvents): () => void {
    this.#events = events;
    return () => {
      this.#events = null;
    };
  }

  select(tokens: readonly string[]): void {
    this.#selection = tokens;
    this.changed.emit();
  }

  get area(): Circle | null {
    return this.#area;
  }

  showArea(circle: Circle | null): void {
    if (JSON.stringify(circle) === JSON.stringify(this.#area)) return;
    this.#area = circle;
    this.changed.emit();
  }

  /** Selects tokens as the user's own doing. */
  pickAll(tokens: readonly string[]): void {
    this.select(tokens);
    this.#events?.selected(tokens);
  }

  pickGround(spot: Spot): void {
    this.select([]);
    this.#events?.pickedGround(spot);
  }

  pick(token: string | null): void {
    this.select(token ? [token] : []);
    this.#events?.picked(token);
  }

  point(token: string | null): void {
    this.#events?.pointed(token);
  }
}
