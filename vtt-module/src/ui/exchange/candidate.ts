import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { NOTES_LENGTH } from "../../core/protocol/limits";
import type { Form, Remark, Section, Text } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { textField } from "../state/draft";
import type { Field, Values } from "../state/field";
import { NbElement } from "../widgets/element";
import type { FieldEdit } from "../widgets/form";
import { icon } from "../widgets/icons";
import { type Pick, valuesOf } from "./picks";
import "../widgets/form";

const GM_NOTES = textField("@gm_notes", "ui-gm-notes", NOTES_LENGTH, true);
/** A row's place in the reading, which it keeps when others are removed. JSON leaves it out. */
const READ_AT = Symbol();
type Row = Values & { readonly [READ_AT]?: number };

export const remarkStyles = css`
  .remarks { display: grid; gap: 3px; overflow-wrap: anywhere; }
  .remarks li { display: flex; gap: 6px; }
`;

/** An import's remarks, each with its line. */
export function remarkList(translator: Translator, all: readonly Remark[]) {
  if (!all.length) return nothing;
  return html`<ul class="remarks small">
    ${all.map(({ line, text, doubt }) => {
      const placed = line === null ? text : atLine(line, text);
      return html`<li class=${doubt ? "warning" : "muted"}>${icon(doubt ? "warning" : "edit")}${translator.translate(placed)}</li>`;
    })}
  </ul>`;
}

function atLine(line: number, text: Text | string): Text {
  return { key: "reading-at-line", args: { line: `${line}`, text } };
}

/** What was read of one character, doubts first. Each value stands beside its line of the file, and
 * can be corrected. Fires `edit` with a `FieldEdit`. */
@customElement("nb-candidate")
export class NbCandidate extends NbElement {
  static override styles = [
    remarkStyles,
    css`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; --nb-stuck: auto; }
      button { justify-content: space-between; text-align: start; }
    `,
  ];

  @property({ attribute: false }) pick!: Pick;
  /** The fields of a sheet that this seat may set. */
  @property({ attribute: false }) fields: readonly Field[] = [];
  /** It is the only one of its file, so all its values are on show from the start. */
  @property({ type: Boolean }) alone = false;
  @state() private unfolded = false;

  protected override render() {
    const { translator } = this.client;
    const { remarks, summary } = this.pick.candidate;
    const doubts = remarks.filter(({ doubt }) => doubt);
    const values = this.#values();
    const doubted = ({ id }: Field) => doubts.some(({ field }) => field?.split(".")[0] === id);
    const fields = this.#fields();
    const others = fields.filter((field) => !doubted(field) && values[field.id] !== undefined);
    const open = this.alone || this.unfolded;
    const sections = [
      section("exchange-doubts", fields.filter(doubted)),
      section("exchange-values", open ? others : []),
    ].filter((each) => each.fields.length);
    const form = { sections, notes: this.#notes(values), budgets: [] };
    const figures = summary.map((each) => this.t(each));
    const unfold = () => {
      this.unfolded = true;
    };
    return html`${remarkList(translator, doubts)}
      <nb-form ?hidden=${!sections.length} .play=${this.play} .form=${form} .values=${values}
        @edit=${({ detail }: CustomEvent<FieldEdit>) => this.fire("edit", detail)}></nb-form>
      <button type="button" class="small" ?hidden=${open} title=${this.t("exchange-values")} @click=${unfold}>
        ${figures.join(" · ")}${icon("down")}
      </button>
      ${remarkList(
        translator,
        remarks.filter(({ doubt }) => !doubt),
      )}`;
  }

  #fields(): Field[] {
    const { gauges, gm_notes, origins, remarks, own_fields } = this.pick.candidate;
    const own = (field: Field) => own_fields.find(({ id }) => id === field.id) ?? field;
    const mentioned = ({ id }: Field) => id in origins || remarks.some(({ field }) => field === id);
    return [
      ...this.fields.map((field) => ({ ...own(field), hint: null })),
      ...gauges.map((gauge) => ({ ...gauge, id: `@${gauge.id}` })).filter(mentioned),
      ...(gm_notes ? [GM_NOTES] : []),
    ];
  }

  /** The values, with each row completed by its columns' defaults. */
  #values(): Values {
    const values: Record<string, unknown> = { ...valuesOf(this.pick) };
    for (const field of this.fields) {
      const rows = values[field.id] as readonly Row[] | undefined;
      if (field.widget !== "rows" || !rows || field.id in this.pick.edits) continue;
      const blank = Object.fromEntries(field.columns.map((each) => [each.id, each.default]));
      values[field.id] = rows.map((row, index) => ({ ...blank, ...row, [READ_AT]: index }));
    }
    return values;
  }

  /** The line of the file that each field and each row came from. */
  #notes(values: Values): Form["notes"] {
    const { origins } = this.pick.candidate;
    const paths = Object.entries(values).flatMap(([id, value]): [string, string][] =>
      Array.isArray(value)
        ? value.map((row: Row, index) => [`${id}.${index}`, `${id}.${row[READ_AT]}`])
        : [[id, id]],
    );
    return Object.fromEntries(
      paths.flatMap(([shown, read]) => {
        const origin = origins[read];
        return origin ? [[shown, atLine(origin.line, origin.text)]] : [];
      }),
    );
  }
}

function section(key: string, fields: Field[]): Section {
  return { id: key, label: { key }, layout: "grid", fields, folded: false };
}
