import { Client } from "../../core/client";
import type { Link } from "../../core/link";
import { PUBLIC_SEAT } from "../../core/messages";
import { type Copied, TokenSync } from "../../core/token-sync";
import type { Language } from "../../core/translator";
import { WebSocketTransport } from "../../core/transport";
import { Play } from "../../ui/state/play";
import { type Api, initiativeOf, isDm } from "./api";
import { PlanarAllyHost } from "./host";
import { Initiative } from "./initiative";
import { NbMapMarks } from "./map-marks";
import { grantAccess } from "./matching";
import { every } from "./ticker";

const FOLLOW_MS = 250;

/** One link, in use in one campaign. */
export class Session {
  readonly client: Client;
  readonly host: PlanarAllyHost;
  readonly tokenSync: TokenSync;
  readonly play: Play;
  readonly #stop: (() => void)[];
  /** The user has rolled since they last dragged a token, so Ctrl+Z is likely meant for the roll. */
  #rolled = false;

  constructor(api: Api, link: Link, language: Language) {
    const client = new Client(new WebSocketTransport(link), language);
    this.client = client;
    const publicClient = isDm(api)
      ? new Client(new WebSocketTransport(link, PUBLIC_SEAT), language)
      : null;
    this.host = new PlanarAllyHost(api, client);
    this.play = new Play(client, this.host);
    this.tokenSync = new TokenSync(client, this.host, publicClient, (error) =>
      this.play.toasts.error(error),
    );
    this.host.dragged.listen((token) => {
      this.#rolled = false;
      // Whoever is moved is about to act; but dragging a target aside must not strike it.
      if (!this.play.aiming.armed) this.play.aiming.select(this.play.board.characterOf(token));
    });
    this.host.editRefused.listen((key) => this.#say(key));
    this.tokenSync.copied.listen((copy) => this.#offerSamePerson(copy));
    client.received.listen((message) => {
      if (message.type === "update" && message.card && client.commandUnderWay) this.#rolled = true;
    });

    const marks = Object.assign(new NbMapMarks(api, this.host), { play: this.play });
    marks.start();
    const theirs = initiativeOf(api);
    const initiative = theirs && new Initiative(api, theirs.system, theirs.state, this.play);
    const follow = () => {
      if (!client.table || !this.host.scene()) return;
      initiative?.follow();
      if (this.tokenSync.writing) grantAccess(api, client.table, this.host.shapes);
    };
    const pressed = (event: KeyboardEvent) => this.#explainKey(event);
    addEventListener("keydown", pressed);
    this.#stop = [
      every(FOLLOW_MS, follow),
      () => removeEventListener("keydown", pressed),
      () => initiative?.stop(),
      () => marks.stop(),
      () => this.tokenSync.close(),
      () => this.play.close(),
    ];
  }

  /** This user is a GM both in PlanarAlly and at the bridge. */
  get manages(): boolean {
    return this.tokenSync.publicClient !== null && this.client.isGm;
  }

  setLanguage(language: Language): void {
    this.client.setLanguage(language);
    this.tokenSync.publicClient?.setLanguage(language);
  }

  close(): void {
    for (const stop of this.#stop) stop();
  }

  #say(key: string): void {
    this.play.toasts.notify(this.client.translator.t(key));
  }

  /** Tells the user when one of PlanarAlly's keys cannot do what they expect of it. */
  #explainKey({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
    if (target instanceof Element && target.matches("input, textarea, [contenteditable]")) return;
    if (ctrlKey || metaKey) {
      if (key === "z" && this.#rolled) this.#say("pa-undo-is-the-maps");
    } else if (key === "x" && this.play.board.selectedCharacters().length) {
      this.#say("pa-cross-is-ours");
    }
  }

  #offerSamePerson({ token, original, entry }: Copied): void {
    const { client, play } = this;
    const name = client.character(original)?.name ?? "";
    const accept = async () => {
      if (await play.sender.send({ type: "link_token", token, character: original })) {
        await play.history.undo(entry);
      }
    };
    play.toasts.show({
      kind: "notice",
      message: client.translator.t("pa-pasted-copy", { name }),
      offer: { label: client.translator.t("pa-same-person"), accept },
    });
  }
}
