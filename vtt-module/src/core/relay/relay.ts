import { fromBase64, toBase64 } from "../base64";
import { newId } from "../messages";
import type { Channel, ChannelEvents, Transport } from "../transport";
import type { PeerChannel, RelayMessage, RelayReply } from "./peer-channel";

export interface RelayBackend {
  /** Whether this browser reaches the bridge just now. */
  ready(): boolean;
  /** The way to this user's own seat. */
  transportFor(user: string): Promise<Transport>;
}

interface RelayedConnection {
  readonly user: string;
  readonly id: string;
  transport?: Transport;
  channel?: Channel;
  received: number;
}

/** Connections kept for one user. A tab that dies cannot close its own, so the oldest is dropped. */
const LINES_PER_USER = 4;
/** The refusals that are about the caller's own version of the module. */
const WRONG_VERSION = ["client_too_old", "bridge_too_old"];
/** The only paths relayed. A fetch carries this browser's secret, so a caller must not choose. */
const IMAGES = /^tables\/[\w-]+\/images(\/[\w-]+|\?(use=(map|portrait)&)?language=(fr|en))$/;

/** Opens a connection to the bridge for each user who asks, as that user's seat. */
export class Relay {
  readonly #id = newId();
  readonly #lines = new Set<RelayedConnection>();
  readonly #stop: () => void;

  constructor(
    private readonly peers: PeerChannel,
    private readonly backend: RelayBackend,
  ) {
    this.#stop = peers.listen({
      receive: (user, envelope) => this.#read(user, envelope),
      left: (user) => {
        for (const line of this.#linesOf(user)) this.#disconnect(line);
      },
    });
  }

  close(): void {
    this.#stop();
    for (const line of this.#lines) this.#lose(line);
  }

  /** Makes a user connect again, as when their rights have changed. */
  drop(user: string): void {
    for (const line of this.#linesOf(user)) this.#lose(line);
  }

  #read(user: string, envelope: RelayMessage): void {
    const line = this.#linesOf(user).find(({ id }) => id === envelope.line);
    if (envelope.kind === "call") {
      const answer: RelayReply = this.backend.ready()
        ? { kind: "offer", relay: this.#id }
        : { kind: "unable" };
      this.peers.send(user, { ...answer, line: envelope.line }).catch(() => {});
    } else if (envelope.kind === "open" && envelope.relay === this.#id && !line) {
      const opened = { user, id: envelope.line, received: 0 };
      const language = envelope.language === "en" ? "en" : "fr";
      this.#open(opened, language, Number(envelope.protocol) || 0).catch(() => this.#lose(opened));
    } else if (envelope.kind === "send" && line?.received) {
      line.channel?.send(envelope.message);
    } else if (envelope.kind === "fetch" && line) {
      this.#fetch(line, envelope.path, envelope.upload)
        .catch(() => ({ status: 502, type: "", body: "" }))
        .then((answer) => this.#write(line, { kind: "fetched", id: envelope.id, ...answer }));
    } else if (envelope.kind === "knock" && line) {
      this.#write(line, { kind: "here" });
    } else if (envelope.kind === "close" && line) {
      this.#disconnect(line);
    }
  }

  async #open(line: RelayedConnection, language: "fr" | "en", protocol: number): Promise<void> {
    this.#lines.add(line);
    for (const old of this.#linesOf(line.user).slice(0, -LINES_PER_USER)) this.#lose(old);
    line.transport = await this.backend.transportFor(line.user);
    if (!this.#lines.has(line)) return;
    const events: ChannelEvents = {
      receive: (message) => {
        // Any other final refusal is about this browser's link, which the caller can only wait out.
        const final = message.type === "error" && message.final;
        if (final && !WRONG_VERSION.includes(message.code)) return this.#lose(line);
        this.#write(line, { kind: "receive", index: line.received++, message });
        // Without a "lost", which could overtake the refusal and have the caller try again.
        if (final) this.#disconnect(line);
      },
      lost: () => this.#lose(line),
    };
    line.channel = line.transport.open(language, events, protocol);
  }

  async #fetch({ transport }: RelayedConnection, path: string, upload: string | null) {
    if (typeof path !== "string" || !IMAGES.test(path) || !transport?.fetch) {
      throw new Error("Only images are relayed");
    }
    const init = upload === null ? {} : { method: "POST", body: fromBase64(upload) };
    const response = await transport.fetch(path, init);
    const blob = await response.blob();
    return { status: response.status, type: blob.type, body: await toBase64(blob) };
  }

  #linesOf(user: string): RelayedConnection[] {
    return [...this.#lines].filter((line) => line.user === user);
  }

  #write(line: RelayedConnection, envelope: RelayReply): void {
    this.peers.send(line.user, { ...envelope, line: line.id }).catch(() => this.#lose(line));
  }

  #lose(line: RelayedConnection): void {
    if (!this.#lines.has(line)) return;
    this.#disconnect(line);
    this.#write(line, { kind: "lost" });
  }

  #disconnect(line: RelayedConnection): void {
    this.#lines.delete(line);
    line.channel?.close();
  }
}
