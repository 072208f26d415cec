import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { CharacterView } from "../../core/protocol/received";
import { activeFighter, currentTurn, fightersOf } from "../../core/table";
import { groupName } from "../state/format";
import { icon, iconButton } from "../widgets/icons";
import { chime } from "../widgets/sound";
import { TableElement } from "../widgets/table-element";

/** Whose turn it is, and the way to end it. It is meant to stay on show, whatever else is. */
@customElement("nb-turn-bar")
export class NbTurnBar extends TableElement {
  static override styles = css`
    .call { gap: 8px; }
    .yours { background: var(--nb-accent); color: var(--nb-on-accent); }
    .yours .muted { color: inherit; }
    .yours :focus-visible { outline-color: var(--nb-on-accent); }
    .name { display: block; font: 700 16px/1.2 var(--nb-font-title); }
  `;

  #lastTurn = "";

  protected override updated(): void {
    const { table, isGm } = this.client;
    const turn = `${table?.fight?.round} ${table?.fight?.current}`;
    const fighter = table && activeFighter(table);
    const news = turn !== this.#lastTurn;
    this.#lastTurn = turn;
    if (news && fighter?.mine && !isGm) chime();
  }

  protected override draw() {
    const { fight } = this.table;
    const { isGm } = this.client;
    const group = fightersOf(this.table, currentTurn(this.table));
    const standing = group.filter(({ down }) => !down);
    const name = groupName(this.client.translator, standing.length ? standing : group);
    const fighter = activeFighter(this.table);
    const yours = !isGm && fighter?.mine === true;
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
          html`<span class="small muted">${this.t("turns-round", { round: fight.round })}</span>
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
