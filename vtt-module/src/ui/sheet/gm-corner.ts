import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { NOTES_LENGTH } from "../../core/protocol/limits";
import type { CharacterView } from "../../core/protocol/received";
import { NbElement } from "../element";
import { icon } from "../icons";

/** What only a GM sees of a sheet: private notes, and what the players know. */
@customElement("nb-gm-corner")
export class NbGmCorner extends NbElement {
  static override styles = css`
    :host { display: grid; gap: 6px; padding: 8px 10px; border: 1px dashed var(--nb-ink); border-radius: var(--nb-radius); }
    textarea { width: 100%; }
    button { justify-self: start; }
  `;

  @property() character = "";

  /** Notes not yet stored: no update may overwrite them. */
  #typed: string | null = null;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    void this.#save();
  }

  protected override render() {
    const character = this.client.character(this.character);
    const sheet = this.play.sheets.get(this.character);
    if (!character || !sheet) return nothing;
    const typed = (event: Event) => {
      this.#typed = (event.target as HTMLTextAreaElement).value;
    };
    const archived = !character.archived;
    return html`<label>
        <span class="label">${icon("hidden")} ${this.t("ui-gm-notes")}</span>
        <textarea name="gm_notes" rows="3" maxlength=${NOTES_LENGTH} @input=${typed} @change=${this.#save}
          .value=${live(this.#typed ?? sheet.gm_notes ?? "")}></textarea>
      </label>
      ${character.kind === "npc" ? [this.#flag(character, "revealed"), this.#flag(character, "open")] : nothing}
      <button data-archive @click=${() => this.play.sender.send({ type: "edit_character", character: character.id, archived })}>
        ${icon("archive")}${this.t(archived ? "ui-archive" : "ui-unarchive")}
      </button>`;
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

  async #save(): Promise<void> {
    const { character, play } = this;
    const notes = this.#typed;
    if (
      notes === null ||
      !(await play.sender.send({ type: "edit_character", character, gm_notes: notes }))
    )
      return;
    await play.sheets.current(character);
    if (this.#typed === notes) this.#typed = null;
  }
}
