import type { ServerMessage } from "../protocol/received";
import type { ClientMessage } from "../protocol/sent";
import type { Language } from "../translator";

/** From the browser that cannot reach the bridge. */
export type CallerMessage =
  | { kind: "call" }
  | { kind: "open"; relay: string; language: Language }
  | { kind: "send"; message: ClientMessage }
  | { kind: "fetch"; id: string; path: string; upload: string | null }
  | { kind: "knock" }
  | { kind: "close" };

/** From the browser that can. Bytes travel as base 64. */
export type RelayReply =
  | { kind: "offer"; relay: string }
  | { kind: "receive"; index: number; message: ServerMessage }
  | { kind: "fetched"; id: string; status: number; type: string; body: string }
  | { kind: "here" }
  | { kind: "unable" }
  | { kind: "lost" };

/** A line is one attempt to connect, named by its caller. */
export type RelayMessage = { line: string } & (CallerMessage | RelayReply);

/** A tabletop's private messages between its users. A user may have several tabs, which all get
 * each letter, and letters may overtake one another. */
export interface PeerChannel {
  /** Rejects if the letter may not have arrived. */
  send(user: string, envelope: RelayMessage): Promise<unknown>;
  /** `user` is the sender as the tabletop vouches for them. Returns the function that stops. */
  listen(events: {
    receive(user: string, envelope: RelayMessage): void;
    left(user: string): void;
  }): () => void;
}
