import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { type Card, isBookkeeping, resultsOf } from "../../core/cards";
import { byId, NbElement } from "../widgets/element";
import { icon } from "../widgets/icons";
import { soundButton } from "../widgets/sound";
import { cardElement } from "./card-element";
import { isOwn } from "./latest";

const PAGE = 50;
const AWAY_PIXELS = 40;
const RECENT_RESULTS = 3;

/** The oldest card to stay unfolded. One with several results counts for as many. */
function firstRecent(cards: readonly Card[]): Card | undefined {
  let shown = 0;
  return cards.findLast((card) => {
    shown += card.subject === "turn" ? 0 : resultsOf(card).length || 1;
    return shown >= RECENT_RESULTS;
  });
}

/** The evening's cards, the latest at the bottom. Only the last pages asked for are drawn, and
 * bookkeeping is left to the search. */
@customElement("nb-log")
export class NbLog extends NbElement {
  static override styles = css`
    :host { display: flex; flex-direction: column; min-height: 0; height: 100%; container-type: size; }
    /* A reversed column stays scrolled to its end as cards arrive. */
    .scroll { display: flex; flex: 1; flex-direction: column-reverse; min-height: 0; overflow-y: auto; outline-offset: -2px; }
    .cards { position: relative; display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; padding: 8px; }
    /* A new card moves all the others, which need not be painted again for that. */
    nb-card, nb-note { contain: layout paint; overflow-clip-margin: 6px; }
    .empty { margin: auto; }
    .latest { position: absolute; bottom: calc(100% + 8px); left: 50%; translate: -50%; box-shadow: var(--nb-shadow); white-space: nowrap; }
    nb-log-search { flex: 1; }
    footer { position: relative; padding: 4px 8px 6px; border-top: 1px solid var(--nb-line); }
    /* Above a phone's keyboard, the results need the room. */
    @container (height < 420px) { nb-log-search:focus-within ~ footer { display: none; } }
  `;

  @state() private shown = PAGE;
  /** The user has scrolled back from the latest card. */
  @state() private away = false;
  @state() private searching = false;
  #latest: string | undefined;
  /** The first of the recent cards. It stays as it is while the user reads further up. */
  #firstRecent: string | undefined;

  /** What the user has just done is brought into sight; others' cards leave their reading alone. */
  protected override updated(): void {
    const card = this.#listed.at(-1);
    if (card?.id === this.#latest) return;
    this.#latest = card?.id;
    if (this.away && !this.searching && card && isOwn(this.client, card)) this.#showLatest();
  }

  protected override render() {
    const { table, isGm, copiedAt } = this.client;
    if (!table) return nothing;
    const listed = this.#listed;
    const cards = listed.slice(-this.shown);
    const more = table.more_log || cards.length < listed.length;
    if (!this.away) this.#firstRecent = firstRecent(cards)?.id;
    const recent = cards.findIndex(({ id }) => id === this.#firstRecent);
    return html`<div class="scroll" role="log" aria-live="off" tabindex="0" aria-label=${this.t("ui-tab-log")}
        ?hidden=${this.searching} @scroll=${this.#scrolled}>
        <div class="cards">
          ${more ? html`<button @click=${this.#showOlder}>${this.t("ui-log-older")}</button>` : nothing}
          ${guard([table.log, this.shown, this.play, recent], () =>
            byId(cards, (card, index) => cardElement(this.play, card, index < recent)),
          )}
        </div>
        ${cards.length ? nothing : html`<p class="empty">${this.t(isGm ? "ui-log-empty-gm" : "ui-log-empty")}</p>`}
      </div>
      ${this.searching ? html`<nb-log-search .play=${this.play}></nb-log-search>` : nothing}
      <footer>
        <button class="primary latest" ?hidden=${!this.away || this.searching} @click=${this.#showLatest}>${icon("down")}${this.t("ui-log-latest")}</button>
        <nb-composer .play=${this.play} @sent=${this.#showLatest}>
          ${copiedAt ? nothing : this.#searchButton()}
          ${isGm ? nothing : soundButton(this.play)}
          <nb-log-export ?hidden=${!!copiedAt} .play=${this.play}></nb-log-export>
        </nb-composer>
      </footer>`;
  }

  get #listed(): Card[] {
    return this.client.table?.log.filter((card) => !isBookkeeping(card)) ?? [];
  }

  #searchButton() {
    const label = this.t("search-log");
    const toggle = () => {
      this.searching = !this.searching;
    };
    return html`<button class="quiet square" title=${label} aria-label=${label}
      aria-pressed=${this.searching} @click=${toggle}>${icon("search")}</button>`;
  }

  async #showOlder(): Promise<void> {
    if (this.client.table?.more_log && this.#listed.length < this.shown + PAGE) {
      await this.client.loadOlderLog().catch((error) => this.play.toasts.error(error));
    }
    this.shown += PAGE;
  }

  #scrolled({ target }: Event): void {
    this.away = (target as Element).scrollTop < -AWAY_PIXELS;
  }

  #showLatest(): void {
    this.searching = false;
    this.renderRoot.querySelector(".scroll")?.scrollTo({ top: 0 });
  }
}
