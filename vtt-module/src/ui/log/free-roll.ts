import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import type { Faces } from "../state/rolls";
import { NbElement } from "../widgets/element";
import { icon } from "../widgets/icons";
import { secrecyControl } from "../widgets/roll-controls";

/** Dice for whatever the rules do not cover. Fires `rolled`. */
@customElement("nb-free-roll")
export class NbFreeRoll extends NbElement {
  static override styles = css`
    form { display: flex; gap: 4px; }
    input { width: 0; }
    button { flex: none; }
  `;

  protected override render() {
    return html`<form @submit=${this.#roll}>
      <input class="grow" name="expression" required autocomplete="off" autocapitalize="off"
        spellcheck="false" aria-label=${this.t("ui-free-roll")} placeholder=${this.t("ui-free-roll-example")} />
      <button class="square" title=${this.t("ui-roll")} aria-label=${this.t("ui-roll")}>${icon("dice")}</button>
      ${secrecyControl(this.play)}
    </form>`;
  }

  async #roll(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const input = this.renderRoot.querySelector("input");
    if (!input) return;
    const { aiming, rollOptions, sender } = this.play;
    // Selected, not cleared: Enter rolls it again, and typing replaces it.
    input.select();
    const expression = input.value;
    const dice = rollOptions.realDice ? await this.#faces(expression) : {};
    if (!dice) return;
    const receipt = await sender.send({
      type: "roll",
      expression,
      dice,
      // A GM's selection is a leftover of the last attack, not the author of this roll.
      actor: this.client.isGm ? null : aiming.actor,
      secrecy: rollOptions.secrecy ?? "public",
    });
    if (receipt) this.fire("rolled");
  }

  /** Asks for the faces of real dice. Null if the roll is refused or given up. */
  async #faces(expression: string): Promise<Faces | null> {
    const { rolls, sender } = this.play;
    sender.warnIfOffline();
    const answer = await sender.send({ type: "get_throws", expression });
    const typed = answer && (await rolls.ask([answer]));
    return typed && (typed[0] ?? {});
  }
}
