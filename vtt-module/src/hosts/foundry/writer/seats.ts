import type { Client } from "../../../core/client";
import type { Table } from "../../../core/table";
import { actorCharacters } from "../settings";
import { shortName, worldKey } from "../system";
import { worldTokens } from "../tokens";

export function seatKey(user: string): string {
  return `${worldKey()}:${user}`;
}

/** The id of this player's seat, which is made if need be. */
export async function seatOf(client: Client, user: User.Stored): Promise<string> {
  const request = { type: "add_seat", name: shortName(user.name), key: seatKey(user.id) } as const;
  const known = client.table?.seats.find(({ key }) => key === request.key);
  const seat = known?.id ?? (await client.request(request)).created?.[0];
  // With no seat named, a connection would have the GM's rights.
  if (!seat) throw new Error("The bridge made no seat");
  return seat;
}

/** Gives each player a seat, with the characters of the actors that they own. */
export async function followUsers(client: Client): Promise<void> {
  const players = game.users.filter((user) => !user.isGM);
  for (const user of players) await seatOf(client, user);
  const { table } = client;
  if (!table) return;
  const actors = actorsByCharacter(table);
  for (const seat of table.seats.filter(({ key }) => key?.startsWith(seatKey("")))) {
    const user = players.find(({ id }) => seatKey(id) === seat.key);
    if (!user) {
      await client.request({ type: "revoke", seat: seat.id, remove: true });
      continue;
    }
    const owned = [...actors].filter(([, actor]) => actor.testUserPermission(user, "OWNER"));
    // A character that a player has just made in the panel has no actor yet.
    const withoutActorYet = seat.characters.filter(
      (id) => !actors.has(id) && table.characters.get(id)?.kind === "pc",
    );
    const characters = [...owned.map(([id]) => id), ...withoutActorYet];
    const name = shortName(user.name);
    if (name !== seat.name || `${characters.toSorted()}` !== `${seat.characters.toSorted()}`) {
      await client.request({ type: "edit_seat", seat: seat.id, name, characters });
    }
  }
}

/** Each character's actor. A copy has its token's base actor: an owner can rewrite the token's. */
function actorsByCharacter({ characters, tokens }: Table): Map<string, Actor.Stored> {
  const copies = worldTokens()
    .filter(({ actorLink }) => !actorLink)
    .map(({ uuid, actorId }) => [actorId ?? "", tokens.get(uuid)?.character ?? ""] as const);
  const actors = new Map<string, Actor.Stored>();
  for (const [id, character] of [...copies, ...Object.entries(actorCharacters())]) {
    const actor = game.actors.get(id);
    if (actor && characters.has(character)) actors.set(character, actor);
  }
  return actors;
}
