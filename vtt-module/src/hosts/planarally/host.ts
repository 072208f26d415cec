import { BAND_BAR } from "../../core/appearance";
import type {
  Announcement,
  Host,
  HostEvents,
  HostToken,
  Scene,
  TokenDisplay,
} from "../../core/host";
import { Signal } from "../../core/signal";
import type { Translator } from "../../core/translator";
import {
  type Api,
  EVERYWHERE,
  isDm,
  isLoaded,
  type LocalId,
  mapElement,
  type Point,
  type Sync,
  type Tracker,
} from "./api";
import { Bars } from "./bars";
import { isDeserted, playersMay, sceneOf, type TokenShape, tokenShapes } from "./board";
import { latestEntries, post } from "./chat";
import { watchPointer } from "./pointer";
import { typedEdit, watchQuickEdit } from "./quick-edit";
import { every } from "./ticker";

/** What the adapter has to ask of the seat. */
export interface Seat {
  translator(): Translator;
  isPlayerCharacter(character: string): boolean;
}

/** PlanarAlly has no hook for a shape that moves, appears or goes, nor for its chat. */
const POLL_MS = 250;

export class PlanarAllyHost implements Host {
  readonly shared = true;
  /** The user dragged this token, or drew a selection box round it alone. */
  readonly dragged = new Signal<string>();
  /** The user's edit of a bar cannot go to the bridge, for the reason that this message gives. */
  readonly editRefused = new Signal<"pa-bar-is-ours" | "gauge-syntax">();

  readonly #bars: Bars;
  #events: HostEvents | null = null;
  #shapes = new Map<string, TokenShape>();
  #layout = "";
  #settled = true;
  #fingerprint = "";
  #pointed: string | null = null;

  constructor(
    private readonly api: Api,
    private readonly seat: Seat,
  ) {
    this.#bars = new Bars(api, seat.isPlayerCharacter);
    this.#layout = this.#currentLayout();
  }

  scene(): Scene | null {
    const ready = this.#settled && this.#layout !== "" && this.#layout === this.#currentLayout();
    return ready ? sceneOf(this.api) : null;
  }

  tokens(): HostToken[] {
    const carriesBars = (shape: LocalId) => this.#bars.on(shape).length > 0;
    const shapes = this.scene() ? tokenShapes(this.api, carriesBars) : [];
    this.#shapes = new Map(shapes.map((tokenShape) => [tokenShape.id, tokenShape]));
    return shapes.map((tokenShape) => {
      const { id, x, y, hidden, floor } = tokenShape;
      const origin = this.#bars.origin(tokenShape);
      return { id, x, y, hidden, ...(floor && { floor }), ...(origin && { origin }) };
    });
  }

  selection(): string[] {
    const { selected } = this.api.systemsState.selected.raw;
    return [...selected].flatMap((shape) => this.api.getGlobalId(shape) ?? []);
  }

  show(token: string, display: TokenDisplay | null): void {
    const tokenShape = this.#shapeOf(token);
    // The cross of a token that was never ours is the GM's own.
    if (!tokenShape || (!display && !this.#bars.on(tokenShape.shape.id).length)) return;
    this.#bars.store(tokenShape, display);
    const down = (display?.shared ?? display?.own)?.down ?? false;
    if (this.#isDefeated(tokenShape.shape.id) !== down) {
      this.api.systems.properties.setIsDefeated(tokenShape.shape.id, down, EVERYWHERE);
    }
  }

  overlay(token: string, display: TokenDisplay | null): void {
    const tokenShape = this.#shapeOf(token);
    if (tokenShape) this.#bars.fill(tokenShape, display);
  }

  deserted(scene: string): boolean {
    return isDeserted(this.api, scene);
  }

  announce({ shared }: Announcement): void {
    if (shared) post(this.api, shared, this.seat.translator());
  }

  revise(announcement: Announcement): void {
    this.announce(announcement);
  }

  listen(events: HostEvents): () => void {
    this.#events = events;
    const map = mapElement();
    const stops = [
      every(POLL_MS, () => this.#poll()),
      watchQuickEdit(() => this.#selectedBarNames()),
      map &&
        watchPointer(map, {
          released: (dragged) => this.#released(dragged),
          moved: (to) => this.#moved(to),
        }),
    ];
    return () => {
      this.#events = null;
      for (const stop of stops) stop?.();
    };
  }

  /** For `preTrackerUpdate`. An edit of our bars goes to the bridge in place of PlanarAlly's
   * server, which would tell every player of it. */
  filterEdit(shape: LocalId, tracker: Tracker, edit: Partial<Tracker>, sync: Sync) {
    if (this.#bars.writing || !sync.server) return edit;
    const token = this.api.getGlobalId(shape);
    const bar = token && this.#bars.barOf(token, tracker);
    if (!token || !bar) return edit;
    if (bar === BAND_BAR || !tracker.draw || edit.value === undefined) {
      this.editRefused.emit("pa-bar-is-ours");
      return {};
    }
    const typed = typedEdit(edit.value);
    if (typed) this.#events?.barEdited(token, bar, typed, tracker.value);
    else this.editRefused.emit("gauge-syntax");
    return {};
  }

  #selectedBarNames(): string[] {
    const { selected } = this.api.systemsState.selected.raw;
    return [...selected].flatMap((shape) => this.#bars.on(shape)).map(({ name }) => name);
  }

  #shapeOf(token: string): TokenShape | null {
    if (!this.scene()) return null;
    if (!this.#shapes.has(token)) this.tokens();
    const tokenShape = this.#shapes.get(token);
    return tokenShape && this.api.getShape(tokenShape.shape.id) === tokenShape.shape
      ? tokenShape
      : null;
  }

  #isDefeated(shape: LocalId): boolean {
    return this.api.systemsState.properties.readonly.data.get(shape)?.isDefeated ?? false;
  }

  #currentLayout(): string {
    const { floors } = this.api.systemsState.floors.raw;
    return isLoaded(this.api) ? `${sceneOf(this.api).id} ${floors.length}` : "";
  }

  #poll(): void {
    for (const entry of latestEntries(this.api)) this.#events?.announced(entry);
    // The board counts as initialised after its first floor, while the others are still coming.
    const layout = this.#currentLayout();
    this.#settled = layout === this.#layout;
    this.#layout = layout;
    const tokens = this.tokens();
    const drawn = [...this.#shapes.values()].map(({ shape: { id } }) => {
      const bars = this.#bars.on(id);
      return bars.length ? [bars, this.#isDefeated(id), playersMay(this.api, "edit", id)] : 0;
    });
    const fingerprint = JSON.stringify([this.scene(), tokens, drawn]);
    if (fingerprint === this.#fingerprint) return;
    this.#fingerprint = fingerprint;
    this.#events?.boardChanged();
  }

  #released(dragged: boolean): void {
    const [token = null, ...others] = this.selection();
    if (!dragged) this.#events?.picked(token);
    else if (token && !others.length) this.dragged.emit(token);
  }

  #moved(to: Point | null): void {
    // A player's pointer would find what stands in the fog.
    if (!isDm(this.api)) return;
    const { zoom, panX, panY } = this.api.systemsState.position.readonly;
    const { floorIndex } = this.api.systemsState.floors.raw;
    const point = to && { x: to.x / zoom - panX, y: to.y / zoom - panY };
    const under = ({ id, floor, shape }: TokenShape) =>
      point && floor === floorIndex && shape.contains(point) && this.#shapeOf(id);
    const token = [...this.#shapes.values()].findLast(under)?.id ?? null;
    if (token === this.#pointed) return;
    this.#pointed = token;
    this.#events?.pointed(token);
  }
}
