// Which tokens the players see. Foundry works that out in each player's browser, which tells the GMs'.
import type { Client } from "../../core/client";
import { Signal } from "../../core/signal";
import { SYSTEM, watch } from "./system";
import { isFogged, isHidden } from "./tokens";

const SEEN_QUERY = `${SYSTEM}.seen` as const;
const TIMEOUT_MS = 10_000;
/** A token without a character never comes to be known, and the GM's browser may be away. */
const REPEAT_MS = 5000;

export const tokensSeen = new Signal<readonly string[]>();

export function registerVisionQuery(): void {
  CONFIG.queries[SEEN_QUERY] = async ({ tokens }, context) => {
    const scene = `Scene.${context?.user?.viewedScene}.`;
    tokensSeen.emit(tokens.filter((uuid) => uuid.startsWith(scene)));
    return true;
  };
}

/** Tells the GMs of each token in sight that this seat does not know. Returns the function that stops. */
export function reportVision(client: Client): () => void {
  const told = new Map<string, number>();
  const report = () => {
    if (game.user.isGM || !client.table || !game.user.hasPermission("QUERY_USER")) return;
    const tokens = (canvas.tokens?.placeables ?? [])
      .filter(({ isVisible, document }) => isVisible && isFogged(document) && !isHidden(document))
      .map(({ document }) => document.uuid)
      .filter((uuid) => !client.table?.tokens.has(uuid) && Date.now() >= (told.get(uuid) ?? 0));
    for (const uuid of tokens) told.set(uuid, Date.now() + REPEAT_MS);
    for (const gm of game.users.filter(({ isGM, active }) => isGM && active && tokens.length > 0)) {
      gm.query(SEEN_QUERY, { tokens }, { timeout: TIMEOUT_MS }).catch(() => {});
    }
  };
  const timer = setInterval(report, REPEAT_MS);
  const stop = watch(["sightRefresh"], report);
  return () => {
    clearInterval(timer);
    stop();
  };
}
