import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { MARKER_ICON } from "../../core/appearance";
import { MARKER_LENGTH } from "../../core/protocol/limits";
import { checkbox } from "../widgets/controls";
import { drawing, icon } from "../widgets/icons";
import { TableElement, typed } from "../widgets/table-element";

const USUAL = ["prone", "captured", "alerted"];

/** A button that unfolds a character's free markers: each a switch, and a field for a new one. */
@customElement("nb-markers")
export class NbMarkers extends TableElement {
  static override styles = css`
    :host { display: contents; }
    .box { flex: 1 0 100%; gap: 6px; min-width: 0; font-size: 13px; }
    .box button { max-width: 100%; overflow-wrap: anywhere; }
    [name="text"] { flex: 1 1 110px; min-width: 0; }
  `;

  @property() character = "";
  @state() private open = false;
  @state() private text = "";
  @state() private gmOnly = false;

  protected override draw() {
    const toggle = () => {
      this.open = !this.open;
    };
    return html`<button type="button" name="markers" aria-expanded=${this.open} @click=${toggle}>
        ${drawing(MARKER_ICON)}${this.t("markers")}
      </button>
      ${this.open ? this.#form() : nothing}`;
  }

  #form() {
    const held = this.client.character(this.character)?.markers?.map(({ text }) => text) ?? [];
    const texts = new Set([...USUAL.map((id) => this.t(`marker-${id}`)), ...held]);
    const add = async (event: Event) => {
      event.preventDefault();
      const { text } = this;
      if ((await this.#set(text, true)) && this.text === text) this.text = "";
    };
    const edit = (event: Event) => {
      this.text = typed(event);
    };
    const tick = (gmOnly: boolean) => {
      this.gmOnly = gmOnly;
    };
    return html`<form class="box stack" @submit=${add}>
      <div class="row">
        ${[...texts].map((text) => {
          const on = held.includes(text);
          return html`<button type="button" aria-pressed=${on} @click=${() => this.#set(text, !on)}>${text}</button>`;
        })}
      </div>
      <div class="row">
        <input name="text" required pattern=".*\\S.*" autocomplete="off" maxlength=${MARKER_LENGTH}
          aria-label=${this.t("marker-other")} placeholder=${this.t("marker-other")} .value=${this.text} @input=${edit} />
        <button>${icon("plus")}${this.t("marker-add")}</button>
      </div>
      ${checkbox(this.t("marker-hide"), this.gmOnly, tick, "gm_only")}
    </form>`;
  }

  #set(text: string, present: boolean) {
    const { character, gmOnly } = this;
    return this.submit({ type: "set_marker", character, text, present, gm_only: gmOnly });
  }
}
