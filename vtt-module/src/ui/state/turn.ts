import type { Client } from "../../core/client";
import { activeFighter } from "../../core/table";

/** Whether it is the turn of one of this player's characters. It is never a GM's. */
export function isOwnTurn({ table, isGm }: Client): boolean {
  return !isGm && !!table && activeFighter(table)?.mine === true;
}
