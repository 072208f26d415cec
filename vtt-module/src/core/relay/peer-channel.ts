import type { ServerMessage } from "../protocol/received";
import type { ClientMessage } from "../protocol/sent";
import type { Language } from "../translator";

/** A message from the browser that cannot reach the bridge. */
export type CallerMessage =
  | { kind: "call" }
  | { kind: "open"; relay: string; language: Language; protocol: number }
  | { kind: "send"; message: ClientMessage }
  | { kind: "fetch"; id: string; path: string; upload: string | null }
  | { kind: "knock" }
  | { kind: "close" };

/** A message from the browser that can. Bytes travel as base 64. */
export type RelayReply =
  | { kind: "offer"; relay: string }
  | { kind: "receive"; index: number; message: ServerMessage }
  | { kind: "fetched"; id: string; status: number; type: string; body: string }
  | { kind: "here" }
  | { kind: "unable" }
  | { kind: "lost" };

/** A message in either direction. `line` is the id that the caller gave this connection. */
export type RelayMessage = { line: string } & (CallerMessage | RelayReply);

/** A tabletop's private messages between its users. A user may have several tabs, which all get
 * each message, and messages may overtake one another. */
export interface PeerChannel {
  /** Sends a message to a user. Rejects if it may not have arrived. */
  send(user: string, envelope: RelayMessage): Promise<unknown>;
  /** `user` is the sender as the tabletop vouches for them. Returns the function that stops. */
  listen(events: {
    receive(user: string, envelope: RelayMessage): void;
    left(user: string): void;
  }): () => void;
}
