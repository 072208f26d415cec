import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Card } from "../../core/cards";
import { SEARCH_LENGTH } from "../../core/protocol/limits";
import type { ServerMessage } from "../../core/protocol/received";
import type { GetMatches } from "../../core/protocol/sent";
import { byId } from "../widgets/element";
import { TableElement, typed } from "../widgets/table-element";
import { cardElement } from "./card-element";

type Filter = Pick<GetMatches, "words" | "character" | "kind">;

const KINDS = ["note", "document", "roll", "fight", "sheet", "clock"] as const;
const PAGE = 30;
/** The requests that one search makes unasked. More would eat into the seat's share of the bridge. */
const STEPS = 40;
const TYPING_MS = 200;

/** Searches the whole log by words, character and kind. Results come latest first, by day. */
@customElement("nb-log-search")
export class NbLogSearch extends TableElement {
  static override styles = css`
    :host { display: flex; flex-direction: column; min-height: 0; }
    search { display: grid; grid-template-columns: 1fr 1fr; gap: 4px; padding: 8px; border-bottom: 1px solid var(--nb-line); }
    input { grid-column: 1 / -1; }
    .found { position: relative; display: grid; flex: 1; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 6px; padding: 8px; overflow-y: auto; outline-offset: -2px; }
    h3::first-letter { text-transform: uppercase; }
  `;

  @state() private cards: readonly Card[] = [];
  /** Where the search can go on from; null once it has reached the start of the log. */
  @state() private earlier: string | null = null;
  @state() private searching = false;
  /** Replaced at each change, which tells a search under way that it is no longer wanted. */
  #filter: Filter = {};
  #stop: (() => void) | undefined;

  protected override firstUpdated(): void {
    this.#stop = this.client.received.listen((message) => this.#revise(message));
    void this.focusOn("input");
    void this.#find({});
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
    this.#filter = {};
  }

  protected override draw() {
    const { language } = this.client.translator;
    const characters = [...this.table.characters.values()]
      .filter(({ kind }) => kind !== "template")
      .sort((a, b) => a.name.localeCompare(b.name, language, { numeric: true }));
    const dayOf = (card?: Card) =>
      card && new Date(card.at).toLocaleDateString(language, { dateStyle: "full" });
    return html`<search>
        <input type="search" maxlength=${SEARCH_LENGTH} aria-label=${this.t("search-words")} placeholder=${this.t("search-words")}
          @input=${(event: Event) => this.#find({ words: typed(event) }, TYPING_MS)}>
        ${this.#select(
          "character",
          characters.map(({ id, name }) => [id, name]),
        )}
        ${this.#select(
          "kind",
          KINDS.map((kind) => [kind, this.t(`search-kind-${kind}`)]),
        )}
      </search>
      <div class="found" role="region" tabindex="0" aria-label=${this.t("search-results")} aria-busy=${this.searching}>
        ${byId(this.cards, (card, index) => [
          dayOf(card) === dayOf(this.cards[index - 1])
            ? nothing
            : html`<h3 class="heading">${dayOf(card)}</h3>`,
          cardElement(this.play, card),
        ])}
        <p class="empty" role="status" ?hidden=${!this.searching && this.cards.length > 0}>
          ${this.t(this.searching ? "search-under-way" : this.earlier ? "search-nothing-yet" : "search-nothing")}
        </p>
        ${this.earlier && !this.searching ? this.button("search-further", null, () => this.#read(this.cards, this.earlier)) : nothing}
      </div>`;
  }

  #select(field: "character" | "kind", choices: readonly [value: string, label: string][]) {
    return html`<select aria-label=${this.t(`search-${field}`)}
      @change=${(event: Event) => this.#find({ [field]: typed(event) || null })}>
      <option value="">${this.t(`search-any-${field}`)}</option>
      ${choices.map(([value, label]) => html`<option value=${value} .selected=${value === this.#filter[field]}>${label}</option>`)}
    </select>`;
  }

  async #find(change: Filter, delay = 0): Promise<void> {
    const filter = { ...this.#filter, ...change };
    this.#filter = filter;
    this.searching = true;
    await new Promise((resolve) => setTimeout(resolve, delay));
    if (filter === this.#filter) await this.#read([], null);
  }

  /** Adds a page to `cards`. The bridge reads only so far at a time, so that may take many requests. */
  async #read(cards: readonly Card[], before: string | null): Promise<void> {
    const filter = this.#filter;
    const wanted = cards.length + PAGE;
    const { language } = this.client.translator;
    [this.cards, this.earlier, this.searching] = [cards, before, true];
    let steps = 0;
    do {
      const limit = wanted - this.cards.length;
      const found = await this.play.sender.send({
        type: "get_matches",
        ...filter,
        language,
        limit,
        before: this.earlier,
      });
      if (filter !== this.#filter) return;
      if (!found) break;
      this.cards = [...this.cards, ...found.cards];
      this.earlier = found.earlier;
    } while (this.earlier && this.cards.length < wanted && ++steps < STEPS);
    this.searching = false;
  }

  #revise(message: ServerMessage): void {
    if (message.type === "snapshot") void this.#find({});
    if (message.type !== "update" || !message.log) return;
    this.cards = this.cards.map((card) => message.log?.find(({ id }) => id === card.id) ?? card);
  }
}
