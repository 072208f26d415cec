import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import type { DefenceView } from "../../core/protocol/received";
import { chancesText, percent } from "../state/format";
import { NbElement } from "../widgets/element";
import { LiveQuery } from "../widgets/live-query";

/** The ways to meet an attack that is waiting, with their odds. Fires `choose` with the id of one,
 * or with null if the defender no longer has a choice. */
@customElement("nb-defences")
export class NbDefences extends NbElement {
  static override styles = css`
    :host { display: flex; flex-wrap: wrap; gap: 4px; min-height: 44px; }
    button { display: grid; flex: 1 1 90px; align-content: center; gap: 0; height: auto; padding: 3px 6px; line-height: 1.2; }
    small { font-size: 12px; font-weight: 400; white-space: normal; }
  `;

  @property() request = "";

  readonly #defences = new LiveQuery<Extract<Request, { type: "get_defences" }>>(this);

  protected override render() {
    const query = { type: "get_defences", request: this.request } as const;
    const choices = this.#defences.get(query, this.client.table?.characters)?.choices;
    if (!choices && !this.#defences.error) return nothing;
    if (!choices?.length)
      return html`<button @click=${() => this.fire("choose", null)}>${this.t("requests-roll")}</button>`;
    const chance = ({ chance }: DefenceView) => chance?.probability.value ?? 0;
    const best = choices.reduce((a, b) => (chance(b) > chance(a) ? b : a));
    return choices.map((each) => this.#choice(each, each === best && !this.client.isGm));
  }

  #choice({ id, label, hint, chance, odds }: DefenceView, primary: boolean) {
    const { translator } = this.client;
    return html`<button class=${primary ? "primary" : ""} data-defence=${id} @click=${() => this.fire("choose", id)}>
      <b>${this.t(label)} ${chance && html`<span title=${this.t("defence-chance")}>${percent(translator, chance.probability.value)}</span>`}</b>
      ${hint && html`<small>${this.t(hint)}</small>`}
      ${odds && html`<small>${chancesText(translator, odds.chances.slice(0, 1))}</small>`}
    </button>`;
  }
}
