import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { CharacterView } from "../../core/protocol/received";
import { alike, formOf, isAimed } from "../state/intent";
import { portrait, promptButtons, statusChips } from "../widgets/character-parts";
import { NbElement } from "../widgets/element";
import { icon } from "../widgets/icons";
import "./action-panel";

/** The action bar: who acts, and what the next click will do. */
@customElement("nb-actions")
export class NbActions extends NbElement {
  static override styles = css`
    :host { container-type: inline-size; }
    section {
      display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; padding: 6px 10px;
      border-top: 3px solid var(--nb-line);
    }
    section.aiming { border-color: var(--nb-accent); }
    header { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 10px; }
    .who { display: flex; flex: 1 1 250px; align-items: center; gap: 8px; min-width: 0; }
    .name { font: 700 16px/1.2 var(--nb-font-title); overflow-wrap: anywhere; }
    .next { color: var(--nb-muted); font-size: 13px; line-height: 1.25; }
    .aiming .next { color: var(--nb-accent); font-weight: 700; }
    select[name="action"] { width: 128px; font-weight: 700; }
    [aria-expanded="true"] { background: var(--nb-sunken); box-shadow: inset 0 0 0 1px var(--nb-edge); }
    select { font-size: 13px; }
    @media (pointer: fine) { :host { --nb-control: 28px; } }
    @container (width > 860px) { select[name="action"] { width: 170px; } }
    @container (width < 480px) {
      header > .row { flex: 1 0 100%; }
      header > .row > select { flex: 1; width: 84px; }
      .aiming .word { display: none; }
      /* Where room is short, the options wait for a button. */
      section:not([data-trigger="button"]) nb-action-panel { display: none; }
      .aiming :is([data-sheet], [data-cancel]) { width: var(--nb-control); padding: 0; }
    }
  `;

  /** The GM has the actor's tests on show, in place of its attack's options. */
  @state() private rolls = false;

  protected override render() {
    const { play } = this;
    if (!this.client.table) return nothing;
    if (play.aiming.group.length) return html`<nb-group-actions .play=${play}></nb-group-actions>`;
    const { aim } = play.aiming;
    const actor = play.client.character(play.aiming.actor);
    return html`<section class="paper ${aim ? "aiming" : ""}" data-trigger=${aim?.trigger ?? nothing} aria-label=${this.t("ui-actions")}>
      <header>
        <div class="who">
          ${actor ? portrait(this.client, actor) : icon("swords")}
          <div class="grow">
            <p class="row" ?hidden=${!actor}>
              <b class="name">${actor?.name}</b>${statusChips(this.client, actor)}
            </p>
            <p class="next" aria-live="polite">${this.#next(actor)}</p>
          </div>
        </div>
        ${actor ? this.#buttons(actor) : nothing}
      </header>
      ${
        actor && this.rolls && !play.aiming.armed
          ? html`<nb-quick-rolls .play=${play} .character=${actor.id}></nb-quick-rolls>`
          : aim && html`<nb-action-panel .play=${play}></nb-action-panel>`
      }
    </section>`;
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

  /** The button gives way to the options, so the keyboard is taken to what comes next. */
  async #aim(): Promise<void> {
    this.play.aiming.start();
    await this.updateComplete;
    const panel = this.renderRoot.querySelector<NbElement>("nb-action-panel");
    await panel?.updateComplete;
    panel?.shadowRoot?.querySelector<HTMLElement>("[name=target]")?.focus({ preventScroll: true });
  }

  #buttons(actor: CharacterView) {
    const { play } = this;
    const sheet = play.sheets.get(actor.id);
    const attack = formOf(sheet, play.aiming.attack.action);
    const targeted = (sheet?.form.offers ?? []).filter(({ action }) =>
      isAimed(formOf(sheet, action)),
    );
    const chosen = (event: Event) =>
      play.aiming.start(targeted[(event.target as HTMLSelectElement).selectedIndex - 1]);
    const aimed = targeted.find((offer) => alike(offer, play.aiming.aim?.intent));
    const toggleRolls = () => {
      this.rolls = !this.rolls || play.aiming.armed;
      if (play.aiming.armed) play.aiming.cancel();
    };
    return html`<div class="row">
      ${promptButtons(play, actor)}
      <button class="primary" data-aim ?hidden=${play.aiming.aim?.trigger === "button" || !attack} @click=${this.#aim}>
        ${icon("target")}${attack && this.t(attack.label)}
      </button>
      <select name="action" aria-label=${this.t("ui-action")} ?hidden=${targeted.length < 2} @change=${chosen}>
        <option value="" hidden .selected=${live(!aimed)}>${this.t("ui-action-other")}</option>
        ${targeted.map(
          (offer) =>
            html`<option value=${offer.action} .selected=${live(offer === aimed)}>${this.t(offer.label)}</option>`,
        )}
      </select>
      <button data-rolls ?hidden=${!this.client.isGm} aria-expanded=${this.rolls} @click=${toggleRolls}>
        ${icon("dice")}${this.t("ui-quick-rolls")}
      </button>
      <button data-sheet aria-label=${this.t("ui-sheet")} @click=${() => play.openSheet(actor.id)}>
        ${icon("sheet")}<span class="word">${this.t("ui-sheet")}</span>
      </button>
      <button data-cancel ?hidden=${!play.aiming.aim} aria-keyshortcuts="Escape"
        aria-label=${this.t("ui-cancel")} @click=${() => play.aiming.cancel()}>
        ${icon("close")}<span class="word">${this.t("ui-cancel")}</span>
      </button>
    </div>`;
  }
}
