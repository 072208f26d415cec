import { current } from "../current";
import { isOurs } from "../system";
import { characterOf } from "../tokens";

/** Renaming an actor, or an unlinked token, renames its character. */
export function registerRenaming(): void {
  Hooks.on("preUpdateActor", (actor, { name }, options) => {
    if (!isOurs(options)) rename(actor, name);
  });
  Hooks.on("preUpdateToken", (token, { name }, options) => {
    if (!isOurs(options) && !token.actorLink && name !== token.name) rename(token.actor, name);
  });
}

function rename(actor: Actor.Implementation | null, name: string | null | undefined): void {
  const play = current.session?.play;
  const character = actor && play?.client.character(characterOf(play.client, actor));
  if (!name || !character || name === character.name) return;
  void play?.sender.send({ type: "edit_character", character: character.id, name });
}
