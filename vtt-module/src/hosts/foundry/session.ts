import { Client } from "../../core/client";
import type { Link } from "../../core/link";
import { PUBLIC_SEAT, type Reply, type Request } from "../../core/messages";
import { Relay } from "../../core/relay/relay";
import { RelayTransport } from "../../core/relay/transport";
import { TokenSync } from "../../core/token-sync";
import { type Transport, WebSocketTransport } from "../../core/transport";
import { Play } from "../../ui/state/play";
import { FoundryAiming } from "./aiming";
import { Cards } from "./cards";
import { FoundryHost } from "./host";
import { peers } from "./peer-channel";
import { PrivateChat } from "./private-chat";
import { language } from "./settings";
import { onHook } from "./system";
import { DocumentSync } from "./writer/document-sync";
import { seatOf } from "./writer/seats";

const SECRECY_OF_MODE: Record<string, "private" | "blind"> = {
  gm: "private",
  self: "private",
  blind: "blind",
};

const ROLLS: readonly Request["type"][] = ["act", "act_together", "roll", "ask_roll"];

/** A client whose rolls follow Foundry's message mode, unless they are more secret already. */
class FoundryClient extends Client {
  override request<Sent extends Request>(request: Sent): Promise<Reply<Sent>> {
    const secrecy = SECRECY_OF_MODE[game.settings.get("core", "messageMode")];
    const raised = secrecy && ROLLS.includes(request.type) && !this.#keepsItsSecrecy(request);
    return super.request(raised ? { ...request, secrecy } : request);
  }

  /** True of what is blind already, and of a gift, which is no roll. */
  #keepsItsSecrecy(request: Request): boolean {
    const attempts = request.type === "act_together" ? request.acts : [request];
    const among = (actions: readonly string[] = []) =>
      attempts.some((each) => "action" in each && actions.includes(each.action));
    if ("secrecy" in request && request.secrecy) return request.secrecy === "blind";
    return among(this.game?.secret_actions) || among(this.game?.gifts);
  }
}

/** This tab's place at the table. With a link it reaches the bridge, relays for other users and
 * may be the one to write; without, it is relayed. */
export class Session {
  readonly client: Client;
  readonly tokenSync: TokenSync;
  readonly play: Play;
  readonly cards: Cards;

  readonly #parts: { close(): void }[];

  constructor(readonly link: Link | null) {
    this.client = new FoundryClient(link ? new WebSocketTransport(link) : relayed(), language());
    // Only a tab with a public client can become the writer, which keeps its records in settings.
    const mayWrite = link && game.user.hasPermission("SETTINGS_MODIFY");
    const publicClient = mayWrite
      ? new Client(new WebSocketTransport(link, PUBLIC_SEAT), language())
      : null;
    const host = new FoundryHost(this.client, publicClient);
    this.play = new Play(this.client, host, FoundryAiming);
    this.tokenSync = new TokenSync(this.client, host, publicClient, (error) =>
      this.play.toasts.error(error),
    );
    this.cards = new Cards(this.client);
    this.#parts = [new PrivateChat(this.client, publicClient), this.tokenSync, this.play];
    if (publicClient) this.#parts.unshift(new DocumentSync(this.tokenSync, publicClient));
    if (game.user.isGM) this.#startRelay();
  }

  /** Connected, and to this world's table. */
  get seated(): boolean {
    return this.client.status.state === "online" && this.play.board.host.scene() !== null;
  }

  /** Shows one of our messages as a refusal. */
  reportMessage(key: string): void {
    this.play.toasts.error(this.client.translator.t(key));
  }

  close(): void {
    for (const part of this.#parts) part.close();
  }

  /** Starts relaying. Without a link, it can still tell callers what they are waiting for. */
  #startRelay(): void {
    const relay = new Relay(peers, {
      ready: () => this.link !== null && this.seated,
      transportFor: (user) => this.#transportFor(user),
    });
    const close = onHook("updateUser", ({ id }, changes) => {
      if (id && "role" in changes) relay.drop(id);
    });
    this.#parts.unshift(relay, { close });
  }

  /** A transport with this user's rights: their own seat's, or a GM's for another GM. */
  async #transportFor(id: string): Promise<Transport> {
    const user = game.users.get(id);
    if (!user || !this.link) throw new Error("This tab cannot relay for this user");
    return new WebSocketTransport(this.link, user.isGM ? null : await seatOf(this.client, user));
  }
}

function relayed(): Transport {
  const allowed = () => game.user.hasPermission("QUERY_USER");
  const gms = () =>
    game.users.filter((user) => allowed() && user.isGM && user.active && !user.isSelf);
  return new RelayTransport(
    peers,
    () => gms().map(({ id }) => id),
    () => (allowed() ? "relay-no-gm" : "foundry-no-query"),
  );
}
