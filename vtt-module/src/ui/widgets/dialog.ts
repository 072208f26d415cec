import { type CSSResultGroup, css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { iconButton } from "./icons";
import { TableElement } from "./table-element";

/** The base of the elements that are a button and the modal dialog that it opens. Fires `close`. */
export class DialogElement extends TableElement {
  static override styles: CSSResultGroup = css`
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

  @state() protected open = false;

  protected show(): void {
    this.open = true;
  }

  protected close(): void {
    this.renderRoot.querySelector("dialog")?.close();
    // Its `close` event comes later, and a rendering meanwhile would open it again.
    this.open = false;
  }

  protected dialog(title: string, content: () => unknown) {
    if (!this.open) return nothing;
    const closed = () => {
      this.open = false;
      void this.focusOn("button");
      this.fire("close");
    };
    return html`<dialog aria-labelledby="title" @close=${closed}
      @keydown=${(event: Event) => event.stopPropagation()}>
      <div class="stack">
        <div class="line">
          <h2 id="title" class="grow">${title}</h2>
          ${iconButton("close", this.t("ui-close"), () => this.close())}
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
