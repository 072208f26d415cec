import { css, html } from "lit";
import { customElement, property } from "lit/decorators.js";
import { NbElement } from "../../../ui/widgets/element";
import type { BuiltinHost } from "../host";
import { BoardTokens } from "./board-tokens";
import { onGrid } from "./geometry";

const SIZES = [0.5, 1, 2, 3, 4];

/** The buttons that give a token, and the rest of its selection, a width in cells. */
@customElement("nb-token-size")
export class NbTokenSize extends NbElement {
  static override styles = css`
    div { display: flex; align-items: center; gap: 2px; padding: 2px 0 2px 10px; }
    button { flex: none; min-width: var(--nb-control); padding: 0; }
  `;

  @property({ attribute: false }) host!: BuiltinHost;
  @property() token = "";

  protected override render(): unknown {
    const now = this.client.table?.tokens.get(this.token)?.size ?? 1;
    const label = this.t("board-size");
    return html`<div role="group" aria-label=${label}>
      <span class="grow" aria-hidden="true">${label}</span>
      ${SIZES.map(
        (
          size,
        ) => html`<button aria-pressed=${size === now} aria-label=${this.t("board-size-cells", { size })}
          @click=${() => this.#resize(size)}>${size < 1 ? "½" : size}</button>`,
      )}
    </div>`;
  }

  #resize(size: number): void {
    const { play, host } = this;
    const group = new BoardTokens(play, host).groupOf(this.token);
    for (const old of host.tokens().filter(({ id }) => group.includes(id))) {
      void play.sender.send({ type: "resize_token", token: old.id, size });
      // Half a cell to and fro, so that trying sizes does not walk it away.
      const back = Math.ceil(size) % 2 ? 0.25 : 0;
      const { x, y } = onGrid({ x: old.x - back, y: old.y - back }, size);
      // A covered token could step out of the fog.
      if (host.viewed?.map.grid && !old.covered && (x !== old.x || y !== old.y))
        void play.sender.send({ type: "move_token", token: old.id, x, y });
    }
  }
}
