import { diff3Merge } from "node-diff3";
import type { RowsField } from "../../core/protocol/received";
import { type Field, type SimpleField, same, type Values } from "./field";
import { type Row, rowName, rowsOf, sameRow } from "./rows";

export type Side = "mine" | "theirs" | "both";

/** One value, as it was and as each side has it now. A removed row is undefined. */
export interface Versions<Value = unknown> {
  readonly base: Value;
  readonly mine: Value;
  readonly theirs: Value;
}

/** What both sides changed: a value, a whole row, one cell of `row`, or some lines of a text. */
export interface Conflict extends Versions {
  readonly field: SimpleField | RowsField;
  readonly row?: Values | undefined;
  /** Both changes at once, where that has a meaning. */
  readonly both?: unknown;
}

type Settle = (conflict: Conflict) => unknown;

/** A three-way merge of one field: by row and cell, by line, or by tick. `side` wins its conflicts. */
export function merge(field: Field, versions: Versions, side: Side = "mine") {
  const conflicts: Conflict[] = [];
  const settle = (conflict: Conflict) => conflicts.push(conflict) && conflict[side];
  return { value: mergeValue(field, versions, settle), conflicts };
}

function mergeValue(field: Field, versions: Versions, settle: Settle, row?: Values): unknown {
  const { base, mine, theirs } = versions;
  if (same(mine, base) || field.widget === "figure") return theirs;
  if (same(theirs, base)) return mine;
  // Two people who each spend 20 leave the same amount, and may not mean the same purchase.
  if (same(mine, theirs) && !(field.widget === "number" && field.amount)) return mine;
  if (field.widget === "rows") return mergeRows(field, versions, settle);
  if (field.widget === "choices") return mergeItems(versions as Versions<string[]>);
  if (field.widget === "text" && field.multiline) {
    return mergeText(versions, (lines) => settle({ field, ...lines, both: mergeItems(lines) }));
  }
  const sum = Number(theirs) + Number(mine) - Number(base);
  const fits = field.widget === "number" && sum >= field.minimum && sum <= field.maximum;
  return settle({ field, row, ...versions, both: fits ? sum : undefined });
}

/** What either side added, and what neither removed. */
function mergeItems({ base = [], mine = [], theirs = [] }: Versions<string[]>): string[] {
  const all = [...theirs, ...mine.filter((each) => !theirs.includes(each))];
  return all.filter((it) => !base.includes(it) || (mine.includes(it) && theirs.includes(it)));
}

/** Merges two later versions of a text. Where they differ, the lines of `first` come first. */
export function mergeKeepingBoth(base: unknown, first: unknown, second: unknown): string {
  return mergeText({ base, theirs: first, mine: second }, mergeItems);
}

function mergeText(
  { base, mine, theirs }: Versions,
  settle: (lines: Versions<string[]>) => unknown,
): string {
  const lines = (text: unknown) => (text ? String(text).split("\n") : []);
  const mergeLines = (a: string[], o: string[], b: string[]): string[] =>
    diff3Merge(a, o, b).flatMap(({ ok, conflict }) => {
      if (!conflict) return ok;
      const { a: mine, o: base, b: theirs } = conflict;
      // diff3 takes edits to neighbouring lines for one conflict.
      if (base.length > 1 && mine.length === base.length && theirs.length === base.length) {
        return base.flatMap((line, at) => mergeLines([mine[at] ?? ""], [line], [theirs[at] ?? ""]));
      }
      return settle({ base, mine, theirs }) as string[];
    });
  return mergeLines(lines(mine), lines(base), lines(theirs)).join("\n");
}

/** The user's rows stay in their order, and the other side's new ones follow. */
function mergeRows(field: RowsField, versions: Versions, settle: Settle): unknown[] {
  const byId = (side: keyof Versions) =>
    new Map(rowsOf(field, versions[side]).map((row) => [row.id, row]));
  const [base, mine, theirs] = [byId("base"), byId("mine"), byId("theirs")];
  // Rows that both have added under one name are one row.
  for (const row of [...theirs.values()].filter(({ id }) => !base.has(id) && !mine.has(id))) {
    const added = [...mine.values()].filter(({ id }) => !base.has(id) && !theirs.has(id));
    const twin = added.find((own) => rowName(field, own) === rowName(field, row));
    if (twin && theirs.delete(row.id)) theirs.set(twin.id, row);
  }
  return [...new Set([...mine.keys(), ...theirs.keys()])].flatMap((id) => {
    const row = { base: base.get(id), mine: mine.get(id), theirs: theirs.get(id) };
    return mergeRow(field, row, settle) ?? [];
  });
}

function mergeRow(field: RowsField, versions: Versions<Row | undefined>, settle: Settle) {
  const { base, mine, theirs } = versions;
  if (sameRow(field, mine, base) || sameRow(field, mine, theirs)) return theirs;
  if (sameRow(field, theirs, base)) return mine;
  // Under another name it may be another thing, which the other side's change was not meant for.
  if (!base || !mine || !theirs || rowName(field, mine) !== rowName(field, theirs)) {
    return settle({ field, ...versions });
  }
  const cells = field.columns.map((column) => {
    const cell = { base: base[column.id], mine: mine[column.id], theirs: theirs[column.id] };
    return [column.id, mergeValue(column, cell, settle, mine)];
  });
  return { ...theirs, ...Object.fromEntries(cells) };
}
