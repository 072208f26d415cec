import { newId } from "../../core/messages";
import type { PeerChannel, RelayMessage } from "../../core/relay/peer-channel";
import { Signal } from "../../core/signal";
import { SYSTEM } from "./system";

export const RELAY_QUERY = `${SYSTEM}.relay` as const;
const TIMEOUT_MS = 20_000;
/** Short enough to cross a slow line well within the timeout, and to let other messages pass. */
const PIECE_LENGTH = 32_000;
const PIECES = 1000;
const UNFINISHED_PER_USER = 32;

/** A part of a message's JSON. Each is sent once the one before it has arrived. */
export interface Piece {
  readonly id: string;
  readonly text: string;
  readonly last: boolean;
}

const arrived = new Signal<[user: string, message: RelayMessage]>();

/** Private messages, as queries, which reach one user only; the system's socket reaches them all.
 * Nothing rests on a query's answer, since any of that user's tabs may be the one to give it. */
export const peers: PeerChannel = {
  async send(user, message) {
    const recipient = game.users.get(user);
    if (!recipient?.active) throw new Error("This user is not connected");
    const [id, json] = [newId(), JSON.stringify(message)];
    for (let start = 0; start < json.length; start += PIECE_LENGTH) {
      const end = start + PIECE_LENGTH;
      const piece = { id, text: json.slice(start, end), last: end >= json.length };
      await recipient.query(RELAY_QUERY, piece, { timeout: TIMEOUT_MS });
    }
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
  const unfinished = new Map<string, Map<string, string>>();
  CONFIG.queries[RELAY_QUERY] = async ({ id, text, last }, context) => {
    const sender = context?.user?.id;
    if (!sender) throw new Error("Foundry did not say who sent this query");
    const begun = unfinished.get(sender) ?? new Map<string, string>();
    unfinished.set(sender, begun);
    const json = (begun.get(id) ?? "") + text;
    begun.delete(id);
    if (typeof text !== "string" || json.length > PIECES * PIECE_LENGTH) {
      throw new Error("This query is not a relay message");
    }
    if (last) arrived.emit([sender, JSON.parse(json)]);
    else begun.set(id, json);
    for (const abandoned of [...begun.keys()].slice(0, -UNFINISHED_PER_USER))
      begun.delete(abandoned);
    return true;
  };
}
