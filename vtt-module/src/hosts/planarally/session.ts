import { Client } from "../../core/client";
import type { Link } from "../../core/link";
import { PUBLIC_SEAT } from "../../core/messages";
import { TokenSync } from "../../core/token-sync";
import type { Language } from "../../core/translator";
import { WebSocketTransport } from "../../core/transport";
import { Play } from "../../ui/play";
import { type Api, isDm } from "./api";
import { PlanarAllyHost } from "./host";

/** One link, in use in one campaign. */
export class Session {
  readonly client: Client;
  readonly host: PlanarAllyHost;
  readonly tokenSync: TokenSync;
  readonly play: Play;

  constructor(api: Api, link: Link, language: Language) {
    const client = new Client(new WebSocketTransport(link), language);
    this.client = client;
    const publicClient = isDm(api)
      ? new Client(new WebSocketTransport(link, PUBLIC_SEAT), language)
      : null;
    this.host = new PlanarAllyHost(api, {
      translator: () => client.translator,
      isPlayerCharacter: (id) => client.table?.characters.get(id)?.kind === "pc",
    });
    this.tokenSync = new TokenSync(client, this.host, publicClient);
    this.play = new Play(client, this.tokenSync);
    // Whoever is moved is about to act; but dragging a target aside must not strike it.
    this.host.dragged.listen((token) => {
      if (!this.play.aiming.aim) this.play.aiming.select(this.tokenSync.characterOf(token));
    });
    this.host.editRefused.listen((key) => this.play.toasts.notify(client.translator.t(key)));
  }

  /** This user is a GM both in PlanarAlly and at the bridge. */
  get manages(): boolean {
    return this.tokenSync.publicClient !== null && this.client.isGm;
  }

  setLanguage(language: Language): void {
    this.client.setLanguage(language);
    this.tokenSync.publicClient?.setLanguage(language);
  }
}
