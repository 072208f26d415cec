import type { Client } from "../../core/client";
import type { Circle, Host, PointerEvents, Scene, Spot } from "../../core/host";
import type { SceneView, TokenView } from "../../core/protocol/received";
import { Signal } from "../../core/signal";
import { recall, remember } from "../../core/storage";

const PREPARED = "nocturne.scene:";

export interface Placement {
  readonly character: string;
  readonly hidden: boolean;
}

/** What the next click or drag on the map is for. */
export type BoardTool =
  | { readonly kind: "place"; readonly placements: readonly Placement[] }
  | { readonly kind: "ping"; readonly focus: boolean }
  | { readonly kind: "fog"; readonly covered: boolean }
  | { readonly kind: "arrival" };

/** The bridge's own board as a tabletop. It holds what `<nb-board>` draws. */
export class BuiltinHost implements Host {
  readonly name = "builtin";
  readonly embedded = false;
  /** The selection, the area, the tool or the scene viewed has changed. */
  readonly changed = new Signal();

  #events: PointerEvents | null = null;
  #selection: readonly string[] = [];
  #area: Circle | null = null;
  #tool: BoardTool | null = null;
  /** The scene that the tool was taken up on. */
  #toolScene: string | undefined;
  /** The scene that a GM has opened in private. Undefined until the table has come. */
  #prepared: string | null | undefined;

  constructor(private readonly client: Client) {
    client.changed.listen(() => {
      const { table } = client;
      if (!table || !client.isGm) return;
      if (this.#prepared === undefined) this.#prepared = recall(PREPARED + table.table.id);
      if (this.#prepared === table.board.shown) this.#prepare(null);
    });
  }

  /** The scene that this browser draws: the one on show, unless a GM is preparing another. */
  get viewed(): SceneView | undefined {
    const board = this.client.table?.board;
    const usable = (id?: string | null) =>
      board?.scenes.find((each) => each.id === id && !each.archived);
    return usable(this.#prepared) ?? usable(board?.shown);
  }

  /** Opens a scene in this browser alone. From the scene on show, it follows the players again. */
  view(scene: string): void {
    if (scene !== this.viewed?.id) {
      this.#tool = null;
      this.pick(null);
    }
    this.#prepare(scene === this.client.table?.board.shown ? null : scene);
    this.changed.emit();
  }

  scene(): Scene | null {
    const { viewed } = this;
    return viewed ? { id: viewed.id, metresPerCell: viewed.map.metres_per_cell } : null;
  }

  tokens(): readonly TokenView[] {
    const viewed = this.viewed?.id;
    return [...(this.client.table?.tokens.values() ?? [])].filter(({ scene }) => scene === viewed);
  }

  selection(): readonly string[] {
    const viewed = this.viewed?.id;
    return this.#selection.filter((id) => this.client.table?.tokens.get(id)?.scene === viewed);
  }

  place(characters: readonly string[], hidden: boolean): void {
    const earlier = this.tool?.kind === "place" ? this.tool.placements : [];
    const others = earlier.filter(({ character }) => !characters.includes(character));
    const placements = [...others, ...characters.map((character) => ({ character, hidden }))];
    this.setTool({ kind: "place", placements });
  }

  /** The active tool. It never acts on another scene than the one it was taken up on. */
  get tool(): BoardTool | null {
    return this.#toolScene === this.viewed?.id ? this.#tool : null;
  }

  setTool(tool: BoardTool | null): void {
    [this.#tool, this.#toolScene] = [tool, this.viewed?.id];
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

  #prepare(scene: string | null): void {
    this.#prepared = scene;
    if (this.client.table) remember(PREPARED + this.client.table.table.id, scene ?? "");
  }
}
