import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Offer } from "../../core/protocol/received";
import { formOf } from "../state/intent";
import { TableElement } from "../widgets/table-element";

/** A character's tests, cover and reactions, each made in one click. Fires `rolled`. */
@customElement("nb-quick-rolls")
export class NbQuickRolls extends TableElement {
  static override styles = css`
    :host { display: grid; gap: 4px; font-size: 13px; }
    @media (pointer: fine) { :host { --nb-control: 26px; } }
    .row { gap: 3px; }
    button { padding: 1px 6px; }
  `;

  @property() character = "";

  protected override draw() {
    const sheet = this.play.sheets.get(this.character);
    if (!sheet) return nothing;
    // A long list of what was never learnt, which hangs from a section, is left to the sheet.
    const offers = sheet.form.offers.filter(({ anchor }) => !anchor?.startsWith("section."));
    const row = (kept: (form: ReturnType<typeof formOf>) => unknown) =>
      offers
        .filter(({ action }) => kept(formOf(sheet, action)))
        .map((offer) => this.#button(this.character, offer, this.t(offer.label)));
    return [
      row((form) => form?.test && form.targets === "none"),
      this.#reactions(),
      row((form) => form?.quick),
    ]
      .filter((buttons) => buttons.length)
      .map((buttons) => html`<div class="row">${buttons}</div>`);
  }

  /** What each player character can roll that names this NPC, such as its reaction to them. */
  #reactions() {
    if (this.client.character(this.character)?.kind !== "npc") return [];
    const players = this.activeCharacters.filter(({ kind, down }) => kind === "pc" && !down);
    return players.flatMap(({ id, name }) => {
      const sheet = this.play.sheets.get(id);
      return (sheet?.form.offers ?? [])
        .filter(({ action }) => formOf(sheet, action)?.targets === "optional")
        .map((offer) =>
          this.#button(id, offer, this.t("quick-towards", { roll: this.t(offer.label), name })),
        );
    });
  }

  #button(actor: string, offer: Offer, label: string) {
    const roll = () => {
      void this.play.rolls.make(actor, offer, actor === this.character ? [] : [this.character]);
      this.fire("rolled");
    };
    return html`<button type="button" data-action=${offer.action} @click=${roll}>${label}</button>`;
  }
}
