import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { forgetWelcome } from "../../core/kept-welcome";
import { formatLink, type Link, parseLink } from "../../core/link";
import { type Language, Translator } from "../../core/translator";
import { sharedStyles } from "../../ui/widgets/styles";
import { offerHomeScreen } from "./home-screen";
import { brand, languageButton, pageStyles } from "./page-parts";
import {
  demoteLink,
  forgetLink,
  holdLink,
  loadLanguage,
  recallGmLink,
  recallLanguage,
  recallLink,
  rememberLanguage,
  rememberLink,
} from "./preferences";
import { Session } from "./session";
import "./room";

const DEAD_LINK = ["unknown_link", "revoked", "owner_link_replaced"];
/** The wait before the worker fetches the rest of the page, so that the table comes first. */
const STORE_AFTER_MS = 3000;

await loadLanguage(recallLanguage());

/** The link that a GM goes back to, from looking through a player's seat or trying their link. */
function gmLinkBehind({ asSeat, link, client }: Session): Link | null {
  if (asSeat) return link;
  return client.welcome?.role === "player" ? recallGmLink() : null;
}

/** Registers the service worker, which stores the page for when the bridge is away. A browser refuses
 * at a plain http address, and in some private windows: the player then gets an ordinary error page. */
function storePage(): void {
  navigator.serviceWorker?.register("static/builtin/away.js", { scope: "." }).catch(() => {});
}

/** The bridge's own page: it finds the seat's link, and takes that seat or asks for one. */
@customElement("nb-page")
export class NbPage extends LitElement {
  static override styles = [sharedStyles, pageStyles];

  @state() private session: Session | null = null;
  @state() private language: Language = recallLanguage();
  /** The address that was opened ends in something that is not a secret. */
  @state() private garbled = false;

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener("popstate", () => this.#readAddress());
    this.#readAddress();
  }

  protected override render(): unknown {
    const { session } = this;
    if (!session || session.client.status.state === "refused") return this.#renderSignIn();
    const gmLink = gmLinkBehind(session);
    return keyed(
      session,
      html`<nb-room .play=${session.play} .session=${session} ?borrowed=${gmLink !== null}
        @open-table=${({ detail }: CustomEvent<string | null>) => this.#openTable(detail)}
        @view-as=${({ detail }: CustomEvent<string | null>) => this.#connect(gmLink ?? session.link, detail)}
        @language=${({ detail }: CustomEvent<Language>) => this.#setLanguage(detail)}
        @new-secret=${({ detail }: CustomEvent<string>) => this.#changeSecret({ ...session.link, secret: detail })}
        @leave=${() => this.#leave(session.link)}></nb-room>`,
    );
  }

  protected override updated(): void {
    const table = this.session?.client.table?.table.name;
    document.title = table ? `${table} – Nocturne Bridge` : "Nocturne Bridge";
    // Writing it, even unchanged, has the browser restyle every element of the page.
    const page = document.documentElement;
    if (page.lang !== this.language) page.lang = this.language;
  }

  #renderSignIn(): TemplateResult {
    const translator = new Translator(this.language);
    const { session } = this;
    const status = session?.client.status;
    const refusal = status && "reason" in status ? status.reason : null;
    // The stored page may be that of an earlier release.
    const outdated = status?.state === "refused" && status.code === "client_too_old";
    const trouble = this.garbled ? translator.t("page-garbled") : refusal;
    return html`
      <header>${brand("Nocturne Bridge")}${languageButton(translator, (to) => this.#setLanguage(to))}</header>
      <main class="centred">
        <div class="sign-in  paper stack">
          ${trouble ? html`<p class="warning" role="alert">${trouble}</p>` : nothing}
          ${
            session?.asSeat
              ? html`<button @click=${() => this.#connect(session.link)}>${translator.t("page-view-back")}</button>`
              : session?.link.table
                ? html`<button @click=${() => this.#openTable(null)}>${translator.t("page-tables")}</button>`
                : nothing
          }
          <button ?hidden=${!outdated} @click=${() => location.reload()}>${translator.t("ui-status-reload")}</button>
          <nb-link-prompt .translator=${translator}
            @link=${({ detail }: CustomEvent<Link>) => this.#follow(detail)}></nb-link-prompt>
        </div>
      </main>`;
  }

  /** Connects with the link in the address bar, and removes it from there: screens get shared. */
  #readAddress(): void {
    const given = parseLink(location.href);
    this.garbled = !given && location.hash !== "";
    const remembered = this.garbled ? null : recallLink();
    const visited = remembered && { ...remembered, ...history.state };
    const link: Link | null = given ?? visited;
    history.replaceState(link && { table: link.table }, "", location.pathname);
    this.#connect(link);
  }

  /** Navigates to a pasted link, since a page may only talk to the bridge that served it. */
  #follow(link: Link): void {
    location.assign(formatLink(link));
  }

  #openTable(table: string | null): void {
    if (!this.session) return;
    history.pushState({ table }, "");
    this.#connect({ ...this.session.link, table });
  }

  #connect(link: Link | null, asSeat: string | null = null): void {
    this.session?.close();
    offerHomeScreen(null);
    this.session = link && new Session(link, this.language, asSeat);
    if (!link || !this.session) return;
    holdLink(link);
    const { client, copy } = this.session;
    client.changed.listen(() => {
      const { status } = client;
      if (status.state === "refused" && DEAD_LINK.includes(status.code)) {
        demoteLink(link);
        void copy?.erase();
      }
      this.requestUpdate();
    });
    const stop = client.received.listen((message) => {
      if (message.type === "welcome") rememberLink(link, message.role);
      stop();
    });
    client.received.listen((message) => {
      if (message.type !== "snapshot" || client.isGm || asSeat) return;
      const { id, name } = message.table;
      setTimeout(() => {
        if (client.status.state !== "online") return;
        storePage();
        offerHomeScreen({ link, id: `${id}/${client.welcome?.seat}`, name });
      }, STORE_AFTER_MS);
    });
  }

  /** Goes on with the owner's new link. */
  #changeSecret(link: Link): void {
    const done = this.session?.client.translator.t("owner-link-replaced") ?? "";
    this.#connect(link);
    this.session?.play.toasts.notify(done);
  }

  #leave(link: Link): void {
    this.session?.client.kept.erase();
    void this.session?.copy?.erase();
    forgetLink(link);
    forgetWelcome();
    this.#connect(null);
  }

  async #setLanguage(language: Language): Promise<void> {
    await loadLanguage(language);
    this.language = language;
    rememberLanguage(language);
    this.session?.client.setLanguage(language);
  }
}
