import type { Form, RowsField } from "../../core/protocol/received";
import { same, type Values } from "./field";

export type Row = Values & { readonly id: string };

/** What a row is about: its first cell, and those that narrow it, such as a speciality. */
export function rowName({ columns, details = [] }: RowsField, row: Values): string {
  return [columns[0]?.id ?? "", ...details].map((id) => row[id] ?? "").join("/");
}

/** A field's rows, each with an id of its own. A row that was never edited has none stored: every
 * editor then makes the same one from its name, and saves it with the row. */
export function rowsOf(field: RowsField, value: unknown): Row[] {
  const taken = new Set<string>();
  return ((value ?? []) as Values[]).map((row) => {
    const stem = String(row.id || rowName(field, row));
    let id = stem;
    for (let twin = 2; taken.has(id); twin++) id = `${stem}/${twin}`;
    taken.add(id);
    return { ...row, id };
  });
}

/** Compares the columns alone: a row typed here lacks the other keys that the bridge adds. */
export function sameRow({ columns }: RowsField, a?: Values, b?: Values): boolean {
  return a && b ? columns.every(({ id }) => same(a[id], b[id])) : a === b;
}

/** A form's notes for edited values. They were worked out for `known`, and go by a row's place in it. */
export function notesFor({ sections, notes }: Form, known: Values, edited: Values): Form["notes"] {
  const fields = sections.flatMap(({ fields }) => fields);
  const moved = Object.entries(notes).flatMap(([anchor, note]) => {
    const [id = "", place, ...cell] = anchor.split(".");
    const field = fields.find((each) => each.id === id);
    if (field?.widget !== "rows" || !place) return [[anchor, note]];
    const row = rowsOf(field, known[id])[Number(place)];
    const index = rowsOf(field, edited[id]).findIndex((each) => each.id === row?.id);
    return index < 0 ? [] : [[[id, index, ...cell].join("."), note]];
  });
  return Object.fromEntries(moved);
}
