import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { SecondFolderView } from "../../../core/protocol/received";
import { warning } from "../../../ui/widgets/controls";
import { NbElement } from "../../../ui/widgets/element";
import { icon } from "../../../ui/widgets/icons";
import { dateOf } from "./backups";
import "./folder-picker";

/** The copy of every table in a second folder: the offer to keep one, or how it stands. */
@customElement("nb-second-folder")
export class NbSecondFolder extends NbElement {
  static override styles = css`
    code { overflow-wrap: anywhere; }
    .done .icon { color: var(--nb-success); }
  `;

  protected override render() {
    const view = this.client.lobby?.second_folder;
    if (!view) return nothing;
    const { state, path } = view;
    const offered = state === "offered";
    const stop = () => {
      if (path && !confirm(this.t("copy-stop-confirm"))) return;
      void this.play.sender.sendOnce({ type: "set_second_folder", path: "" });
    };
    return html`<div class="stack">
      <div class="stack" role="status">
        ${path ? this.#renderState(view) : html`<p class=${offered ? "" : "muted"}>${this.t(`copy-${state}`)}</p>`}
      </div>
      <div class="row">
        <button ?hidden=${!path} ?disabled=${state === "copying" || state === "away"}
          @click=${() => this.play.sender.sendOnce({ type: "back_up" })}>${icon("copy")}${this.t("copy-now")}</button>
        <nb-folder-picker .play=${this.play} label=${path ? "copy-change" : "copy-choose"} ?primary=${offered}></nb-folder-picker>
        <button class="quiet" ?hidden=${state === "none"} @click=${stop}>${this.t(path ? "copy-stop" : "copy-decline")}</button>
      </div>
    </div>`;
  }

  #renderState({ state, path, copied, problem }: SecondFolderView) {
    const last = copied
      ? this.t("copy-last", { date: dateOf(this, copied) })
      : this.t("copy-never");
    return html`${warning(state === "away" ? this.t("copy-away") : problem)}
      <p class="done">
        ${state === "ready" && copied ? icon("check") : nothing}
        ${state === "copying" ? this.t("copy-copying") : last}
      </p>
      <p class="muted small"><code>${path}</code></p>`;
  }
}
