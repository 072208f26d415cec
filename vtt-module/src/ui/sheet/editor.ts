import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import { NAME_LENGTH } from "../../core/protocol/limits";
import type { Form, Offer, Section, Sheet } from "../../core/protocol/received";
import { NbElement } from "../element";
import type { FieldEdit } from "../fields/form";
import { icon } from "../icons";
import { LiveQuery } from "../live-query";
import type { Draft } from "../play/drafts";
import { formOf, openOptions } from "../play/intent";
import "../fields/form";
import "../log/latest-card";

/** Edits a sheet under live budgets and warnings, which makes it the guide to creation and to a
 * new level as well. It is open for as long as the character has a draft. */
@customElement("nb-sheet-editor")
export class NbSheetEditor extends NbElement {
  static override styles = css`
    :host { display: flex; flex-direction: column; min-height: 0; }
    .page { flex: 1; min-height: 0; padding: 0 12px 12px; overflow-y: var(--nb-scroll, auto); }
    .name { margin: 12px 0 16px; }
    .name input { font: 700 18px var(--nb-font-title); }
    footer { position: sticky; z-index: 2; bottom: 0; display: grid; gap: 6px; padding: 8px 12px; border-top: 1px solid var(--nb-edge); background: var(--nb-raised); }
    nb-latest-card { position: static; margin: -9px -12px 0; }
    .warnings { display: grid; gap: 2px; max-height: 84px; overflow-y: auto; }
    .warnings .warning { color: var(--nb-partial); }
    footer > .row:last-child { justify-content: end; }
  `;

  @property({ attribute: false }) sheet!: Sheet;
  @property({ attribute: false }) draft!: Draft;
  /** The page itself shows the latest card. */
  @property({ type: Boolean }) docked = false;
  @state() private saving = false;

  readonly #drafted = new LiveQuery<Extract<Request, { type: "get_sheet" }>>(this);

  /** The fields that have been edited since the editor opened. */
  readonly #edited = new Set<string>();

  #layout: readonly Section[] | null = null;

  protected override async firstUpdated(): Promise<void> {
    const form = this.renderRoot.querySelector<NbElement>("nb-form");
    await form?.updateComplete;
    const { section } = this.draft;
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
    const { sheet, draft } = this;
    this.#drafted.get(
      { type: "get_sheet", character: sheet.character, draft: draft.values },
      sheet,
    );
    const form = this.#withStableLayout((this.#drafted.latest ?? sheet).form);
    const named = (event: Event) => {
      draft.name = (event.target as HTMLInputElement).value;
    };
    const edited = ({ detail }: CustomEvent<FieldEdit>) => {
      draft.edit(sheet, detail.id, detail.value);
      this.requestUpdate();
    };
    return html`<div class="page">
        <div class="field name"><label>
          <span class="label">${this.t("ui-name")}</span>
          <input name="name" required autocomplete="off" maxlength=${NAME_LENGTH} @input=${named}
            .value=${draft.name ?? this.client.character(sheet.character)?.name ?? ""} />
        </label></div>
        <nb-form .play=${this.play} .form=${form} .values=${{ ...sheet.values, ...this.#consequences(), ...draft.values }}
          .extra=${(section: Section) => this.#offers(form, section)} @edit=${edited}></nb-form>
      </div>
      <footer>
        ${this.docked ? nothing : html`<nb-latest-card .play=${this.play}></nb-latest-card>`}
        ${this.#warnings(form)} ${this.#conflicts(form)}
        <div class="row">
          <button @click=${this.#discard}>${this.t("ui-cancel")}</button>
          <button class="primary" data-save ?disabled=${this.saving} @click=${this.#saveAndClose}>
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
      folded: section.id !== this.draft.section && (layout[place(section)] ?? section).folded,
    }));
    return { ...form, sections: sections.sort((a, b) => place(a) - place(b)) };
  }

  /** The other fields as saving would leave them: a new method clears the old roll, say. */
  #consequences() {
    for (const id of Object.keys(this.draft.values)) this.#edited.add(id);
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

  #conflicts({ sections }: Form) {
    const { sheet, draft } = this;
    const ids = draft.conflicts(sheet);
    if (!ids.length || this.saving) return nothing;
    const fields = sections
      .flatMap((section) => section.fields)
      .filter(({ id }) => ids.includes(id));
    const settle = (how: () => void) => () => {
      how();
      this.requestUpdate();
    };
    return html`<div class="row small" role="alert">
      <p class="warning">${icon("warning")}
        ${this.t("ui-conflict", { fields: fields.map(({ label }) => this.t(label)).join(", ") })}</p>
      <button data-insist @click=${settle(() => draft.keepMine(sheet))}>${this.t("ui-conflict-mine")}</button>
      <button @click=${settle(() => draft.drop(ids))}>${this.t("ui-conflict-theirs")}</button>
    </div>`;
  }

  /** The rolls that creation calls for. They act on the stored sheet, so the draft is saved first. */
  #offers(form: Form, { id }: Section) {
    const offers = form.offers.filter((offer) => {
      const action = formOf({ form }, offer.action);
      const simple =
        action?.targets === "none" && !action.test && !openOptions(action, offer).length;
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

  async #save(): Promise<boolean> {
    const { draft, play } = this;
    const { character } = this.sheet;
    const { name, values, replaces } = draft;
    if (draft.empty) return true;
    if (name?.trim() === "") {
      play.toasts.error(this.t("ui-name-needed"));
      return false;
    }
    this.saving = true;
    const receipt = await play.sender.send({
      type: "edit_character",
      character,
      name: name?.trim(),
      values,
      replaces,
    });
    if (receipt) {
      await play.sheets.current(character);
      draft.stored({ name, values });
    }
    this.saving = false;
    return receipt !== null;
  }

  async #saveAndClose(): Promise<void> {
    if ((await this.#save()) && this.draft.empty) this.play.drafts.end(this.sheet.character);
  }

  #discard(): void {
    const { play, draft } = this;
    const { character } = this.sheet;
    this.play.drafts.end(this.sheet.character);
    if (draft.empty) return;
    const offer = { label: this.t("ui-resume"), accept: () => play.drafts.start(character, draft) };
    play.toasts.show({ kind: "notice", message: this.t("ui-discarded"), offer });
  }
}
