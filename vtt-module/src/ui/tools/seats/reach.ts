import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { icon } from "../../icons";
import { LiveQuery } from "../../live-query";
import { Tool } from "../tool";

const OPEN_COMMAND = "nocturne serve --host 0.0.0.0";

/** Who can open an invitation and, for the owner, the public address that widens that. */
@customElement("nb-reach")
export class NbReach extends Tool {
  static override styles = css`
    .reach { display: grid; gap: 6px; }
    .reach > p.line { align-items: start; gap: 6px; }
    code { display: inline-block; overflow-wrap: anywhere; user-select: all; }
  `;

  @state() private saved = 0;

  readonly #reach = new LiveQuery<{ type: "get_reach" }>(this);

  protected override draw() {
    const reach = this.#reach.get({ type: "get_reach" }, this.client.welcome, this.saved);
    if (!reach) return nothing;
    const { exposure, address, chosen } = reach;
    return html`<div class="box reach small" data-exposure=${exposure}>
      <p class="line">${icon(exposure === "computer" ? "warning" : "people")}<b>${this.t(`seats-reach-${exposure}`)}</b></p>
      <p>${this.t("seats-address")} <code>${address}</code></p>
      ${exposure === "computer" ? html`<p>${this.t("seats-open-network")} <code>${OPEN_COMMAND}</code></p>` : nothing}
      ${exposure === "public" ? nothing : this.#tunnel(address)}
      ${this.client.welcome?.role === "owner" ? this.#form(chosen ? address : "") : nothing}
    </div>`;
  }

  #tunnel(address: string) {
    return html`<p>${this.t("seats-open-internet")}
      <code>cloudflared tunnel --url ${new URL(address).origin}</code></p>`;
  }

  #form(address: string) {
    return html`<form class="field" @submit=${this.#save}>
      <label class="label" for="url">${this.t("seats-public-address")}</label>
      <div class="line">
        <input id="url" name="url" class="grow" inputmode="url" autocomplete="off"
          placeholder="https://…" .value=${address} />
        <button>${this.t("seats-public-save")}</button>
      </div>
      <span class="hint">${this.t("seats-public-hint")}</span>
    </form>`;
  }

  async #save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const url = String(new FormData(event.target as HTMLFormElement).get("url"));
    if (!(await this.submit({ type: "set_address", url }))) return;
    this.saved += 1;
    this.play.toasts.notify(this.t("seats-public-saved"));
  }
}
