import type { Card } from "./cards";
import type {
  CharacterView,
  FightView,
  Log,
  QuestionView,
  Snapshot,
  TokenView,
  TurnView,
  Update,
} from "./protocol/received";

/** What the seat sees of its table. It is replaced, never changed in place. */
export interface Table
  extends Readonly<Omit<Snapshot, "type" | "characters" | "tokens" | "requests">> {
  readonly characters: ReadonlyMap<string, CharacterView>;
  readonly tokens: ReadonlyMap<string, TokenView>;
  readonly requests: ReadonlyMap<string, QuestionView>;
}

export type FighterRow = TurnView & { readonly character: string };

export function fromSnapshot({ type: _, ...snapshot }: Snapshot): Table {
  return {
    ...snapshot,
    characters: merge(new Map(), snapshot.characters),
    tokens: merge(new Map(), snapshot.tokens),
    requests: merge(new Map(), snapshot.requests),
  };
}

export function applyUpdate(table: Table, update: Update): Table {
  const {
    type: _,
    characters,
    gone_characters,
    tokens,
    gone_tokens,
    card,
    log,
    ...others
  } = update;
  const { requests, gone_requests, lapsed_requests: __, ...rest } = others;
  const revised = (log ?? []).reduce((cards, each) => revise(cards, each, table), table.log);
  return {
    ...table,
    ...rest,
    characters: merge(table.characters, characters, gone_characters),
    tokens: merge(table.tokens, tokens, gone_tokens),
    requests: merge(table.requests, requests, gone_requests),
    log: card ? [...revised, card] : revised,
  };
}

export function withOlderLog(table: Table, { cards, more }: Log): Table {
  const known = new Set(table.log.map((card) => card.id));
  const older = cards.filter((card) => !known.has(card.id));
  return { ...table, log: [...older, ...table.log], more_log: more };
}

/** The turn being played, if this seat can see who plays it. */
export function currentTurn({ fight }: Table): TurnView | undefined {
  return fight?.turns.find(({ id }) => id === fight.current);
}

export function fightersOf({ characters }: Table, turn: TurnView | undefined): CharacterView[] {
  return turn?.fighters.flatMap((id) => characters.get(id) ?? []) ?? [];
}

/** Who stands for the turn being played, where only one can: the first of its fighters who is up. */
export function activeFighter(table: Table): CharacterView | undefined {
  const fighters = fightersOf(table, currentTurn(table));
  return fighters.find(({ down }) => !down) ?? fighters[0];
}

/** A row for each fighter of each turn, for a tabletop's tracker, which has no shared turns. */
export function fighterRows({ turns }: FightView): FighterRow[] {
  return turns.flatMap((turn) => turn.fighters.map((character) => ({ ...turn, character })));
}

/** The characters who have a turn in the fight, in the order of their first. */
export function fightingIds({ fight }: Pick<Table, "fight">): Set<string> {
  return new Set(fight?.turns.flatMap(({ fighters }) => fighters));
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
