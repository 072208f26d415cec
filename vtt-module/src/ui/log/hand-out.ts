import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { NbElement } from "../widgets/element";
import { icon } from "../widgets/icons";

/** The open hand-out, over the whole page. It is a popover rather than a dialog, so that it does not
 * take the keyboard from someone who is typing. */
@customElement("nb-hand-out")
export class NbHandOut extends NbElement {
  static override styles = css`
    [popover] {
      width: 100%; height: 100%; padding: 12px; border: 0;
      background: #0b0c0ff2; color: #fff; cursor: zoom-out; pointer-events: auto;
    }
    figure { display: grid; grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr); place-items: center; gap: 10px; height: 100%; }
    img { width: 100%; height: 100%; object-fit: contain; }
    figcaption { max-width: 70ch; max-height: 25vh; overflow-y: auto; font-size: 17px; overflow-wrap: anywhere; white-space: pre-wrap; }
  `;

  protected override render() {
    const { handOuts } = this.play;
    const card = handOuts.opened;
    if (!card) return nothing;
    const url = this.client.imageUrl(card.note.image);
    const close = () => handOuts.open(null);
    return html`<div popover role="dialog" aria-labelledby="caption" @click=${close}
      @toggle=${({ newState }: ToggleEvent) => newState === "closed" && close()}>
      <figure>
        ${url ? html`<img alt="" src=${url}>` : html`<p>${this.t("notes-loading")}</p>`}
        <button>${icon("close")}${this.t("ui-close")}</button>
        <figcaption id="caption" tabindex="0">${this.t(card.title)}</figcaption>
      </figure>
    </div>`;
  }

  protected override updated(): void {
    if (this.isConnected) this.renderRoot.querySelector<HTMLElement>("[popover]")?.showPopover();
  }
}
