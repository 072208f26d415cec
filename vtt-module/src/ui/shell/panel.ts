import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { sheetKey } from "../state/drafts";
import type { OpenSheet } from "../state/sheets";
import { NbElement } from "../widgets/element";
import { type IconName, icon } from "../widgets/icons";
import { loadOnDemand } from "./load-on-demand";
import "../log/latest-card";
import "../log/log";
import "../sheet/sheet";

const TABS = {
  log: "log",
  documents: "notebook",
  sheet: "sheet",
  characters: "people",
  fight: "swords",
  time: "clock",
  table: "settings",
} as const satisfies Record<string, IconName>;

type Tab = keyof typeof TABS;

const loadsOnDemand = (tab: Tab | null) => tab !== "log" && tab !== "sheet";

/** The side panel: the log, the sheet, the roster, the fight, the clock and the table, under tabs.
 * It takes the height that it is given. */
@customElement("nb-panel")
export class NbPanel extends NbElement {
  static override styles = css`
    :host { display: flex; flex-direction: column; height: 100%; min-height: 0; background: var(--nb-texture), var(--nb-paper); }
    /* Where the whole page scrolls, the tabs stay in view. */
    .head { position: sticky; z-index: 3; top: 0; flex: none; }
    [role="tablist"] { display: flex; border-bottom: 1px solid var(--nb-edge); background: var(--nb-sunken); }
    [role="tab"] {
      position: relative; flex: auto; flex-direction: column; gap: 2px; min-width: 0; padding: 7px 2px 4px;
      border: 0; border-bottom: 3px solid transparent; border-radius: 0; outline-offset: -3px;
      background: none; color: var(--nb-muted); font-size: 12px;
    }
    [role="tab"][aria-selected="true"] { border-color: var(--nb-accent); background: var(--nb-paper); color: var(--nb-accent); }
    .unsaved { position: absolute; top: 5px; left: calc(50% + 11px); width: 8px; height: 8px; border-radius: 50%; background: var(--nb-partial); }
    [role="tabpanel"] { position: relative; display: flex; flex: auto; flex-direction: column; min-height: 0; }
    nb-log, nb-sheet { flex: auto; height: auto; }
    .tools { gap: 16px; padding: 12px; overflow-y: var(--nb-scroll, auto); }
    :host([wide]) { display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 9fr) minmax(0, 11fr); }
    .beside { grid-area: 1 / 1 / 3; border-right: 1px solid var(--nb-edge); }
    .empty button { margin-top: 10px; }
  `;

  /** The page itself shows the turn, the rolls asked for and the latest card. */
  @property({ type: Boolean }) docked = false;
  /** There is room for the log beside the other tabs. */
  @property({ type: Boolean, reflect: true }) wide = false;
  @state() private tab: Tab | null = null;
  /** The tabs that have been shown. Each stays drawn, with whatever was typed in it. */
  readonly #visited = new Set<Tab>(["log"]);
  #switched = false;
  #opened: OpenSheet | null = null;
  #actor: string | null = null;
  #picks = 0;
  #character: string | null = null;
  #head: Element | null = null;
  readonly #measure = new ResizeObserver(([head]) =>
    this.style.setProperty("--nb-head", `${head?.contentRect.height}px`),
  );

  protected override willUpdate(): void {
    const { play } = this;
    if (!this.client.table) return;
    this.tab ??= this.#firstTab();
    // A player's first character may come after their seat.
    const given = play.aiming.actor && !this.#actor && !this.client.isGm;
    if (given && !this.#switched) this.tab = "sheet";
    if (this.wide && this.tab === "log") this.tab = "characters";
    this.#followSelection();
    if (play.sheets.opened && play.sheets.opened !== this.#opened) {
      this.#character = play.sheets.opened.character;
      this.tab = "sheet";
    }
    if (!play.client.character(this.#character)?.mine) this.#character = play.aiming.actor;
    this.#opened = play.sheets.opened;
    this.#actor = play.aiming.actor;
    this.#visited.add(this.tab);
    if (loadsOnDemand(this.tab) || play.drafts.get(sheetKey(this.#character))) loadOnDemand(play);
  }

  protected override render() {
    const { play, tab: current } = this;
    if (!this.client.table) return nothing;

    return html`<div class="head"><div role="tablist" aria-label=${this.t("ui-tabs")} @keydown=${this.#pressed}>
        ${this.#tabs().map(
          (tab) => html`<button role="tab" id="tab-${tab}" data-tab=${tab} aria-controls=${tab}
            aria-selected=${tab === current} tabindex=${tab === current ? 0 : -1} @click=${() => this.#show(tab)}>
            ${icon(TABS[tab])}${this.t(`ui-tab-${tab}`)}
            ${play.drafts.unsavedIn(tab).length ? html`<span class="unsaved" role="img" title=${this.t("draft-unsaved")}></span>` : nothing}
          </button>`,
        )}
      </div>
      ${this.docked || play.embedded ? nothing : html`<nb-turn-bar .play=${play}></nb-turn-bar><nb-requests .play=${play}></nb-requests>`}</div>
      ${this.#tabs().map(
        (tab) => html`<div role="tabpanel" id=${tab} aria-labelledby="tab-${tab}"
          class=${loadsOnDemand(tab) ? "tools" : ""} ?hidden=${tab !== current}>
          ${this.#visited.has(tab) ? this.#content(tab) : nothing}
        </div>`,
      )}
      ${this.wide ? html`<nb-log class="beside" .play=${play} @page-shown=${() => loadOnDemand(play)}></nb-log>` : nothing}
      ${loadsOnDemand(current) && !this.#resultInView ? html`<nb-latest-card .play=${play}></nb-latest-card>` : nothing}`;
  }

  protected override updated(): void {
    const head = this.renderRoot.querySelector(".head");
    if (head && head !== this.#head) this.#measure.observe(head);
    this.#head = head;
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

  get #resultInView(): boolean {
    return this.docked || this.wide;
  }

  /** The tab shown at first. Whoever has no character yet starts where one is made. */
  #firstTab(): Tab {
    const { isGm, table } = this.client;
    if (isGm) return table?.characters.size ? "log" : "characters";
    return this.play.aiming.actor ? "sheet" : "characters";
  }

  #tabs(): Tab[] {
    return (Object.keys(TABS) as Tab[]).filter(
      (tab) => (tab !== "table" || this.client.isGm) && (tab !== "log" || !this.wide),
    );
  }

  #content(tab: Tab) {
    const { play } = this;
    switch (tab) {
      case "log":
        return html`<nb-log .play=${play} @page-shown=${() => loadOnDemand(play)}></nb-log>`;
      case "sheet":
        if (this.tab !== "sheet") return nothing;
        if (this.#character)
          return html`<nb-sheet ?docked=${this.docked} ?beside-log=${this.wide} .play=${play} .character=${this.#character}></nb-sheet>`;
        return html`<div class="empty">
          <p>${this.t(this.client.isGm ? "ui-sheet-none-gm" : "ui-sheet-none")}</p>
          <button @click=${() => this.#show("characters")}>${icon("people")}${this.t("ui-tab-characters")}</button>
        </div>`;
      case "characters":
        return html`${this.client.isGm ? html`<nb-ask-roll .play=${play}></nb-ask-roll>` : nothing}
          <nb-roster .play=${play}></nb-roster>`;
      case "documents":
        return html`<nb-documents .play=${play}></nb-documents>`;
      case "fight":
        return html`<nb-turns .play=${play}></nb-turns><nb-forecast .play=${play}></nb-forecast>`;
      case "time":
        return html`<nb-clock .play=${play}></nb-clock>`;
      case "table":
        return html`<nb-seats .play=${play}></nb-seats><nb-settings .play=${play}></nb-settings>`;
    }
  }

  #show(tab: Tab): void {
    this.tab = tab;
    this.#switched = true;
  }

  #pressed(event: KeyboardEvent): void {
    const tabs = this.#tabs();
    const here = tabs.indexOf(this.tab ?? "log");
    const steps: Record<string, number> = {
      ArrowLeft: here - 1,
      ArrowRight: here + 1,
      Home: 0,
      End: -1,
    };
    const step = steps[event.key];
    const next = step === undefined ? undefined : tabs.at(step % tabs.length);
    if (!next) return;
    event.preventDefault();
    this.#show(next);
    this.renderRoot.querySelector<HTMLElement>(`#tab-${next}`)?.focus();
  }
}
