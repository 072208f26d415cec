import { html } from "lit";
import { state } from "lit/decorators.js";
import type { Reply, Request } from "../../core/messages";
import { messageOf } from "../../core/refusal";
import { copyFrom } from "../clipboard";
import { download } from "../download";
import { warning } from "../tools/controls";
import { DialogTool } from "./dialog";

type ExportRequest = Extract<Request, { type: "get_sheet_export" | "get_log_export" }>;

/** Shows what the bridge has written, to be copied or downloaded. */
export abstract class Exporter<Sent extends ExportRequest> extends DialogTool {
  @state() protected file: Reply<Sent> | null = null;
  @state() protected error: string | null = null;
  @state() private copied = false;
  #asked: string | null = null;

  /** What to ask for, given the options as they stand. */
  protected abstract request(): Sent;

  protected override willUpdate(): void {
    const request = this.open ? this.request() : null;
    const key = request && JSON.stringify(request);
    if (key === this.#asked) return;
    this.#asked = key;
    this.file = this.error = null;
    this.copied = false;
    if (request) void this.#fetch(request, key);
  }

  protected preview() {
    return html`<textarea readonly rows="14" aria-label=${this.t("exchange-preview")}
      aria-busy=${!this.file} .value=${this.#written?.content ?? ""}></textarea>`;
  }

  protected foot(main = this.#copyButton()) {
    return html`${warning(this.error)}
      <fieldset class="row foot" ?disabled=${!this.file}>
        ${main} ${this.button("exchange-download", "download", () => this.#download(), "grow")}
      </fieldset>`;
  }

  get #written() {
    return this.file as Reply<ExportRequest> | null;
  }

  #copyButton() {
    return html`<button type="button" name="exchange-copy" class="primary grow" aria-live="polite"
      @click=${this.#copy}>${this.t(this.copied ? "exchange-copied" : "exchange-copy")}</button>`;
  }

  async #fetch(request: Sent, key: string | null): Promise<void> {
    try {
      const file = await this.client.request(request);
      if (key === this.#asked) this.file = file;
    } catch (error) {
      if (key === this.#asked) this.error = messageOf(error);
    }
  }

  async #copy(): Promise<void> {
    this.copied = await copyFrom(this.renderRoot.querySelector("textarea"));
    this.error = this.copied ? null : this.t("exchange-copy-by-hand");
  }

  #download(): void {
    if (!this.#written) return;
    download(this.#written.file_name, new Blob([this.#written.content]));
  }
}
