import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import type { AnswerChoice, RollRequestView, Throw } from "../../core/protocol/received";
import type { Values } from "../state/field";
import { percent } from "../state/format";
import { NbElement } from "../widgets/element";
import { icon, iconButton } from "../widgets/icons";
import { LiveQuery } from "../widgets/live-query";

/** How a waiting roll is answered. What is left out is as it was asked. */
export interface Answer {
  readonly options?: Values;
  readonly throws?: readonly Throw[];
  readonly byHand?: boolean;
  readonly defence?: string | null;
}

/** A roll that the GM has asked for: its terms, its chance, and the talents that could be spent on
 * it. Fires `answer`. */
@customElement("nb-asked-roll")
export class NbAskedRoll extends NbElement {
  static override styles = css`
    .row { flex-wrap: nowrap; gap: 4px; }
    p { line-height: 1.2; overflow-wrap: anywhere; }
    button { white-space: nowrap; }
    .talents { flex-wrap: wrap; margin-top: 4px; font-size: 13px; }
  `;

  @property({ attribute: false }) request!: RollRequestView;

  readonly #terms = new LiveQuery<Extract<Request, { type: "get_asked_roll" }>>(this);

  protected override render() {
    const { id, character, title, label, secrecy, throws } = this.request;
    const { isGm } = this.client;
    const roller = this.client.character(character);
    const terms = this.#terms.get({ type: "get_asked_roll", request: id }, roller);
    const [plain, ...talents] = terms?.choices ?? [];
    const name = roller?.name ?? "";
    const details = [
      name,
      terms?.difficulty && this.t(terms.difficulty),
      secrecy !== "public" && this.t(`requests-${secrecy}`),
    ];
    return html`<div class="row">
        <p class="grow" id="what">
          <b>${this.t(title)}</b>${label ? html` · <i>${label}</i>` : nothing}<br />
          <span class="small muted">${details.filter(Boolean).join(" · ")}</span>
        </p>
        <button type="button" name="requests-roll" class=${isGm ? "" : "primary"} aria-describedby="what"
          @click=${() => this.#answer({})}>${icon("dice")}${this.t("requests-roll")} ${this.#chance(plain)}</button>
        ${throws.length ? iconButton("edit", this.t("requests-type", { name }), () => this.#answer({ byHand: true })) : nothing}
      </div>
      ${talents.length && !isGm ? html`<div class="row talents">${talents.map((each) => this.#talent(each))}</div>` : nothing}`;
  }

  #talent(choice: AnswerChoice) {
    const { label, options, throws } = choice;
    return html`<button type="button" aria-describedby="what" @click=${() => this.#answer({ options, throws })}>
      ${label && this.t(label)} ${this.#chance(choice)}
    </button>`;
  }

  #chance(choice: AnswerChoice | undefined) {
    const chance = choice?.chance?.probability.value;
    return chance === undefined ? nothing : html`<b>${percent(this.client.translator, chance)}</b>`;
  }

  #answer(answer: Answer): void {
    this.fire("answer", answer);
  }
}
