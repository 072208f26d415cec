import { css, html, LitElement, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Link } from "../../core/link";
import { Translator } from "../../core/translator";
import type { NbFloating } from "../../ui/shell/floating";
import { pinned } from "../../ui/shell/pinned";
import { groupName } from "../../ui/state/format";
import { icon } from "../../ui/widgets/icons";
import { sharedStyles } from "../../ui/widgets/styles";
import { type Api, isDm } from "./api";
import { type Match, matchByName } from "./matching";
import {
  linkKey,
  recallLanguage,
  recallLink,
  rememberAllBars,
  rememberLanguage,
  rememberLink,
  wantsAllBars,
} from "./preferences";
import { Session } from "./session";
import { TESTED_VERSION } from "./version";
import "../../ui/shell/floating";
import "../../ui/everything";
import "./chooser";

const windowStyles = css`
  :host {
    display: contents;
    /* The title bar of PlanarAlly's own windows. */
    --nb-frame: #ff7052;
    --nb-on-frame: #000;
    --nb-frame-font: "Open Sans", sans-serif;
    --nb-frame-radius: 4px;
    /* Under PlanarAlly's own bars, menus and windows. */
    --nb-frame-layer: -1;
  }
  .page { padding: 12px; }
  .notice { flex: none; padding: 10px 12px; border-bottom: 1px solid var(--nb-line); background: #fff4e0; }
  nb-status { flex: none; padding: 6px; }
  nb-panel, nb-token-chooser { flex: 1; min-height: 120px; }
  nb-actions { flex: none; max-height: 65%; overflow-y: auto; }
  button[slot], button[slot].quiet:not(:disabled):hover { color: var(--nb-on-frame); font-weight: 700; }
  button[slot].quiet:not(:disabled):hover { background: #8884; }
  .light { width: 12px; height: 12px; margin: 0 6px; border: 2px solid #fff; border-radius: 50%; background: #a02020; }
  .light[data-state="online"] { background: #1f8a45; }
  .light[data-state="connecting"] { background: #777; }
`;

/** Clear of PlanarAlly's selection box on the right, and of its tools below. */
const home = () => ({ left: innerWidth - 665, top: 56, width: 400, height: innerHeight - 185 });

/** The message that tells of another version of the mod in this page. */
export type OtherCopy = "pa-second-copy" | "pa-replaced";

/** All that the mod shows during one visit to a campaign. Fires `version-noted`. */
@customElement("nb-planarally")
export class NbPlanarAlly extends LitElement {
  static override styles = [sharedStyles, windowStyles];

  @property({ attribute: false }) untested: string | null = null;
  /** What this PlanarAlly lacks, if the mod cannot run in it. */
  @property({ attribute: false }) broken = "";
  @property({ attribute: false }) otherCopy: OtherCopy | null = null;
  @state() session: Session | null = null;
  @state() private translator = new Translator(recallLanguage());
  @state() private choosing: readonly string[] | null = null;
  /** The tokens that the GM does not want matched by name. */
  @state() private declined: readonly string[] = [];
  @state() private forgetting = false;

  #api: Api | null = null;
  #key = "";

  /** Another tab has pasted or forgotten this campaign's link. */
  readonly #stored = ({ key }: StorageEvent) => {
    if (key === this.#key) this.#connect(recallLink(key));
  };

  open(api: Api): void {
    this.#api = api;
    this.#key = linkKey(api);
    window.addEventListener("storage", this.#stored);
    this.#connect(recallLink(this.#key));
  }

  close(): void {
    window.removeEventListener("storage", this.#stored);
    this.#connect(null);
    this.remove();
  }

  unfold(): void {
    this.renderRoot.querySelector<NbFloating>("nb-floating")?.unfold();
  }

  choose(tokens: readonly string[] | null): void {
    this.choosing = tokens;
    if (tokens) this.unfold();
  }

  protected override render() {
    const { session, translator } = this;
    if (!this.#api && !this.broken && !this.otherCopy) return nothing;
    const state = session?.client.status.state;
    return html`<nb-floating .translator=${translator} .home=${home()} heading="Nocturne Bridge"
        memory="nocturne.planarally.panel" ?snug=${!session?.client.table}>
        ${state ? html`<span slot="tools" class="light" role="img" data-state=${state} title=${translator.t(`ui-status-${state}`)}></span>` : nothing}
        <button slot="tools" class="quiet square" ?hidden=${!session?.client.table} title=${translator.t("ui-help")}
          aria-label=${translator.t("ui-help")} @click=${() => session?.play.dialogs.openHelp()}>${icon("help")}</button>
        <button slot="tools" class="quiet square" data-all-bars ?hidden=${!session} title=${translator.t("pa-all-bars")}
          aria-label=${translator.t("pa-all-bars")} aria-pressed=${wantsAllBars()} @click=${this.#switchBars}>${icon("log")}</button>
        <button slot="tools" class="quiet square" data-language title=${translator.t("pa-other-language")}
          @click=${this.#switchLanguage}>${translator.language === "fr" ? "EN" : "FR"}</button>
        <button slot="tools" class="quiet square" data-forget ?hidden=${!session} title=${translator.t("pa-forget")}
          aria-label=${translator.t("pa-forget")} @click=${() => this.#askToForget(true)}>${icon("link")}</button>
        ${this.#notices()}
        ${session ? keyed(session, this.#renderSession(session)) : nothing}
        ${this.#wantsLink() ? html`<nb-link-prompt class="page" .translator=${translator} @link=${({ detail }: CustomEvent<Link>) => this.#use(detail)}></nb-link-prompt>` : nothing}
      </nb-floating>
      ${session ? html`<nb-toasts .play=${session.play}></nb-toasts>` : nothing}`;
  }

  #renderSession({ client, play, tokenSync }: Session) {
    const chooser = (tokens: readonly string[]) =>
      html`<nb-token-chooser .play=${play} .tokenSync=${tokenSync} .tokens=${tokens} @done=${() => this.choose(null)}></nb-token-chooser>`;
    return html`<nb-status .play=${play} ?hidden=${client.status.state === "online"}></nb-status>
      ${
        client.table
          ? html`${pinned(play)}${this.choosing ? keyed(this.choosing, chooser(this.choosing)) : nothing}
            <nb-panel .play=${play} ?hidden=${!!this.choosing}></nb-panel>
            <nb-actions .play=${play} ?hidden=${!!this.choosing}></nb-actions>`
          : nothing
      }`;
  }

  #notices() {
    const matches = this.#matches();
    const names = groupName(
      this.translator,
      matches.map(({ character }) => character),
    );
    const notice = (key: string, ...buttons: [string, () => void][]) =>
      html`<div class="notice stack" role="alert" data-notice=${key}>
        <p>${this.translator.t(key, { version: this.untested ?? "", tested: TESTED_VERSION, lacks: this.broken, count: matches.length, names })}</p>
        <div class="row" ?hidden=${!buttons.length}>
          ${buttons.map(([label, click]) => html`<button @click=${click}>${this.translator.t(label)}</button>`)}
        </div>
      </div>`;
    const noted = () => this.dispatchEvent(new Event("version-noted"));
    const forget = () => this.#use(null);
    const reload: [string, () => void] = ["pa-reload", () => location.reload()];
    const client = this.session?.client;
    const wrongRole = client?.table && this.#api && isDm(this.#api) !== client.isGm;
    return [
      this.untested && !this.broken && notice("pa-untested", ["pa-noted", noted]),
      this.broken && notice("pa-broken"),
      this.otherCopy === "pa-second-copy" && notice(this.otherCopy),
      this.otherCopy === "pa-replaced" && notice(this.otherCopy, reload),
      this.session?.host.barsLocked && notice("pa-bars-locked", reload),
      client?.lobby && notice("pa-lobby"),
      wrongRole && notice(client.isGm ? "pa-gm-link" : "pa-player-link", ["pa-forget", forget]),
      matches.length &&
        notice(
          "pa-matches",
          ["pa-matches-yes", () => this.#link(matches)],
          ["pa-matches-no", () => this.#decline(matches)],
        ),
      this.forgetting &&
        notice(
          "pa-forget-question",
          ["pa-forget-yes", forget],
          ["pa-forget-no", () => this.#askToForget(false)],
        ),
    ].filter(Boolean);
  }

  #matches(): Match[] {
    const { session } = this;
    const table = session?.manages && session.client.table;
    if (!table || !this.#api) return [];
    return matchByName(this.#api, table, session.host.shapes).filter(
      ({ token }) => !this.declined.includes(token),
    );
  }

  #link(matches: readonly Match[]): void {
    for (const { token, character } of matches) {
      void this.session?.play.sender.send({ type: "link_token", token, character: character.id });
    }
  }

  #decline(matches: readonly Match[]): void {
    this.declined = [...this.declined, ...matches.map(({ token }) => token)];
  }

  #switchBars(): void {
    rememberAllBars(!wantsAllBars());
    this.requestUpdate();
  }

  /** Whether to ask for a link: there is none, or it has led to no table. */
  #wantsLink(): boolean {
    const client = this.session?.client;
    if (!this.#api || this.broken) return false;
    return !client || (!client.table && client.status.state !== "connecting");
  }

  #askToForget(asking: boolean): void {
    this.forgetting = asking;
    this.unfold();
  }

  #use(link: Link | null): void {
    rememberLink(this.#key, link);
    this.#connect(link);
  }

  #connect(link: Link | null): void {
    this.session?.close();
    this.choosing = null;
    this.forgetting = false;
    this.session = link && this.#api && new Session(this.#api, link, this.translator.language);
    this.session?.client.changed.listen(() => this.requestUpdate());
    this.session?.host.changed.listen(() => this.requestUpdate());
    this.requestUpdate();
  }

  #switchLanguage(): void {
    const language = this.translator.language === "fr" ? "en" : "fr";
    rememberLanguage(language);
    this.translator = new Translator(language);
    this.session?.setLanguage(language);
  }
}
