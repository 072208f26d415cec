import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { GM_NOTES_LENGTH } from "../../core/protocol/limits";
import { Draft, textField } from "../state/draft";
import { warning } from "../widgets/controls";
import { icon } from "../widgets/icons";
import { LiveQuery } from "../widgets/live-query";
import { TableElement, typed } from "../widgets/table-element";
import "../widgets/conflicts";

const FIELDS = [textField("text", "notes-page", GM_NOTES_LENGTH, true)];

/** The table's page of notes, which only GMs read. It is saved on leaving the field. */
@customElement("nb-gm-notes")
export class NbGmNotes extends TableElement {
  static override styles = css`
    :host { display: flex; flex-direction: column; gap: 6px; min-height: 0; padding: 8px; }
    textarea { flex: 1; padding: 8px; resize: none; }
  `;

  readonly #query = new LiveQuery<{ type: "get_gm_notes" }>(this);

  protected override draw() {
    const stored = this.#query.get({ type: "get_gm_notes" }, this.table.table);
    if (!stored) return warning(this.#query.error);
    const draft = new Draft(this.play, "log/gm-notes", FIELDS, { text: stored.text });
    const text = String(draft.values.text);
    const excess = text.length - GM_NOTES_LENGTH;
    const save = () => excess > 0 || this.#save(draft);
    return html`<h2 class="heading">${this.t("notes-page")}</h2>
      <nb-conflicts .play=${this.play} .draft=${draft}></nb-conflicts>
      <textarea name="gm-notes" aria-label=${this.t("notes-page")} placeholder=${this.t("notes-page-example")}
        .value=${live(text)} @input=${(event: Event) => draft.edit("text", typed(event))} @blur=${save}></textarea>
      ${warning(excess > 0 ? this.t("notes-too-long", { excess, limit: GM_NOTES_LENGTH }) : null)}
      <div class="line">
        <p class="grow small muted">${icon("hidden")} ${this.t("notes-page-hint")}</p>
        ${draft.empty ? nothing : this.button("ui-save", "check", save, "primary")}
        <p class="flag small" role="status" ?hidden=${!draft.empty || !text}>${icon("check")}${this.t("notes-saved")}</p>
      </div>`;
  }

  #save(draft: Draft): Promise<boolean> {
    return draft.save(async ({ values, replaces }, submit) => {
      const text = String(values.text);
      const receipt = await submit({
        type: "edit_gm_notes",
        text,
        replaces: String(replaces.text),
      });
      // The bridge answers in order, so the page has been read again once this has its answer.
      return receipt && this.play.sender.send({ type: "get_gm_notes" });
    });
  }
}
