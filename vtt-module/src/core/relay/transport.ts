import { fromBase64, toBase64 } from "../base64";
import { newId, PROTOCOL_VERSION } from "../messages";
import type { ServerMessage } from "../protocol/received";
import type { ClientMessage } from "../protocol/sent";
import type { Language } from "../translator";
import type { Channel, ChannelEvents, Transport } from "../transport";
import type { CallerMessage, PeerChannel, RelayMessage } from "./peer-channel";

const OFFER_MS = 5000;
const AFTER_REFUSAL_MS = 1000;
const QUIET_MS = 2000;

/** Reaches the bridge through the first tab that offers to relay, among those of some users. */
export class RelayTransport implements Transport {
  readonly free = true;
  #line: RelayedConnection | null = null;

  constructor(
    private readonly peers: PeerChannel,
    /** The users who are present and trusted to relay. */
    private readonly relays: () => readonly string[],
    /** The key of the message to show when there are none. */
    private readonly whyNone: () => string = () => "relay-no-gm",
  ) {}

  open(language: Language, events: ChannelEvents): Channel {
    this.#line = new RelayedConnection(this.peers, this.relays(), language, events, this.whyNone());
    return this.#line;
  }

  async fetch(path: string, { body }: RequestInit = {}): Promise<Response> {
    const upload = body instanceof Blob ? await toBase64(body) : null;
    return this.#line?.fetch(path, upload) ?? Response.error();
  }
}

class RelayedConnection implements Channel {
  readonly #id = newId();
  readonly #early = new Map<number, ServerMessage>();
  readonly #fetches = new Map<string, (response: Response) => void>();
  readonly #stop: () => void;
  #relay: string | null = null;
  #next = 0;
  #closed = false;
  #unanswered = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly peers: PeerChannel,
    called: readonly string[],
    private readonly language: Language,
    private readonly events: ChannelEvents,
    whyNone: string,
  ) {
    this.#stop = peers.listen({
      receive: (user, envelope) => {
        const expected = this.#relay ? user === this.#relay : called.includes(user);
        if (expected && envelope.line === this.#id) this.#read(user, envelope);
      },
      left: (user) => user === this.#relay && this.#lose("relay-no-gm"),
    });
    if (called.length) this.#loseIn(OFFER_MS, "relay-silent");
    else this.#loseIn(0, whyNone);
    for (const user of called) peers.send(user, { line: this.#id, kind: "call" }).catch(() => {});
  }

  send(message: ClientMessage): void {
    this.#write({ kind: "send", message });
    if (this.#unanswered || this.#closed) return;
    // A tab that crashed cannot say so, and its user stays connected through their other tabs.
    this.#unanswered = true;
    this.#timer = setTimeout(() => {
      this.#write({ kind: "knock" });
      this.#loseIn(OFFER_MS, "relay-silent");
    }, QUIET_MS);
  }

  fetch(path: string, upload: string | null): Promise<Response> | null {
    if (this.#closed || !this.#relay) return null;
    const id = newId();
    this.#write({ kind: "fetch", id, path, upload });
    return new Promise((resolve) => this.#fetches.set(id, resolve));
  }

  close(): void {
    this.#write({ kind: "close" });
    this.#closed = true;
    this.#stop();
    clearTimeout(this.#timer);
    for (const settle of this.#fetches.values()) settle(Response.error());
  }

  #read(user: string, envelope: RelayMessage): void {
    if (this.#unanswered) clearTimeout(this.#timer);
    this.#unanswered = false;
    if (envelope.kind === "offer" && !this.#relay) {
      clearTimeout(this.#timer);
      this.#relay = user;
      this.#write({
        kind: "open",
        relay: envelope.relay,
        language: this.language,
        protocol: PROTOCOL_VERSION,
      });
    } else if (envelope.kind === "unable" && !this.#relay) {
      // Another tab may yet offer.
      this.#loseIn(AFTER_REFUSAL_MS, "relay-no-bridge");
    } else if (envelope.kind === "lost") {
      this.#lose("relay-no-bridge");
    } else if (envelope.kind === "receive") {
      this.#early.set(envelope.index, envelope.message);
      this.#deliverInOrder();
    } else if (envelope.kind === "fetched") {
      const { id, status, type, body } = envelope;
      this.#fetches.get(id)?.(new Response(fromBase64(body, type), { status }));
      this.#fetches.delete(id);
    }
  }

  #deliverInOrder(): void {
    for (;;) {
      const message = this.#early.get(this.#next);
      if (!message || this.#closed) return;
      this.#early.delete(this.#next++);
      this.events.receive(message);
    }
  }

  #write(envelope: CallerMessage): void {
    if (this.#closed || !this.#relay) return;
    this.peers
      .send(this.#relay, { ...envelope, line: this.#id })
      .catch(() => this.#lose("relay-silent"));
  }

  #loseIn(delay: number, cause: string): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(cause), delay);
  }

  #lose(cause: string): void {
    if (this.#closed) return;
    this.close();
    this.events.lost(cause);
  }
}
