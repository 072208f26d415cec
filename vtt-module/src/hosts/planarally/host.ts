import type { Client } from "../../core/client";
import type {
  Announcement,
  BoardEvents,
  PointerEvents,
  ReportedToken,
  Scene,
  SharedHost,
  TokenDisplay,
} from "../../core/host";
import { Signal } from "../../core/signal";
import {
  type Api,
  EVERYWHERE,
  isDm,
  isLoaded,
  type LocalId,
  mapElement,
  type Point,
  propertiesOf,
  type Tracker,
  type TrackerHook,
} from "./api";
import { Bars } from "./bars";
import {
  playedScenes,
  playersMay,
  sceneOf,
  type TokenShape,
  tokenShapes,
  UNITS_PER_CELL,
} from "./board";
import { latestEntries, post } from "./chat";
import { watchMouse } from "./pointer";
import { wantsAllBars } from "./preferences";
import { typedEdit, watchQuickEdit } from "./quick-edit";
import { every } from "./ticker";

/** PlanarAlly has no hook for a shape that moves, appears or goes, nor for its chat. */
const POLL_MS = 250;

export class PlanarAllyHost implements SharedHost {
  readonly name = "planarally";
  readonly embedded = true;
  /** The tokens, or their names, have changed. */
  readonly changed = new Signal();
  /** The user dragged this token, or drew a selection box round it alone. */
  readonly dragged = new Signal<string>();
  /** The user's edit of a bar cannot go to the bridge, for the reason that this message gives. */
  readonly editRefused = new Signal<"pa-bar-is-ours" | "pa-bars-locked" | "gauge-syntax">();

  readonly #bars: Bars;
  #events: BoardEvents | null = null;
  #shapes = new Map<string, TokenShape>();
  #layout = "";
  #settled = true;
  #fingerprint = "";
  #selected = "";
  #pointed: string | null = null;

  constructor(
    private readonly api: Api,
    private readonly client: Client,
  ) {
    this.#bars = new Bars(api, (id) => client.character(id)?.kind === "pc", wantsAllBars);
    this.#layout = this.#currentLayout();
  }

  scene(): Scene | null {
    const ready = this.#settled && this.#layout !== "" && this.#layout === this.#currentLayout();
    return ready ? sceneOf(this.api) : null;
  }

  tokens(): ReportedToken[] {
    const carriesBars = (shape: LocalId) => this.#bars.on(shape).length > 0;
    const shapes = this.scene() ? tokenShapes(this.api, carriesBars) : [];
    this.#shapes = new Map(shapes.map((tokenShape) => [tokenShape.id, tokenShape]));
    return shapes.map((tokenShape) => {
      const { id, x, y, hidden, fogged, floor } = tokenShape;
      const origin = this.#bars.origin(tokenShape);
      return { id, x, y, hidden, fogged, ...(floor && { floor }), ...(origin && { origin }) };
    });
  }

  /** The tokens as they were last read. */
  get shapes(): TokenShape[] {
    return [...this.#shapes.values()];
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
    if (display) this.#name(tokenShape.shape.id, display);
    const down = display?.shared?.down ?? false;
    if (this.#isDefeated(tokenShape.shape.id) !== down) {
      this.api.systems.properties.setIsDefeated(tokenShape.shape.id, down, EVERYWHERE);
    }
  }

  overlay(token: string, display: TokenDisplay | null): void {
    const tokenShape = this.#shapeOf(token);
    if (tokenShape) this.#bars.fill(tokenShape, display);
  }

  playedScenes(): string[] {
    return playedScenes(this.api);
  }

  announce({ shared }: Announcement): void {
    if (shared) post(this.api, shared, this.client);
  }

  revise(announcement: Announcement): void {
    this.announce(announcement);
  }

  watchBoard(events: BoardEvents): () => void {
    this.#events = events;
    const stopPolling = every(POLL_MS, () => this.#poll(events));
    const stopRewriting = watchQuickEdit(
      () => this.#selectedBarNames(),
      () => this.#admitsEdit(),
    );
    return () => {
      this.#events = null;
      stopPolling();
      stopRewriting();
      for (const token of this.#shapes.keys()) this.overlay(token, null);
    };
  }

  watchPointer(events: PointerEvents): () => void {
    return watchMouse(mapElement(), {
      released: (dragged, at) => this.#released(events, dragged, at),
      moved: (to) => this.#moved(events, to),
    });
  }

  /** Whether PlanarAlly has been found to send edits of bars without showing them to us. */
  get barsLocked(): boolean {
    return this.#bars.intercepted === false;
  }

  probeBars(): void {
    this.#bars.probe(this.shapes.map(({ shape }) => shape.id));
  }

  /** An edit of our bars goes to the bridge in place of PlanarAlly's server, which would tell every
   * player of it. */
  filterEdit(...[edit, { id, tracker, syncTo }]: Parameters<TrackerHook>): Partial<Tracker> {
    if (this.#bars.hookCalled() || !syncTo.server) return edit;
    const token = this.api.getGlobalId(id);
    const bar = token && this.#bars.barOf(token, tracker);
    if (!token || !bar) return edit;
    if (!this.#bars.isEditable(token, tracker) || edit.value === undefined) {
      this.editRefused.emit("pa-bar-is-ours");
      return {};
    }
    const typed = typedEdit(edit.value);
    if (typed) this.#events?.barEdited(token, bar, typed, tracker.value);
    else this.editRefused.emit("gauge-syntax");
    return {};
  }

  #admitsEdit(): boolean {
    this.probeBars();
    if (this.barsLocked) this.editRefused.emit("pa-bars-locked");
    return !this.barsLocked;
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

  /** Gives a token its character's name, for as long as players may know it. */
  #name(shape: LocalId, { own, shared }: TokenDisplay): void {
    const { properties } = this.api.systems;
    const { name, nameVisible } = propertiesOf(this.api, shape) ?? {};
    // PlanarAlly may send players the name of a shape that they cannot see.
    const wanted = shared?.name ?? own.publicName;
    if (wanted && name !== wanted) properties.setName(shape, wanted, EVERYWHERE);
    if (shared ? !nameVisible : nameVisible && [own.name, own.publicName].includes(name)) {
      properties.setNameVisible(shape, shared !== null, EVERYWHERE);
    }
  }

  #isDefeated(shape: LocalId): boolean {
    return propertiesOf(this.api, shape)?.isDefeated ?? false;
  }

  #currentLayout(): string {
    const { floors } = this.api.systemsState.floors.raw;
    return isLoaded(this.api) ? `${sceneOf(this.api).id} ${floors.length}` : "";
  }

  #poll(events: BoardEvents): void {
    for (const entry of latestEntries(this.api)) events.announced(entry);
    // The board counts as initialised after its first floor, while the others are still coming.
    const layout = this.#currentLayout();
    this.#settled = layout === this.#layout;
    this.#layout = layout;
    const tokens = this.tokens();
    // A bar is edited on a selected token.
    const selected = `${this.selection()}`;
    if (selected !== this.#selected) this.probeBars();
    this.#selected = selected;
    const drawn = [...this.#shapes.values()].map(({ shape: { id } }) => {
      const bars = this.#bars.on(id);
      return [
        bars,
        propertiesOf(this.api, id)?.name,
        this.#isDefeated(id),
        playersMay(this.api, "edit", id),
      ];
    });
    const fingerprint = JSON.stringify([
      this.scene(),
      this.playedScenes(),
      wantsAllBars(),
      this.barsLocked,
      tokens,
      drawn,
    ]);
    if (fingerprint === this.#fingerprint) return;
    this.#fingerprint = fingerprint;
    events.boardChanged();
    this.changed.emit();
  }

  #released(events: PointerEvents, dragged: boolean, at: Point): void {
    const selection = this.selection();
    const [token] = selection;
    if (dragged && selection.length > 1) events.selected(selection);
    else if (dragged && token) this.dragged.emit(token);
    else if (token) events.picked(token);
    else if (!dragged) {
      const { x, y } = this.#onMap(at);
      const floor = this.api.systemsState.floors.raw.floorIndex;
      events.pickedGround({ x: x / UNITS_PER_CELL, y: y / UNITS_PER_CELL, floor });
    }
  }

  #onMap({ x, y }: Point): Point {
    const { zoom, panX, panY } = this.api.systemsState.position.readonly;
    return { x: x / zoom - panX, y: y / zoom - panY };
  }

  #moved(events: PointerEvents, to: Point | null): void {
    const { floorIndex } = this.api.systemsState.floors.raw;
    const point = to && this.#onMap(to);
    // A player's pointer must not find what stands in the fog.
    const under = ({ id, floor, fogged, shape }: TokenShape) =>
      point &&
      floor === floorIndex &&
      (!fogged || isDm(this.api)) &&
      shape.contains(point) &&
      this.#shapeOf(id);
    const token = [...this.#shapes.values()].findLast(under)?.id ?? null;
    if (token === this.#pointed) return;
    this.#pointed = token;
    events.pointed(token);
  }
}
