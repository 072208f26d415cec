import { css, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { NbElement } from "../../../ui/element";
import { icon } from "../../../ui/icons";
import { checkbox } from "../../../ui/tools/controls";
import { uploadMap } from "./board";

/** The map's image and scale. Each change shows at once, for everyone. */
@customElement("nb-map-form")
export class NbMapForm extends NbElement {
  static override styles = css`
    .measure { display: flex; align-items: center; justify-content: space-between; gap: 8px; }
    .measure input { width: 88px; }
  `;

  @state() private uploading = false;
  @query("input[type=file]") private picker!: HTMLInputElement;

  protected override render(): unknown {
    const map = this.client.table?.map;
    if (!map) return nothing;
    const setGrid = (grid: boolean) => this.play.sender.send({ type: "set_map", grid });
    return html`<div class="stack">
      <input type="file" accept="image/png,image/jpeg,image/webp,image/gif" hidden @change=${this.#upload}>
      <button class="primary" ?disabled=${this.uploading} @click=${() => this.picker.click()}>
        ${icon("upload")}${this.t(this.uploading ? "board-uploading" : "board-upload")}
      </button>
      <p class="hint">${this.t("board-upload-hint")}</p>
      ${this.#renderMeasure("columns", map.columns, 1)}
      ${this.#renderMeasure("metres_per_cell", map.metres_per_cell, 0.1)}
      ${checkbox(this.t("board-grid"), map.grid, setGrid)}
      <button ?hidden=${!map.image} @click=${this.#removeImage}>${icon("trash")}${this.t("board-remove-image")}</button>
    </div>`;
  }

  #renderMeasure(field: "columns" | "metres_per_cell", value: number, least: number): unknown {
    const change = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.reportValidity())
        void this.play.sender.send({ type: "set_map", [field]: input.valueAsNumber });
    };
    return html`<label class="measure">
      ${this.t(`board-${field.replaceAll("_", "-")}`)}
      <input type="number" required min=${least} max="1000" step="any" .value=${`${value}`} @change=${change}>
    </label>`;
  }

  async #upload(): Promise<void> {
    const file = this.picker.files?.[0];
    if (!file) return;
    this.uploading = true;
    await uploadMap(this.play, file);
    this.uploading = false;
    this.picker.value = "";
  }

  #removeImage(): void {
    if (confirm(this.t("board-remove-image-confirm")))
      void this.play.sender.send({ type: "set_map", image: null });
  }
}
