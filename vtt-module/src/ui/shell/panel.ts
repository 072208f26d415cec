import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { hasUnreadWhisper, markWhispersRead } from "../log/whispers";
import { sheetKey } from "../state/drafts";
import type { OpenSheet } from "../state/sheets";
import { isOwnTurn } from "../state/turn";
import { NbElement } from "../widgets/element";
import { icon } from "../widgets/icons";
import { loadOnDemand } from "./load-on-demand";
import { type Mark, TABS, type Tab, tabList, tabListStyles } from "./tab-list";
import "../clock/date";
import "../log/latest-card";
import "../log/log";
import "../sheet/sheet";

const isTool = (tab: Tab) => tab !== "map" && tab !== "log" && tab !== "sheet";

const panelStyles = css`
  :host { position: relative; display: flex; flex-direction: column; height: 100%; min-height: 0; background: var(--nb-texture), var(--nb-paper); }
  .calls { flex: none; }
  nb-date { flex: none; padding: 2px 10px; background: var(--nb-sunken); color: var(--nb-muted); font-size: 12px; }
  [role="tabpanel"] { position: relative; display: flex; flex: 1 1 0; flex-direction: column; min-height: 0; }
  nb-log, nb-sheet, ::slotted(*) { flex: auto; height: auto; }
  .tools { gap: 16px; padding: 12px; overflow-y: auto; }
  .empty button { margin-top: 10px; }

  :host([wide]) { display: grid; grid-template: auto auto minmax(0, 1fr) / minmax(0, 9fr) minmax(0, 11fr); }
  .beside { grid-area: 1 / 1 / 4; border-right: 1px solid var(--nb-edge); }

  /* A list is out of sight of the action bar, which says what an attack would be. */
  :host([narrow]) .tools { --nb-list-crosshair: none; }
  /* The card floats, so that no token moves under a finger. */
  #map nb-latest-card { position: absolute; inset: auto 0 calc(var(--bar) * 1px); }
  :host(:is([editing], [typing])) [role="tablist"], :host([typing]) nb-latest-card { display: none; }
`;

/** The log, the sheet and the tools, under tabs. It takes the height that it is given. */
@customElement("nb-panel")
export class NbPanel extends NbElement {
  static override styles = [tabListStyles, panelStyles];

  /** The panel is a phone's whole page: its slot is the map's tab, and the page shows the turn. */
  @property({ type: Boolean, reflect: true }) narrow = false;
  /** There is room for the log beside the other tabs. */
  @property({ type: Boolean, reflect: true }) wide = false;
  /** Set by the panel while the sheet's editor has a phone's whole screen. */
  @property({ type: Boolean, reflect: true }) editing = false;
  @state() private tab: Tab = "log";
  /** The tabs that have been shown. Each stays drawn, with whatever was typed in it. */
  readonly #visited = new Set<Tab>(["log"]);
  /** The table has come, and the first tab has been chosen. */
  #started = false;
  /** The user has chosen a tab. */
  #switched = false;
  #opened: OpenSheet | null = null;
  #actor: string | null = null;
  #picks = 0;
  #armed = false;
  #character: string | null = null;
  /** On a phone, questions come where toasts do. Toasts then keep below them. */
  readonly #calls = new ResizeObserver(([calls]) =>
    document.body.style.setProperty(
      "--nb-calls",
      `${this.narrow ? calls?.contentRect.height : 0}px`,
    ),
  );

  show(tab: Tab): void {
    this.tab = tab;
    this.#switched = true;
  }

  protected override willUpdate(): void {
    const { play, client } = this;
    if (!client.table) return;
    const { actor, armed } = play.aiming;
    // A player's first character may come after their seat.
    const given = actor && !this.#actor && !client.isGm && !this.#switched;
    if (!this.#started || given) this.tab = this.#firstTab();
    // The sheet has its own list of targets.
    if (this.narrow && armed && !this.#armed && this.tab !== "sheet") this.tab = "map";
    this.#started = true;
    this.#followSelection();
    if (play.sheets.opened && play.sheets.opened !== this.#opened) {
      this.#character = play.sheets.opened.character;
      this.tab = "sheet";
    }
    if (!client.character(this.#character)?.mine) this.#character = actor;
    if (!this.#tabs().includes(this.tab)) this.tab = actor ? "sheet" : "characters";
    [this.#opened, this.#actor, this.#armed] = [play.sheets.opened, actor, armed];
    this.#visited.add(this.tab);
    const editing = Boolean(play.drafts.get(sheetKey(this.#character)));
    this.editing = editing && this.narrow && this.tab === "sheet";
    if (editing || this.#logInView || isTool(this.tab)) loadOnDemand(play);
    if (this.#logInView) markWhispersRead(client);
  }

  protected override updated(): void {
    const calls = this.renderRoot.querySelector(".calls");
    if (calls && !this.play.embedded) this.#calls.observe(calls);
  }

  protected override render() {
    const { play, narrow, tab: current } = this;
    if (!this.client.table) return nothing;
    const tabs = this.#tabs();
    const show = (tab: Tab) => this.show(tab);
    const markOf = (tab: Tab) => this.#markOf(tab);
    const calls = html`${narrow ? nothing : html`<nb-turn-bar .play=${play}></nb-turn-bar>`}
      <nb-requests .play=${play}></nb-requests>`;
    return html`${play.embedded ? html`<nb-date .play=${play}></nb-date>` : nothing}
      ${tabList(this.client.translator, { tabs, current, narrow, markOf, show })}
      <div class="calls">${play.embedded ? nothing : calls}</div>
      ${repeat(
        tabs,
        (tab) => tab,
        (tab) => html`<div role="tabpanel" id=${tab} aria-labelledby="tab-${tab}"
          class=${isTool(tab) ? "tools" : ""} ?hidden=${tab !== current}>
          ${this.#visited.has(tab) ? this.#content(tab) : nothing}
        </div>`,
      )}
      ${this.wide ? html`<nb-log class="beside" .play=${play}></nb-log>` : nothing}
      ${this.#logInView || current === "map" ? nothing : keyed(current, this.#latestCard())}`;
  }

  /** The sheet follows the selection. A new turn does not take it away from an edit, nor does a
   * GM's click while the editor is on show. */
  #followSelection(): void {
    const { actor, picks } = this.play.aiming;
    const picked = picks !== this.#picks;
    this.#picks = picks;
    const editing = this.play.drafts.get(sheetKey(this.#character));
    if (editing && (!picked || (this.client.isGm && this.tab === "sheet"))) return;
    if (actor && (picked || actor !== this.#actor)) this.#character = actor;
  }

  get #logInView(): boolean {
    return this.wide || this.tab === "log";
  }

  /** The tab shown at first. A phone opens on the map if the user has something to do there, and
   * whoever has no character yet starts where one is made. */
  #firstTab(): Tab {
    const { isGm, table, status } = this.client;
    const { aiming, board } = this.play;
    if (!(isGm ? table?.characters.size : aiming.actor)) return "characters";
    const placed = isGm || board.tokenOf(aiming.actor);
    if (this.narrow && placed && status.state === "online") return "map";
    return isGm ? "log" : "sheet";
  }

  #tabs(): Tab[] {
    const { isGm, copiedAt } = this.client;
    const shown: Partial<Record<Tab, boolean>> = {
      map: this.narrow && !copiedAt,
      fight: !copiedAt,
      log: !this.wide,
      time: isGm,
      table: isGm,
    };
    return (Object.keys(TABS) as Tab[]).filter((tab) => shown[tab] ?? true);
  }

  #markOf(tab: Tab): Mark | null {
    const { client, play } = this;
    if (tab === "log" && hasUnreadWhisper(client)) return "unread";
    if (tab === "documents" && play.documents.unread.length) return "unread";
    if (tab === "map" && this.tab !== "map" && isOwnTurn(client)) return "turn";
    return play.drafts.unsavedIn(tab).length ? "unsaved" : null;
  }

  #latestCard() {
    return html`<nb-latest-card ?compact=${this.narrow} .play=${this.play} @show-log=${() => this.show("log")}></nb-latest-card>`;
  }

  #content(tab: Tab) {
    const { play } = this;
    switch (tab) {
      case "map":
        return html`<slot></slot>${this.tab === "map" ? this.#latestCard() : nothing}`;
      case "log":
        return html`<nb-log .play=${play}></nb-log>`;
      case "sheet":
        return this.tab === "sheet" ? this.#sheet() : nothing;
      case "documents":
        return html`<nb-documents .play=${play}></nb-documents>`;
      case "characters":
        return html`${this.client.isGm ? html`<nb-ask-roll .play=${play}></nb-ask-roll>` : nothing}
          <nb-roster .play=${play}></nb-roster>`;
      case "fight":
        return html`<nb-turns .play=${play}></nb-turns><nb-forecast .play=${play}></nb-forecast>`;
      case "time":
        return html`<nb-clock .play=${play}></nb-clock>`;
      case "table":
        return html`<nb-seats .play=${play}></nb-seats><nb-settings .play=${play}></nb-settings>`;
    }
  }

  #sheet() {
    if (this.#character) {
      return html`<nb-sheet @page-shown=${() => loadOnDemand(this.play)} ?full-screen=${this.editing} .play=${this.play} .character=${this.#character}
        @put-aside=${() => this.show("log")}></nb-sheet>`;
    }
    return html`<div class="empty">
      <p>${this.t(this.client.isGm ? "ui-sheet-none-gm" : "ui-sheet-none")}</p>
      <button @click=${() => this.show("characters")}>${icon("people")}${this.t("ui-tab-characters")}</button>
    </div>`;
  }
}
