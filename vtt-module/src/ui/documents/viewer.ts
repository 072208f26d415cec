import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { focusedElement, NbElement } from "../widgets/element";
import { iconButton } from "../widgets/icons";

/** Whether the user is typing in the page itself, rather than in a dialog. */
function isTypingInPage(): boolean {
  const focused = focusedElement();
  for (let at = focused; at; at = (at.getRootNode() as ShadowRoot).host) {
    if (at.closest("dialog:modal")) return false;
  }
  return !!focused?.matches("input, textarea, [contenteditable]");
}

/** The open document, over the whole page and any dialog. For someone who is typing it is a mere
 * popover, which leaves them the keyboard. */
@customElement("nb-document-viewer")
export class NbDocumentViewer extends NbElement {
  static override styles = css`
    dialog[popover] {
      max-width: none; max-height: none;
      display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); place-items: center;
      width: 100%; height: 100%; padding: 8px; border: 0; background: #0b0c0fd9; color: inherit; pointer-events: auto;
    }
    article {
      display: flex; flex-direction: column; min-width: min(100%, 420px); max-width: min(100%, 1200px); max-height: 100%;
      border-radius: var(--nb-radius); box-shadow: var(--nb-shadow); overflow-wrap: anywhere;
    }
    header { display: flex; align-items: center; gap: 8px; margin: 0 8px 0 20px; padding: 8px 0; border-bottom: 3px double var(--nb-accent); }
    h2 { color: var(--nb-accent); font-size: 21px; }
    .body { display: grid; grid-template-columns: minmax(0, 1fr); grid-auto-rows: max-content; gap: 14px; padding: 16px 20px 20px; overflow: auto; outline-offset: -2px; }
    .picture { justify-self: center; max-width: 100%; padding: 0; border: 0; cursor: zoom-in; }
    img { max-width: 100%; max-height: calc(100dvh - 130px); }
    .picture.whole { justify-self: start; max-width: none; cursor: zoom-out; }
    .whole img { max-width: none; max-height: none; }
    .text { max-width: 68ch; font-size: 17px; line-height: 1.5; white-space: pre-wrap; }
  `;

  protected override render() {
    const { documents } = this.play;
    const { opened } = documents;
    if (!opened) return nothing;
    const text = documents.textOf(opened.id);
    const close = () => documents.open(null);
    return html`<dialog popover aria-labelledby="title" @close=${close}
      @click=${({ target, currentTarget }: Event) => target === currentTarget && close()}
      @beforetoggle=${({ newState }: ToggleEvent) => newState === "closed" && close()}>
      ${keyed(
        opened.id,
        html`<article class="paper">
          <header><h2 id="title" class="grow">${opened.title}</h2>${iconButton("close", this.t("ui-close"), close)}</header>
          <div class="body" tabindex="0">
            ${opened.image ? this.#picture(opened.image) : nothing}
            ${text === "" ? nothing : html`<p class="text">${text ?? this.t("documents-loading")}</p>`}
          </div>
        </article>`,
      )}
    </dialog>`;
  }

  /** A click shows the picture at its full size, and another fits it again. */
  #picture(image: string) {
    const url = this.client.imageUrl(image);
    const offline = this.client.status.state === "offline";
    if (!url)
      return html`<p class="muted">${this.t(offline ? "documents-picture-later" : "documents-loading")}</p>`;
    const zoom = ({ currentTarget }: Event) => (currentTarget as Element).classList.toggle("whole");
    return html`<button class="picture" aria-label=${this.t("documents-zoom")} @click=${zoom}><img alt="" src=${url}></button>`;
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector("dialog");
    if (!dialog || !this.isConnected || dialog.matches(":modal, :popover-open")) return;
    if (isTypingInPage()) {
      // A dialog takes the focus as it opens, unless it is inert.
      dialog.inert = true;
      dialog.showPopover();
      dialog.inert = false;
    } else {
      dialog.showModal();
      // The arrows then scroll the text.
      dialog.querySelector<HTMLElement>(".body")?.focus();
    }
  }
}
