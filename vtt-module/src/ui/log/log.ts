import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { byId, NbElement } from "../element";
import { icon } from "../icons";
import { isOwn } from "./latest";
import "./card";
import "./free-roll";

const PAGE = 50;
const AWAY_PIXELS = 40;

/** The evening's cards, the latest at the bottom. Only the last pages asked for are drawn. */
@customElement("nb-log")
export class NbLog extends NbElement {
  static override styles = css`
    :host { display: flex; flex-direction: column; min-height: 0; height: 100%; contain: size; }
    /* A reversed column stays scrolled to its end as cards arrive. */
    .scroll { display: flex; flex: 1; flex-direction: column-reverse; min-height: 0; overflow-y: auto; outline-offset: -2px; }
    .cards { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; padding: 8px; }
    /* A new card moves all the others, which need not be painted again for that. */
    nb-card { contain: layout paint; overflow-clip-margin: 6px; }
    .empty { margin: auto; }
    .latest { position: absolute; bottom: calc(100% + 8px); left: 50%; translate: -50%; box-shadow: var(--nb-shadow); white-space: nowrap; }
    footer { position: relative; display: flex; align-items: center; gap: 4px; padding: 6px 8px; border-top: 1px solid var(--nb-line); }
  `;

  @state() private shown = PAGE;
  /** The user has scrolled back from the latest card. */
  @state() private away = false;
  #latest: string | undefined;

  /** What the user has just done is brought into sight; others' cards leave their reading alone. */
  protected override updated(): void {
    const card = this.client.table?.log.at(-1);
    if (card?.id === this.#latest) return;
    this.#latest = card?.id;
    if (this.away && card && isOwn(this.client, card)) this.#showLatest();
  }

  protected override render() {
    const { table, isGm } = this.client;
    if (!table) return nothing;
    const cards = table.log.slice(-this.shown);
    const more = table.more_log || cards.length < table.log.length;
    return html`<div class="scroll" role="log" aria-live="off" tabindex="0" aria-label=${this.t("ui-tab-log")}
        @scroll=${this.#scrolled}>
        <div class="cards">
          ${more ? html`<button @click=${this.#showOlder}>${this.t("ui-log-older")}</button>` : nothing}
          ${guard([table.log, this.shown, this.play], () =>
            byId(cards, (card) => html`<nb-card .play=${this.play} .card=${card}></nb-card>`),
          )}
        </div>
        ${cards.length ? nothing : html`<p class="empty">${this.t(isGm ? "ui-log-empty-gm" : "ui-log-empty")}</p>`}
      </div>
      <footer>
        <button class="primary latest" ?hidden=${!this.away} @click=${this.#showLatest}>${icon("down")}${this.t("ui-log-latest")}</button>
        <nb-free-roll class="grow" .play=${this.play} @rolled=${this.#showLatest}></nb-free-roll>
        <nb-log-export .play=${this.play}></nb-log-export>
      </footer>`;
  }

  async #showOlder(): Promise<void> {
    const { table } = this.client;
    if (table?.more_log && table.log.length < this.shown + PAGE) {
      await this.client.loadOlderLog().catch((error) => this.play.toasts.error(error));
    }
    this.shown += PAGE;
  }

  #scrolled({ target }: Event): void {
    this.away = (target as Element).scrollTop < -AWAY_PIXELS;
  }

  #showLatest(): void {
    this.renderRoot.querySelector(".scroll")?.scrollTo({ top: 0 });
  }
}
