import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { NbFloating } from "../../../ui/shell/floating";
import { pinned } from "../../../ui/shell/pinned";
import { iconButton } from "../../../ui/widgets/icons";
import { SessionElement } from "./element";
import { openSetup } from "./setup";
import "../../../ui/shell/floating";
import "./setup";

const HOME = { left: 110, top: 70, width: 400, height: 660 };

/** The action bar, the log and the tools, in a window over the canvas. */
@customElement("nb-foundry-panel")
export class NbFoundryPanel extends SessionElement {
  static override styles = css`
    :host { display: contents; --nb-frame-layer: 90; }
    nb-panel { flex: 1; min-height: 160px; }
    .tool button:not(:hover) { color: var(--nb-on-desk); }
    .notices { flex: none; padding: 10px; }
  `;

  @state() private away = false;
  #called: unknown[] = [];

  toggle(): void {
    this.away = !this.away;
  }

  /** A missing target, a sheet or a roll that is asked for brings the panel back. */
  protected override playChanged(): void {
    const { aim } = this.play.aiming;
    const calls = [
      aim?.targets.length === 0 && aim,
      this.play.sheets.opened,
      [...(this.client.table?.requests.keys() ?? [])].at(-1),
    ];
    const [target, sheet, roll] = calls.map((each, index) => each && each !== this.#called[index]);
    if (target || sheet || roll) this.away = false;
    if (target || sheet) this.renderRoot.querySelector<NbFloating>("nb-floating")?.unfold();
    this.#called = calls;
    super.playChanged();
  }

  protected override render() {
    const { play, client } = this;
    const playing = client.table !== null && play.board.host.scene() !== null;
    return html`<nb-floating memory="nocturne.foundry.panel" .translator=${client.translator} .home=${HOME}
        heading=${client.table?.table.name ?? "Nocturne Bridge"} ?snug=${!playing} ?hidden=${this.away}>
        <span slot="tools" class="tool" ?hidden=${!playing}>${iconButton("help", this.t("ui-help"), () => play.dialogs.openHelp())}</span>
        <span slot="tools" class="tool">${iconButton("link", this.t("foundry-setup"), openSetup)}</span>
        ${this.session.seated ? nothing : this.#notices()}
        ${playing ? html`${pinned(play)}<nb-panel .play=${play}></nb-panel><nb-actions .play=${play}></nb-actions>` : nothing}
      </nb-floating>
      <nb-toasts .play=${play}></nb-toasts>`;
  }

  #notices() {
    const { link } = this.session;
    const { state } = this.client.status;
    const needsLink = game.user.isGM && (!link || state === "refused" || state === "online");
    const unpaired = needsLink && !link && !this.client.table;
    return html`<div class="notices stack">
      ${unpaired || state === "online" ? nothing : html`<nb-status .play=${this.play}></nb-status>`}
      ${state === "online" ? html`<p class="warning">${this.t("foundry-wrong-table")}</p>` : nothing}
      ${needsLink ? html`<nb-foundry-link></nb-foundry-link>` : nothing}
    </div>`;
  }
}
