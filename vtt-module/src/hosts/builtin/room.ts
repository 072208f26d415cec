import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { OpenSheet } from "../../ui/state/sheets";
import { NbElement } from "../../ui/widgets/element";
import { icon } from "../../ui/widgets/icons";
import { brand, languageButton, pageStyles } from "./page-parts";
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
  .table { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(360px, 30vw, 480px); }
  nb-panel { min-height: 0; height: 100%; }
  .waiting { color: var(--nb-on-desk); }
  nb-access { flex: none; }
  nb-lobby { height: 100%; }

  @media (min-width: 800px) {
    /* The bar grows over the board, so that no token moves between an attack's two clicks. */
    .play { position: relative; padding-bottom: 32px; }
    nb-board { --covered: max(118, var(--bar, 0) - 32); height: 100%; }
    nb-actions { position: absolute; inset: auto 0 0; max-height: 60%; overflow: auto; }
    .fold { display: none; }
  }
  @media (min-width: 1600px) { .table { grid-template-columns: minmax(0, 1fr) 780px; } }
  @media (max-width: 799px) {
    .table { display: flex; flex-direction: column; overflow-y: auto; scroll-padding-top: 60px; }
    /* The sheet scrolls with the page, not within what the map leaves of it. */
    .table nb-panel { --nb-scroll: visible; --nb-stuck: var(--nb-head); flex-basis: auto; min-height: 45dvh; }
    nb-board { height: 40dvh; min-height: 220px; }
    .folded nb-board { display: none; }
    nb-panel { flex: 1 0 45dvh; height: auto; }
    .dock { flex: none; --nb-latest-height: 24dvh; }
    .tables span { display: none; }
    header { flex-wrap: wrap; }
    nb-status.offline { flex-basis: 100%; order: 1; }
  }
`;

/** A seat's page: the lobby or a table, under a header. Fires `open-table`, `view-as`,
 * `language` and `leave`. */
@customElement("nb-room")
export class NbRoom extends NbElement {
  static override styles = [pageStyles, roomStyles];

  @property({ attribute: false }) session!: Session;
  /** Whether a GM is in a player's seat, and has a link of their own to go back to. */
  @property({ type: Boolean }) borrowed = false;
  /** Whether the map is folded away, to make room for the sheet on a phone. */
  @state() private folded = false;
  @state() private gmLoaded = false;
  #gmLoading: Promise<void> | null = null;
  #sheet: OpenSheet | null = null;
  #armed = false;
  #fighting = false;
  readonly #narrow = matchMedia("(max-width: 799px)");
  readonly #wide = matchMedia("(min-width: 1600px)");
  readonly #redraw = () => this.requestUpdate();
  /** Tells the board how much of it the action bar covers. */
  readonly #bar = new ResizeObserver(([bar]) =>
    this.style.setProperty("--bar", `${bar?.contentRect.height}`),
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

  protected override updated(): void {
    const bar = this.renderRoot.querySelector("nb-actions");
    if (bar) this.#bar.observe(bar);
  }

  protected override willUpdate(): void {
    if (this.client.isGm) this.#gmLoading ??= this.#loadGmElements();
    const [sheet, armed] = [this.play.sheets.opened, this.play.aiming.armed];
    const fighting = Boolean(this.client.table?.fight);
    if (sheet && sheet !== this.#sheet) this.folded = true;
    if (armed && !this.#armed) this.folded = false;
    if (fighting && !this.#fighting) this.#unfold();
    [this.#sheet, this.#armed, this.#fighting] = [sheet, armed, fighting];
  }

  protected override render(): TemplateResult {
    return html`${this.#renderHeader()}${this.#renderMain()}<nb-toasts .play=${this.play}></nb-toasts>`;
  }

  async #loadGmElements(): Promise<void> {
    await import("./gm").catch(() => this.play.toasts.error(this.t("ui-reload")));
    this.gmLoaded = true;
  }

  #renderHeader(): TemplateResult {
    const { table, game, welcome, translator } = this.client;
    const seat = welcome?.role === "player" ? welcome.name : this.t("page-gm");
    const subtitle = game ? `${this.t(game.label)} · ${seat}` : "";
    return html`<header>
      ${
        table && welcome?.role === "owner"
          ? html`<button class="tables" aria-label=${this.t("page-tables")}
              @click=${() => this.fire("open-table", null)}>${icon("left")}<span>${this.t("page-tables")}</span></button>`
          : nothing
      }
      ${brand(table?.table.name ?? "Nocturne Bridge", subtitle)}
      ${welcome?.role === "owner" && this.gmLoaded ? html`<nb-access compact .play=${this.play}></nb-access>` : nothing}
      <nb-status class=${this.client.status.state} .play=${this.play}></nb-status>
      ${table ? this.#renderFold() : nothing}
      ${languageButton(translator, (language) => this.fire("language", language))}
      <button class="square" title=${this.t("page-leave")} aria-label=${this.t("page-leave")}
        @click=${() => confirm(this.t("page-leave-confirm")) && this.fire("leave")}>${icon("leave")}</button>
    </header>
    ${this.borrowed ? this.#renderViewAsNotice() : nothing}`;
  }

  #unfold(): void {
    this.folded = false;
    this.renderRoot.querySelector("main")?.scrollTo({ top: 0 });
  }

  #renderFold(): TemplateResult {
    const label = this.t(this.folded ? "page-unfold" : "page-fold");
    const toggle = () => {
      if (this.folded) this.#unfold();
      else this.folded = true;
    };
    return html`<button class="square fold" title=${label} aria-label=${label} @click=${toggle}>
      ${icon("map")}
    </button>`;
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
    if (client.table && loaded) {
      // On a phone the table scrolls, so what must stay in view is docked above and below it.
      const docked = this.#narrow.matches;
      return html`${docked ? html`<div class="dock paper"><nb-turn-bar .play=${play}></nb-turn-bar><nb-requests .play=${play}></nb-requests></div>` : nothing}
      <main class="table ${this.folded ? "folded" : ""}">
        <div class="play">
          <nb-board .play=${play} .host=${this.session.host}></nb-board>
          <nb-actions .play=${play}></nb-actions>
        </div>
        <nb-panel .play=${play} ?docked=${docked} ?wide=${this.#wide.matches}></nb-panel>
      </main>
      ${docked ? html`<nb-latest-card class="dock" .play=${play}></nb-latest-card>` : nothing}`;
    }
    if (client.lobby && loaded) {
      return html`<main><nb-lobby .play=${play}
        @open-table=${({ detail }: CustomEvent<string>) => this.fire("open-table", detail)}></nb-lobby></main>`;
    }
    return html`<main class="centred"><p class="waiting">${this.t("page-connecting")}</p></main>`;
  }
}
