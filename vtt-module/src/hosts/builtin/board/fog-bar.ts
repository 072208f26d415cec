import { css, html } from "lit";
import { customElement, property } from "lit/decorators.js";
import { NbElement } from "../../../ui/widgets/element";
import { icon, iconButton } from "../../../ui/widgets/icons";
import type { BuiltinHost } from "../host";

/** The controls of the fog tool: what a drag does, and the same for the whole map. */
@customElement("nb-fog-bar")
export class NbFogBar extends NbElement {
  static override styles = css`
    .row { justify-content: center; gap: 4px; }
    p { padding-top: 2px; text-align: center; }
    /* As wide in both modes, so that nothing moves under the pointer. */
    .all { width: 9.5em; }
    @media (max-width: 799px) {
      .row { flex-wrap: nowrap; font-size: 13px; }
      .row > button:not(.square) { padding-inline: 6px; }
      .row > [aria-pressed] .icon { display: none; }
      .all { width: 8em; }
    }
  `;

  @property({ attribute: false }) host!: BuiltinHost;
  @property({ type: Boolean }) covered = false;

  protected override render(): unknown {
    const { host, covered } = this;
    const mode = covered ? "cover" : "uncover";
    const choice = (covers: boolean) => html`<button aria-pressed=${covers === covered}
      @click=${() => host.setTool({ kind: "fog", covered: covers })}>
      ${icon(covers ? "hidden" : "eye")}${this.t(covers ? "fog-cover" : "fog-uncover")}
    </button>`;
    return html`<div role="group" aria-label=${this.t("board-fog")}
        @keydown=${({ key }: KeyboardEvent) => key === "Escape" && host.setTool(null)}>
      <div class="row">
        ${choice(true)}${choice(false)}
        <button class="all" @click=${this.#applyToAll}>${this.t(`fog-${mode}-all`)}</button>
        ${iconButton("undo", this.t("fog-undo"), () => this.play.history.undoLatest())}
        ${iconButton("check", this.t("fog-done"), () => host.setTool(null))}
      </div>
      <p class="hint" role="status">${this.t(`fog-${mode}-hint`)}</p>
    </div>`;
  }

  #applyToAll(): void {
    const { covered } = this;
    const scene = this.host.viewed?.id;
    const shows = !covered && scene === this.client.table?.board.shown;
    if (!scene || (shows && !confirm(this.t("fog-uncover-all-confirm")))) return;
    void this.play.sender.send({ type: "set_fog", scene, covered });
  }
}
