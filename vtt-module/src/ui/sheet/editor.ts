import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import { NAME_LENGTH } from "../../core/protocol/limits";
import type { Form, Offer, Section, Sheet } from "../../core/protocol/received";
import type { Draft } from "../state/draft";
import { sheetKey } from "../state/drafts";
import { formOf, isAimed, openOptions } from "../state/intent";
import { notesFor } from "../state/rows";
import { NAME, saveSheet, sheetDraft } from "../state/sheet-draft";
import { NbElement } from "../widgets/element";
import type { FieldEdit } from "../widgets/form";
import { icon, iconButton } from "../widgets/icons";
import { LiveQuery } from "../widgets/live-query";
import "../widgets/conflicts";
import "../widgets/form";

/** Edits a sheet under live budgets and warnings, which makes it the guide to creation and to a
 * new level as well. It is open for as long as the character has a draft. */
@customElement("nb-sheet-editor")
export class NbSheetEditor extends NbElement {
  static override styles = css`
    :host { display: flex; flex-direction: column; min-height: 0; }
    .page { flex: 1; min-height: 0; padding: 0 12px 12px; overflow-y: auto; scroll-padding-block: 64px 12px; }
    .name { margin: 12px 0 16px; }
    .name input { font: 700 18px var(--nb-font-title); }
    footer { display: grid; gap: 6px; padding: 8px 12px; border-top: 1px solid var(--nb-edge); background: var(--nb-raised); }
    .warnings { display: grid; gap: 2px; max-height: 84px; overflow-y: auto; }
    .warnings .warning { color: var(--nb-partial); }
    footer > .row:last-child { justify-content: end; }
    footer .square { margin-right: auto; }
  `;

  @property({ attribute: false }) sheet!: Sheet;
  /** It hides the panel's tabs, and so has a button that fires `put-aside`, to leave it unsaved. */
  @property({ type: Boolean }) fullScreen = false;

  readonly #drafted = new LiveQuery<Extract<Request, { type: "get_sheet" }>>(this);

  /** The fields that have been edited since the editor opened. */
  readonly #edited = new Set<string>();

  #layout: readonly Section[] | null = null;

  get #key(): string {
    return sheetKey(this.sheet.character);
  }

  get #section(): string | undefined {
    return this.play.drafts.get(this.#key)?.section;
  }

  #draft(): Draft {
    return sheetDraft(this.play, this.sheet, this.#drafted.latest?.form.sections);
  }

  protected override async firstUpdated(): Promise<void> {
    const form = this.renderRoot.querySelector<NbElement>("nb-form");
    await form?.updateComplete;
    const section = this.#section;
    const start = section
      ? form?.shadowRoot?.querySelector(`[data-section="${section}"]`)
      : this.renderRoot.querySelector(".name");
    start?.scrollIntoView({ block: section ? "start" : "nearest" });
    // On a touch screen, a focused field would bring up a keyboard that hides half the form.
    const first = matchMedia("(pointer: fine)").matches ? "input, select, textarea" : "summary";
    start
      ?.querySelector<HTMLElement>(`:is(${first}):not(:disabled)`)
      ?.focus({ preventScroll: true });
  }

  protected override render() {
    const { sheet } = this;
    const draft = this.#draft();
    const { [NAME]: _, ...changes } = draft.changes;
    this.#drafted.get({ type: "get_sheet", character: sheet.character, draft: changes }, sheet);
    const known = this.#drafted.latest ?? sheet;
    const values = { ...sheet.values, ...this.#consequences(draft), ...changes };
    const notes = notesFor(known.form, known.values, values);
    const form = this.#withStableLayout({ ...known.form, notes });
    // Only the bridge works out budgets and warnings.
    const stale =
      this.client.status.state === "offline" &&
      Object.keys({ ...changes, ...this.play.drafts.saved(this.#key) }).length > 0;
    const named = (event: Event) => draft.edit(NAME, (event.target as HTMLInputElement).value);
    const edited = ({ detail }: CustomEvent<FieldEdit>) => draft.edit(detail.id, detail.value);
    return html`<div class="page">
        <div class="field name"><label>
          <span class="label">${this.t("ui-name")}</span>
          <input name="name" required autocomplete="off" maxlength=${NAME_LENGTH} @input=${named}
            .value=${draft.values[NAME]} />
        </label></div>
        <nb-form ?stale=${stale} .play=${this.play} .form=${form} .values=${values}
          .extra=${(section: Section) => this.#offers(form, section)} @edit=${edited}></nb-form>
      </div>
      <footer>
        ${stale ? html`<p class="small muted">${this.t("ui-sheet-unsent")}</p>` : this.#warnings(form)}
        <nb-conflicts .play=${this.play} .draft=${draft}></nb-conflicts>
        <div class="row">
          ${this.fullScreen ? iconButton("left", this.t("ui-put-aside"), () => this.fire("put-aside")) : nothing}
          <button @click=${() => draft.discard()}>${this.t("ui-cancel")}</button>
          <button class="primary" data-save ?disabled=${draft.saving} @click=${this.#saveAndClose}>
            ${icon("check")}${this.t("ui-save")}
          </button>
        </div>
      </footer>`;
  }

  /** A game may move or fold a section as a sheet gets finished, but not under the user's hands.
   * A folded one with nothing to edit is left out. */
  #withStableLayout(form: Form): Form {
    this.#layout ??= form.sections;
    const layout = this.#layout;
    const place = ({ id }: Section) => layout.findIndex((each) => each.id === id);
    const useful = ({ folded, fields }: Section) =>
      !folded || fields.some(({ widget }) => widget !== "figure");
    const sections = form.sections.filter(useful).map((section) => ({
      ...section,
      folded: section.id !== this.#section && (layout[place(section)] ?? section).folded,
    }));
    return { ...form, sections: sections.sort((a, b) => place(a) - place(b)) };
  }

  /** The other fields as saving would leave them: a new method clears the old roll, say. */
  #consequences(draft: Draft) {
    for (const id of Object.keys(draft.changes)) this.#edited.add(id);
    const values = Object.entries(this.#drafted.latest?.values ?? {});
    return Object.fromEntries(values.filter(([id]) => !this.#edited.has(id)));
  }

  #warnings({ warnings }: Form) {
    const { error } = this.#drafted;
    const all = [...(error ? [error] : []), ...warnings.map((text) => this.t(text))];
    return html`<div class="warnings small" role="status" aria-label=${this.t("ui-warnings")}
      tabindex="0" ?hidden=${!all.length}>
      ${all.map((text) => html`<p class="warning">${icon("warning")}${text}</p>`)}
    </div>`;
  }

  /** The rolls that creation calls for. They act on the stored sheet, so the draft is saved first. */
  #offers(form: Form, { id }: Section) {
    const offers = form.offers.filter((offer) => {
      const action = formOf({ form }, offer.action);
      const simple =
        action && !isAimed(action) && !action.test && !openOptions(action, offer).length;
      return simple && offer.anchor === `section.${id}`;
    });
    const take = async (offer: Offer) => {
      if (await this.#save()) await this.play.rolls.make(this.sheet.character, offer);
    };
    return offers.map(
      (offer) => html`<button class="extra" data-action=${offer.action} @click=${() => take(offer)}>
        ${this.t(offer.label)}
      </button>`,
    );
  }

  #save(): Promise<boolean> {
    return saveSheet(this.play, this.sheet.character, this.#draft());
  }

  async #saveAndClose(): Promise<void> {
    const [{ drafts }, key] = [this.play, this.#key];
    if ((await this.#save()) && !drafts.unsaved(key)) drafts.end(key);
  }
}
