import { isCommand, newId, type Reply, type Request } from "./messages";
import { FRAME_BYTES } from "./protocol/limits";
import type { Error as ErrorMessage, ServerMessage } from "./protocol/received";
import type { ClientMessage } from "./protocol/sent";
import { Refusal } from "./refusal";
import { Retries } from "./retries";
import type { Language, Translator } from "./translator";
import type { Channel, Transport } from "./transport";

export type Status =
  | { readonly state: "connecting" | "online" | "closed" }
  /** `offline` tries again by itself; `refused` does only for an archived table, on a touch.
   * `reason` gives the cause and the cure. */
  | { readonly state: "offline" | "refused"; readonly code: string; readonly reason: string };

export interface ConnectionOwner {
  translator(): Translator;
  receive(message: ServerMessage): void;
  statusChanged(): void;
}

export interface RequestOptions {
  /** The id of a command that may have been sent before. */
  readonly id?: string;
  /** For how many milliseconds it may still be sent after a cut. By default, for ever. */
  readonly patience?: number;
}

/** The code of a request that ran out of patience. The bridge may or may not have carried it out. */
export const CUT = "connection-cut";

interface Pending {
  readonly message: ClientMessage;
  readonly expires: number;
  resolve(reply: ServerMessage): void;
  reject(refusal: Refusal): void;
}

const IDLE_MS = 20_000;

/** Stays connected to one seat, and sees each request through to its reply, exactly once. */
export class Connection {
  status: Status = { state: "connecting" };
  language: Language = "fr";

  readonly #pending = new Map<string, Pending>();
  #held: ServerMessage[] = [];
  #channel: Channel | null = null;
  #epoch: string | null = null;
  readonly #retries: Retries;
  readonly #closed = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly transport: Transport,
    private readonly owner: ConnectionOwner,
  ) {
    this.#retries = new Retries(() => this.open(), transport.free ?? false);
    // The socket would look open for a while yet, and hold clicks until the network is back.
    const cut = () => this.status.state === "online" && this.#giveUpOnSilence();
    globalThis.addEventListener?.("offline", cut, { signal: this.#closed.signal });
  }

  /** Connects, or starts afresh. */
  open(language = this.language): void {
    if (this.status.state === "closed") return;
    this.#disconnect();
    this.language = language;
    if (!("reason" in this.status)) this.#setStatus({ state: "connecting" });
    this.#channel = this.transport.open(language, {
      receive: (message) => this.#receive(message),
      lost: (cause) => this.#retry(cause, this.owner.translator().t(cause)),
    });
    this.#onSilence(() => this.#giveUpOnSilence());
  }

  close(): void {
    this.#closed.abort();
    this.#disconnect();
    this.#rejectAll(this.#refusal("connection-closed"));
    this.#setStatus({ state: "closed" });
  }

  /** Sends a request, waiting out any disconnection. Rejects with a `Refusal`. */
  request<Sent extends Request>(
    request: Sent,
    { id = newId(), patience = Infinity }: RequestOptions = {},
  ): Promise<Reply<Sent>> {
    const { status } = this;
    if (status.state === "refused") return Promise.reject(new Refusal(status.code, status.reason));
    if (status.state === "closed") return Promise.reject(this.#refusal("connection-closed"));
    const expires = Date.now() + patience;
    const message = { ...request, id } as ClientMessage;
    if (JSON.stringify(message).length > FRAME_BYTES) {
      return Promise.reject(this.#refusal("request-too-large"));
    }
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { message, expires, resolve: resolve as Pending["resolve"], reject });
      if (status.state === "online") this.#channel?.send(message);
    });
  }

  /** Handles a message. An update waits for the receipt that may be behind it, and both are
   * handled in one task, so that nobody acts on a command's effect before its sender has gone on. */
  #receive(message: ServerMessage): void {
    this.#onSilence(() => this.#ping());
    this.#held.push(message);
    if (message.type === "update" && this.awaitsReceipt) return;
    for (let next = this.#held.shift(); next; next = this.#held.shift()) this.#handle(next);
  }

  get awaitsReceipt(): boolean {
    return [...this.#pending.values()].some(({ message }) => isCommand(message));
  }

  #handle(message: ServerMessage): void {
    if (message.type === "error" && !message.id) {
      this.#handleRefusal(message);
    } else if ("id" in message && message.id) {
      this.#settle(message.id, message);
    } else if (message.type !== "pong") {
      if (message.type === "welcome") this.#enterEpoch(message.epoch);
      const channel = this.#channel;
      this.owner.receive(message);
      // A listener may have closed the connection, or started it afresh.
      if (channel !== this.#channel) return;
      if (message.type === "snapshot" || message.type === "lobby") this.#comeOnline();
    }
  }

  #settle(id: string, reply: ServerMessage): void {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    if (reply.type === "error") {
      pending?.reject(new Refusal(reply.code, reply.message, reply.conflicts));
    } else {
      pending?.resolve(reply);
    }
  }

  #handleRefusal({ code, message, final }: ErrorMessage): void {
    if (final) {
      this.#disconnect();
      this.#rejectAll(new Refusal(code, message));
      // The owner may bring an archived table back.
      if (code === "table_archived") this.#retries.awaitTouch();
      this.#setStatus({ state: "refused", code, reason: message });
    } else if (this.status.state === "online") {
      // The bridge could not even read an id, so sending the same requests again would not help.
      this.#rejectAll(new Refusal(code, message));
    } else {
      this.#retry(code, message);
    }
  }

  #enterEpoch(epoch: string): void {
    if (this.#epoch !== null && this.#epoch !== epoch) {
      this.#rejectAll(this.#refusal("connection-restored"));
    }
    this.#epoch = epoch;
  }

  #comeOnline(): void {
    if (this.status.state === "online") return;
    this.#retries.reset();
    this.#rejectExpired();
    for (const { message } of this.#pending.values()) this.#channel?.send(message);
    this.#setStatus({ state: "online" });
  }

  /** Tests a quiet connection: a browser is not told when a network silently goes away. */
  #ping(): void {
    this.#channel?.send({ type: "ping" });
    this.#onSilence(() => this.#giveUpOnSilence());
  }

  #giveUpOnSilence(): void {
    this.#retry("connection-silent", this.owner.translator().t("connection-silent"));
  }

  #onSilence(otherwise: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(otherwise, IDLE_MS);
  }

  #retry(code: string, reason: string): void {
    this.#disconnect();
    this.#retries.schedule();
    this.#setStatus({ state: "offline", code, reason });
  }

  #disconnect(): void {
    clearTimeout(this.#timer);
    this.#retries.cancel();
    this.#channel?.close();
    this.#channel = null;
    this.#held = [];
    this.#rejectExpired();
  }

  #rejectExpired(): void {
    for (const [id, { expires, reject }] of this.#pending) {
      if (expires <= Date.now() && this.#pending.delete(id)) reject(this.#refusal(CUT));
    }
  }

  #refusal(key: string): Refusal {
    return new Refusal(key, this.owner.translator().t(key));
  }

  #rejectAll(refusal: Refusal): void {
    for (const pending of this.#pending.values()) pending.reject(refusal);
    this.#pending.clear();
  }

  #setStatus(status: Status): void {
    this.status = status;
    this.owner.statusChanged();
  }
}
