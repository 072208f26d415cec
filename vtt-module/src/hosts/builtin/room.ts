import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { formatDate } from "../../ui/clock/time";
import { loadOnDemand } from "../../ui/shell/load-on-demand";
import type { NbPanel } from "../../ui/shell/panel";
import { isOwnTurn } from "../../ui/state/turn";
import { NbElement } from "../../ui/widgets/element";
import { icon, iconButton } from "../../ui/widgets/icons";
import { OnScreenKeyboard } from "./keyboard";
import { menu, menuButton, menuItem, menuStyles } from "./menu";
import { brand, otherLanguage, pageStyles } from "./page-parts";
import type { Session } from "./session";
import "./board/board";

const roomStyles = css`
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 12px;
    padding: 5px 12px;
    background: #f2c85b;
    color: #20180a;
    font-weight: 600;
  }
  nb-panel { min-height: 0; height: 100%; }
  .waiting { color: var(--nb-on-desk); }
  .copy { align-self: center; width: min(100%, 1300px); }
  nb-access { flex: none; }
  nb-lobby { height: 100%; }
  /* The bar grows over the board, so that no token moves between an attack's two clicks. */
  .play { position: relative; }
  nb-board { position: absolute; inset: 0; }
  nb-actions { position: absolute; inset: auto 0 0; max-height: 60%; overflow: auto; }

  @media (min-width: 800px) {
    .table { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(360px, 30vw, 480px); }
    nb-board { --covered: max(118, var(--bar, 0) - 32); bottom: 32px; }
    nb-date { margin-inline: 8px; }
  }
  @media (min-width: 1600px) { .table { grid-template-columns: minmax(0, 1fr) 780px; } }
  @media (max-width: 799px) {
    header { flex-wrap: wrap; gap: 0 2px; min-height: 46px; padding: 0 2px 0 0; border: 0; }
    header.yours { background: var(--nb-accent); }
    header > button { border-color: transparent; }
    .title { flex: 1; min-width: 0; padding: 0 6px 0 12px; }
    .title nb-date { font-size: 12.5px; line-height: 1.2; opacity: 0.85; }
    nb-turn-bar { flex: 1; min-width: 0; }
    nb-status { flex-basis: 100%; order: 1; padding: 0 4px 0 6px; }
    nb-status:not(.online) { padding-bottom: 6px; }
    /* An editor or a keyboard has the whole screen, unless the header has something to say. */
    header:not(.urgent):has(~ main > :is([editing], [typing])) { display: none; }
    nb-board { --covered: max(56, var(--bar, 0)); }
    nb-actions { max-height: 75%; }
    .notice { flex-wrap: nowrap; padding: 2px 6px; font-size: 12.5px; line-height: 1.2; }
  }
`;

/** A seat's page: the lobby or a table, under a header. Fires `open-table`, `view-as`,
 * `language` and `leave`. */
@customElement("nb-room")
export class NbRoom extends NbElement {
  static override styles = [pageStyles, menuStyles, roomStyles];

  @property({ attribute: false }) session!: Session;
  /** Whether a GM is in a player's seat, and has a link of their own to go back to. */
  @property({ type: Boolean }) borrowed = false;
  @state() private gmLoaded = false;
  @query("nb-panel") private panel!: NbPanel | null;
  #gmLoading: Promise<void> | null = null;
  readonly #narrow = matchMedia("(max-width: 799px)");
  readonly #wide = matchMedia("(min-width: 1600px)");
  readonly #keyboard = new OnScreenKeyboard(this);
  readonly #redraw = () => this.requestUpdate();
  /** Tells the board how much of it the action bar covers. */
  readonly #bar = new ResizeObserver((bars) =>
    this.style.setProperty("--bar", `${Math.max(...bars.map((bar) => bar.contentRect.height))}`),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    for (const size of [this.#narrow, this.#wide]) size.addEventListener("change", this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const size of [this.#narrow, this.#wide]) size.removeEventListener("change", this.#redraw);
    this.#bar.disconnect();
  }

  protected override firstUpdated(): void {
    // The rest of the page comes with the first touch, to be there before it is needed.
    for (const type of ["pointerdown", "keydown", "click"]) {
      this.addEventListener(type, () => loadOnDemand(this.play), { capture: true });
    }
    const { host } = this.session;
    // A tool that waits for a click on the map, such as new tokens, brings a phone to that tab.
    host.changed.listen(() => host.tool && this.#narrow.matches && this.panel?.show("map"));
  }

  protected override updated(): void {
    const bar = this.renderRoot.querySelector("nb-actions");
    if (bar) this.#bar.observe(bar);
  }

  protected override willUpdate(): void {
    if (this.client.isGm) this.#gmLoading ??= this.#loadGmElements();
  }

  protected override render(): TemplateResult {
    return html`${this.#renderHeader()}${this.#renderMain()}<nb-toasts .play=${this.play}></nb-toasts>`;
  }

  async #loadGmElements(): Promise<void> {
    await import("./gm").catch(() => this.play.toasts.error(this.t("ui-reload")));
    this.gmLoaded = true;
  }

  get #title(): string {
    return this.client.table?.table.name ?? "Nocturne Bridge";
  }

  /** The game, and whose seat this is. */
  get #subtitle(): string {
    const { game, welcome } = this.client;
    const seat = welcome?.role === "player" ? welcome.name : this.t("page-gm");
    return game ? `${this.t(game.label)} · ${seat}` : "";
  }

  #renderHeader(): TemplateResult {
    const { play } = this;
    const { table, welcome, status } = this.client;
    const narrow = this.#narrow.matches;
    const access = welcome?.role === "owner" && this.gmLoaded;
    const urgent = !!table?.fight || status.state !== "online";
    return html`<header class=${classMap({ urgent, yours: isOwnTurn(this.client) })}>
      ${narrow ? this.#renderNarrowTitle() : this.#renderTitle()}
      ${access ? html`<nb-access compact ?hidden=${narrow && !!table?.fight} .play=${play}></nb-access>` : nothing}
      <nb-status class=${status.state} ?quiet=${narrow} .play=${play}></nb-status>
      ${table && !narrow ? iconButton("help", this.t("ui-help"), () => play.dialogs.openHelp()) : nothing}
      ${menuButton(this.t("page-menu"))}
    </header>
    ${this.#renderMenu()}
    ${this.borrowed ? this.#renderViewAsNotice() : nothing}`;
  }

  #renderTitle(): TemplateResult {
    const tables = html`<button @click=${() => this.fire("open-table", null)}>${icon("left")}${this.t("page-tables")}</button>`;
    return html`${this.#hasLobby ? tables : nothing} ${brand(this.#title, this.#subtitle)}
      <nb-date .play=${this.play}></nb-date>`;
  }

  /** During a fight, the turn takes the place of the table's name. */
  #renderNarrowTitle(): TemplateResult {
    const { table, translator } = this.client;
    const hour = table && ` · ${formatDate(translator, table.clock).time}`;
    return html`<div class=${table?.fight ? "unseen" : "title"}><h1>${this.#title}</h1><nb-date .play=${this.play}></nb-date></div>
      <nb-turn-bar compact class=${table?.fight ? "" : "unseen"} .play=${this.play}>${hour}</nb-turn-bar>`;
  }

  get #hasLobby(): boolean {
    return !!this.client.table && this.client.welcome?.role === "owner";
  }

  #renderMenu(): TemplateResult {
    const narrow = this.#narrow.matches;
    const [language, name] = otherLanguage(this.client.translator);
    const leave = () => confirm(this.t("page-leave-confirm")) && this.fire("leave");
    return menu([
      narrow ? html`<p><b>${this.#title}</b>${this.#subtitle}</p>` : nothing,
      narrow && this.#hasLobby
        ? menuItem("left", this.t("page-tables"), () => this.fire("open-table", null))
        : nothing,
      narrow && this.client.table
        ? menuItem("help", this.t("ui-help"), () => this.play.dialogs.openHelp())
        : nothing,
      menuItem("globe", html`<span lang=${language}>${name}</span>`, () =>
        this.fire("language", language),
      ),
      menuItem("leave", this.t("page-leave"), leave),
    ]);
  }

  #renderViewAsNotice(): TemplateResult {
    const label = this.t("page-view-as", { name: this.client.welcome?.name ?? "…" });
    return html`<section class="notice" aria-label=${label}>
      <span>${icon("eye")} ${label}</span>
      <button @click=${() => this.fire("view-as", null)}>${this.t("page-view-back")}</button>
    </section>`;
  }

  #renderMain(): TemplateResult {
    const { play, client } = this;
    const loaded = this.gmLoaded || !client.isGm;
    if (client.table && loaded) return this.#renderTable();
    if (client.lobby && loaded) {
      return html`<main><nb-lobby .play=${play}
        @open-table=${({ detail }: CustomEvent<string>) => this.fire("open-table", detail)}></nb-lobby></main>`;
    }
    const waiting = client.status.state === "offline" ? "page-closed" : "page-connecting";
    return html`<main class="centred"><h2 class="waiting">${this.t(waiting)}</h2></main>`;
  }

  /** The map is beside the panel, or on a phone one of its tabs. */
  #renderTable(): TemplateResult {
    const { play } = this;
    const narrow = this.#narrow.matches;
    const copied = this.client.copiedAt !== null;
    const map = html`<div class="play">
      <nb-board .play=${play} .host=${this.session.host}></nb-board>
      <nb-actions ?compact=${narrow} .play=${play}></nb-actions>
    </div>`;
    return html`<main class=${copied ? "copy" : "table"}>
      ${narrow || copied ? nothing : map}
      <nb-panel .play=${play} ?narrow=${narrow} ?wide=${copied ? !narrow : this.#wide.matches} ?typing=${narrow && this.#keyboard.up}>
        ${narrow && !copied ? map : nothing}
      </nb-panel>
    </main>`;
  }
}
