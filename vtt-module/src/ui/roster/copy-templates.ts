import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import type { OfferedTemplate } from "../../core/protocol/received";
import { checkbox, toggled, warning } from "../widgets/controls";
import { DialogElement } from "../widgets/dialog";
import { LiveQuery } from "../widgets/live-query";
import { typed } from "../widgets/table-element";

/** Brings templates from another of the owner's tables. Fires `copied` with the first one's id. */
@customElement("nb-copy-templates")
export class NbCopyTemplates extends DialogElement {
  @state() private source = "";
  /** Null for all those that would replace none. */
  @state() private chosen: readonly string[] | null = null;

  readonly #offer = new LiveQuery<Extract<Request, { type: "get_templates" }>>(this);

  protected override draw() {
    if (this.client.welcome?.role !== "owner") return nothing;
    return html`${this.button("copy-templates", "download", () => this.show(), "quiet")}
      ${this.dialog(this.t("copy-templates-title"), () => this.#content())}`;
  }

  #content() {
    const tables = this.#offer.latest?.tables;
    const source = this.source || tables?.[0]?.id || null;
    const answer = this.#offer.get({ type: "get_templates", source }, this.table.characters);
    const problem = warning(this.#offer.error);
    if (!source)
      return [problem, tables && html`<p class="empty">${this.t("copy-templates-no-table")}</p>`];
    const templates = answer?.templates ?? [];
    const chosen = this.chosen ?? templates.filter(({ replaces }) => !replaces).map(({ id }) => id);
    const choose = (event: Event) => {
      [this.source, this.chosen] = [typed(event), null];
    };
    return html`<div class="field"><label>
        <span class="label">${this.t("copy-templates-source")}</span>
        <select name="source" @change=${choose}>
          ${tables?.map(({ id, name }) => html`<option value=${id} ?selected=${id === source}>${name}</option>`)}
        </select>
      </label></div>
      ${problem}
      ${answer && !templates.length ? html`<p class="empty">${this.t("copy-templates-none")}</p>` : nothing}
      <ul>${templates.map((each) => this.#template(each, chosen))}</ul>
      <div class="row foot">
        <button type="button" class="primary grow" data-confirm ?disabled=${!chosen.length}
          @click=${() => this.#copy(source, chosen)}>${this.t("copy-templates-accept", { count: chosen.length })}</button>
      </div>`;
  }

  #template({ id, name, replaces }: OfferedTemplate, chosen: readonly string[]) {
    const label = html`${name}${replaces ? html` <i class="small muted">${this.t("copy-templates-replaces")}</i>` : nothing}`;
    return html`<li>${checkbox(label, chosen.includes(id), () => {
      this.chosen = toggled(chosen, id);
    })}</li>`;
  }

  async #copy(source: string, templates: readonly string[]): Promise<void> {
    const receipt = await this.submit({
      type: "copy_templates",
      source,
      templates: [...templates],
    });
    this.close();
    if (!receipt) return;
    this.chosen = null;
    this.play.toasts.notify(this.t("copy-templates-done", { count: templates.length }));
    this.fire("copied", receipt.created?.[0]);
  }
}
