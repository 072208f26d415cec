import { type Card, effectsOf } from "../../core/cards";
import type { Client } from "../../core/client";
import type { CharacterView } from "../../core/protocol/received";
import type { Table } from "../../core/table";

const SEARCHED = 100;
const known = new WeakMap<Table, ReadonlyMap<string, CharacterView[]>>();

export function isOwn({ isGm, welcome }: Client, { author }: Card): boolean {
  return isGm ? !author : author === welcome?.name;
}

/** The characters that have prompts, under the id of the last card that changed them. */
export function latestCards(table: Table): ReadonlyMap<string, CharacterView[]> {
  let found = known.get(table);
  if (!found) {
    found = search(table);
    known.set(table, found);
  }
  return found;
}

function search({ characters, log }: Table): Map<string, CharacterView[]> {
  const found = new Map<string, CharacterView[]>();
  const recent = log.slice(-SEARCHED);
  for (const character of characters.values()) {
    if (!character.prompts?.length || character.archived) continue;
    const card = recent.findLast((each) => changed(each, character.id));
    if (card) found.set(card.id, [...(found.get(card.id) ?? []), character]);
  }
  return found;
}

function changed(card: Card, id: string): boolean {
  return !card.undone && effectsOf(card).some(({ character }) => character.id === id);
}
