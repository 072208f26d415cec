import type {
  Card,
  CharacterView,
  Log,
  Snapshot,
  TokenView,
  TurnView,
  Update,
} from "./protocol/received";

/** What the seat sees of its table. It is replaced, never changed in place. */
export interface Table extends Readonly<Omit<Snapshot, "type" | "characters" | "tokens">> {
  readonly characters: ReadonlyMap<string, CharacterView>;
  readonly tokens: ReadonlyMap<string, TokenView>;
}

export function fromSnapshot({ type: _, characters, tokens, ...rest }: Snapshot): Table {
  return { ...rest, characters: merge(new Map(), characters), tokens: merge(new Map(), tokens) };
}

export function applyUpdate(table: Table, update: Update): Table {
  const { type: _, ping: __, ...changes } = update;
  const { characters, gone_characters, tokens, gone_tokens, card, log, ...rest } = changes;
  const revised = (log ?? []).reduce((cards, each) => revise(cards, each, table), table.log);
  return {
    ...table,
    ...rest,
    characters: merge(table.characters, characters, gone_characters),
    tokens: merge(table.tokens, tokens, gone_tokens),
    log: card ? [...revised, card] : revised,
  };
}

export function withOlderLog(table: Table, { cards, more }: Log): Table {
  const known = new Set(table.log.map((card) => card.id));
  const older = cards.filter((card) => !known.has(card.id));
  return { ...table, log: [...older, ...table.log], more_log: more };
}

/** The turn being played, if this seat can see who plays it. */
export function currentTurn(table: Table): { turn: TurnView; fighter: CharacterView } | null {
  const turn = table.fight?.turns.find(({ id }) => id === table.fight?.current);
  const fighter = turn && table.characters.get(turn.character);
  return turn && fighter ? { turn, fighter } : null;
}

/** The characters who play a turn: its own, and those who share its initiative. */
export function fightersOf({ fight, characters }: Table, { id, group }: TurnView): CharacterView[] {
  const turns = fight?.turns.filter((each) => each.id === id || (group && each.group === group));
  return turns?.flatMap(({ character }) => characters.get(character) ?? []) ?? [];
}

function merge<Item extends { id: string }>(
  items: ReadonlyMap<string, Item>,
  changed: readonly Item[] = [],
  gone: readonly string[] = [],
): ReadonlyMap<string, Item> {
  if (!changed.length && !gone.length) return items;
  const merged = new Map(items);
  for (const item of changed) merged.set(item.id, item);
  for (const id of gone) merged.delete(id);
  return merged;
}

function revise(log: Card[], card: Card, { more_log }: Table): Card[] {
  if (log.some(({ id }) => id === card.id)) {
    return log.map((each) => (each.id === card.id ? card : each));
  }
  // A card older than those held will come with its page.
  if (more_log && card.at < (log[0]?.at ?? 0)) return log;
  return [...log, card].sort((a, b) => a.at - b.at);
}
