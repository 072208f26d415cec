/** A text without its case, accents and ligatures. */
function unaccented(text: string): string {
  const letters = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  return letters.replaceAll("œ", "oe").replaceAll("æ", "ae").replaceAll("’", "'");
}

/** Whether a text holds every word of a search, whatever their case and accents. */
export function holdsWords(text: string, search: string): boolean {
  if (!search.trim()) return true;
  const searched = unaccented(text);
  return unaccented(search)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}
