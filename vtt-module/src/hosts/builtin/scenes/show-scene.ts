import { css, html } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { SceneView } from "../../../core/protocol/received";
import { sceneName } from "../../../ui/state/scenes";
import { DialogElement } from "../../../ui/widgets/dialog";
import { icon } from "../../../ui/widgets/icons";
import type { BuiltinHost } from "../host";

const FIGHT_OUTCOMES = ["end", "follow", "keep"] as const;

/** The button that shows a scene to the players, or the sign that they see it. During a fight, it
 * first asks what becomes of that. Fires `shown`. */
@customElement("nb-show-scene")
export class NbShowScene extends DialogElement {
  static override styles = css`
    :host { flex: none; }
    /* As wide as each other, so that nothing moves when a scene is shown. */
    .show, .shown { display: flex; justify-content: center; width: 92px; min-height: var(--nb-control); padding: 0; font-size: 12.5px; }
    .shown { align-items: center; border-color: var(--nb-success); background: var(--nb-success); color: #fff; }
    dialog { width: min(440px, 100vw - 16px); color: var(--nb-ink); }
    .stack > button { justify-content: start; text-align: start; }
  `;

  @property({ attribute: false }) host!: BuiltinHost;
  @property({ attribute: false }) scene!: SceneView;
  @property({ type: Boolean }) primary = false;

  protected override draw() {
    const { shown, current } = this.table.board;
    if (this.scene.id === shown && current.includes(shown)) {
      return html`<span class="chip shown">${icon("eye")}${this.t("scenes-on-show")}</span>`;
    }
    const name = sceneName(this.client.translator, this.scene);
    const label = this.t("scenes-show-named", { name });
    const question = () => html`<p>${this.t("scenes-fight-question", { name })}</p>
      ${FIGHT_OUTCOMES.map((each) => this.button(`scenes-fight-${each}`, null, () => this.#send(each)))}`;
    return html`<button class="show ${this.primary ? "primary" : ""}" title=${label} aria-label=${label}
        @click=${() => (this.table.fight ? this.show() : this.#send("keep"))}>${this.t("scenes-show")}</button>
      ${this.dialog(this.t("scenes-fight"), question)}`;
  }

  async #send(fight: (typeof FIGHT_OUTCOMES)[number]): Promise<void> {
    const scene = this.scene.id;
    this.open = false;
    if (fight === "end" && this.table.fight) void this.submit({ type: "end_fight" });
    const bring_fighters = fight === "follow";
    if (!(await this.submit({ type: "show_scene", scene, bring_fighters }))) return;
    this.host.view(scene);
    this.fire("shown");
  }
}
