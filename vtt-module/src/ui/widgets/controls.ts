import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { CharacterView } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { type SimpleField, same, type Values } from "../state/field";
import { widget } from "./field-widget";
import { icon } from "./icons";

export type Records = Readonly<Record<string, Values>>;

const MIXED = "*";

export function checkbox(
  label: unknown,
  checked: boolean,
  change: (checked: boolean) => void,
  name?: string,
) {
  return html`<label class="flag">
    <input type="checkbox" name=${name ?? nothing} .checked=${live(checked)} @change=${() => change(!checked)} />${label}
  </label>`;
}

/** Ticks or clears all of `ids` among those that are `chosen`. */
export function checkAll(
  label: string,
  ids: readonly string[],
  chosen: readonly string[],
  change: (chosen: string[]) => void,
) {
  const others = chosen.filter((id) => !ids.includes(id));
  const all = ids.every((id) => chosen.includes(id));
  return html`<label class="flag">
    <input type="checkbox" .checked=${live(all)} .indeterminate=${live(!all && others.length < chosen.length)}
      @change=${() => change(all ? others : [...others, ...ids])} /><b>${label}</b>
  </label>`;
}

export function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];
}

export function characterChecks(
  legend: string,
  characters: readonly CharacterView[],
  chosen: readonly string[],
  change: (chosen: string[]) => void,
) {
  return html`<fieldset ?hidden=${!characters.length}>
    <legend class="label">${legend}</legend>
    <div class="choices">
      ${characters.map(({ id, name }) =>
        checkbox(name, chosen.includes(id), () => change(toggled(chosen, id))),
      )}
    </div>
  </fieldset>`;
}

/** Fields that set one record or several at once. They show a value only if all share it. */
export function sharedFields(
  translator: Translator,
  fields: readonly SimpleField[],
  records: readonly Values[],
  change: (edit: Values) => void,
): TemplateResult[] {
  return fields.map((field) => {
    const values = records.map((record) => record[field.id] ?? field.default);
    const shared = values.every((value) => same(value, values[0]));
    return widget(translator, shared ? field : mixed(field), {
      value: shared ? values[0] : undefined,
      change: (value) => value !== MIXED && change({ [field.id]: value }),
      compact: true,
    });
  });
}

/** The records by id, with this edit made to those of `ids`. */
export function withEdit(records: Records, ids: readonly string[], edit: Values): Records {
  return { ...records, ...Object.fromEntries(ids.map((id) => [id, { ...records[id], ...edit }])) };
}

/** A field that shows no value, for records that differ in it. */
export function mixed(field: SimpleField): SimpleField {
  if (field.widget === "flag") return { ...field, default: false };
  if (field.widget !== "choice") return field;
  const blank = { value: MIXED, label: { key: "ui-mixed" }, group: null };
  return { ...field, default: MIXED, choices: [blank, ...field.choices] };
}

export function warning(message: string | null) {
  return message ? html`<p class="warning" role="alert">${icon("warning")}${message}</p>` : nothing;
}

/** A number that the module itself asks for, labelled by one of its messages. */
export function numberField(
  id: string,
  key: string,
  minimum: number,
  maximum: number,
): SimpleField {
  const plain = {
    hint: null,
    house: false,
    gm_only: false,
    rare: false,
    presets: [],
    amount: false,
  };
  return { widget: "number", id, label: { key }, minimum, maximum, default: minimum, ...plain };
}
