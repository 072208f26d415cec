import { html } from "lit";
import { customElement } from "lit/decorators.js";
import { parseLink } from "../../../core/link";
import { NbElement } from "../../../ui/widgets/element";
import { icon } from "../../../ui/widgets/icons";

/** The button that replaces the owner's link. Fires `new-secret`, which reaches the page. */
@customElement("nb-owner-link")
export class NbOwnerLink extends NbElement {
  protected override render() {
    return html`<div class="stack">
      <p class="muted">${this.t("owner-link-hint")}</p>
      <div><button @click=${this.#replace}>${icon("link")}${this.t("owner-link-replace")}</button></div>
    </div>`;
  }

  async #replace(): Promise<void> {
    if (!confirm(this.t("owner-link-confirm"))) return;
    const receipt = await this.play.sender.sendOnce({ type: "replace_owner_link" });
    const detail = parseLink(receipt?.link ?? "")?.secret;
    if (!detail) return;
    this.dispatchEvent(new CustomEvent("new-secret", { detail, bubbles: true, composed: true }));
  }
}
