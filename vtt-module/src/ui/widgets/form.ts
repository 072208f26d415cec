import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { newId } from "../../core/messages";
import type { Budget, Form, RowsField, Section } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import type { FieldState } from "../state/field";
import { type Field, same, type Values } from "../state/field";
import { type Row, rowsOf } from "../state/rows";
import { meter } from "./character-parts";
import { byId, NbElement } from "./element";
import { labelOf, widget } from "./field-widget";
import { icon, iconButton } from "./icons";
import { withCell } from "./row-edit";

export interface FieldEdit {
  readonly id: string;
  readonly value: unknown;
}

/** A form to fill in. It keeps nothing: it fires `edit` with a `FieldEdit`, and its holder gives it
 * new `values`. */
@customElement("nb-form")
export class NbForm extends NbElement {
  static override styles = css`
    :host { display: flex; flex-direction: column; gap: 16px; }
    .fields { display: grid; gap: 10px; margin-top: 8px; align-items: start; }
    .grid { grid-template-columns: repeat(auto-fill, minmax(150px, 1fr)); }
    .scores { grid-template-columns: repeat(auto-fill, minmax(140px, 1fr)); }
    .scores input { font: 700 18px var(--nb-font-figure); }
    .fields > :is([data-widget="rows"], [data-widget="choices"], :has(textarea)) { grid-column: 1 / -1; }
    /* The keyboard must not land behind the budgets. */
    :is(input, select, textarea) { scroll-margin-block: 110px; }
    .records { display: grid; gap: 6px; }
    .record {
      display: flex; align-items: start; gap: 2px; padding: 6px 2px 6px 8px;
      border: 1px solid var(--nb-line); border-radius: var(--nb-radius);
    }
    .cells { display: flex; flex: 1; flex-wrap: wrap; align-items: end; gap: 4px 8px; min-width: 0; }
    .cells > :is([data-widget="text"], [data-widget="choice"]) { flex: 1 1 130px; }
    .cells > :is(.hint, :has(textarea)) { flex-basis: 100%; }
    .add, .extra { align-self: start; margin: 6px 6px 0 0; }
    details { scroll-margin-top: 8px; }
    .budgets { position: sticky; top: var(--nb-stuck, 0); z-index: 1; background: var(--nb-paper); }
    :host([stale]) .budgets { display: none; }
    .budget { display: grid; grid-template-columns: 1fr auto; gap: 2px 8px; padding: 5px 0; font-size: 13px; }
    .budget .meter { grid-column: 1 / -1; height: 6px; }
    .budget.over .rest { color: var(--nb-failure); font-weight: 700; }
    .budget.spent .rest { color: var(--nb-success); }
  `;

  @property({ attribute: false }) form: Pick<Form, "sections" | "notes" | "budgets"> | null = null;
  @property({ attribute: false }) values: Values = {};
  @property({ type: Boolean }) disabled = false;
  /** What to draw after a section's fields, such as its buttons. */
  @property({ attribute: false }) extra: (section: Section) => unknown = () => nothing;

  protected override render() {
    return byId(this.form?.sections ?? [], (section) => this.#section(section));
  }

  #section(section: Section) {
    const budgets = this.form?.budgets.filter((budget) => budget.section === section.id) ?? [];
    return html`<details data-section=${section.id} ?open=${!section.folded || budgets.length > 0}>
      <summary class="heading">${this.t(section.label)}</summary>
      <div class="budgets">${budgets.map((budget) => budgetMeter(this.client.translator, budget))}</div>
      <div class="fields ${section.layout}">
        ${byId(section.fields, (field) => this.#field(field, section))}
      </div>
      ${this.extra(section)}
    </details>`;
  }

  #field(field: Field, section: Section) {
    const { translator, isGm } = this.client;
    const notes = this.form?.notes ?? {};
    const note = notes[field.id];
    const state = {
      value: this.values[field.id],
      change: (value: unknown) => this.fire<FieldEdit>("edit", { id: field.id, value }),
      disabled: this.disabled || (field.gm_only && !isGm),
      note: note && this.t(note),
    };
    if (field.widget !== "rows" && field.widget !== "figure")
      return widget(translator, field, state);
    const titled = same(field.label, section.label) || section.fields.length === 1;
    return html`<div class="field" data-field=${field.id} data-widget=${field.widget}>
      <span class="label" ?hidden=${titled && field.widget === "rows" && !field.house}>${labelOf(translator, field)}</span>
      ${field.widget === "rows" ? rowsControl(translator, field, notes, state) : html`<b>${this.t(field.value)}</b>`}
      ${state.note ? html`<span class="hint">${state.note}</span>` : nothing}
      ${field.hint ? html`<span class="hint">${this.t(field.hint)}</span>` : nothing}
    </div>`;
  }
}

function budgetMeter(
  translator: Translator,
  { id, label, spent, allowed, ceiling }: Budget,
): TemplateResult {
  const state = spent > allowed ? "over" : spent === allowed ? "spent" : "left";
  const colour = { over: "failure", spent: "success", left: "accent" }[state];
  return html`<div class="budget ${state}" data-budget=${id}>
    <span>${translator.translate(label)} <b>${spent} / ${allowed}</b></span>
    <span class="rest">${translator.t(`ui-budget-${ceiling && state === "left" ? "room" : state}`, { points: Math.abs(allowed - spent) })}</span>
    ${meter(spent, allowed, `var(--nb-${colour})`)}
  </div>`;
}

/** A list of records to add to, change and remove from. */
function rowsControl(
  translator: Translator,
  field: RowsField,
  notes: Form["notes"],
  { value, change, disabled = false }: FieldState,
): TemplateResult {
  const rows = rowsOf(field, value);
  const noteAt = (...path: (string | number)[]) => {
    const note = notes[[field.id, ...path].join(".")];
    return note && translator.translate(note);
  };
  const add = (event: Event) => {
    const list = (event.currentTarget as HTMLElement).previousElementSibling;
    const cells = Object.fromEntries(field.columns.map((each) => [each.id, each.default]));
    change([...rows, { ...cells, id: newId() }]);
    requestAnimationFrame(() =>
      list?.querySelector<HTMLElement>("li:last-of-type :is(input, select, textarea)")?.focus(),
    );
  };
  const record = (row: Row, index: number) => html`<li class="record">
    <div class="cells">
      ${field.columns.map((column) =>
        widget(translator, column, {
          value: row[column.id],
          change: (cell) =>
            change(rows.with(index, { ...withCell(field, row, column.id, cell), id: row.id })),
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
  return html`<ul class="records" aria-label=${translator.translate(field.label)}>${byId(rows, record)}</ul>
    <button type="button" class="add" ?hidden=${disabled} ?disabled=${rows.length >= field.max_rows}
      @click=${add}>${icon("plus")}${translator.translate(field.add_label)}</button>`;
}
