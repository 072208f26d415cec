import { html } from "lit";
import { customElement } from "lit/decorators.js";
import { TableElement } from "../widgets/table-element";

/** Corrects the date, without any time passing for the characters. */
@customElement("nb-set-date")
export class NbSetDate extends TableElement {
  protected override firstUpdated(): void {
    void this.focusOn("input");
  }

  protected override draw() {
    const field = html`<div class="field">
      <label>
        <span class="label">${this.t("clock-date")}</span>
        <input type="datetime-local" name="date" required max="9999-12-31T23:59"
          value=${this.table.clock} />
      </label>
      <span class="hint">${this.t("clock-correct-hint")}</span>
    </div>`;
    return this.form(field, this.t("clock-correct"), async () => {
      const date = `${this.renderRoot.querySelector("input")?.value}:00`;
      if (await this.submit({ type: "set_clock", date })) this.fire("done");
    });
  }
}
