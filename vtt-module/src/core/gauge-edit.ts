import type { Request } from "./messages";

/** A change to a gauge: by a signed figure, or to a value. */
export type GaugeEdit = { readonly by: number } | { readonly value: number };

/** Reads what was typed in a gauge: `+2` and `-3` adjust it, `7` and `=-3` set it. Null for anything
 * else, and past the `longest` number of digits. */
export function parseGaugeEdit(text: string, longest = 4): GaugeEdit | null {
  const typed = /^\s*(=?)\s*([-+]?)\s*(\d+)\s*$/.exec(text.replace(/[\p{Pd}−]/gu, "-"));
  const [, equals, sign, digits] = typed ?? [];
  if (!digits || digits.length > longest) return null;
  const figure = Number(`${sign}${digits}`);
  return sign && !equals ? { by: figure } : { value: figure };
}

/** The command for an edit made while the gauge showed `replaces`. An adjustment is never stale. */
export function gaugeRequest(
  character: string,
  gauge: string,
  edit: GaugeEdit,
  replaces: number,
): Request {
  return "by" in edit
    ? { type: "adjust_gauge", character, gauge, ...edit }
    : { type: "set_gauge", character, gauge, ...edit, replaces };
}
