import { css, html } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { TableElement, typed } from "../widgets/table-element";

/** On a free roll's card: takes its total from someone's life, or gives it back. */
@customElement("nb-apply-roll")
export class NbApplyRoll extends TableElement {
  static override styles = css`
    :host { font-size: 13px; }
    @media (pointer: fine) { :host { --nb-control: 28px; } }
    select { flex: 1 1 110px; min-width: 0; }
  `;

  @property({ type: Number }) total = 0;
  /** Whose life it bears on: null while folded, and blank until someone is chosen. */
  @state() private character: string | null = null;

  protected override draw() {
    const { character, total } = this;
    const living = this.activeCharacters.filter(({ dead }) => !dead);
    if (character === null) {
      const unfold = () => {
        this.character = living.find(({ id }) => id === this.play.aiming.actor)?.id ?? "";
        void this.focusOn("select");
      };
      return this.button("apply-roll", null, unfold, "quiet");
    }
    const chosen = (event: Event) => {
      this.character = typed(event);
    };
    const apply = (name: string, by: number) =>
      html`<button type="button" name=${name} ?disabled=${!character} @click=${() => this.#apply(character, by)}>
        ${this.t(name, { total })}
      </button>`;
    return html`<div class="row">
      <select name="character" aria-label=${this.t("apply-roll-to")} @change=${chosen}>
        <option value="" hidden>${this.t("apply-roll-to")}</option>
        ${living.map(({ id, name }) => html`<option value=${id} .selected=${id === character}>${name}</option>`)}
      </select>
      ${apply("apply-damage", -total)} ${apply("apply-healing", total)}
    </div>`;
  }

  async #apply(character: string, by: number): Promise<void> {
    const gauge = this.game.gauges[0]?.id ?? "";
    const receipt = await this.submit({ type: "adjust_gauge", character, gauge, by });
    if (!receipt) return;
    if (!receipt.entry) this.play.toasts.notify(this.t("apply-roll-no-effect"));
    this.character = null;
  }
}
