import { css, html } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { RowsField } from "../../core/protocol/received";
import type { Draft } from "../state/draft";
import { type Field, formatValue, same, type Values } from "../state/field";
import type { Conflict, Side } from "../state/merge";
import { NbElement } from "./element";
import { icon } from "./icons";

/** A form's edit conflicts: the user's value, someone else's, and buttons to choose. */
@customElement("nb-conflicts")
export class NbConflicts extends NbElement {
  static override styles = css`
    :host { display: contents; }
    section {
      display: grid; gap: 6px; padding: 8px; font-size: 13px; background: var(--nb-raised);
      border: 1px solid var(--nb-partial); border-radius: var(--nb-radius);
    }
    .warning { color: var(--nb-partial); }
    .sides { display: grid; grid-template-columns: 1fr 1fr; gap: 4px 6px; }
    .sides > .label { grid-column: 1 / -1; }
    .side {
      overflow-y: auto; max-height: 96px; padding: 4px 6px; border-radius: var(--nb-radius);
      background: var(--nb-sunken); overflow-wrap: anywhere;
    }
    .side b { display: block; white-space: pre-wrap; }
    button { height: auto; white-space: normal; }
    [data-side="mine"] ~ [data-side="both"] { grid-column: 1 / -1; }
  `;

  @property({ attribute: false }) draft!: Draft;

  /** Shows one field at a time, so that the form stays in view. Fires `settled`. */
  protected override render() {
    const [first, ...others] = this.draft.conflicts;
    if (!first) return null;
    const { field, conflicts } = first;
    const choice = (side: Side, label: string) => {
      const settle = () => {
        this.draft.settle(field, side);
        this.fire("settled");
      };
      return html`<button type="button" data-side=${side} @click=${settle}>${label}</button>`;
    };
    const combined = conflicts.map(({ both }) => both);
    const alike = conflicts.every(({ mine, theirs }) => same(mine, theirs));
    const both = combined.every((each) => typeof each === "number")
      ? this.t("draft-add-up", { value: combined.join(", ") })
      : this.t("draft-both");
    return html`<section role="alert">
      <p class="warning">${icon("warning")}
        ${this.t("draft-conflict", { field: this.t(field.label), others: others.length })}</p>
      <div class="sides">
        ${conflicts.map((conflict) => this.#sides(field, conflict))}
        ${alike ? null : choice("mine", this.t("draft-keep-mine"))}
        ${choice("theirs", this.t(alike ? "draft-count-once" : "draft-take-theirs"))}
        ${combined.includes(undefined) ? null : choice("both", both)}
      </div>
    </section>`;
  }

  #sides(parent: Field, conflict: Conflict) {
    const { field, row } = conflict;
    const [mine, theirs] = this.#texts(conflict);
    const side = (name: string, text = "") => html`<p class="side" tabindex="0" data-value=${name}>
      <span class="muted">${this.t(`draft-${name}`)}</span><b>${text || "—"}</b></p>`;
    const name = row && parent.widget === "rows" && this.#cells(parent, row)[0];
    return html`${row ? html`<p class="label">${name} · ${this.t(field.label)}</p>` : null}
      ${side("mine", mine)} ${side("theirs", theirs)}`;
  }

  #texts({ field, base, mine, theirs }: Conflict): string[] {
    return [mine, theirs].map((value) => {
      if (field.widget === "text") return [value].flat().join("\n");
      if (field.widget === "number" && field.amount) return `${base} → ${value}`;
      if (field.widget !== "rows") return formatValue(this.client.translator, field, value);
      return value ? this.#cells(field, value as Values).join(", ") : this.t("draft-removed");
    });
  }

  /** A row's cells, without those that say nothing. */
  #cells({ columns }: RowsField, row: Values): string[] {
    return columns
      .filter((column) => column.widget === "number" || row[column.id] !== column.default)
      .map((column) => formatValue(this.client.translator, column, row[column.id]));
  }
}
