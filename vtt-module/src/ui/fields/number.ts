import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { NumberField } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { icon } from "../icons";
import type { FieldState } from "./field";

/** A number to type or to step; or to pick by name, if it has presets. */
export function numberControl(
  translator: Translator,
  field: NumberField,
  state: FieldState,
): TemplateResult {
  const { minimum, maximum, presets } = field;
  const { change, disabled = false } = state;
  const value = state.value as number | null;
  const label = translator.translate(field.label);
  const bounded = (number: number) => Math.min(Math.max(Math.round(number), minimum), maximum);

  const typed = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.value && input.validity.valid) change(input.valueAsNumber);
  };
  const left = (event: Event) => {
    const input = event.target as HTMLInputElement;
    const blank = field.default === null ? null : (value ?? field.default);
    const settled = input.value ? bounded(input.valueAsNumber) : blank;
    input.value = String(settled ?? "");
    if (settled !== value) change(settled);
  };
  // The keyboard steps with the field's own arrows, so these stay out of its way.
  const stepper = (step: number, name: "minus" | "plus") =>
    presets.length || disabled
      ? nothing
      : html`<button type="button" class="square" tabindex="-1"
          aria-label=${translator.t(`ui-field-${name}`, { label })}
          @click=${() => change(bounded((value ?? 0) + step))}>${icon(name)}</button>`;

  return html`<span class="number">
    ${stepper(-1, "minus")}
    <input type="number" name=${field.id} aria-label=${label} min=${minimum} max=${maximum}
      class=${maximum > 9999 ? "wide" : ""} placeholder=${state.placeholder ?? nothing}
      .value=${String(value ?? "")} ?disabled=${disabled} @input=${typed} @change=${left} />
    ${stepper(1, "plus")}
    ${presets.length ? presetList(translator, field, state) : nothing}
  </span>`;
}

function presetList(
  translator: Translator,
  field: NumberField,
  { value, change, disabled }: FieldState,
) {
  const named = field.presets.some((preset) => preset.value === value);
  const picked = (event: Event) => {
    const chosen = (event.target as HTMLSelectElement).value;
    change(chosen ? Number(chosen) : null);
  };
  return html`<select name="${field.id}-preset" ?disabled=${disabled} @change=${picked}
    aria-label=${translator.t("ui-field-presets", { label: translator.translate(field.label) })}>
    <option value="" ?hidden=${field.default !== null} .selected=${live(!named)}>—</option>
    ${field.presets.map(
      (preset) =>
        html`<option value=${preset.value} .selected=${live(preset.value === value)}>${translator.translate(preset.label)}</option>`,
    )}
  </select>`;
}
