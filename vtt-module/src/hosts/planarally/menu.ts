import type { MenuEntry } from "./api";
import type { NbPlanarAlly } from "./window";

/** Our entries in the right-click menu of a token. */
export function menuFor(window: NbPlanarAlly, token: string | undefined): MenuEntry[] {
  const { session } = window;
  if (!token || !session?.client.table) return [];
  const { client, host, play, tokenSync } = session;
  const entries: MenuEntry[] = [];
  const add = (key: string, args: Record<string, string | number>, action: () => unknown) =>
    entries.push({
      title: client.translator.t(key, args),
      action: () => {
        action();
        return true;
      },
    });

  const character = play.client.character(tokenSync.characterOf(token));
  const actor = play.client.character(play.aiming.actor);
  if (actor && character && character.id !== actor.id) {
    add("pa-menu-attack", { actor: actor.name, target: character.name }, () =>
      play.rolls.make(actor.id, play.aiming.attack, [character.id]),
    );
  }
  if (character?.mine) {
    add("pa-menu-sheet", { name: character.name }, () => {
      play.aiming.select(character.id);
      play.openSheet(character.id);
      window.unfold();
    });
  }
  if (session.manages && host.tokens().some(({ id }) => id === token)) {
    const tokens = [...new Set([token, ...host.selection()])];
    const one = character ? "pa-menu-change" : "pa-menu-give";
    add(tokens.length > 1 ? "pa-menu-give-each" : one, {}, () => window.choose(tokens));
  }
  return entries;
}
