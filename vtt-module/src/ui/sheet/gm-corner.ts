import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { DESCRIPTION_LENGTH, NAME_LENGTH, NOTES_LENGTH } from "../../core/protocol/limits";
import type { CharacterView } from "../../core/protocol/received";
import { Draft, textField } from "../state/draft";
import { NbElement } from "../widgets/element";
import { icon } from "../widgets/icons";
import "../widgets/conflicts";

const FIELDS = [
  textField("public_name", "public-name", NAME_LENGTH),
  textField("public_description", "public-description", DESCRIPTION_LENGTH, true),
  textField("gm_notes", "ui-gm-notes", NOTES_LENGTH, true),
];

/** What only a GM sees of a sheet: private notes, and what the players know. */
@customElement("nb-gm-corner")
export class NbGmCorner extends NbElement {
  static override styles = css`
    :host { display: grid; gap: 6px; padding: 8px 10px; border: 1px dashed var(--nb-ink); border-radius: var(--nb-radius); }
    textarea, [name="public_name"] { width: 100%; }
    .row { justify-content: space-between; }
  `;

  @property() character = "";

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#saveUnlessInConflict();
  }

  protected override render() {
    const character = this.client.character(this.character);
    const draft = this.#draft();
    if (!character || !draft) return nothing;
    const typed = ({ target }: Event) => {
      const { name, value } = target as HTMLInputElement;
      draft.edit(name, value);
    };
    const archived = !character.archived;
    return html`<label ?hidden=${character.kind === "pc" && !character.public_name}>
        <span class="label">${icon("eye")} ${this.t("public-name")}</span>
        <input name="public_name" autocomplete="off" maxlength=${NAME_LENGTH} placeholder=${this.t("public-name-hint")}
          @input=${typed} @change=${this.#saveUnlessInConflict} .value=${live(draft.values.public_name)}>
      </label>
      <label>
        <span class="label">${icon("eye")} ${this.t("public-description")}</span>
        <textarea name="public_description" rows="2" maxlength=${DESCRIPTION_LENGTH} @input=${typed} @change=${this.#saveUnlessInConflict}
          .value=${live(draft.values.public_description)}></textarea>
      </label>
      <label>
        <span class="label">${icon("hidden")} ${this.t("ui-gm-notes")}</span>
        <textarea name="gm_notes" rows="3" maxlength=${NOTES_LENGTH} @input=${typed} @change=${this.#saveUnlessInConflict}
          .value=${live(draft.values.gm_notes)}></textarea>
      </label>
      <nb-conflicts .play=${this.play} .draft=${draft} @settled=${this.#saveUnlessInConflict}></nb-conflicts>
      ${character.kind === "npc" ? [this.#flag(character, "revealed"), this.#flag(character, "open")] : nothing}
      <div class="row">
        <button data-archive @click=${() => this.play.sender.send({ type: "edit_character", character: character.id, archived })}>
          ${icon("archive")}${this.t(archived ? "ui-archive" : "ui-unarchive")}
        </button>
        <button class="primary" data-save-notes ?hidden=${draft.empty} @click=${() => this.#save(draft)}>${this.t("ui-save")}</button>
      </div>`;
  }

  #flag(character: CharacterView, flag: "revealed" | "open") {
    const toggle = () =>
      this.play.sender.send({
        type: "edit_character",
        character: character.id,
        [flag]: !character[flag],
      });
    return html`<label class="flag">
      <input type="checkbox" name=${flag} .checked=${live(character[flag] ?? false)} @change=${toggle} />
      ${this.t(`ui-npc-${flag}`)}
    </label>`;
  }

  #draft(): Draft | null {
    const { character, play } = this;
    const sheet = play.sheets.get(character);
    const { public_name = "", public_description = "" } = this.client.character(character) ?? {};
    const stored = { public_name, public_description, gm_notes: sheet?.gm_notes ?? "" };
    return sheet && new Draft(play, `sheet/notes/${character}`, FIELDS, stored);
  }

  #saveUnlessInConflict(): void {
    const draft = this.#draft();
    if (draft && !draft.conflicts.length) void this.#save(draft);
  }

  #save(draft: Draft): Promise<boolean> {
    const { character, play } = this;
    return draft.save(async ({ values, replaces }, submit) => {
      const receipt = await submit({
        type: "edit_character",
        character,
        ...values,
        replaces,
      });
      await play.sheets.current(character);
      return receipt;
    });
  }
}
