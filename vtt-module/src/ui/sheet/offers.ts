import { html, nothing, type TemplateResult } from "lit";
import { PREVIEWS } from "../../core/protocol/limits";
import type { Offer, Sheet } from "../../core/protocol/received";
import type { PreviewsQuery } from "../actions/action-panel";
import { type SimpleField, same } from "../state/field";
import { percent } from "../state/format";
import { formOf, isAimed, openOptions } from "../state/intent";
import type { NbElement } from "../widgets/element";
import { icon } from "../widgets/icons";
import { LiveQuery } from "../widgets/live-query";
import "../actions/action-panel";
import "../actions/offer-form";

/** As many options as fit on one line of a phone. */
const AT_HAND = 2;

/** A sheet's buttons: each test with its chance, and what unfolds under the others. */
export class Offers {
  readonly #previews: LiveQuery<PreviewsQuery>;
  readonly #chances = new Map<Offer, number>();
  #sheet: Sheet | null = null;
  #unfolded: Offer | null = null;

  constructor(private readonly element: NbElement) {
    this.#previews = new LiveQuery(element);
  }

  /** Takes the sheet on show, and asks for its tests' chances. Call it before each rendering. */
  follow(sheet: Sheet): void {
    if (sheet.character !== this.#sheet?.character) this.#unfolded = null;
    this.#sheet = sheet;
    this.#chances.clear();
    const tests = this.#tests().slice(0, PREVIEWS);
    if (!tests.length) return;
    const attempts = tests.map((offer) => this.element.play.rolls.attempt(sheet.character, offer));
    const previews = this.#previews.get({ type: "get_previews", attempts }, sheet)?.previews;
    for (const [index, offer] of tests.entries()) {
      const chance = previews?.[index]?.odds[0]?.chances[0];
      if (chance) this.#chances.set(offer, chance.probability.value);
    }
  }

  at(anchor: string | null): Offer[] {
    return this.#offers.filter((offer) => offer.anchor === anchor);
  }

  /** The options of the tests: the first that most of them take, then the others. */
  shared(): [SimpleField[], SimpleField[]] {
    const lists = this.#tests().map((offer) =>
      openOptions(formOf(this.#sheet, offer.action), offer),
    );
    const all = [...new Map(lists.flat().map((option) => [option.id, option])).values()];
    const takers = (id: string) => lists.filter((list) => list.some((each) => each.id === id));
    const common = all
      .filter(({ id }) => takers(id).length >= 0.75 * lists.length)
      .slice(0, AT_HAND);
    return [common, all.filter((option) => !common.includes(option))];
  }

  /** The buttons beside a value. The first test needs no label. */
  beside(anchor: string): TemplateResult[] {
    return this.at(anchor).map((offer, index) => this.button(offer, index === 0));
  }

  button(offer: Offer, terse = false): TemplateResult {
    const { translator } = this.element.client;
    const form = formOf(this.#sheet, offer.action);
    const chance = this.#chances.get(offer);
    const figure = chance === undefined ? "" : percent(translator, chance);
    const label = translator.translate(offer.label);
    const targeted = isAimed(form);
    return html`<button type="button" class=${form?.test && terse ? "roll" : "offer"}
      data-action=${offer.action} data-anchor=${offer.anchor ?? nothing} title=${label}
      aria-expanded=${this.#unfolds(offer) ? same(offer, this.#open()) : nothing}
      data-repeat=${form?.test || this.#unfolds(offer) ? nothing : "series"} @click=${() => this.#take(offer)}>
      ${form?.test ? icon("dice") : targeted ? icon("target") : nothing}
      <span class=${form?.test && terse ? "unseen" : ""}>${label}</span>
      ${form?.test ? html`<b class="chance">${figure}</b>` : nothing}
    </button>`;
  }

  /** The form of whichever offer at this anchor was clicked. */
  under(anchor: string | null) {
    const offer = this.#open();
    if (!offer || offer.anchor !== anchor || !this.#sheet) return nothing;
    const { play } = this.element;
    if (offer === play.aiming.aim?.intent) {
      return html`<nb-action-panel class="unfolded" .play=${play}></nb-action-panel>`;
    }
    return html`<nb-offer-form class="unfolded" .play=${play} .character=${this.#sheet.character}
      .offer=${offer} @close=${() => this.#unfold(null)}></nb-offer-form>`;
  }

  /** Nothing is rolled from a copy. */
  get #offers(): Offer[] {
    return this.element.client.copiedAt ? [] : (this.#sheet?.form.offers ?? []);
  }

  #tests(): Offer[] {
    return this.#offers.filter(
      ({ action, incomplete }) => !incomplete && formOf(this.#sheet, action)?.test,
    );
  }

  #unfolds(offer: Offer): boolean {
    const form = formOf(this.#sheet, offer.action);
    if (offer.incomplete) return true;
    return !!form && !form.test && (isAimed(form) || openOptions(form, offer).length > 0);
  }

  #open(): Offer | null {
    const offer = this.#unfolded;
    if (!offer || !isAimed(formOf(this.#sheet, offer.action))) return offer;
    return offer === this.element.play.aiming.aim?.intent ? offer : null;
  }

  #take(offer: Offer): void {
    const { play } = this.element;
    const character = this.#sheet?.character;
    if (!character) return;
    const folding = same(offer, this.#open());
    if (!this.#unfolds(offer)) {
      void play.rolls.make(character, offer);
      return;
    }
    if (isAimed(formOf(this.#sheet, offer.action))) {
      play.aiming.select(character);
      if (!folding) play.aiming.start(offer);
    }
    this.#unfold(folding ? null : offer);
  }

  #unfold(offer: Offer | null): void {
    this.#unfolded = offer;
    this.element.requestUpdate();
    // On a phone, it may have unfolded below the screen's edge.
    requestAnimationFrame(() =>
      this.element.renderRoot.querySelector(".unfolded")?.scrollIntoView({ block: "nearest" }),
    );
  }
}
