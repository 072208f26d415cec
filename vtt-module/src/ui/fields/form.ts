import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Budget, Form, Section } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { meter } from "../character-parts";
import { NbElement } from "../element";
import { type Field, same, type Values } from "./field";
import { rowsControl } from "./rows";
import { labelOf, widget } from "./widget";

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
    .budget { display: grid; grid-template-columns: 1fr auto; gap: 2px 8px; padding: 5px 0; font-size: 13px; }
    .budget .meter { grid-column: 1 / -1; height: 6px; }
    .budget.over .rest { color: var(--nb-failure); font-weight: 700; }
    .budget.spent .rest { color: var(--nb-success); }
  `;

  @property({ attribute: false }) form: Form | null = null;
  @property({ attribute: false }) values: Values = {};
  @property({ type: Boolean }) disabled = false;
  /** What to draw after a section's fields, such as its buttons. */
  @property({ attribute: false }) extra: (section: Section) => unknown = () => nothing;

  protected override render() {
    return repeat(
      this.form?.sections ?? [],
      (section) => section.id,
      (section) => this.#section(section),
    );
  }

  #section(section: Section) {
    const budgets = this.form?.budgets.filter((budget) => budget.section === section.id) ?? [];
    return html`<details data-section=${section.id} ?open=${!section.folded || budgets.length > 0}>
      <summary class="heading">${this.t(section.label)}</summary>
      <div class="budgets">${budgets.map((budget) => budgetMeter(this.client.translator, budget))}</div>
      <div class="fields ${section.layout}">
        ${repeat(
          section.fields,
          (field) => field.id,
          (field) => this.#field(field, section),
        )}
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
  { id, label, spent, allowed }: Budget,
): TemplateResult {
  const state = spent > allowed ? "over" : spent === allowed ? "spent" : "left";
  const colour = { over: "failure", spent: "success", left: "accent" }[state];
  return html`<div class="budget ${state}" data-budget=${id}>
    <span>${translator.translate(label)} <b>${spent} / ${allowed}</b></span>
    <span class="rest">${translator.t(`ui-budget-${state}`, { points: Math.abs(allowed - spent) })}</span>
    ${meter(spent, allowed, `var(--nb-${colour})`)}
  </div>`;
}
