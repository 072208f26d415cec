import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Link } from "../../../core/link";
import { Refusal } from "../../../core/refusal";
import { OTHER_TABLE, pair } from "../pairing";
import { SessionElement } from "./element";

/** Asks the GM for their link, and says why one will not do. */
@customElement("nb-foundry-link")
export class NbFoundryLink extends SessionElement {
  @state() private refused: { link: Link; error: Error } | null = null;
  @state() private trying = false;

  protected override render() {
    const { link, error } = this.refused ?? {};
    const other = link && error instanceof Refusal && error.code === OTHER_TABLE;
    return html`<div class="stack" aria-busy=${this.trying}>
      <p>${this.t("foundry-paste")}</p>
      <nb-link-prompt hint="foundry-paste-hint" .translator=${this.client.translator}
        @link=${({ detail }: CustomEvent<Link>) => this.#try(detail, false)}></nb-link-prompt>
      ${error ? html`<p class="warning" role="alert">${error.message}</p>` : nothing}
      ${other ? html`<button class="danger" @click=${() => this.#try(link, true)}>${this.t("foundry-switch")}</button>` : nothing}
    </div>`;
  }

  async #try(link: Link, switching: boolean): Promise<void> {
    if (this.trying) return;
    this.trying = true;
    this.refused = null;
    await pair(link, { switching }).catch((error) => {
      this.refused = { link, error };
    });
    this.trying = false;
  }
}
