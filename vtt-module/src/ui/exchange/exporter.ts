import { html, type PropertyValues } from "lit";
import { state } from "lit/decorators.js";
import type { Reply, Request } from "../../core/messages";
import { copyFrom } from "../widgets/clipboard";
import { warning } from "../widgets/controls";
import { DialogElement } from "../widgets/dialog";
import { download } from "../widgets/download";
import { LiveQuery } from "../widgets/live-query";

type ExportRequest = Extract<Request, { type: "get_sheet_export" | "get_log_export" }>;

/** Shows what the bridge has written, to be copied or downloaded. */
export abstract class Exporter<Sent extends ExportRequest> extends DialogElement {
  @state() protected error: string | null = null;
  /** The file whose text is in the clipboard. */
  @state() private copied: Reply<Sent> | null = null;
  protected file: Reply<Sent> | null = null;
  #query = new LiveQuery<Sent>(this);

  /** What to ask for, given the options as they stand. */
  protected abstract request(): Sent;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("open")) this.#query = new LiveQuery<Sent>(this);
    const file = this.open ? this.#query.get(this.request()) : null;
    if (file !== this.file) this.error = null;
    this.file = file;
  }

  protected preview() {
    return html`<textarea readonly rows="14" aria-label=${this.t("exchange-preview")}
      aria-busy=${!this.file} .value=${this.#written?.content ?? ""}></textarea>`;
  }

  protected foot(main = this.#copyButton()) {
    return html`${warning(this.error ?? this.#query.error)}
      <fieldset class="row foot" ?disabled=${!this.file}>
        ${main} ${this.button("exchange-download", "download", () => this.#download(), "grow")}
      </fieldset>`;
  }

  get #written() {
    return this.file as Reply<ExportRequest> | null;
  }

  #copyButton() {
    return html`<button type="button" name="exchange-copy" class="primary grow" aria-live="polite"
      @click=${this.#copy}>${this.t(this.file && this.copied === this.file ? "exchange-copied" : "exchange-copy")}</button>`;
  }

  async #copy(): Promise<void> {
    this.copied = (await copyFrom(this.renderRoot.querySelector("textarea"))) ? this.file : null;
    this.error = this.copied ? null : this.t("exchange-copy-by-hand");
  }

  #download(): void {
    if (!this.#written) return;
    download(this.#written.file_name, new Blob([this.#written.content]));
  }
}
