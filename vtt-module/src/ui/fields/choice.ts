import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Choice, ChoiceField, ChoicesField } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import type { FieldState } from "./field";

/** The options of a `<select>`, under their groups. */
export function choiceOptions(translator: Translator, choices: readonly Choice[], value: unknown) {
  const groups = new Map<string, TemplateResult[]>();
  for (const choice of choices) {
    const group = choice.group ? translator.translate(choice.group) : "";
    const option = html`<option value=${choice.value} .selected=${live(choice.value === value)}>${translator.translate(choice.label)}</option>`;
    groups.set(group, [...(groups.get(group) ?? []), option]);
  }
  return [...groups].map(([group, options]) =>
    group ? html`<optgroup label=${group}>${options}</optgroup>` : options,
  );
}

export function choiceControl(
  translator: Translator,
  field: ChoiceField,
  state: FieldState,
): TemplateResult {
  return html`<select name=${field.id} aria-label=${translator.translate(field.label)} ?disabled=${state.disabled}
    @change=${(event: Event) => state.change((event.target as HTMLSelectElement).value)}>
    ${choiceOptions(translator, field.choices, state.value)}
  </select>`;
}

export function choicesControl(translator: Translator, field: ChoicesField, state: FieldState) {
  const chosen = state.value as readonly string[];
  const toggle = (value: string) =>
    state.change(
      chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value],
    );
  return html`<div class="choices" role="group" aria-label=${translator.translate(field.label)}>
    ${field.choices.map(
      ({ value, label }) => html`<label class="flag">
        <input type="checkbox" name=${field.id} value=${value} ?disabled=${state.disabled}
          .checked=${live(chosen.includes(value))} @change=${() => toggle(value)} />
        ${translator.translate(label)}
      </label>`,
    )}
  </div>`;
}
