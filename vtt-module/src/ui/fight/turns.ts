import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { TableElement } from "../widgets/table-element";
import type { Occasion } from "./entrants";
import { sharedInitiativeControl, sharesInitiative } from "./shared-initiative";
import "./turn-list";

type Entering = { readonly occasion: Occasion; readonly chosen: readonly string[] };

/** The turn tracker. `<nb-turn-bar>` says whose turn it is, and passes to the next. */
@customElement("nb-turns")
export class NbTurns extends TableElement {
  static override styles = css`
    .during { display: flex; flex-wrap: wrap; gap: 6px; font-size: 13px; }
    .during button { flex: auto; padding-inline: 6px; }
  `;

  @state() private entering: Entering | null = null;

  protected override draw() {
    const { fight } = this.table;
    const fits = this.entering && (this.entering.occasion === "start") === !fight;
    const controls = fight ? this.#during() : this.#before();
    return html`<div class="stack">
      ${fight || fits ? nothing : html`<p class="muted">${this.t(this.client.isGm ? "turns-none-gm" : "turns-none")}</p>`}
      ${this.client.isGm ? (fits ? this.#entrants() : controls) : nothing}
      ${fight && html`<nb-turn-list .play=${this.play}></nb-turn-list>`}
    </div>`;
  }

  /** The characters who do not stand on another scene than the players'. */
  get #present() {
    return this.activeCharacters.filter(({ elsewhere }) => !elsewhere);
  }

  /** The characters selected on the tabletop or in a list. */
  get #selection(): string[] {
    return [...new Set([...this.play.board.selectedCharacters(), ...this.play.aiming.group])];
  }

  #before() {
    const usual = this.#present.filter(({ dead, hidden }) => !dead && !hidden).map(({ id }) => id);
    return html`${this.button("turns-start", "swords", () => this.#start(usual), "primary")}
      ${sharedInitiativeControl(this, this.#present)}
      <div class="row">
        ${this.button("turns-choose", "people", () => this.#enter("start", usual), "grow")}
        ${this.button("turns-selection", "target", () => this.#fromSelection(), "grow")}
      </div>`;
  }

  /** Starts a fight. If every NPC is hidden, as new ones are, it first asks who takes part. */
  #start(usual: readonly string[]): void {
    const foes = this.#present.filter(({ kind, dead }) => kind === "npc" && !dead);
    const placed = new Set([...this.table.tokens.values()].map(({ character }) => character));
    if (!foes.length || foes.some(({ hidden }) => !hidden)) {
      void this.#run("start_fight");
      return;
    }
    this.#enter("start", [...usual, ...foes.map(({ id }) => id).filter((id) => placed.has(id))]);
    this.play.toasts.notify(this.t("turns-all-hidden"));
  }

  #during() {
    return html`<div class="during">
      ${this.button("turns-join", "plus", () => this.#enter("join", this.#selection))}
      ${this.button("turns-next-round", "redo", () => this.#run("next_round"))}
      ${this.game.initiative_each_round ? this.button("turns-typed-round", "dice", () => this.#enter("round", [])) : nothing}
      ${this.button("turns-end", "close", () => this.#run("end_fight"), "danger")}
    </div>`;
  }

  #entrants() {
    const done = () => {
      this.entering = null;
      void this.focusOn("button");
    };
    return keyed(
      this.entering,
      html`<nb-entrants .play=${this.play} .occasion=${this.entering?.occasion}
        .proposed=${this.entering?.chosen} @done=${done}></nb-entrants>`,
    );
  }

  #enter(occasion: Occasion, chosen: readonly string[]): void {
    this.entering = { occasion, chosen };
  }

  #fromSelection(): void {
    const chosen = this.#selection;
    if (chosen.length) this.#enter("start", chosen);
    else this.play.toasts.notify(this.t("turns-no-selection"));
  }

  async #run(type: "start_fight" | "next_round" | "end_fight"): Promise<void> {
    this.entering = null;
    const request =
      type === "start_fight" ? { type, share_initiative: sharesInitiative() } : { type };
    if ((await this.submit(request)) && type !== "next_round") await this.focusOn("button");
  }
}
