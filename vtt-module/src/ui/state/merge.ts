import type { RowsField } from "../../core/protocol/received";
import { type Field, type SimpleField, same, type Values } from "./field";

/** How a conflict is settled. `both` is for the fields that `combine` can combine. */
export type Side = "mine" | "theirs" | "both";

/** One value, as it was and as each side has it now. A removed row is undefined. */
export interface Versions<Value = unknown> {
  readonly base: Value;
  readonly mine: Value;
  readonly theirs: Value;
}

/** A value that both sides changed, differently. */
export interface Conflict extends Versions {
  /** The value's field or column; a `RowsField` for a whole row. */
  readonly field: SimpleField | RowsField;
  /** For a cell, its row. */
  readonly row?: Values | undefined;
}

type Settle = (conflict: Conflict) => unknown;

/** A three-way merge of one field. Rows merge by row and by cell, and ticked choices one by one. */
export function merge(
  field: Field,
  versions: Versions,
  side: Side = "mine",
): { value: unknown; conflicts: Conflict[] } {
  const conflicts: Conflict[] = [];
  const settle = (conflict: Conflict) => {
    conflicts.push(conflict);
    return side === "both" ? combine(conflict) : conflict[side];
  };
  return { value: mergeValue(field, versions, settle), conflicts };
}

/** Both changes at once: two amounts added up, or two long texts with what differs in each.
 * Undefined where that has no meaning or does not fit. */
export function combine({ field, base, mine, theirs }: Conflict): unknown {
  if (field.widget === "number" && [base, mine, theirs].every((each) => typeof each === "number")) {
    const sum = Number(theirs) + Number(mine) - Number(base);
    return sum >= field.minimum && sum <= field.maximum ? sum : undefined;
  }
  if (field.widget !== "text" || !field.multiline) return undefined;
  const { head, tail, middles } = differingLines(String(theirs), String(mine));
  const text = [...head, ...middles.flat(), ...tail].join("\n");
  return text.length <= field.max_length ? text : undefined;
}

/** The lines that two texts start and end with, and those in between in each. */
export function differingLines(first: string, second: string) {
  const [a, b] = [first.split("\n"), second.split("\n")];
  const shortest = Math.min(a.length, b.length);
  let start = 0;
  while (start < shortest && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return {
    head: a.slice(0, start),
    tail: a.slice(a.length - end),
    middles: [a, b].map((lines) => lines.slice(start, lines.length - end)),
  };
}

/** For each row of `after`, its index in `before`; undefined for a new one. Rows have no id, so the
 * most alike are paired first: the same, of the same name, then with most cells in common. */
export function matchRows(
  { columns }: RowsField,
  before: readonly Values[],
  after: readonly Values[],
): (number | undefined)[] {
  const name = columns[0]?.id ?? "";
  const pairs = after.flatMap((row, to) =>
    before.flatMap((old, from) => {
      const cells = Object.keys(old);
      const alike = cells.filter((id) => same(old[id], row[id])).length / cells.length;
      const named = Boolean(row[name]) && row[name] === old[name];
      const score = alike === 1 ? 3 : Number(named) + alike;
      return score >= 0.5 || from === to ? { from, to, score, gap: Math.abs(from - to) } : [];
    }),
  );
  const origins: (number | undefined)[] = after.map(() => undefined);
  const taken = new Set<number>();
  for (const { from, to } of pairs.sort((a, b) => b.score - a.score || a.gap - b.gap)) {
    if (origins[to] !== undefined || taken.has(from)) continue;
    origins[to] = from;
    taken.add(from);
  }
  return origins;
}

function mergeValue(field: Field, versions: Versions, settle: Settle, row?: Values): unknown {
  const { base, mine, theirs } = versions;
  if (same(mine, base) || field.widget === "figure") return theirs;
  if (same(theirs, base) || same(mine, theirs)) return mine;
  if (field.widget === "rows") return mergeRows(field, versions as Versions<Values[]>, settle);
  if (field.widget === "choices") return mergeChoices(versions as Versions<string[] | undefined>);
  return settle({ field, row, ...versions });
}

function mergeChoices({ base = [], mine = [], theirs = [] }: Versions<string[] | undefined>) {
  const kept = (each: string) =>
    !base.includes(each) || (mine.includes(each) && theirs.includes(each));
  return [...new Set([...theirs, ...mine])].filter(kept);
}

/** The user's rows stay in their order, and the other side's new ones follow. */
function mergeRows(field: RowsField, { base, mine, theirs }: Versions<Values[]>, settle: Settle) {
  const myOrigins = matchRows(field, base, mine);
  const theirOrigins = matchRows(field, base, theirs);
  const theirsFor = (origin: number) => theirs[theirOrigins.indexOf(origin)];
  const added = theirs.filter((_, index) => theirOrigins[index] === undefined);
  const name = field.columns[0]?.id ?? "";
  const kept = mine.map((row, index) => {
    const origin = myOrigins[index];
    if (origin !== undefined) return { base: base[origin], mine: row, theirs: theirsFor(origin) };
    const twin = added.findIndex((each) => row[name] && each[name] === row[name]);
    return { base: undefined, mine: row, theirs: twin < 0 ? undefined : added.splice(twin, 1)[0] };
  });
  const removed = base.flatMap((row, origin) =>
    myOrigins.includes(origin) ? [] : { base: row, mine: undefined, theirs: theirsFor(origin) },
  );
  return [...[...kept, ...removed].flatMap((row) => mergeRow(field, row, settle) ?? []), ...added];
}

function mergeRow(field: RowsField, versions: Versions<Values | undefined>, settle: Settle) {
  const { base, mine, theirs } = versions;
  // A row typed here lacks the keys that the bridge adds to it, so only its columns are compared.
  const equal = (a?: Values, b?: Values) =>
    a && b ? field.columns.every(({ id }) => same(a[id], b[id])) : a === b;
  if (equal(mine, base) || equal(mine, theirs)) return theirs;
  if (equal(theirs, base)) return mine;
  // Under another name it may be another thing, which the other side's change was not meant for.
  const name = field.columns[0]?.id ?? "";
  if (!base || !mine || !theirs || mine[name] !== theirs[name]) {
    return settle({ field, ...versions });
  }
  const cells = field.columns.map((column) => {
    const cell = { base: base[column.id], mine: mine[column.id], theirs: theirs[column.id] };
    return [column.id, mergeValue(column, cell, settle, mine)];
  });
  return { ...theirs, ...Object.fromEntries(cells) };
}
