import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Offer } from "../../core/protocol/received";
import { formOf, openOptions } from "../state/intent";
import { NbElement } from "../widgets/element";
import { icon } from "../widgets/icons";
import { LiveQuery } from "../widgets/live-query";
import { optionControls, optionStyles } from "../widgets/roll-controls";
import type { PreviewsQuery } from "./action-panel";
import { chanceList, oddsStyles } from "./odds";

/** The options of an action that needs no target. Fires `close`. */
@customElement("nb-offer-form")
export class NbOfferForm extends NbElement {
  static override styles = [
    oddsStyles,
    optionStyles,
    css`:host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; scroll-margin-bottom: 16px; }`,
  ];

  @property() character = "";
  @property({ attribute: false }) offer: Offer | null = null;

  readonly #previews = new LiveQuery<PreviewsQuery>(this);

  protected override firstUpdated(): void {
    this.scrollIntoView({ block: "nearest" });
  }

  protected override render() {
    const { play, offer, character } = this;
    if (!offer) return nothing;
    const sheet = play.sheets.get(character);
    const options = openOptions(formOf(sheet, offer.action), offer);
    const attempts = [play.rolls.attempt(character, offer)];
    const preview = this.#previews.get({ type: "get_previews", attempts }, sheet)?.previews[0];
    const odds = preview?.odds[0];
    const confirm = async () => {
      if (await play.rolls.make(character, offer)) this.fire("close");
    };
    return html`<div class="options">${optionControls(play, character, options)}</div>
      ${preview?.refusal ? html`<p class="warning small">${icon("warning")}${this.t(preview.refusal)}</p>` : nothing}
      <div class="row">
        <button class="primary" data-confirm @click=${confirm}>${this.t(offer.label)}</button>
        <button @click=${() => this.fire("close")}>${this.t("ui-cancel")}</button>
        ${odds ? chanceList(this.client.translator, odds) : nothing}
      </div>`;
  }
}
