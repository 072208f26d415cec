import { Client } from "../../core/client";
import type { Link } from "../../core/link";
import type { Language } from "../../core/translator";
import { WebSocketTransport } from "../../core/transport";
import { Play } from "../../ui/state/play";
import { BuiltinAiming } from "./aiming";
import { BuiltinHost } from "./host";
import { OfflineCopy } from "./offline-copy";

/** One connection to the bridge, with all that depends on it. */
export class Session {
  readonly client: Client;
  readonly host: BuiltinHost;
  readonly play: Play;
  /** A GM who looks through a player's seat has none. */
  readonly copy: OfflineCopy | null;

  constructor(
    readonly link: Link,
    language: Language,
    /** The player's seat that a GM is looking through. */
    readonly asSeat: string | null = null,
  ) {
    this.client = new Client(new WebSocketTransport(link, asSeat), language);
    this.host = new BuiltinHost(this.client);
    this.play = new Play(this.client, this.host, BuiltinAiming);
    this.copy = asSeat ? null : new OfflineCopy(link, this.play);
  }

  close(): void {
    this.copy?.close();
    this.play.close();
  }
}
