import { html, type PropertyValues } from "lit";
import { state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Reply, Request } from "../../core/messages";
import { copyFrom } from "../widgets/clipboard";
import { warning } from "../widgets/controls";
import { DialogElement } from "../widgets/dialog";
import { download } from "../widgets/download";
import { LiveQuery } from "../widgets/live-query";
import { typed } from "../widgets/table-element";

type ExportRequest = Extract<Request, { type: "get_sheet_export" | "get_log_export" }>;

/** Shows what the bridge has written, to be copied or downloaded. */
export abstract class Exporter<Sent extends ExportRequest> extends DialogElement {
  @state() protected error: string | null = null;
  /** The text that is in the clipboard. */
  @state() private copied: string | null = null;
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

  /** What is shown, copied and downloaded. */
  protected get content(): string {
    return this.#written?.content ?? "";
  }

  /** With `edit`, the text can be typed in. */
  protected preview(edit?: (text: string) => void) {
    return html`<textarea ?readonly=${!edit || !this.file} rows="14" aria-label=${this.t("exchange-preview")}
      aria-busy=${!this.file} .value=${live(this.content)} @input=${(event: Event) => edit?.(typed(event))}></textarea>`;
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
      @click=${this.#copy}>${this.t(this.copied === this.content ? "exchange-copied" : "exchange-copy")}</button>`;
  }

  async #copy(): Promise<void> {
    this.copied = (await copyFrom(this.renderRoot.querySelector("textarea"))) ? this.content : null;
    this.error = this.copied ? null : this.t("exchange-copy-by-hand");
  }

  #download(): void {
    if (!this.#written) return;
    download(this.#written.file_name, new Blob([this.content]));
  }
}
