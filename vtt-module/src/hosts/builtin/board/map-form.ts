import { css, html } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { MAP_SCALE } from "../../../core/protocol/limits";
import type { SceneView } from "../../../core/protocol/received";
import type { SetMap } from "../../../core/protocol/sent";
import { checkbox } from "../../../ui/widgets/controls";
import { NbElement } from "../../../ui/widgets/element";
import { drawing, icon } from "../../../ui/widgets/icons";
import type { BuiltinHost } from "../host";
import { uploadMap } from "./map-upload";
import { FLAG } from "./scene-marks";

/** A scene's image and scale. Each change shows at once, for all who see that scene. */
@customElement("nb-map-form")
export class NbMapForm extends NbElement {
  static override styles = css`
    .measure { display: flex; align-items: center; justify-content: space-between; gap: 8px; }
    .measure input { width: 88px; }
  `;

  @property({ attribute: false }) host!: BuiltinHost;
  @property({ attribute: false }) scene!: SceneView;
  @state() private uploading = false;
  @query("input[type=file]") private picker!: HTMLInputElement;

  protected override render(): unknown {
    const { map } = this.scene;
    return html`<div class="stack">
      <input type="file" accept="image/png,image/jpeg,image/webp,image/gif" hidden @change=${this.#upload}>
      <button class="primary" ?disabled=${this.uploading} @click=${() => this.picker.click()}>
        ${icon("upload")}${this.t(this.uploading ? "board-uploading" : "board-upload")}
      </button>
      <p class="hint">${this.t("board-upload-hint")}</p>
      ${this.#renderMeasure("columns", map.columns, 1)}
      ${this.#renderMeasure("metres_per_cell", map.metres_per_cell, 0.1)}
      ${checkbox(this.t("board-grid"), map.grid, (grid) => this.#set({ grid }))}
      <button @click=${() => this.host.setTool({ kind: "arrival" })}>${drawing(FLAG)}${this.t("board-arrival-move")}</button>
      <button ?hidden=${!map.image} @click=${this.#removeImage}>${icon("trash")}${this.t("board-remove-image")}</button>
    </div>`;
  }

  #renderMeasure(field: "columns" | "metres_per_cell", value: number, least: number): unknown {
    const change = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      if (input.reportValidity()) this.#set({ [field]: input.valueAsNumber });
    };
    return html`<label class="measure">
      ${this.t(`board-${field.replaceAll("_", "-")}`)}
      <input type="number" required min=${least} max=${MAP_SCALE} step="any" .value=${`${value}`} @change=${change}>
    </label>`;
  }

  #set(changes: Omit<SetMap, "type" | "id" | "scene">): void {
    void this.play.sender.send({ type: "set_map", scene: this.scene.id, ...changes });
  }

  async #upload(): Promise<void> {
    const file = this.picker.files?.[0];
    if (!file) return;
    this.uploading = true;
    await uploadMap(this.play, this.scene.id, file);
    this.uploading = false;
    this.picker.value = "";
  }

  #removeImage(): void {
    if (confirm(this.t("board-remove-image-confirm"))) this.#set({ image: null });
  }
}
