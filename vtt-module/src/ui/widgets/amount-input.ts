import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { parseGaugeEdit } from "../../core/gauge-edit";
import type { NumberField } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import type { FieldState } from "../state/field";

/** For each input: the amount on show when the typing began, and the one that the typing gives. */
const amounts = new WeakMap<Element, { from: number; typed: number }>();

/** The input of an amount, which is typed like a gauge: `-30` takes 30 from it, and `700` sets it. */
export function amountInput(
  translator: Translator,
  { id, label, minimum, maximum }: NumberField,
  { value, change, disabled }: FieldState,
): TemplateResult {
  const show = (input: HTMLInputElement, amount: number) => {
    amounts.set(input, { from: amount, typed: amount });
    // A debt is shown as it is typed, so that correcting a digit does not subtract it again.
    input.value = amount < 0 ? `=${amount}` : `${amount}`;
    input.setCustomValidity("");
  };
  const follow = (input?: Element) => {
    if (input && amounts.get(input)?.typed !== value)
      show(input as HTMLInputElement, Number(value));
  };
  const typed = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const edit = parseGaugeEdit(input.value.replace(/\s/g, ""), String(maximum).length);
    const from = amounts.get(input)?.from ?? 0;
    const wanted = !edit ? from : "by" in edit ? from + edit.by : edit.value;
    const amount = Math.min(Math.max(wanted, minimum), maximum);
    input.setCustomValidity(edit || !input.value ? "" : translator.t("amount-syntax"));
    amounts.set(input, { from, typed: amount });
    change(amount);
  };
  const left = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.reportValidity()) show(input, amounts.get(input)?.typed ?? 0);
  };
  return html`<input name=${id} class=${maximum > 9999 ? "wide" : ""} autocomplete="off" ${ref(follow)}
    aria-label=${translator.translate(label)} title=${translator.t("amount-syntax")} ?disabled=${disabled}
    @focus=${(event: Event) => (event.target as HTMLInputElement).select()} @input=${typed} @change=${left} />`;
}
