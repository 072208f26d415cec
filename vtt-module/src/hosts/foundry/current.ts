import { Signal } from "../../core/signal";
import type { Session } from "./session";

/** The current session, for the sheets, documents and hooks that Foundry builds itself. There is
 * none before the game is ready, and a new one after each change of link. */
export const current = {
  session: null as Session | null,
  replaced: new Signal(),
};
