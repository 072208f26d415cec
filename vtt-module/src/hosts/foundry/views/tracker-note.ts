import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { fighterRows } from "../../../core/table";
import { icon } from "../../../ui/widgets/icons";
import { SessionElement } from "./element";

/** Under Foundry's tracker, for a GM: the turns that players do not know of, and their places. */
@customElement("nb-foundry-unseen")
export class NbFoundryUnseen extends SessionElement {
  static override styles = css`
    :host { flex: none; }
    section { padding: 6px 10px; }
    [aria-current="true"] { color: var(--nb-accent); font-weight: 700; }
  `;

  protected override render() {
    const fight = this.client.table?.fight;
    const turns = fight ? fighterRows(fight) : [];
    const rows = turns.flatMap(({ id, character }, place) => {
      const { name = "", hidden } = this.client.character(character) ?? {};
      const after = this.client.character(turns[place - 1]?.character)?.name;
      const text = after
        ? this.t("foundry-unseen-after", { name, after })
        : this.t("foundry-unseen-first", { name });
      return hidden ? html`<li aria-current=${id === fight?.current}>${text}</li>` : [];
    });
    if (!rows.length) return nothing;
    return html`<section class="paper small">
      <p class="muted">${icon("hidden")} ${this.t("foundry-unseen")}</p>
      <ul>${rows}</ul>
    </section>`;
  }
}

export function registerTrackerNote(): void {
  Hooks.on("renderCombatTracker", (_tracker, element) => {
    if (game.user.isGM && !element.querySelector("nb-foundry-unseen"))
      element.append(new NbFoundryUnseen());
  });
}
