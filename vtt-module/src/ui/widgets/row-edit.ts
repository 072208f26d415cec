import type { RowsField } from "../../core/protocol/received";
import type { Values } from "../state/field";

/** A row with one cell changed. A new name, in the first column, clears the details of the old one,
 * and brings its usual values to the cells that nobody has set otherwise. */
export function withCell(field: RowsField, row: Values, column: string, cell: unknown): Values {
  const edited: Record<string, unknown> = { ...row, [column]: cell };
  const [first, ...others] = field.columns;
  if (column !== first?.id) return edited;
  for (const { id, default: blank } of others) {
    // In a new row, a detail typed before the name was meant for the name to come.
    if (field.details?.includes(id) && row[column] !== first.default) edited[id] = blank;
    const usual = field.usual?.[id];
    if (usual && row[id] === (usualValue(usual, row[column]) ?? blank))
      edited[id] = usualValue(usual, cell) ?? blank;
  }
  return edited;
}

/** The value listed for a name, or for the words that it starts with. */
function usualValue(usual: Readonly<Record<string, string>>, name: unknown): string | undefined {
  const typed = comparable(String(name));
  return Object.entries(usual).find(([, names]) =>
    names.split(",").some((known) => typed.startsWith(comparable(known))),
  )?.[0];
}

/** Each word without its case, accents and plural, and followed by a space. */
function comparable(name: string): string {
  const words = name
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/[\p{L}\d]+/gu);
  return (words ?? []).map((word) => `${word.replace(/s$/, "")} `).join("");
}
