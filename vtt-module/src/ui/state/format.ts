import { actorOf, type Card, resultsOf, verdictOf } from "../../core/cards";
import type { Chance, NoteCard, Who } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";

export function nameOf(translator: Translator, { name }: Who): string {
  return name ?? translator.t("ui-someone");
}

/** Who says a note: an NPC, a player or the GM. */
export function speakerOf(translator: Translator, { actor, author }: NoteCard): string {
  return actor ? nameOf(translator, actor) : (author ?? translator.t("notes-gm"));
}

/** Who did what to whom. */
export function headline(translator: Translator, card: Card): string {
  const actor = actorOf(card);
  const what = [actor && nameOf(translator, actor), translator.translate(card.title)]
    .filter(Boolean)
    .join(" · ");
  const targets = resultsOf(card)
    .map(({ target }) => nameOf(translator, target))
    .join(", ");
  return targets ? `${what} → ${targets}` : what;
}

/** A card in one sentence, as a screen reader is told it. */
export function summary(translator: Translator, card: Card): string {
  const verdicts = [verdictOf(card), ...resultsOf(card).map(({ verdict }) => verdict)];
  const said = verdicts.flatMap((verdict) => (verdict ? translator.translate(verdict.text) : []));
  return [headline(translator, card), ...said].join(". ");
}

/** A number, with a true minus sign. */
export function figure(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${value}`;
}

/** A percentage, never rounded to "certain" or "impossible" unless it is. */
export function percent({ language }: Translator, probability: number): string {
  const format = (share: number) => share.toLocaleString(language, { style: "percent" });
  if (probability > 0 && probability < 0.005) return `<\u00a0${format(0.01)}`;
  if (probability < 1 && probability >= 0.995) return `>\u00a0${format(0.99)}`;
  return format(probability);
}

/** Chances on one line, each with its label. */
export function chancesText(translator: Translator, chances: readonly Chance[]): string {
  const said = ({ label, probability }: Chance) =>
    `${translator.translate(label)} ${percent(translator, probability.value)}`;
  return chances.map(said).join(" · ");
}

/** Characters as a list, with the copies of one NPC counted: "Zombie × 12 et Officier". */
export function groupName({ language }: Translator, group: readonly { name: string }[]): string {
  const counted = [...byStem(group)].map(([stem, copies]) =>
    copies.length > 1 ? `${stem}\u00a0×\u00a0${copies.length}` : (copies[0]?.name ?? stem),
  );
  return new Intl.ListFormat(language).format(counted);
}

/** Characters sorted into the copies of each, by the name that they share. */
export function byStem<Named extends { name: string }>(
  all: readonly Named[],
): Map<string, Named[]> {
  const copies = new Map<string, Named[]>();
  for (const each of all)
    copies.set(stemOf(each.name), [...(copies.get(stemOf(each.name)) ?? []), each]);
  return copies;
}

/** A name without the numbers that end it, which is the same for all its copies. */
export function stemOf(name: string): string {
  return name.replace(/(?<=\S)(\s+\d{1,4})+$/, "");
}

/** A name's initials, from its first and last words. A number stays whole: it tells copies apart. */
export function initials(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  const kept = words.length > 1 ? [words[0], words.at(-1)] : words;
  const letters = kept.map((word = "") => (/^\d{1,3}$/.test(word) ? word : [...word][0]));
  return letters.join("").toUpperCase() || "?";
}
