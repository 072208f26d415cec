import { Connection, type RequestOptions, type Status } from "./connection";
import { Images, shrunk } from "./images";
import { isCommand, type Reply, type Request } from "./messages";
import type {
  AccessView,
  CharacterView,
  GameView,
  Lobby,
  Presence,
  ServerMessage,
  Snapshot,
  Welcome,
} from "./protocol/received";
import { Refusal } from "./refusal";
import { SeatStorage } from "./seat-storage";
import { Signal } from "./signal";
import { applyUpdate, fromSnapshot, type Table, withOlderLog } from "./table";
import { type Language, Translator } from "./translator";
import type { Transport } from "./transport";

const MOMENT_MS = 5000;

/** One seat at the bridge: what it sees, kept up to date, and the way to ask for something. */
export class Client {
  /** Any of the fields below has changed. */
  readonly changed = new Signal();
  /** Each message of the seat's stream, once it has been applied. */
  readonly received = new Signal<ServerMessage>();
  /** A command has been sent, or queued until the connection is back. */
  readonly commandSent = new Signal();

  /** What this device keeps for this seat. */
  readonly kept = new SeatStorage();

  translator: Translator;
  welcome: Welcome | null = null;
  lobby: Lobby | null = null;
  table: Table | null = null;
  presence: Presence | null = null;
  /** While a stored copy stands in for the table: when it was made. */
  copiedAt: number | null = null;
  /** For the owner: how players reach the bridge. It outlasts a disconnection. */
  access: AccessView | null = null;

  readonly #connection: Connection;
  readonly #images: Images;

  constructor(
    private readonly transport: Transport,
    language: Language,
  ) {
    this.translator = new Translator(language);
    this.#images = new Images(transport, () => this.changed.emit());
    this.#connection = new Connection(transport, {
      translator: () => this.translator,
      receive: (message) => this.#receive(message),
      statusChanged: () => this.#statusChanged(),
    });
    this.#connection.open(language);
  }

  get status(): Status {
    return this.#connection.status;
  }

  /** One of this client's commands awaits its receipt, as it still does when its update arrives. */
  get commandUnderWay(): boolean {
    return this.#connection.awaitsReceipt;
  }

  get game(): GameView | null {
    return this.welcome?.game ?? null;
  }

  get isGm(): boolean {
    return this.welcome !== null && this.welcome.role !== "player";
  }

  character(id: string | null | undefined): CharacterView | undefined {
    return id ? this.table?.characters.get(id) : undefined;
  }

  /** Sends a command or a query, waiting out any disconnection. Rejects with a `Refusal`. */
  request<Sent extends Request>(request: Sent, options?: RequestOptions): Promise<Reply<Sent>> {
    const reply = this.#connection.request(request, options);
    if (isCommand(request)) this.commandSent.emit();
    return reply;
  }

  /** Sends what is meant for this moment alone, such as a roll. It is refused offline, and after a
   * cut it leaves again only within seconds. */
  requestNow<Sent extends Request>(request: Sent): Promise<Reply<Sent>> {
    if (this.status.state !== "offline") return this.request(request, { patience: MOMENT_MS });
    return Promise.reject(new Refusal("connection-needed", this.translator.t("connection-needed")));
  }

  /** Shows what this seat was sent at an earlier time, until the bridge is back. */
  showCopy(welcome: Welcome, snapshot: Snapshot, at: number): void {
    this.#apply(welcome);
    this.#apply(snapshot);
    this.copiedAt = at;
    this.changed.emit();
  }

  /** Changes the language. It takes effect once the bridge has sent its catalogue. */
  setLanguage(language: Language): void {
    if (!this.welcome) this.translator = new Translator(language);
    this.#connection.open(language);
  }

  async loadOlderLog(): Promise<void> {
    const page = await this.request({ type: "get_log", before: this.table?.log[0]?.id ?? null });
    if (this.table) this.table = withOlderLog(this.table, page);
    this.changed.emit();
  }

  /** An address to display; null until it has loaded, which `changed` signals. */
  imageUrl(image: string | null | undefined): string | null {
    return image && this.table ? this.#images.url(this.table.table.id, image) : null;
  }

  /** Uploads an image, and returns its id. */
  async uploadImage(file: Blob, use: "map" | "portrait" = "map"): Promise<string> {
    const body = use === "portrait" ? await shrunk(file) : file;
    const response = await this.call(`tables/${this.table?.table.id}/images?use=${use}`, body);
    return (await response.json()).image;
  }

  /** Gets one of the bridge's HTTP routes, or posts `body` to it. Rejects with a `Refusal`. */
  call(path: string, body?: Blob): Promise<Response> {
    return call(this.transport, this.translator, path, body);
  }

  close(): void {
    this.#connection.close();
    this.#images.release();
  }

  #statusChanged(): void {
    if (this.status.state === "online") this.#images.retry();
    else this.presence = null;
    if (this.status.state === "refused") this.table = this.lobby = this.copiedAt = null;
    this.changed.emit();
  }

  #receive(message: ServerMessage): void {
    this.#apply(message);
    this.received.emit(message);
    this.changed.emit();
  }

  #apply(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.welcome = message;
        this.translator = new Translator(this.#connection.language, message.catalogue);
        break;
      case "lobby":
        this.lobby = message;
        break;
      case "snapshot":
        this.table = fromSnapshot(message);
        this.copiedAt = null;
        if (this.welcome) this.kept.open(message.table.id, this.welcome.seat);
        break;
      case "update":
        if (this.table) this.table = applyUpdate(this.table, message);
        // A piece or a picture that was taken back before it came may be on show again.
        if (message.board || message.documents) this.#images.retry();
        break;
      case "access":
        this.access = message;
        break;
      case "presence":
        this.presence = message;
        break;
    }
  }
}

/** One of the bridge's HTTP routes, with the seat's rights. Rejects with a `Refusal`. */
async function call(
  transport: Transport,
  translator: Translator,
  path: string,
  body?: Blob,
): Promise<Response> {
  const response = await transport
    .fetch?.(
      `${path}${path.includes("?") ? "&" : "?"}language=${translator.language}`,
      body && { method: "POST", body },
    )
    .catch(() => undefined);
  if (response?.ok) return response;
  const reply = await response?.json().catch(() => undefined);
  throw new Refusal(
    reply?.code ?? "transfer-failed",
    reply?.message ?? translator.t("transfer-failed"),
  );
}
