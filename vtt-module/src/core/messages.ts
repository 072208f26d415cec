import type { Receipt, ServerMessage } from "./protocol/received";
import type { ClientMessage, Hello, Ping } from "./protocol/sent";

export const PROTOCOL_VERSION = 2;
export const PUBLIC_SEAT = "public";

type WithoutId<Message> = Message extends unknown ? Omit<Message, "id"> : never;

/** A command or a query, before the connection gives it an id. */
export type Request = WithoutId<Exclude<ClientMessage, Hello | Ping>>;

/** A query named `get_x` is answered by a message named `x`; a command, by a receipt. */
export type Reply<Sent extends Request> = Sent["type"] extends `get_${infer Name}`
  ? Extract<ServerMessage, { type: Name }>
  : Receipt;

export function isCommand({ type }: Pick<ClientMessage, "type">): boolean {
  return !type.startsWith("get_");
}

/** A random id. `crypto.randomUUID` does not exist on a plain http page at a LAN address. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
