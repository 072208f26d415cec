import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { FogRectangle, SceneView } from "../../../core/protocol/received";
import { initials } from "../../../ui/state/format";
import { NbElement } from "../../../ui/widgets/element";
import { drawing, icon } from "../../../ui/widgets/icons";
import type { BoardTool, BuiltinHost, Placement } from "../host";
import { draggedBox, isCovered, outlineOf, patchAt, patchesOf } from "./fog-geometry";
import { freeCells } from "./free-cells";
import { type Box, onGrid, onMap, type Point, type Size } from "./geometry";
import { boxed, fogPath } from "./map";
import { placed } from "./token";

export const FLAG = "M6 21V4h12l-3 4.5 3 4.5H6";

/** What a GM alone sees on a scene: the patches of its fog, each with the button that uncovers it,
 * and its arrival point. It also takes the clicks and drags of the GM's tools, whose points are in cells.
 * Fires `focused` with the place of a button that the keyboard has come to. */
@customElement("nb-scene-marks")
export class NbSceneMarks extends NbElement {
  static override styles = css`
    :host { display: contents; }
    .patches, .drawn, .ghost, #marks button { position: absolute; left: calc(var(--x) * var(--cell)); top: calc(var(--y) * var(--cell)); }
    .patches, .drawn { width: calc(var(--columns) * var(--cell)); height: calc(var(--rows) * var(--cell)); pointer-events: none; }
    .patches path { fill: none; vector-effect: non-scaling-stroke; }
    .patches .edge { stroke: #fffb; stroke-dasharray: 5 4; }
    .patches .lit { fill: #ffd25e55; }
    .drawn { z-index: 5; border: 2px dashed #fff; background: #ffd25e55; box-shadow: 0 0 0 1px #000a; }
    .drawn.covering { background: #262b3899; }
    .ghost {
      z-index: 5; display: grid; place-items: center; width: var(--cell); height: var(--cell); translate: -50% -50%;
      border: 2px dashed #fff; box-shadow: 0 0 0 1px #000a; pointer-events: none;
      border-radius: 22%; background: #14151a99; color: #fff; font-size: calc(var(--cell) * 0.38); font-weight: 700;
    }
    #marks button {
      display: flex; gap: 3px; min-width: 26px; min-height: 26px; padding: 0 4px; border: 1px solid #fff8;
      border-radius: 13px; background: var(--plate); color: #fff; font-size: 12px; white-space: nowrap;
    }
    #marks .uncover { translate: 3px 3px; }
    #marks .uncover:hover { border-color: var(--gold); color: var(--gold); }
    #marks .arrival { padding-right: 8px; translate: -13px -50%; color: var(--gold); }
    #marks.armed button { pointer-events: none; }
  `;

  @property({ attribute: false }) host!: BuiltinHost;
  @property({ attribute: false }) scene!: SceneView;
  @property({ attribute: false }) tool: BoardTool | null = null;
  /** The rectangle that is being dragged. */
  @state() private drawn: Box | null = null;
  /** The patch that a click would uncover. */
  @state() private lit: string | undefined;
  /** Where the pointer is, while tokens are being placed. */
  @state() private pointer: Point | null = null;

  /** The button that the pointer truly came down on. A phone also sends one the taps that are near it. */
  #pressed: Element | null = null;

  stretch(from: Point, to: Point, cell: number): void {
    this.drawn = draggedBox(from, to, this.scene, cell);
  }

  /** Covers or uncovers the rectangle that was dragged. */
  close(): void {
    const { drawn, scene } = this;
    this.abandon();
    if (!drawn?.width || !drawn.height) return;
    void this.play.sender.send({
      type: "set_fog",
      scene: scene.id,
      covered: this.#covering,
      ...drawn,
    });
  }

  abandon(): void {
    this.drawn = null;
  }

  /** Follows the pointer, to show what a click would do. */
  hover(point: Point | null): void {
    if (this.tool?.kind === "place") this.pointer = point;
    if (this.tool?.kind === "fog") this.lit = point ? this.#patchToUncover(point) : undefined;
  }

  /** Uses the active tool at a point. */
  use(point: Point): void {
    const { tool, scene, play } = this;
    if (tool?.kind === "arrival") {
      const arrival = onGrid(onMap(point, this.#size));
      void play.sender.send({ type: "edit_scene", scene: scene.id, arrival });
    }
    for (const each of this.#placementsAround(point))
      void play.sender.send({ type: "place_token", scene: scene.id, ...each });
    const patch = this.#patchToUncover(point);
    if (patch) this.#uncover(patch);
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has("tool")) [this.drawn, this.lit, this.pointer] = [null, undefined, null];
  }

  protected override render(): unknown {
    const { scene, drawn } = this;
    const size = this.#size;
    const patches = [...patchesOf(scene.fog ?? [])];
    const lit = drawn ? [] : patches.find(([id]) => id === this.lit)?.[1];
    const outlines = patches.map(([, parts]) => outlineOf(parts)).join("");
    return html`<div id="marks" class=${this.tool ? "armed" : ""}>
      <svg class="patches" viewBox="0 0 ${size.width} ${size.height}" preserveAspectRatio="none" aria-hidden="true"
        ${boxed({ x: 0, y: 0, ...size })}><path class="edge" d=${outlines}></path><path class="lit" d=${fogPath(lit ?? [], size)}></path></svg>
      ${repeat(
        patches,
        ([id]) => id,
        ([id, parts], index) => this.#renderUncover(id, parts, index + 1),
      )}
      ${this.#renderArrival()} ${this.#renderGhosts()}
      ${drawn ? html`<div class="drawn ${this.#covering ? "covering" : ""}" ${boxed(drawn)}></div>` : nothing}
    </div>`;
  }

  get #size(): Size {
    return { width: this.scene.map.columns, height: this.scene.rows };
  }

  #patchToUncover(point: Point): string | undefined {
    const uncovering = this.tool?.kind === "fog" && !this.tool.covered;
    return uncovering ? patchAt(this.scene.fog ?? [], point) : undefined;
  }

  /** Gives each token that is being placed a free cell around a point. Those that are put under the
   * fog all stay under it: one that spilled out would be seen. */
  #placementsAround(point: Point): (Placement & Point)[] {
    const placements = this.tool?.kind === "place" ? this.tool.placements : [];
    const fog = this.scene.fog ?? [];
    const allowed = (cell: Point) => !isCovered(fog, point) || isCovered(fog, cell);
    const cells = freeCells(placements.length, point, this.host.tokens(), this.#size, allowed);
    return placements.map((placement, index) => ({ ...placement, ...(cells[index] ?? point) }));
  }

  #renderGhosts(): unknown {
    return (this.pointer ? this.#placementsAround(this.pointer) : []).map(
      (ghost) => html`<span class="ghost" aria-hidden="true" ${placed(ghost)}>
        ${initials(this.client.character(ghost.character)?.name ?? "")}
      </span>`,
    );
  }

  get #covering(): boolean {
    return this.tool?.kind === "fog" && this.tool.covered;
  }

  #renderUncover(patch: string, parts: readonly FogRectangle[], number: number): unknown {
    const area = ({ left, top, right, bottom }: FogRectangle) => (right - left) * (bottom - top);
    const { left, top } = parts.reduce((a, b) => (area(b) > area(a) ? b : a));
    const label = this.t("fog-uncover-patch", { number });
    const light = (lit?: string) => () => {
      this.lit = lit;
    };
    const click = (event: MouseEvent) => {
      if (event.detail && this.#pressed !== event.currentTarget) return;
      event.stopPropagation();
      this.#pressed = null;
      this.#uncover(patch);
    };
    const focused = ({ target }: Event) => {
      this.lit = patch;
      if ((target as Element).matches(":focus-visible")) this.fire("focused", { x: left, y: top });
    };
    return html`<button class="uncover" title=${label} aria-label=${label} ${placed({ x: left, y: top })}
      @pointerenter=${light(patch)} @pointerleave=${light()} @focus=${focused} @blur=${light()}
      @pointerdown=${this.#press} @click=${click}>${icon("eye")}</button>`;
  }

  /** The arrival point, which is out of the way once the players are on the scene. */
  #renderArrival(): unknown {
    const { scene, host } = this;
    const point = scene.arrival ?? scene.default_arrival;
    const played = scene.id === this.client.table?.board.shown;
    if (!point || (played && this.tool?.kind !== "arrival")) return nothing;
    const move = (event: Event) => {
      event.stopPropagation();
      host.setTool({ kind: "arrival" });
    };
    return html`<button class="arrival" title=${this.t("board-arrival-move")} ${placed(point)}
      @click=${move}>${drawing(FLAG)}${this.t("board-arrival")}</button>`;
  }

  #press({ clientX, clientY }: PointerEvent): void {
    this.#pressed = this.shadowRoot?.elementFromPoint(clientX, clientY)?.closest("button") ?? null;
  }

  #uncover(patch: string): void {
    this.lit = undefined;
    void this.play.sender.sendOnce({
      type: "set_fog",
      scene: this.scene.id,
      covered: false,
      patch,
    });
  }
}
