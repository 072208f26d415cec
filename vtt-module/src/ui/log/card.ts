import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Card, CharacterView, TargetResult, Verdict } from "../../core/protocol/received";
import { conditionChips, promptButtons } from "../character-parts";
import { NbElement } from "../element";
import { icon, iconButton } from "../icons";
import { nameOf } from "./format";
import { latestCards } from "./latest";
import { dieStyles, edit, effect, entrants, lines } from "./lines";

const cardStyles = css`
  article {
    display: grid; grid-template-columns: minmax(0, 1fr); gap: 5px; padding: 6px 10px 8px;
    border: 1px solid var(--nb-line); border-radius: var(--nb-radius);
    background: var(--nb-raised); overflow-wrap: anywhere;
  }
  article.secret { border: 1px dashed var(--nb-ink); }
  article.minor { gap: 0; padding-block: 0; border-color: transparent; background: none; font-size: 13px; }
  article.minor header { color: var(--nb-muted); }
  article.undone { padding-block: 0; border-style: dashed; background: none; color: var(--nb-muted); }
  .undone .title { text-decoration: line-through; }
  header { display: flex; align-items: center; gap: 4px; min-height: 28px; }
  header button.square { --nb-control: 28px; color: var(--nb-muted); }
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
  .victim { display: grid; flex: 1 1 130px; line-height: 1.2; }
  .victim .row { gap: 0 8px; }
  .damage { font: 700 16px var(--nb-font-figure); }
  .lines + .result { padding-top: 6px; border-top: 1px solid var(--nb-line); }
  .entrants .die { width: 24px; height: 24px; }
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
  .prompts { --nb-control: 28px; }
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

const TONES = { success: "check", partial: "tilde", failure: "close" } as const;
const FRESH_MS = 3000;

/** One entry of the log: the result at a glance, and the arithmetic beneath. */
@customElement("nb-card")
export class NbCard extends NbElement {
  static override styles = [dieStyles, cardStyles];

  @property({ attribute: false }) card: Card | null = null;
  /** Leaves out the sums, where the card is only a reminder of what the log holds. */
  @property({ type: Boolean }) brief = false;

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
    const classes = [
      card.subject === "turn" && "minor",
      card.undone && "undone",
      (card.secrecy ?? "public") !== "public" && "secret",
      Date.now() - card.at < FRESH_MS && "fresh",
    ];
    return html`<article class=${classes.filter(Boolean).join(" ")} data-subject=${card.subject}
      data-action=${card.action ?? nothing}>
      ${this.#header(card)} ${card.undone ? nothing : this.#body(card)}
    </article>`;
  }

  #sources(): unknown[] {
    return [this.client.translator, ...this.#prompted()];
  }

  /** The characters with a decision waiting for the GM, for whom this is the latest card. */
  #prompted(): CharacterView[] {
    const { table } = this.client;
    return (table && this.card && latestCards(table).get(this.card.id)) || [];
  }

  #header({ id, actor, title, author, at, undone }: Card) {
    const { translator, isGm } = this.client;
    const { history } = this.play;
    const time = new Date(at).toLocaleTimeString(translator.language, { timeStyle: "short" });
    const way = undone ? "redo" : "undo";
    return html`<header>
      <p class="title grow">
        ${actor ? html`<b>${nameOf(translator, actor)}</b> · ` : nothing}${this.t(title)}
      </p>
      <time title=${new Date(at).toLocaleString(translator.language)}>${time}<span>${undone ? this.t("ui-card-undone") : author}</span></time>
      ${isGm ? iconButton(way, this.t(`ui-${way}`), () => history[way](id)) : nothing}
    </header>`;
  }

  #body(card: Card) {
    const { translator } = this.client;
    const { verdict, results = [], effects = [], edits = [] } = card;
    const own = this.brief && results.length ? nothing : lines(translator, card.lines);
    if (card.subject === "fight" && results.length)
      return [own, entrants(translator, results), this.#secrecy(card)];
    const [only] = results.length === 1 ? results : [];
    const changes = [
      ...edits.map((each) => edit(translator, each)),
      ...(card.warnings ?? []).map(
        (text) => html`<li class="warning">${icon("warning")}${this.t(text)}</li>`,
      ),
      // A target's new conditions stand beside its verdict.
      ...effects.map((each) => {
        const struck = results.some(({ target }) => target.id && target.id === each.character.id);
        return effect(this.client, struck ? { ...each, gained: [] } : each);
      }),
    ];
    const steps = (result: TargetResult) =>
      this.brief ? nothing : lines(translator, result.lines);
    return html`
      ${verdict ? html`<p class="result">${this.#verdict(verdict)}</p>` : nothing}
      ${only ? this.#result(only) : nothing} ${own}
      ${results.map((result) => [only ? nothing : this.#result(result), steps(result)])}
      ${changes.length && !(this.brief && results.length) ? html`<ul class="effects">${changes}</ul>` : nothing}
      ${this.#applyRoll(card)} ${this.#secrecy(card)}
      ${this.#prompted().map(
        (character) =>
          html`<p class="prompts row small"><span class="grow">${character.name}</span>${promptButtons(this.play, character)}</p>`,
      )}`;
  }

  #applyRoll({ subject, lines: [roll] = [] }: Card) {
    const total = roll?.total ?? 0;
    return subject === "roll" && total > 0 && this.client.isGm
      ? html`<nb-apply-roll .play=${this.play} .total=${total}></nb-apply-roll>`
      : nothing;
  }

  #verdict({ id, text, tone }: Verdict) {
    return html`<strong class="verdict ${tone}" data-verdict=${id}>${tone === "neutral" ? nothing : icon(TONES[tone])}${this.t(text)}</strong>`;
  }

  #result({ target, verdict, damage, unseen }: TargetResult) {
    const suffered = this.card?.effects?.find(
      ({ character }) => target.id && character.id === target.id,
    );
    const name = html`<b>${nameOf(this.client.translator, target)}</b>`;
    return html`<p class="result">
      ${this.#verdict(verdict)}
      <span class="victim">
        ${name}
        <span class="row">
          ${damage ? html`<span class="damage">${this.t("ui-card-damage", { damage })}</span>` : nothing}
          ${conditionChips(this.client, suffered?.gained)}
        </span>
        ${unseen ? html`<span class="small muted" data-unseen>${icon("hidden")} ${this.t("ui-card-unseen-victim")}</span>` : nothing}
      </span>
    </p>`;
  }

  #secrecy({ id, secrecy = "public", unseen }: Card) {
    if (secrecy === "public") return nothing;
    return html`<p class="row small">
      <span class="grow muted">${icon("hidden")} ${this.t(`ui-card-${secrecy}`)}</span>
      <button ?hidden=${!this.client.isGm} @click=${() => this.play.sender.send({ type: "reveal", entry: id })}>
        ${icon("eye")}${this.t("ui-reveal")}
      </button>
    </p>
    ${unseen ? html`<p class="hint" data-unseen>${this.t("ui-card-unseen")}</p>` : nothing}`;
  }
}
