import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { type Card, resultsOf } from "../../core/cards";
import { NbElement } from "../widgets/element";
import { iconButton } from "../widgets/icons";
import { isOwn } from "./latest";
import "./note";
import "./card";

const SEARCHED = 50;
/** When the whole table rolls at once, each player keeps their own result in sight. */
const READING_MS = 10_000;

const isNews = ({ subject }: Card) => ["action", "roll", "note"].includes(subject);

/** The last roll made, or note written, while the log was out of sight. */
@customElement("nb-latest-card")
export class NbLatestCard extends NbElement {
  static override styles = css`
    :host { position: sticky; z-index: 2; bottom: 0; }
    aside {
      display: flex; align-items: start; max-height: var(--nb-latest-height, 30vh); padding: 6px 0 6px 8px; overflow-y: auto;
      border-top: 1px solid var(--nb-edge); background: var(--nb-sunken);
    }
  `;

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
    const entry =
      card.subject === "note"
        ? html`<nb-note class="grow" .play=${this.play} .card=${card}></nb-note>`
        : html`<nb-card class="grow" brief .play=${this.play} .card=${card}></nb-card>`;
    return html`<aside aria-label=${this.t("ui-latest-roll")}>
      ${keyed(card.id, entry)}
      ${iconButton("close", this.t("ui-close"), dismiss)}
    </aside>`;
  }

  #latest(): Card | undefined {
    const { table, isGm } = this.client;
    const rolls = table?.log.slice(-SEARCHED).filter(isNews) ?? [];
    const last = rolls.at(-1);
    if (isGm) return last;
    const own = rolls.findLast(
      (card) =>
        isOwn(this.client, card) ||
        resultsOf(card).some(({ target }) => this.client.character(target.id)?.mine),
    );
    return own && last && last.at - own.at < READING_MS ? own : last;
  }
}
