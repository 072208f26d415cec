import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { actorOf, type Card, effectsOf, resultsOf, verdictOf } from "../../core/cards";
import type {
  ActionCard,
  CharacterView,
  DocumentCard,
  Line,
  QuestionCard,
  RollCard,
} from "../../core/protocol/received";
import { nameOf } from "../state/format";
import { promptButtons } from "../widgets/character-parts";
import { NbElement } from "../widgets/element";
import { icon, iconButton } from "../widgets/icons";
import { latestCards } from "./latest";
import { dieStyles, edit, effect, entrants, firstRoll, inOrder, lines } from "./lines";
import { resultRow, resultStamp, verdictStamp, worstFirst } from "./outcome";

const cardStyles = css`
  article {
    display: grid; grid-template-columns: minmax(0, 1fr); gap: 5px; padding: 6px 10px 8px;
    border: 1px solid var(--nb-line); border-radius: var(--nb-radius);
    background: var(--nb-raised); overflow-wrap: anywhere;
  }
  article.secret { border: 1px dashed var(--nb-ink); }
  article.minor { gap: 0; padding-block: 0; border-color: transparent; background: none; font-size: 13px; }
  article.minor { margin-block: -4px; }
  article.minor header { min-height: 24px; color: var(--nb-muted); }
  @media (pointer: fine) { article.minor header button.square { --nb-control: 24px; } }
  article.undone { padding-block: 0; border-style: dashed; background: none; color: var(--nb-muted); }
  .undone .title { text-decoration: line-through; }
  header { display: flex; align-items: center; gap: 4px; min-height: 28px; }
  header button.square { --nb-control: var(--nb-small-control); color: var(--nb-muted); }
  header button:last-child { margin-right: -6px; }
  .title { line-height: 1.25; }
  time { flex: none; color: var(--nb-muted); font-size: 12px; }
  time { text-align: end; line-height: 1.1; }
  time span { display: block; overflow: hidden; max-width: 70px; text-overflow: ellipsis; white-space: nowrap; }
  .success { --tone: var(--nb-success); }
  .partial { --tone: var(--nb-partial); }
  .failure { --tone: var(--nb-failure); }
  .neutral { --tone: var(--nb-ink); }
  .result { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 8px; }
  .verdict {
    display: inline-flex; align-items: center; gap: 5px; padding: 2px 7px;
    border: 2px solid; border-radius: var(--nb-radius); color: var(--tone);
    background: color-mix(in srgb, var(--tone) 7%, transparent);
    font: 700 16px/1.2 var(--nb-font-title);
  }
  .verdict.fall { background: var(--tone); border-color: var(--tone); color: var(--nb-raised); font-size: 19px; }
  article.folded { gap: 0; padding-block: 0; font-size: 13px; }
  button.title { display: block; min-height: var(--nb-small-control); padding: 2px 0; text-align: start; }
  .folded .verdict, .acts .verdict { gap: 3px; padding: 0 4px; border-width: 1px; font-size: 12.5px; vertical-align: middle; }
  .folded .verdict .icon, .acts .verdict .icon { width: 13px; height: 13px; }
  /* A verdict never ends up beside the next name. */
  .struck { display: inline-block; }
  .folded .roll { white-space: nowrap; }
  .folded .die { width: 22px; height: 22px; vertical-align: middle; }
  .reason { font-style: italic; }
  .acts { font-size: 13px; }
  .acts summary { color: var(--nb-muted); }
  .acts li.act { display: grid; gap: 3px; padding: 5px 0; border-top: 1px dotted var(--nb-edge); }
  .again { --nb-control: var(--nb-small-control); justify-self: start; font-size: 13px; }
  .victim { display: grid; flex: 1 1 130px; line-height: 1.2; }
  .victim .row { gap: 0 8px; }
  .damage { font: 700 16px var(--nb-font-figure); }
  .lines + .result { padding-top: 6px; border-top: 1px solid var(--nb-line); }
  .entrants .die { width: 24px; height: 24px; }
  .step button.rule { display: inline; min-width: 0; min-height: 0; padding: 0; border: 0; background: none; color: inherit; font: inherit; text-decoration: underline dotted var(--nb-muted); text-underline-offset: 3px; cursor: help; }
  .entrants .step { font-weight: 700; }
  .lines { display: grid; gap: 3px; font-size: 13px; }
  .line { --die: var(--tone, var(--nb-ink)); display: flex; align-items: center; gap: 8px; line-height: 1.25; }
  .dice { display: flex; flex: none; flex-wrap: wrap; align-items: center; gap: 2px; min-width: 28px; max-width: 45%; }
  .terms { display: block; color: var(--nb-muted); font-size: 12px; }
  :is(.sum, .entrants) .terms { display: inline; margin-left: 3px; }
  .margin { flex: none; color: var(--tone, var(--nb-muted)); font-size: 12px; }
  .effects { display: grid; gap: 2px; font-size: 13px; }
  .effects:not(:has(li)) { display: none; }
  .lines + .effects, .result + .effects { padding-top: 5px; border-top: 1px dotted var(--nb-edge); }
  .prompts { --nb-control: var(--nb-small-control); }
  .prompts .grow { flex-basis: 90px; }
  .prompts button { border-color: var(--nb-accent); color: var(--nb-accent); font-weight: 700; }
  .result .chip { padding-block: 0; border-color: var(--nb-ink); font-weight: 700; }
  .effect { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 8px; }
  del .chip { background: none; color: var(--nb-muted); text-decoration: line-through; }
  .fresh .die { animation: tumble 0.4s ease-out; }
  .fresh .verdict { animation: stamp 0.25s ease-out; }
  @keyframes tumble { from { rotate: -200deg; scale: 0.5; } }
  @keyframes stamp { from { scale: 1.35; } }
`;

const FRESH_MS = 3000;
const GIST_RESULTS = 3;

/** Whether a card has anything under its title, to fold away. */
function hasBody(card: Card): boolean {
  if (card.subject === "request") return !!card.asked;
  const edits = ("edits" in card && card.edits) || [];
  const lists = [resultsOf(card), effectsOf(card), edits, ("lines" in card && card.lines) || []];
  return !!verdictOf(card) || lists.some((each) => each.length);
}

/** One entry of the log: the result at a glance, and the arithmetic beneath. */
@customElement("nb-card")
export class NbCard extends NbElement {
  static override styles = [dieStyles, cardStyles];

  @property({ attribute: false }) card: Card | null = null;
  /** Leaves out the sums, where the card is only a reminder of what the log holds. */
  @property({ type: Boolean }) brief = false;

  /** Shows it on one line, until it is clicked. */
  @property({ type: Boolean }) old = false;
  @state() private unfolded = false;

  #drawnFrom: readonly unknown[] = [];

  /** Redraws only if something shown has changed: a log holds many cards. */
  protected override playChanged(): void {
    if (this.isUpdatePending) return;
    const sources = this.#sources();
    const unchanged =
      sources.length === this.#drawnFrom.length &&
      sources.every((each, index) => each === this.#drawnFrom[index]);
    if (!unchanged) this.requestUpdate();
  }

  protected override render() {
    const { card } = this;
    this.#drawnFrom = this.#sources();
    if (!card) return nothing;
    const folds = this.old && !card.undone && hasBody(card) && !this.#prompted().length;
    const folded = folds && !this.unfolded;
    const classes = [
      folded && "folded",
      card.subject === "turn" && "minor",
      card.undone && "undone",
      (card.secrecy ?? "public") !== "public" && "secret",
      Date.now() - card.at < FRESH_MS && "fresh",
    ];
    return html`<article class=${classes.filter(Boolean).join(" ")} data-subject=${card.subject}
      data-action=${(card.subject === "action" && card.action) || nothing}>
      ${this.#header(card, folds)} ${card.undone || folded ? nothing : [this.#body(card), this.#prompts()]}
    </article>`;
  }

  #sources(): unknown[] {
    const documents = this.card?.subject === "document" && this.client.table?.documents;
    return [this.client.translator, documents, ...this.#prompted()];
  }

  /** The characters with a decision waiting for the GM, for whom this is the latest card. */
  #prompted(): CharacterView[] {
    const { table } = this.client;
    return (table && this.card && latestCards(table).get(this.card.id)) || [];
  }

  #header(card: Card, folds: boolean) {
    const { id, title, author, at, undone } = card;
    const [actor, label] = [actorOf(card), "label" in card && card.label];
    const { translator, isGm } = this.client;
    const { history } = this.play;
    const time = new Date(at).toLocaleTimeString(translator.language, { timeStyle: "short" });
    const way = undone ? "redo" : "undo";
    const words = html`${actor ? html`<b>${nameOf(translator, actor)}</b> · ` : nothing}${this.t(title)}${label ? html` · <span class="reason">${label}</span>` : nothing}`;
    const toggle = () => {
      this.unfolded = !this.unfolded;
    };
    return html`<header>
      ${
        folds
          ? html`<button class="quiet title grow" aria-expanded=${this.unfolded} @click=${toggle}>${words} ${this.unfolded ? nothing : this.#gist(card)}</button>`
          : html`<p class="title grow">${words}</p>`
      }
      <time title=${new Date(at).toLocaleString(translator.language)}>${time}<span>${undone ? this.t("ui-card-undone") : author}</span></time>
      ${isGm ? iconButton(way, this.t(`ui-${way}`), () => history[way](id)) : nothing}
    </header>`;
  }

  /** What a folded card, or one act of several, keeps of its outcome. */
  #gist(card: Card) {
    const { translator } = this.client;
    if (card.subject === "roll") return html`= <b>${card.lines?.[0]?.total}</b>`;
    if (card.subject !== "action") return nothing;
    const results = worstFirst(this.client, card).map(
      (result) =>
        html` <span class="struck">→ ${nameOf(translator, result.target)} ${resultStamp(this.client, card, result)}</span>`,
    );
    return [
      this.brief ? firstRoll(translator, card.lines) : nothing,
      card.verdict && verdictStamp(translator, card.verdict),
      results.slice(0, GIST_RESULTS),
      results.length > GIST_RESULTS ? "…" : nothing,
    ];
  }

  #body(card: Card) {
    const { translator } = this.client;
    const results = resultsOf(card);
    switch (card.subject) {
      case "action":
        return [this.#outcome(card), this.#acts(card), this.#askAgain(card), this.#secrecy(card)];
      case "roll":
        return [this.#outcome(card), this.#secrecy(card)];
      case "document":
        return this.#document(card);
      case "request":
        return this.#askAgain(card);
      default:
        return [this.#changes(card), results.length ? entrants(translator, results) : nothing];
    }
  }

  /** A roll's verdicts, each with its arithmetic, and what it changed. */
  #outcome(card: ActionCard | RollCard) {
    const { translator, game } = this.client;
    const results = worstFirst(this.client, card);
    const terse = this.brief && results.length > 0;
    const action = card.subject === "action" ? card.action : null;
    const sums = (all: Line[] = []) =>
      terse ? nothing : lines(this.play, inOrder(all, game?.line_order), action);
    const [only] = results.length === 1 ? results : [];
    const outcome = only
      ? [resultRow(this.client, card, only), sums([...(card.lines ?? []), ...(only.lines ?? [])])]
      : [
          sums(card.lines),
          results.map((each) => [resultRow(this.client, card, each), sums(each.lines)]),
        ];
    return [
      card.verdict && html`<p class="result">${verdictStamp(translator, card.verdict)}</p>`,
      outcome,
      terse ? nothing : this.#changes(card),
    ];
  }

  #changes(card: Card) {
    const struck = card.subject === "action" ? resultsOf(card).map(({ target }) => target.id) : [];
    const changes = [
      ...(("edits" in card && card.edits) || []).map((each) => edit(this.client.translator, each)),
      ...(("warnings" in card && card.warnings) || []).map(
        (text) => html`<li class="warning">${icon("warning")}${this.t(text)}</li>`,
      ),
      // A target's new conditions stand beside its verdict.
      ...effectsOf(card).map((each) =>
        effect(this.client, struck.includes(each.character.id) ? { ...each, gained: [] } : each),
      ),
    ];
    return changes.length ? html`<ul class="effects">${changes}</ul>` : nothing;
  }

  #prompts() {
    return this.#prompted().map(
      (character) =>
        html`<p class="prompts row small"><span class="grow">${character.name}</span>${promptButtons(this.play, character)}</p>`,
    );
  }

  /** The acts that a card sums up, each with its own dice. */
  #acts({ acts = [] }: ActionCard) {
    if (!acts.length || this.brief) return nothing;
    const { translator, game } = this.client;
    return html`<details class="acts">
      <summary>${this.t("ui-card-acts", { count: acts.length })}</summary>
      <ul>${acts.map((act) => {
        const all = [act, ...(act.results ?? [])].flatMap((each) => each.lines ?? []);
        return html`<li class="act">
          <p><b>${act.actor && nameOf(translator, act.actor)}</b> ${this.#gist(act)}</p>
          ${lines(this.play, inOrder(all, game?.line_order), act.action)}
        </li>`;
      })}</ul>
    </details>`;
  }

  #document(card: DocumentCard) {
    const { documents } = this.play;
    if (!documents.find(card.document)) return nothing;
    const readers = this.#seatNames(card.to).join(", ");
    return html`<p class="row small">
      <button class="again" @click=${() => documents.open(card.document ?? null)}>${icon("notebook")}${this.t("notes-open")}</button>
      <span class="muted">${card.secrecy === "private" ? (readers ? this.t("notes-for", { names: readers }) : this.t("notes-private")) : nothing}</span>
    </p>`;
  }

  #seatNames(ids: readonly string[] = []): string[] {
    return (
      this.client.table?.seats.filter(({ id }) => ids.includes(id)).map(({ name }) => name) ?? []
    );
  }

  #askAgain({ asked, label = "" }: ActionCard | QuestionCard) {
    if (!asked) return nothing;
    const ask = () => this.play.sender.sendOnce({ type: "ask_roll", ...asked, label });
    return html`<button class="again" @click=${ask}>${icon("redo")}${this.t("ui-ask-again")}</button>`;
  }

  #secrecy(card: ActionCard | RollCard) {
    const { id, secrecy = "public", unseen } = card;
    if (secrecy === "public") return nothing;
    const readers = card.subject === "roll" ? this.#seatNames(card.to) : [];
    return html`<p class="row small">
      <span class="grow muted">${icon("hidden")} ${[this.t(`ui-card-${secrecy}`), ...readers].join(" · ")}</span>
      <button ?hidden=${!this.client.isGm} @click=${() => this.play.sender.send({ type: "reveal", entry: id })}>
        ${icon("eye")}${this.t("ui-reveal")}
      </button>
    </p>
    ${unseen ? html`<p class="hint" data-unseen>${this.t("ui-card-unseen")}</p>` : nothing}`;
  }
}
