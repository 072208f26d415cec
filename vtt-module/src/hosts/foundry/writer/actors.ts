import type { Client } from "../../../core/client";
import type { CharacterView } from "../../../core/protocol/received";
import { actorCharacters, setActorCharacter } from "../settings";
import { documentId, ours, shortName, worldKey } from "../system";
import { worldTokens } from "../tokens";
import { seatKey } from "./seats";

/** Keeps the world's actors and the table's characters paired. An NPC gets an actor only when the GM
 * asks, since every actor reaches every browser. */
export async function followActors(client: Client, publicClient: Client): Promise<void> {
  for (const [id, character] of Object.entries(actorCharacters())) {
    const [actor, own] = [game.actors.get(id), client.table?.characters.get(character)];
    if (!own) continue;
    if (actor) await keepInStep(client, actor, own, publicClient.table?.characters.get(character));
    else await retire(client, id, own);
  }
  for (const character of withoutActor(client)) {
    if (character.kind === "pc") await createActor(client, character);
  }
  const paired = actorCharacters();
  for (const actor of game.actors.filter(({ id }) => !paired[id]))
    await createCharacter(client, actor);
}

/** The characters that are neither an actor's nor a token's own copy. */
export function withoutActor({ table }: Client): CharacterView[] {
  const paired = new Set(Object.values(actorCharacters()));
  const tokens = [...(table?.tokens.values() ?? [])].filter(({ scene }) => scene === worldKey());
  const copies = new Set(tokens.map(({ character }) => character));
  return [...(table?.characters.values() ?? [])].filter(
    ({ id, kind, archived }) => !archived && !paired.has(id) && (kind === "pc" || !copies.has(id)),
  );
}

export async function createActor(client: Client, character: CharacterView): Promise<void> {
  const [{ table }, { id, kind }] = [client, character];
  const _id = documentId(id);
  const seats = table?.seats.filter(({ characters }) => characters.includes(id)) ?? [];
  const owners = game.users.filter((user) => seats.some(({ key }) => key === seatKey(user.id)));
  const { OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const data = {
    _id,
    name: nameForAll(client, character),
    type: kind === "pc" ? "pc" : "npc",
    ownership: Object.fromEntries(owners.map((user) => [user.id, OWNER])),
    prototypeToken: { actorLink: kind !== "template" },
  } as const;
  if (!game.actors.has(_id)) await Actor.implementation.create(data, { keepId: true });
  await setActorCharacter(_id, id);
}

/** A name that gives nothing away: a mere number, for an NPC whom players have not met. */
function nameForAll({ translator }: Client, character: CharacterView): string {
  const { name, public_name, kind, hidden } = character;
  if (public_name) return public_name;
  if (kind === "pc" || (kind === "npc" && !hidden)) return name;
  for (let number = 1; ; number++) {
    const unnamed = translator.t("foundry-unnamed", { number });
    if (!game.actors.getName(unnamed)) return unnamed;
  }
}

/** Gives a new actor a character. An NPC's waits for the GM to choose one, on its sheet. */
async function createCharacter(client: Client, actor: Actor.Stored): Promise<void> {
  const original = originalOf(client, actor);
  if (!original && actor.type !== "pc") return;
  const { created } = await client.request({
    type: "create_character",
    name: shortName(actor.name),
    kind: original?.kind ?? "pc",
    copy_of: original?.id ?? null,
  });
  await setActorCharacter(actor.id, created?.[0] ?? null);
}

/** The character of the actor that this one duplicates, unless that would show it to a stranger. */
function originalOf({ table }: Client, actor: Actor.Stored): CharacterView | undefined {
  const source = game.actors.find(({ uuid }) => uuid === actor._stats.duplicateSource);
  const stranger = (user: User.Stored) =>
    actor.testUserPermission(user, "OWNER") && !source?.testUserPermission(user, "OWNER");
  return source && !game.users.some(stranger)
    ? table?.characters.get(actorCharacters()[source.id] ?? "")
    : undefined;
}

async function keepInStep(
  client: Client,
  actor: Actor.Stored,
  own: CharacterView,
  shared?: CharacterView,
): Promise<void> {
  const name = shared?.name ?? own.public_name;
  const linked = worldTokens().filter(
    ({ actorId, actorLink }) => actorLink && actorId === actor.id,
  );
  if (name) {
    // A token keeps a name of its own, unless that is the one to hide.
    const stale = (held?: string) =>
      held !== name && (held === actor.name || (held === own.name && !!own.public_name));
    for (const token of linked) if (stale(token.name)) await token.update({ name }, ours());
    const prototypeToken = stale(actor.prototypeToken.name) ? { name } : undefined;
    if (prototypeToken || name !== actor.name)
      await actor.update({ name, prototypeToken: prototypeToken ?? {} }, ours());
  }
  // A template takes no part in play, which a linked token asks of it.
  if (own.kind === "template" && linked.length) {
    await client.request({ type: "edit_character", character: own.id, kind: "npc" });
  }
}

/** Unpairs a deleted actor. A player character is archived, or it would get another actor. */
async function retire(
  client: Client,
  actor: string,
  { id, kind, archived }: CharacterView,
): Promise<void> {
  if (kind === "pc" && !archived) {
    await client.request({ type: "edit_character", character: id, archived: true });
  }
  await setActorCharacter(actor, null);
}
