import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { CharacterView } from "../../core/protocol/received";
import { activeFighter, currentTurn, fightersOf } from "../../core/table";
import { groupName } from "../state/format";
import { isOwnTurn } from "../state/turn";
import { icon, iconButton } from "../widgets/icons";
import { chime } from "../widgets/sound";
import { TableElement } from "../widgets/table-element";

/** Whose turn it is, and the way to end it. It is meant to stay on show, whatever else is.
 * With `compact`, it fits a phone's header. Its slot follows the round's number. */
@customElement("nb-turn-bar")
export class NbTurnBar extends TableElement {
  static override styles = css`
    .call { gap: 8px; }
    .yours { background: var(--nb-accent); color: var(--nb-on-accent); }
    .yours .muted { color: inherit; }
    .yours :focus-visible { outline-color: var(--nb-on-accent); }
    .name { display: block; font: 700 16px/1.2 var(--nb-font-title); }
    :host([compact]) {
      .call { gap: 4px; height: 46px; padding: 0 2px 0 12px; border: 0; box-shadow: none; }
      .call:not(.yours) { background: none; color: var(--nb-on-desk); }
      .call:not(.yours) :is(.muted, .quiet, .quiet:hover) { background: none; color: inherit; }
      .call > .icon, button:not(.square) .icon, .name + * { display: none; }
      p { line-height: 1.2; }
      .name { overflow: hidden; font: 700 14px/1.3 var(--nb-font); text-overflow: ellipsis; white-space: nowrap; }
      button:not(.square) { border: 4px solid transparent; border-radius: 9px; background-clip: padding-box; font-weight: 700; }
    }
  `;

  #lastTurn = "";

  protected override updated(): void {
    const { table } = this.client;
    const turn = `${table?.fight?.round} ${table?.fight?.current}`;
    const news = turn !== this.#lastTurn;
    this.#lastTurn = turn;
    if (news && isOwnTurn(this.client)) chime();
  }

  protected override draw() {
    const { fight } = this.table;
    const { isGm } = this.client;
    const group = fightersOf(this.table, currentTurn(this.table));
    const standing = group.filter(({ down }) => !down);
    const name = groupName(this.client.translator, standing.length ? standing : group);
    const fighter = activeFighter(this.table);
    const yours = isOwnTurn(this.client);
    const next = () => this.play.passTurn();
    const headline = fighter
      ? this.t(yours ? "turns-yours" : "turns-theirs", { name })
      : this.t("turns-waiting");
    // A live region is heard only if it was there before its text.
    return html`<div class=${fight ? `line call ${yours ? "yours" : ""}` : ""}>
      ${fight ? icon("swords") : nothing}
      <p class="grow" role="status">
        ${
          fight &&
          html`<span class="small muted">${this.t("turns-round", { round: fight.round })}<slot></slot></span>
            <span class="name">${headline}</span>
            ${fighter?.hidden ? html`<span class="small muted">${this.t("turns-hidden-acting")}</span>` : nothing}`
        }
      </p>
      ${fighter && isGm ? this.#actButton(name, group) : nothing}
      ${fight && isGm ? this.#nextButton(next) : nothing}
      ${yours ? this.button("turns-end-mine", "check", next) : nothing}
    </div>`;
  }

  #nextButton(next: () => void) {
    const { embedded } = this.play;
    return html`<button name="turns-next" class="primary" aria-keyshortcuts=${embedded ? nothing : "N"}
      title=${embedded ? nothing : this.t("turns-next-key")} @click=${next}>${icon("right")}${this.t("turns-next")}</button>`;
  }

  #actButton(name: string, group: readonly CharacterView[]) {
    return iconButton("target", this.t("turns-act", { name }), () => {
      this.play.aiming.selectAll(group.map(({ id }) => id));
      this.play.aiming.start();
    });
  }
}
