import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { copyFrom } from "../../../ui/widgets/clipboard";
import { NbElement } from "../../../ui/widgets/element";
import { icon, iconButton } from "../../../ui/widgets/icons";

const STEPS = [1, 2, 3, 4];

/** The downloads for PlanarAlly and Foundry, with the steps to install each. */
@customElement("nb-downloads")
export class NbDownloads extends NbElement {
  static override styles = css`
    section { padding: 20px; border-radius: var(--nb-radius); box-shadow: var(--nb-shadow); }
    h2 { font-size: 20px; }
    summary { padding: 4px 0; cursor: pointer; font-weight: 700; }
    ol { margin: 4px 0 10px; padding-left: 22px; list-style: decimal; }
    li { margin-bottom: 4px; }
    input { width: 100%; max-width: none; }
  `;

  protected override render() {
    return html`<section class="paper stack">
      <h2>${this.t("downloads-title")}</h2>
      <p class="muted">${this.t("downloads-hint")}</p>
      ${["planarally", "foundry"].map(
        (host) => html`<details data-host=${host}>
          <summary>${this.t(`downloads-${host}`)}</summary>
          <ol>${STEPS.map((step) => html`<li>${this.t(`downloads-${host}-${step}`)}</li>`)}</ol>
          <div class="stack">
            ${host === "foundry" ? this.#manifest() : nothing}
            <a class="button" href="modules/${host}" download>${icon("download")}${this.t(`downloads-${host}-file`)}</a>
          </div>
        </details>`,
      )}
    </section>`;
  }

  #manifest() {
    const address = new URL("modules/foundry/system.json", location.href).href;
    const copy = async () => {
      if (await copyFrom(this.renderRoot.querySelector("input"))) {
        this.play.toasts.notify(this.t("downloads-copied"));
      }
    };
    return html`<div class="line">
        <input class="grow" readonly aria-label=${this.t("downloads-manifest")} .value=${address} />
        ${iconButton("copy", this.t("downloads-copy"), copy)}
      </div>
      <p class="hint">${this.t("downloads-foundry-elsewhere")}</p>`;
  }
}
