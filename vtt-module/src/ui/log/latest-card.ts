import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { type Card, resultsOf } from "../../core/cards";
import type { Who } from "../../core/protocol/received";
import { speakerOf } from "../state/format";
import { NbElement } from "../widgets/element";
import { icon, iconButton } from "../widgets/icons";
import { isOwn } from "./latest";
import "./note";
import "./card";

const SEARCHED = 50;
/** When the whole table rolls at once, each player keeps their own result in sight. */
const READING_MS = 10_000;

/** The last roll made, or note written, while the log was out of sight. Fires `show-log`. */
@customElement("nb-latest-card")
export class NbLatestCard extends NbElement {
  static override styles = css`
    :host { flex: none; }
    aside {
      display: flex; align-items: start; max-height: 30vh; padding: 6px 0 6px 8px; overflow-y: auto;
      border-top: 1px solid var(--nb-edge); background: var(--nb-sunken);
    }
    :host([compact]) aside { max-height: 45vh; padding: 3px 0 3px 6px; }
    .note { justify-content: start; text-align: start; }
    .note span { display: -webkit-box; overflow: hidden; overflow-wrap: anywhere; -webkit-box-orient: vertical; -webkit-line-clamp: 2; }
  `;

  /** Keeps to two lines, until it is tapped. */
  @property({ type: Boolean, reflect: true }) compact = false;
  /** The last roll that is no news: it was there at first, or has been put away. */
  @state() private seen: string | null = null;

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.seen = this.#latest()?.id ?? null;
  }

  protected override render() {
    const card = this.#latest();
    if (!card || card.id === this.seen) return nothing;
    const dismiss = () => {
      this.seen = card.id;
    };
    return html`<aside aria-label=${this.t("ui-latest-roll")}>
      ${keyed(card.id, this.#entry(card))}
      ${iconButton("close", this.t("ui-close"), dismiss)}
    </aside>`;
  }

  #entry(card: Card) {
    const { play, compact } = this;
    if (card.subject !== "note") {
      return html`<nb-card class="grow" brief ?old=${compact} .play=${play} .card=${card}></nb-card>`;
    }
    if (!compact) return html`<nb-note class="grow" .play=${play} .card=${card}></nb-note>`;
    return html`<button class="note grow" @click=${() => this.fire("show-log")}>
      ${card.secrecy === "private" ? icon("hidden") : nothing}
      <span><b>${speakerOf(this.client.translator, card)}</b> · ${this.t(card.title)}</span>
    </button>`;
  }

  #latest(): Card | undefined {
    const { table, isGm } = this.client;
    const isMine = (who: Who | null | undefined) => !isGm && !!this.client.character(who?.id)?.mine;
    // A player's act that waits, or that is declined, has no roll to show for it.
    const isOwnStep = (card: Card) => card.subject === "request" && isMine(card.actor);
    const isNews = (card: Card) =>
      ["action", "roll", "note"].includes(card.subject) || isOwnStep(card);
    const rolls = table?.log.slice(-SEARCHED).filter(isNews) ?? [];
    const last = rolls.at(-1);
    if (isGm) return last;
    const own = rolls.findLast(
      (card) =>
        isOwn(this.client, card) ||
        isOwnStep(card) ||
        resultsOf(card).some(({ target }) => isMine(target)),
    );
    return own && last && last.at - own.at < READING_MS ? own : last;
  }
}
