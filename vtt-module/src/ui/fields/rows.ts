import { html, nothing, type TemplateResult } from "lit";
import type { Form, RowsField } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { icon, iconButton } from "../icons";
import type { FieldState, Values } from "./field";
import { widget } from "./widget";

/** A list of records to add to, change and remove from. */
export function rowsControl(
  translator: Translator,
  field: RowsField,
  notes: Form["notes"],
  { value, change, disabled = false }: FieldState,
): TemplateResult {
  const rows = (value ?? []) as readonly Values[];
  const noteAt = (...path: (string | number)[]) => {
    const note = notes[[field.id, ...path].join(".")];
    return note && translator.translate(note);
  };
  const add = (event: Event) => {
    const list = (event.currentTarget as HTMLElement).previousElementSibling;
    change([...rows, Object.fromEntries(field.columns.map((each) => [each.id, each.default]))]);
    requestAnimationFrame(() =>
      list?.querySelector<HTMLElement>("li:last-of-type :is(input, select, textarea)")?.focus(),
    );
  };
  const record = (row: Values, index: number) => html`<li class="record">
    <div class="cells">
      ${field.columns.map((column) =>
        widget(translator, column, {
          value: row[column.id],
          change: (cell) => change(rows.with(index, { ...row, [column.id]: cell })),
          disabled,
          compact: true,
          placeholder: noteAt(index, column.id),
        }),
      )}
      ${noteAt(index) ? html`<span class="hint">${noteAt(index)}</span>` : nothing}
    </div>
    ${
      disabled
        ? nothing
        : iconButton("trash", translator.t("ui-field-remove-row", { number: index + 1 }), () =>
            change(rows.toSpliced(index, 1)),
          )
    }
  </li>`;
  return html`<ul class="records" aria-label=${translator.translate(field.label)}>${rows.map(record)}</ul>
    <button type="button" class="add" ?hidden=${disabled} ?disabled=${rows.length >= field.max_rows}
      @click=${add}>${icon("plus")}${translator.translate(field.add_label)}</button>`;
}
