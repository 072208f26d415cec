import { type CSSResultGroup, css, html, nothing, type PropertyValues } from "lit";
import { state } from "lit/decorators.js";
import type { Reply, Request } from "../../core/messages";
import { copyFrom } from "../clipboard";
import { download } from "../download";
import { iconButton } from "../icons";
import { LiveQuery } from "../live-query";
import { warning } from "../tools/controls";
import { Tool } from "../tools/tool";

const dialogStyles = css`
  dialog {
    width: min(620px, 100vw - 16px); max-width: none; max-height: calc(100dvh - 16px);
    padding: 12px; border: 1px solid var(--nb-edge); border-radius: var(--nb-radius);
    background: var(--nb-paper); color: inherit; box-shadow: var(--nb-shadow);
  }
  dialog::backdrop { background: #0008; }
  dialog > .stack { background: inherit; }
  textarea { width: 100%; font: 13px/1.35 ui-monospace, Consolas, monospace; }
  .foot { margin-bottom: -12px; }
`;

/** A button that opens a window over the table, since a panel is too narrow for a whole post. */
export class DialogTool extends Tool {
  @state() protected open = false;

  protected static override finalizeStyles(styles?: CSSResultGroup) {
    // biome-ignore lint/complexity/noThisInStatic: Lit calls this on each subclass.
    return super.finalizeStyles([dialogStyles, styles ?? []]);
  }

  protected show(): void {
    this.open = true;
  }

  protected close(): void {
    this.renderRoot.querySelector("dialog")?.close();
  }

  protected dialog(title: string, content: () => unknown) {
    if (!this.open) return nothing;
    const closed = () => {
      this.open = false;
      void this.focusOn("button");
    };
    return html`<dialog aria-labelledby="title" @close=${closed}
      @keydown=${(event: Event) => event.stopPropagation()}>
      <div class="stack">
        <div class="line">
          <h2 id="title" class="grow">${title}</h2>
          ${iconButton("close", this.t("exchange-close"), () => this.close())}
        </div>
        ${content()}
      </div>
    </dialog>`;
  }

  /** Buttons of which one is pressed. Each is named by the message `<prefix>-<value>`. */
  protected options<Value extends string>(
    prefix: string,
    values: readonly Value[],
    chosen: Value,
    choose: (value: Value) => void,
  ) {
    return html`<div class="row" role="group" aria-label=${this.t(prefix)}>
      ${values.map(
        (value) => html`<button type="button" name=${value} aria-pressed=${value === chosen}
          @click=${() => choose(value)}>${this.t(`${prefix}-${value}`)}</button>`,
      )}
    </div>`;
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector("dialog");
    if (dialog && !dialog.open && this.isConnected) dialog.showModal();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.open = false;
  }
}

type ExportRequest = Extract<Request, { type: "get_sheet_export" | "get_log_export" }>;

/** Shows what the bridge has written, to be copied or downloaded. */
export abstract class Exporter<Sent extends ExportRequest> extends DialogTool {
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
