import type { PeerChannel, RelayMessage } from "../../core/relay/peer-channel";
import { Signal } from "../../core/signal";
import { SYSTEM } from "./system";

export const RELAY_QUERY = `${SYSTEM}.relay` as const;
const TIMEOUT_MS = 20_000;

const arrived = new Signal<[user: string, message: RelayMessage]>();

/** Private messages, as queries, which reach one user only; the system's socket reaches them all.
 * Nothing rests on a query's answer, since any of that user's tabs may be the one to give it. */
export const peers: PeerChannel = {
  async send(user, message) {
    const recipient = game.users.get(user);
    if (!recipient?.active) throw new Error("This user is not connected");
    await recipient.query(RELAY_QUERY, message, { timeout: TIMEOUT_MS });
  },

  listen({ receive, left }) {
    const stop = arrived.listen(([user, message]) => receive(user, message));
    const hook = Hooks.on("userConnected", (user, connected) => {
      if (!connected && user.id) left(user.id);
    });
    return () => {
      stop();
      Hooks.off("userConnected", hook);
    };
  },
};

export function registerRelayQuery(): void {
  CONFIG.queries[RELAY_QUERY] = async (message, context) => {
    const sender = context?.user?.id;
    if (!sender) throw new Error("Foundry did not say who sent this query");
    if (typeof message?.line !== "string") throw new Error("This query is not a relay message");
    arrived.emit([sender, message]);
    return true;
  };
}
