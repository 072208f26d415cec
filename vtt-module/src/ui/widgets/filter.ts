import { html, type TemplateResult } from "lit";

/** A list with fewer items than this is read at a glance, and has no filter. */
export const SHORT_LIST = 8;

/** The field that narrows a list down. */
export function filterField(
  label: string,
  value: string,
  change: (value: string) => void,
): TemplateResult {
  const typed = ({ target }: Event) => change((target as HTMLInputElement).value);
  return html`<input type="search" name="filter" autocomplete="off" placeholder=${label} aria-label=${label}
    .value=${value} @input=${typed}>`;
}

/** Whether a text has every word of a filter, whatever their case, accents and ligatures. */
export function matches(filter: string, text: string): boolean {
  const searched = folded(text);
  return folded(filter)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}

function folded(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.replaceAll("œ", "oe").replaceAll("æ", "ae").replaceAll("’", "'");
}
