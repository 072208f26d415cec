import type { Effect, Snapshot, TargetResult, Verdict, Who } from "./protocol/received";

/** An entry of the log, of any kind. `subject` tells which. */
export type Card = Snapshot["log"][number];

export function actorOf(card: Card): Who | null {
  return ("actor" in card && card.actor) || null;
}

export function verdictOf(card: Card): Verdict | null {
  return ("verdict" in card && card.verdict) || null;
}

export function resultsOf(card: Card): TargetResult[] {
  return ("results" in card && card.results) || [];
}

export function effectsOf(card: Card): Effect[] {
  return ("effects" in card && card.effects) || [];
}

const SHEET_BOOKKEEPING = ["log-created", "log-edited"];

/** Whether a card only records that something was made, edited or put on the board, with no bearing on play: no gauge
 * or condition changed, and the GM has nothing to be warned of. */
export function isBookkeeping(card: Card): boolean {
  if (card.subject !== "sheet") return card.subject === "settings" || card.subject === "scene";
  const { title, effects, warnings, results } = card;
  return (
    SHEET_BOOKKEEPING.includes(title.key) &&
    ![effects, warnings, results].some((each) => each?.length)
  );
}
