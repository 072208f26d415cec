import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import "./offer-form";
import { formOf } from "../state/intent";
import { icon } from "../widgets/icons";
import { TableElement } from "../widgets/table-element";

/** What the GM does through no character: gifts, harm, and the game's actions on the whole party. */
@customElement("nb-party-actions")
export class NbPartyActions extends TableElement {
  static override styles = css`:host { display: contents; }`;

  /** The action whose options are unfolded. */
  @state() private action: string | null = null;

  protected override draw() {
    if (!this.activeCharacters.length) return nothing;
    const { dialogs, aiming } = this.play;
    const selected = aiming.group.length ? aiming.group : [aiming.actor ?? []].flat();
    return html`<div class="row">
      ${this.game.gifts.length ? this.button("ui-give", "gift", () => dialogs.open("give")) : nothing}
      ${this.game.harm ? this.button("ui-harm", "heart", () => dialogs.open("harm", selected)) : nothing}
    </div>
    ${this.#partyActions()}`;
  }

  #partyActions() {
    // Any member's sheet offers them.
    const member = this.activeCharacters.find(({ kind, dead }) => kind === "pc" && !dead);
    const sheet = this.play.sheets.get(member?.id ?? null);
    if (!sheet) return nothing;
    const unfold = (action: string | null) => () => {
      this.action = action;
    };
    const offers = sheet.form.offers.filter(({ action }) => formOf(sheet, action)?.party);
    return offers.map((offer) =>
      offer.action === this.action
        ? html`<nb-offer-form class="box" .play=${this.play} .character=${sheet.character}
            .offer=${offer} @close=${unfold(null)}></nb-offer-form>`
        : html`<button type="button" data-action=${offer.action} @click=${unfold(offer.action)}>
            ${icon("people")}${this.t(offer.label)}
          </button>`,
    );
  }
}
