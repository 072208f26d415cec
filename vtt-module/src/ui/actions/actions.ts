import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { CharacterView } from "../../core/protocol/received";
import type { Aim } from "../state/aiming";
import { alike, formOf, isAimed } from "../state/intent";
import { portrait, promptButtons, statusChips } from "../widgets/character-parts";
import { NbElement } from "../widgets/element";
import { icon, iconButton } from "../widgets/icons";
import { actionName, targetName } from "./action-name";
import "./action-panel";

const barStyles = css`
  :host { container-type: inline-size; }
  section {
    display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; padding: 6px 10px;
    border-top: 3px solid var(--nb-line);
  }
  section.aiming { border-color: var(--nb-accent); }
  header { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 10px; }
  .who { display: flex; flex: 1 1 200px; align-items: center; gap: 8px; min-width: 0; }
  .name { font: 700 16px/1.2 var(--nb-font-title); overflow-wrap: anywhere; }
  .next { color: var(--nb-muted); font-size: 13px; line-height: 1.25; }
  .aiming .next { color: var(--nb-accent); font-weight: 700; }
  select[name="action"] { width: 128px; font-size: 13px; }
  [aria-expanded="true"] { background: var(--nb-sunken); box-shadow: inset 0 0 0 1px var(--nb-edge); }
  @media (pointer: fine) { :host { --nb-control: 28px; } }
  @container (width < 480px) {
    .buttons { flex: 1 0 100%; }
    .buttons > select { flex: 1; width: 84px; }
    header .word { display: none; }
    header :is([data-sheet], [data-cancel]) { width: var(--nb-control); padding: 0; }
  }

  :host([compact]) {
    section { gap: 6px; padding: 5px 6px 6px; border-top-width: 1px; box-shadow: 0 -2px 10px #0005; }
    header { flex-wrap: nowrap; gap: 4px; }
    [data-aim] { justify-content: start; gap: 8px; min-height: 44px; padding-block: 2px; text-align: start; }
    [data-aim] .grow > * { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    [data-aim] small { font-size: 12.5px; }
    [data-more].set { border: 2px solid var(--nb-partial); color: var(--nb-partial); }
  }
`;

/** The action bar: who acts, and what the next click will do. */
@customElement("nb-actions")
export class NbActions extends NbElement {
  static override styles = barStyles;

  /** The bar lies on a phone's map: it is one line, and absent while it has nothing to offer. */
  @property({ type: Boolean, reflect: true }) compact = false;
  /** The GM has the actor's tests on show, in place of its attack's options. */
  @state() private rolls = false;
  /** A compact bar shows its options and its other buttons. */
  @state() private unfolded = false;
  #armed = false;

  /** A compact bar folds to free the map for a target, unless the options are that target's. */
  protected override willUpdate(): void {
    const { aim, armed, choosesForTarget } = this.play.aiming;
    if (!aim || armed !== this.#armed) this.unfolded = choosesForTarget;
    this.#armed = armed;
  }

  protected override render() {
    const { play } = this;
    if (!this.client.table) return nothing;
    if (play.aiming.group.length) return html`<nb-group-actions .play=${play}></nb-group-actions>`;
    const { aim } = play.aiming;
    const actor = play.client.character(play.aiming.actor);
    if (this.compact && !(aim || actor?.prompts?.length)) return nothing;
    const content =
      this.compact && actor && aim
        ? this.#compactBar(actor, aim)
        : html`<header>${this.#who(actor)}${actor ? this.#buttons(actor) : nothing}</header>${this.#body(actor)}`;
    return html`<section class="paper ${aim ? "aiming" : ""}" aria-label=${this.t("ui-actions")}>${content}</section>`;
  }

  #compactBar(actor: CharacterView, aim: Aim) {
    const { aiming, rollOptions } = this.play;
    const { unfolded } = this;
    const more = this.t("ui-attack-options");
    const set = rollOptions.secrecy || Object.keys(rollOptions.of(actor.id)).length;
    const toggle = () => {
      this.unfolded = !unfolded;
    };
    return html`<header>
        ${aiming.armed ? this.#who(actor) : this.#compactButton(actor, aim)}
        <button class="square ${set ? "set" : ""}" data-more aria-expanded=${unfolded} title=${more} aria-label=${more}
          @click=${toggle}>${icon("settings")}</button>
        ${iconButton("close", this.t("ui-cancel"), () => aiming.cancel())}
      </header>
      ${unfolded ? this.#buttons(actor) : nothing}
      ${unfolded || aiming.armed ? this.#body(actor) : nothing}`;
  }

  /** Attacks the target that it names. With none alive, it asks for one. */
  #compactButton({ id, name }: CharacterView, { intent, targets }: Aim) {
    const { play } = this;
    const { secrecy } = play.rollOptions;
    const target = targets.find((each) => !this.client.character(each)?.dead);
    const details = [
      secrecy && this.t(`ui-secrecy-${secrecy}`),
      target ? `→ ${targetName(play, id, target)}` : this.t("ui-choose-target", { name }),
    ];
    return html`<button class="primary grow" data-aim @click=${() => (target ? play.aiming.confirm([target]) : this.#aim())}>
      ${icon("target")}
      <span class="grow"><b>${actionName(play, id, intent)}</b> <small>${details.filter(Boolean).join(" ")}</small></span>
    </button>`;
  }

  #who(actor: CharacterView | undefined) {
    return html`<div class="who">
      ${actor ? portrait(this.client, actor) : icon("swords")}
      <div class="grow">
        <p class="row" ?hidden=${!actor}>
          <b class="name">${actor?.name}</b>${statusChips(this.client, actor)}
        </p>
        <p class="next" aria-live="polite">${this.#next(actor)}</p>
      </div>
    </div>`;
  }

  #body(actor: CharacterView | undefined) {
    const { play } = this;
    if (actor && this.rolls && !play.aiming.armed) {
      return html`<nb-quick-rolls .play=${play} .character=${actor.id}></nb-quick-rolls>`;
    }
    const folded = this.compact && !this.unfolded;
    return (
      play.aiming.aim && html`<nb-action-panel ?folded=${folded} .play=${play}></nb-action-panel>`
    );
  }

  #next(actor: CharacterView | undefined): string {
    const { aim: aimed } = this.play.aiming;
    const { isGm, table } = this.client;
    if (aimed?.many)
      return this.t(aimed.targets.length || aimed.centre ? "ui-next-confirm" : "ui-next-centre");
    if (aimed) return this.t(this.play.aiming.hint);
    if (!actor && !(isGm && table?.characters.size)) return this.t("ui-next-create");
    const placed = [...(table?.tokens.values() ?? [])].some(
      ({ character }) => character === actor?.id,
    );
    if (this.play.embedded || !(isGm || placed))
      return this.t(actor ? "ui-next-button" : "ui-next-select");
    return this.t(isGm ? "ui-next-attacker" : "ui-next-own");
  }

  /** The button gives way to the options, so the keyboard is taken to what comes next. A phone
   * would open that list over the map. */
  async #aim(): Promise<void> {
    this.play.aiming.start();
    if (this.compact) return;
    await this.updateComplete;
    const panel = this.renderRoot.querySelector<NbElement>("nb-action-panel");
    await panel?.updateComplete;
    panel?.shadowRoot?.querySelector<HTMLElement>("[name=target]")?.focus({ preventScroll: true });
  }

  #buttons(actor: CharacterView) {
    const { play, compact } = this;
    const { aim, armed, attack } = play.aiming;
    const sheet = play.sheets.get(actor.id);
    const others = (sheet?.form.offers ?? []).filter(
      ({ action }) => action !== attack.action && isAimed(formOf(sheet, action)),
    );
    const chosen = (event: Event) =>
      play.aiming.start(others[(event.target as HTMLSelectElement).selectedIndex - 1]);
    const aimed = others.find((offer) => alike(offer, aim?.intent));
    const toggleRolls = () => {
      this.rolls = !this.rolls || armed;
      if (armed) play.aiming.cancel();
    };
    const attackButton = html`<button class=${aimed ? "" : "primary"} data-aim ?hidden=${!sheet || (armed && !aimed)} @click=${this.#aim}>
      ${icon("target")}${actionName(play, actor.id, attack)}
    </button>`;
    return html`<div class="row buttons">
      ${promptButtons(play, actor)} ${compact ? nothing : attackButton}
      <select name="action" aria-label=${this.t("ui-action")} ?hidden=${!others.length} @change=${chosen}>
        <option value="" hidden .selected=${live(!aimed)}>${this.t("ui-action-other")}</option>
        ${others.map(
          (offer) =>
            html`<option value=${offer.action} .selected=${live(offer === aimed)}>${this.t(offer.label)}</option>`,
        )}
      </select>
      <button data-rolls ?hidden=${!this.client.isGm || (compact && !aim)} aria-expanded=${this.rolls} @click=${toggleRolls}>
        ${icon("dice")}${this.t("ui-quick-rolls")}
      </button>
      <button data-sheet aria-label=${this.t("ui-sheet")} @click=${() => play.openSheet(actor.id)}>
        ${icon("sheet")}<span class="word">${this.t("ui-sheet")}</span>
      </button>
      <button data-cancel ?hidden=${!aim || compact} aria-keyshortcuts="Escape"
        aria-label=${this.t("ui-cancel")} @click=${() => play.aiming.cancel()}>
        ${icon("close")}<span class="word">${this.t("ui-cancel")}</span>
      </button>
    </div>`;
  }
}
