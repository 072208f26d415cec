import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { marksOf } from "../../core/appearance";
import type { Spot } from "../../core/host";
import { currentTurn } from "../../core/table";
import { byId, NbElement } from "../../ui/widgets/element";
import { drawing, icon } from "../../ui/widgets/icons";
import { styled } from "../../ui/widgets/styled";
import type { Api } from "./api";
import { type TokenShape, UNITS_PER_CELL } from "./board";
import type { PlanarAllyHost } from "./host";

/** What this seat sees of the game, on the map: names, conditions, the turn, the targets and a
 * blast's circle. It lies between the tokens and the fog, which covers it too, and stores nothing. */
@customElement("nb-map-marks")
export class NbMapMarks extends NbElement {
  static override styles = css`
    :host { position: absolute; inset: 0; overflow: hidden; isolation: isolate; pointer-events: none; }
    .token, .area { position: absolute; translate: -50% -50%; border-radius: 50%; }
    .area { border: 2px dashed #c62828; background: #c6282826; }
    .current { box-shadow: 0 0 0 2px #000, 0 0 0 6px #ffc933, 0 0 14px 8px #ffc93399; }
    .target { outline: 3px dashed #c62828; outline-offset: 7px; }
    .plate {
      position: absolute; top: calc(100% + 2px); left: 50%; translate: -50%; display: grid; justify-items: center;
      gap: 1px; color: #fff; font: 600 11px/1.3 var(--nb-font); white-space: nowrap;
    }
    .plate > span { display: flex; gap: 3px; align-items: center; padding: 0 4px; border-radius: 3px; background: #1b1e27e0; }
    .plate > .down { background: #8e1b1b; }
    .plate > .name { width: max-content; min-width: min-content; max-width: max(var(--width), 66px); line-height: 1.15; text-align: center; white-space: normal; }
    .current, .target, .pointed { z-index: 1; }
    .icon { width: 12px; height: 12px; }
  `;

  #frame = 0;
  #layout = "";

  constructor(
    private readonly api: Api,
    private readonly tabletop: PlanarAllyHost,
  ) {
    super();
    this.ariaHidden = "true";
  }

  /** Follows the map on every frame, since PlanarAlly tells of no pan, zoom or drag. */
  start(): void {
    const { floors, floorIndex } = this.api.systemsState.floors.raw;
    const floor = floors[floorIndex];
    const layers = floor && this.api.systems.floors.getLayers(floor);
    const canvas = layers?.find(({ name }) => name === "tokens")?.canvas;
    if (canvas && canvas.nextSibling !== this) canvas.after(this);
    const { zoom, panX, panY } = this.api.systemsState.position.readonly;
    const centres = this.#shapes().map(({ id, shape }) => [id, shape.center.x, shape.center.y]);
    const layout = `${[zoom, panX, panY, centres]}`;
    if (layout !== this.#layout) this.requestUpdate();
    this.#layout = layout;
    this.#frame = requestAnimationFrame(() => this.start());
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.remove();
  }

  protected override render() {
    const { table } = this.client;
    const { circle } = this.play.aiming;
    const playing = (table && currentTurn(table)?.fighters) ?? [];
    return html`${circle ? html`<div class="area" ${styled(this.#box(circle, circle.cells * 2))}></div>` : nothing}
      ${byId(this.#shapes(), (token) => this.#token(token, playing))}`;
  }

  #token({ id: token, shape }: TokenShape, playing: readonly string[]) {
    const { aiming, board } = this.play;
    const character = this.client.character(board.characterOf(token));
    if (!character) return nothing;
    const { id, name, down, hidden } = character;
    const states = {
      current: playing.includes(id) && !down,
      target: aiming.aim?.targets.includes(id),
      pointed: aiming.pointed === id || aiming.isActing(id),
    };
    const { w, h } = shape.getBoundingBox();
    const centre = { x: shape.center.x / UNITS_PER_CELL, y: shape.center.y / UNITS_PER_CELL };
    const classes = Object.entries(states).flatMap(([state, on]) => (on ? state : []));
    const marks = marksOf(this.client, character);
    return html`<div class="token ${classes.join(" ")}" data-token=${token}
      ${styled(this.#box(centre, Math.max(w, h) / UNITS_PER_CELL))}>
      <div class="plate">
        <span class="name">${hidden ? icon("hidden") : nothing}${name}</span>
        ${
          marks.length
            ? html`<span class=${down ? "down" : ""}>${down ? [drawing(marks[0]?.icon ?? ""), marks[0]?.label] : marks.map((mark) => drawing(mark.icon))}</span>`
            : nothing
        }
      </div>
    </div>`;
  }

  #shapes(): TokenShape[] {
    const { floorIndex } = this.api.systemsState.floors.raw;
    return this.tabletop.shapes.filter(({ floor }) => floor === floorIndex);
  }

  /** The style of a square of this many cells, centred on a spot. */
  #box({ x, y }: Spot, cells: number) {
    const { zoom, panX, panY } = this.api.systemsState.position.readonly;
    const size = `${cells * UNITS_PER_CELL * zoom}px`;
    return {
      left: `${(x * UNITS_PER_CELL + panX) * zoom}px`,
      top: `${(y * UNITS_PER_CELL + panY) * zoom}px`,
      width: size,
      height: size,
      "--width": size,
    };
  }
}
