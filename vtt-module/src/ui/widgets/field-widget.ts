import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type {
  Choice,
  ChoiceField,
  ChoicesField,
  NumberField,
  TextField,
} from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import type { Field, FieldState, SimpleField } from "../state/field";
import { amountInput } from "./amount-input";
import { icon } from "./icons";

/** One labelled field. Its styles are among those that every `NbElement` has. */
export function widget(
  translator: Translator,
  field: SimpleField,
  given: FieldState,
): TemplateResult {
  const state = { ...given, value: given.value === undefined ? field.default : given.value };
  const hint = field.hint && translator.translate(field.hint);
  const chosen = field.widget === "number" && (!state.compact || given.value !== undefined);
  const examples =
    chosen && field.presets.findLast(({ value }) => value <= Number(state.value))?.hint;
  return html`<div class="field" data-field=${field.id} data-widget=${field.widget}
    title=${(state.compact && hint) || nothing}>
    ${labelled(translator, field, state)}
    ${state.note ? html`<span class="hint">${state.note}</span>` : nothing}
    ${examples ? html`<span class="hint" data-examples>${translator.translate(examples)}</span>` : nothing}
    ${hint && !state.compact ? html`<span class="hint">${hint}</span>` : nothing}
  </div>`;
}

export function labelOf(translator: Translator, { label, house }: Field): TemplateResult {
  const mark = html` <span class="house" title=${translator.t("ui-field-house-hint")}>${translator.t("ui-field-house")}</span>`;
  return html`${translator.translate(label)}${house ? mark : nothing}`;
}

function labelled(translator: Translator, field: SimpleField, state: FieldState): TemplateResult {
  const label = html`<span class="label">${labelOf(translator, field)}</span>`;
  switch (field.widget) {
    case "number":
      return html`<div class="control">${label}${numberControl(translator, field, state)}</div>`;
    case "text":
      return html`<label>${label}${textControl(translator, field, state)}</label>`;
    case "choice":
      return html`<label>${label}${choiceControl(translator, field, state)}</label>`;
    case "choices":
      return html`<div class="control">${label}${choicesControl(translator, field, state)}</div>`;
    case "flag":
      return html`<label class="flag">
        <input type="checkbox" name=${field.id} .checked=${live(state.value === true)}
          ?disabled=${state.disabled} @change=${() => state.change(state.value !== true)} />
        <span>${labelOf(translator, field)}</span>
      </label>`;
  }
}

function textControl(translator: Translator, field: TextField, state: FieldState): TemplateResult {
  const { value, disabled, placeholder = nothing } = state;
  const typed = (event: Event) => state.change((event.target as HTMLInputElement).value);
  if (field.multiline) {
    return html`<textarea name=${field.id} rows="3" maxlength=${field.max_length}
      placeholder=${placeholder} .value=${value} ?disabled=${disabled} @input=${typed}></textarea>`;
  }
  // Rows repeat a list under one id, which is harmless: they all hold the same suggestions.
  const list = field.suggestions.length ? `${field.id}-${field.suggestions[0]?.key}` : nothing;
  return html`<input type="text" name=${field.id} autocomplete="off" maxlength=${field.max_length}
      list=${list} placeholder=${placeholder} .value=${value} ?disabled=${disabled} @input=${typed} />
    ${
      list === nothing
        ? nothing
        : html`<datalist id=${list}>
            ${field.suggestions.map((text) => html`<option value=${translator.translate(text)}></option>`)}
          </datalist>`
    }`;
}

/** A number to type or to step; or to pick by name, if it has presets. */
function numberControl(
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
    // A fraction counts at once as the whole number that it will become, so previews are true.
    if (input.value && (input.validity.valid || input.validity.stepMismatch))
      change(bounded(input.valueAsNumber));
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
      : html`<button type="button" class="square" tabindex="-1" data-repeat="always"
          aria-label=${translator.t(`ui-field-${name}`, { label })}
          @click=${() => change(bounded((value ?? 0) + step))}>${icon(name)}</button>`;

  const input = html`<input type="number" name=${field.id} aria-label=${label} min=${minimum} max=${maximum}
    class=${maximum > 9999 ? "wide" : ""} placeholder=${state.placeholder ?? nothing}
    .value=${String(value ?? "")} ?disabled=${disabled} @input=${typed} @change=${left} />`;
  return html`<span class="number">
    ${stepper(-1, "minus")}
    ${field.amount ? amountInput(translator, field, state) : input}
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
        html`<option value=${preset.value} title=${preset.hint ? translator.translate(preset.hint) : nothing} .selected=${live(preset.value === value)}>${translator.translate(preset.label)}</option>`,
    )}
  </select>`;
}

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

function choiceControl(
  translator: Translator,
  field: ChoiceField,
  state: FieldState,
): TemplateResult {
  return html`<select name=${field.id} aria-label=${translator.translate(field.label)} ?disabled=${state.disabled}
    @change=${(event: Event) => state.change((event.target as HTMLSelectElement).value)}>
    ${choiceOptions(translator, field.choices, state.value)}
  </select>`;
}

function choicesControl(translator: Translator, field: ChoicesField, state: FieldState) {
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
