import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Reach, SeatView } from "../../core/protocol/received";
import { copyFrom } from "../widgets/clipboard";
import { warning } from "../widgets/controls";
import { TableElement } from "../widgets/table-element";
import { qrCode } from "./qr-code";

/** A link that has just been issued: to be copied, alone or in a message, or scanned. */
@customElement("nb-invitation")
export class NbInvitation extends TableElement {
  static override styles = css`
    .field.menu { gap: 6px; }
    .message { display: grid; grid-template: 1fr auto / 1fr auto; gap: 6px; }
    .qr { grid-area: 1 / 2 / 3; width: 147px; border: 1px solid var(--nb-line); }
    textarea { resize: none; font-size: 12.5px; line-height: 1.25; }
  `;

  @property({ attribute: false }) seat!: SeatView;
  @property() link = "";
  @property({ attribute: false }) reach: Reach | null = null;

  protected override firstUpdated(): void {
    void this.focusOn("button");
  }

  protected override draw() {
    const { name, role } = this.seat;
    // The address follows the bridge's, for a GM who invites first and opens the tunnel after.
    const link = this.link.replace(/^[^#]*/, (issued) => this.reach?.address ?? issued);
    const isPlayer = role === "player";
    return html`<div class="field menu">
      <div class="line">
        <input class="grow" name="link" readonly aria-label=${this.t("seats-link", { name })}
          .value=${link} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />
        ${this.button("seats-copy", "copy", () => this.#copy("input", "seats-copied"), "primary")}
      </div>
      ${isPlayer && this.reach ? this.#message(link, this.reach) : nothing}
      <span class="hint">${this.t(isPlayer ? "seats-link-hint" : "seats-gm-link-hint")}</span>
    </div>`;
  }

  #message(link: string, { exposure, chosen }: Reach) {
    if (exposure === "computer") return warning(this.t("invitation-closed"));
    const { name } = this.seat;
    const lines = [this.t("invitation-text", { name, table: this.table.table.name }), link];
    const throughNgrok = exposure === "public" && !chosen;
    if (throughNgrok) lines.push(this.t("invitation-ngrok"));
    if (exposure === "network") lines.push(this.t("invitation-network"));
    return html`<div class="message">
      <textarea readonly aria-label=${this.t("invitation-label", { name })} .value=${lines.join("\n")}></textarea>
      ${this.button("invitation-copy", "copy", () => this.#copy("textarea", "invitation-copied"))}
      ${qrCode(link, this.t("invitation-qr", { name }))}
    </div>`;
  }

  async #copy(field: "input" | "textarea", done: string): Promise<void> {
    const copied = await copyFrom(this.renderRoot.querySelector(field));
    this.play.toasts.notify(this.t(copied ? done : "seats-copy-yourself"));
  }
}
