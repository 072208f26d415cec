import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import type { OpenDialog } from "../state/dialogs";
import { summary } from "../state/format";
import type { Toast } from "../state/toasts";
import { NbElement } from "../widgets/element";
import { icon, iconButton } from "../widgets/icons";
import { loadOnDemand } from "./load-on-demand";

/** The toasts and the dialogs that any part of the page may open. A page holds exactly one. */
@customElement("nb-toasts")
export class NbToasts extends NbElement {
  static override styles = css`
    :host {
      --top: calc(var(--nb-toasts-top, 56px) + var(--nb-calls, 0px));
      position: fixed; z-index: 10000; top: var(--top); left: 50%; translate: -50%;
      width: min(440px, 100vw - 16px); pointer-events: none;
    }
    .toast {
      display: flex; align-items: start; gap: 8px; margin-bottom: 6px; padding: 6px 6px 6px 12px;
      border: 1px solid var(--nb-edge); border-radius: var(--nb-radius);
      background: var(--nb-raised); box-shadow: var(--nb-shadow); overflow-wrap: anywhere; pointer-events: auto;
    }
    .toast > .icon { margin-top: 7px; }
    .toast .grow { display: grid; justify-items: start; gap: 6px; padding: 6px 0; }
    .error { border: 2px solid var(--nb-failure); }
    .error > .icon { color: var(--nb-failure); }
    ul { max-height: 30vh; overflow-y: auto; list-style: inside disc; }
  `;

  protected override render() {
    const { dialogs, documents, glance, rolls } = this.play;
    const dialog = dialogs.opened;
    if (dialog || documents.opened || glance.character || rolls.prompt) loadOnDemand(this.play);
    const card = this.client.table?.log.at(-1);
    return html`${repeat(
      this.play.toasts.shown,
      (toast) => toast,
      (toast) => this.#toast(toast),
    )}
      <div class="unseen" aria-live="polite" data-announcer>
        ${card && !card.undone ? keyed(card.id, html`<p>${summary(this.client.translator, card)}</p>`) : nothing}
      </div>
      <nb-glance .play=${this.play}></nb-glance>
      <nb-document-viewer .play=${this.play}></nb-document-viewer>
      ${dialog && keyed(dialog, this.#dialog(dialog))}
      <nb-dice-prompt .play=${this.play}></nb-dice-prompt>`;
  }

  #dialog({ kind }: OpenDialog) {
    const { play } = this;
    switch (kind) {
      case "give":
        return html`<nb-give .play=${play}></nb-give>`;
      case "harm":
        return html`<nb-harm .play=${play}></nb-harm>`;
      case "help":
        return html`<nb-help .play=${play}></nb-help>`;
    }
  }

  #toast(toast: Toast) {
    const { kind, message, details, offer } = toast;
    const dismiss = () => this.play.toasts.dismiss(toast);
    const accept = () => {
      dismiss();
      offer?.accept();
    };
    return html`<div class="toast ${kind}" role=${kind === "error" ? "alert" : "status"}>
      ${icon(kind === "error" ? "warning" : "check")}
      <div class="grow">
        <p>${message}</p>
        ${details ? html`<ul class="small muted">${details.map((each) => html`<li>${each}</li>`)}</ul>` : nothing}
        ${offer ? html`<button class="primary" data-offer @click=${accept}>${offer.label}</button>` : nothing}
      </div>
      ${iconButton("close", this.t("ui-close"), dismiss)}
    </div>`;
  }

  protected override updated(): void {
    // A decision is asked for at the far end of the page from where the keyboard was.
    const offer = this.renderRoot.querySelector<HTMLElement>(
      ".error [data-offer]:not([data-seen])",
    );
    offer?.toggleAttribute("data-seen", true);
    offer?.focus();
  }
}
