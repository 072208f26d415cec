import { html } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { NbElement } from "../../../ui/element";
import { icon } from "../../../ui/icons";

/** Makes a new table from a file that was exported. */
@customElement("nb-restore-file")
export class NbRestoreFile extends NbElement {
  @state() private busy = false;
  @query("input") private input!: HTMLInputElement;

  protected override render(): unknown {
    return html`<button ?disabled=${this.busy} @click=${() => this.input.click()}>
        ${icon("upload")}${this.t(this.busy ? "backups-importing" : "backups-import")}
      </button>
      <input type="file" accept=".nocturne" hidden @change=${this.#restore}>`;
  }

  async #restore(): Promise<void> {
    const file = this.input.files?.[0];
    if (!file) return;
    this.busy = true;
    try {
      await this.client.call("tables", file);
      this.play.toasts.notify(this.t("backups-imported"));
    } catch (error) {
      this.play.toasts.error(error);
    }
    this.input.value = "";
    this.busy = false;
  }
}
