import type { Client } from "../../core/client";
import { currentTurn } from "../../core/table";
import type { Aiming } from "./aiming";
import type { Sender } from "./sender";

interface Parts {
  readonly client: Client;
  readonly sender: Sender;
  readonly aiming: Aiming;
  readonly embedded: boolean;
}

/** Ends the current turn. If the next is the GM's to play, its attack is made ready. */
export async function passTurn({ client, sender, aiming, embedded }: Parts): Promise<void> {
  const { actor } = aiming;
  const after = client.table?.fight?.current ?? null;
  const passed = await sender.sendOnce({ type: "next_turn", after });
  // A GM who has meanwhile chosen someone else keeps that choice.
  if (!passed || (aiming.actor !== null && aiming.actor !== actor)) return;
  const { table, presence, isGm } = client;
  const fighter = table && currentTurn(table)?.fighter;
  if (!fighter || !isGm || embedded) return;
  const played = table.seats.some(
    ({ id, role, characters }) =>
      role === "player" && characters.includes(fighter.id) && presence?.online.includes(id),
  );
  aiming.select(played ? null : fighter.id);
  aiming.start(aiming.attack, "turn");
}
