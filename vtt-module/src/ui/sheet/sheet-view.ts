import { html, nothing, type TemplateResult } from "lit";
import type { RowsField, Section, Sheet } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { type Field, formatValue, type SimpleField, type Values } from "../state/field";
import { iconButton } from "../widgets/icons";
import { styled } from "../widgets/styled";
import type { Offers } from "./offers";

const SCORES_ABREAST = 5;

/** A sheet's sections as they are read in play: values, not inputs. */
export class SheetView {
  constructor(
    private readonly translator: Translator,
    private readonly sheet: Sheet,
    private readonly offers: Offers,
    private readonly edit: (section: string) => void,
  ) {}

  section(section: Section): TemplateResult {
    const anchor = `section.${section.id}`;
    const title = this.translator.translate(section.label);
    const editable = section.fields.some(({ widget }) => widget !== "figure");
    const fields = section.fields.flatMap((field) => this.#field(field, section) ?? []);
    const buttons = this.offers.at(anchor).map((offer) => this.offers.button(offer));
    const columns = String(fields.length > SCORES_ABREAST ? SCORES_ABREAST - 1 : fields.length);
    return html`<details data-section=${section.id} ?open=${!section.folded}>
      <summary class="heading">${title}</summary>
      ${editable ? iconButton("edit", this.translator.t("ui-edit-section", { section: title }), () => this.edit(section.id)) : nothing}
      ${
        fields.length
          ? html`<div class="fields ${section.layout}" ${styled({ "--columns": columns })}>${fields}</div>`
          : html`<p class="hint">${this.translator.t("ui-sheet-blank")}</p>`
      }
      ${buttons.length ? html`<div class="row">${buttons}</div>` : nothing} ${this.offers.under(anchor)}
    </details>`;
  }

  #field(field: Field, { layout, fields }: Section): TemplateResult | undefined {
    if (field.widget === "rows") return this.#rows(field, fields.length > 1);
    const value =
      field.widget === "figure"
        ? this.translator.translate(field.value)
        : formatValue(this.translator, field, this.sheet.values[field.id]);
    const buttons = this.offers.beside(field.id);
    if (!value && !buttons.length) return undefined;
    const long = layout === "stack" || (field.widget === "text" && field.multiline);
    return html`<div class="${layout === "scores" ? "score" : "entry"} ${long ? "long" : ""}"
        data-field=${field.id} title=${field.hint ? this.translator.translate(field.hint) : nothing}>
        <span class="label">${this.translator.translate(field.label)}</span>
        <span class="value">${field.widget === "flag" && value ? this.translator.t("ui-yes") : value}</span>
        ${this.#note(field.id) ? html`<span class="hint">${this.#note(field.id)}</span>` : nothing}
        ${buttons}
      </div>
      ${this.offers.under(field.id)}`;
  }

  #rows(field: RowsField, titled: boolean): TemplateResult | undefined {
    const rows = (this.sheet.values[field.id] ?? []) as readonly Values[];
    const buttons = this.offers.at(field.id).map((offer) => this.offers.button(offer));
    if (!rows.length && !buttons.length) return undefined;
    return html`<div class="long" data-field=${field.id}>
      ${titled ? html`<p class="label">${this.translator.translate(field.label)}</p>` : nothing}
      <ul>${rows.map((row, index) => this.#row(field, row, `${field.id}.${index}`))}</ul>
      <div class="row">${buttons}</div>
      ${this.offers.under(field.id)}
    </div>`;
  }

  /** The first column names a row, a text after it narrows that name, and its first number is its
   * figure. Of the other cells, those left at their default mostly say nothing. */
  #row({ columns, summed_up }: RowsField, row: Values, anchor: string): TemplateResult {
    const [first, ...others] = summed_up ? columns.slice(0, 1) : columns;
    const name =
      first &&
      (formatValue(this.translator, first, row[first.id]) || this.#note(`${anchor}.${first.id}`));
    const precision = others[0]?.widget === "text" ? others[0] : undefined;
    const precise = precision && row[precision.id] ? ` (${row[precision.id]})` : "";
    const figure = others.find(({ widget }) => widget === "number");
    const telling = (column: SimpleField) =>
      row[column.id] !== column.default || (column.widget === "choice" && column.shows_default);
    const details = others
      .filter((column) => column !== figure && column !== precision && telling(column))
      .map((column) => {
        const value = formatValue(this.translator, column, row[column.id]);
        const bare = value && !/\p{L}/u.test(value);
        return bare ? `${this.translator.translate(column.label)} ${value}` : value;
      });
    const remarks = [this.#note(anchor), ...details].filter(Boolean).join(" · ");
    return html`<li>
      <div class="line">
        <span class="grow"><span class="value">${name || "—"}${precise}</span> <span class="remarks">${remarks}</span></span>
        ${
          figure
            ? html`<b class="figure" title=${this.translator.translate(figure.label)}>
                <span class="unseen">${this.translator.translate(figure.label)}</span> ${row[figure.id]}</b>`
            : nothing
        }
        ${this.offers.beside(anchor)}
      </div>
      ${this.offers.under(anchor)}
    </li>`;
  }

  #note(anchor: string): string {
    const note = this.sheet.form.notes[anchor];
    return note ? this.translator.translate(note) : "";
  }
}
