import { css, html, nothing } from "lit";
import type { BuiltinHost } from "../host";
import { type Box, boxAround, type Point } from "./geometry";
import { boxed } from "./map";

export const boxSelectionStyles = css`
  .window.boxing, .boxing #world { cursor: crosshair; }
  .selection-box {
    position: absolute; z-index: 5; left: calc(var(--x) * var(--cell)); top: calc(var(--y) * var(--cell));
    width: calc(var(--columns) * var(--cell)); height: calc(var(--rows) * var(--cell));
    border: 2px dashed #fff; background: #fff2; box-shadow: 0 0 0 1px #000a; pointer-events: none;
  }
`;

/** The box that is drawn around tokens to select them. Points are in cells. */
export class BoxSelection {
  #box: Box | null = null;

  constructor(private readonly surface: { host: BuiltinHost; requestUpdate(): void }) {}

  stretch(from: Point, to: Point): void {
    this.#box = boxAround([from, to]);
    this.surface.requestUpdate();
  }

  holds({ x, y }: Point): boolean {
    const box = this.#box;
    return !!box && x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
  }

  /** Selects the tokens in the box, and removes it. */
  close(): void {
    const { host } = this.surface;
    const held = host.tokens().filter((token) => this.holds(token));
    this.abandon();
    host.pickAll(held.map(({ id }) => id));
  }

  abandon(): void {
    this.#box = null;
    this.surface.requestUpdate();
  }

  render(): unknown {
    return this.#box ? html`<div class="selection-box" ${boxed(this.#box)}></div>` : nothing;
  }
}
