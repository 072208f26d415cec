import { BUILTIN_SCENE } from "../../../core/messages";
import type { TokenView } from "../../../core/protocol/received";
import type { Play } from "../../play";

function tokensOf({ client }: Play, character: string): TokenView[] {
  return [...(client.table?.tokens.values() ?? [])].filter((each) => each.character === character);
}

export function isOnScene(play: Play, character: string): boolean {
  return tokensOf(play, character).some(({ scene }) => scene === play.tokenSync.host.scene()?.id);
}

/** Lets players know of an NPC: by its token if the built-in board is on show and has one. */
export async function reveal(play: Play, character: string): Promise<void> {
  const scene = play.tokenSync.host.scene()?.id;
  const token = tokensOf(play, character).find((each) => each.scene === scene);
  await play.sender.send(
    token?.scene === BUILTIN_SCENE
      ? { type: "hide_token", token: token.id, hidden: false }
      : { type: "edit_character", character, revealed: true },
  );
}

/** Another tabletop's tokens are not ours to hide, so the GM is told of any that stays visible. */
export async function conceal(play: Play, character: string): Promise<void> {
  const view = () => play.client.table?.characters.get(character);
  for (const { id, scene, hidden } of tokensOf(play, character)) {
    if (scene !== BUILTIN_SCENE || hidden) continue;
    if (!(await play.sender.send({ type: "hide_token", token: id, hidden: true }))) return;
  }
  if (view()?.revealed)
    await play.sender.send({ type: "edit_character", character, revealed: false });
  if (!view()?.hidden) play.toasts.notify(play.client.translator.t("roster-token-visible"));
}
