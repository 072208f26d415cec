import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import type { Card } from "../../../core/cards";
import { cardElement } from "../../../ui/log/card-element";
import { SessionElement } from "./element";

/** A chat message as this seat sees it; or, failing that, the words that the message stores. */
@customElement("nb-foundry-card")
export class NbFoundryCard extends SessionElement {
  static override styles =
    css`slot { display: block; padding: 0 6px; background: var(--nb-paper); }`;

  entry = "";
  #card: Card | null = null;

  protected override playChanged(): void {
    if (this.session.cards.get(this.entry) !== this.#card) this.requestUpdate();
  }

  protected override render() {
    this.#card = this.session.cards.get(this.entry);
    if (!this.#card) return html`<slot></slot>`;
    // Foundry scrolls its log before the card has its height.
    const log = ui.chat as unknown as Generation14.ChatLog | undefined;
    if (log?.isAtBottom) requestAnimationFrame(() => log.scrollBottom());
    return cardElement(this.play, this.#card);
  }
}
