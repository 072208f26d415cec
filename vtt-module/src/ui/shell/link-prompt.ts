import { css, html, LitElement } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type Link, parseLink } from "../../core/link";
import type { Translator } from "../../core/translator";
import { warning } from "../widgets/controls";
import { SHORTCUT_EVENTS } from "../widgets/element";
import { sharedStyles } from "../widgets/styles";

/** Asks for a seat's link, and fires `link` with it once it reads as one. */
@customElement("nb-link-prompt")
export class NbLinkPrompt extends LitElement {
  static override styles = [sharedStyles, css`input { width: 100%; }`];

  @property({ attribute: false }) translator!: Translator;
  /** The key of the message that says where to find a link. */
  @property() hint = "link-hint";
  @state() private fault: string | null = null;

  constructor() {
    super();
    for (const type of SHORTCUT_EVENTS)
      this.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }

  protected override render() {
    const { translator, fault } = this;
    if (!translator) return null;
    const edited = () => {
      this.fault = null;
    };
    return html`<form class="stack" @submit=${this.#submit}>
      <div class="field">
        <label>
          <span class="label">${translator.t("link-label")}</span>
          <input name="link" inputmode="url" autocomplete="off" spellcheck="false" placeholder="http://…/#…"
            aria-invalid=${fault !== null} aria-describedby="help" @input=${edited} />
        </label>
        <div id="help">${fault ? warning(translator.t(fault)) : html`<span class="hint">${translator.t(this.hint)}</span>`}</div>
      </div>
      <button class="primary">${translator.t("link-join")}</button>
    </form>`;
  }

  #submit(event: Event): void {
    event.preventDefault();
    const text = this.renderRoot.querySelector("input")?.value ?? "";
    // A link is often copied with the words or the brackets around it.
    const address = /https?:\/\/[^\s<>"»]*[^\s<>"».,;!)]/i.exec(text)?.[0];
    const link = address && parseLink(address);
    if (link) {
      this.dispatchEvent(
        new CustomEvent<Link>("link", { detail: link, bubbles: true, composed: true }),
      );
    } else {
      this.fault = address ? "link-incomplete" : "link-not-one";
    }
  }
}
