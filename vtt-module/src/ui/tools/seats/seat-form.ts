import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { SeatView } from "../../../core/protocol/received";
import { characterChecks } from "../controls";
import { Tool } from "../tool";

/** Names a player and gives them characters. For a new seat, it fires `added` with its id. */
@customElement("nb-seat-form")
export class NbSeatForm extends Tool {
  /** Null for a new one. */
  @property({ attribute: false }) seat: SeatView | null = null;

  @state() private draft: { name?: string; characters?: string[] } = {};

  protected override firstUpdated(): void {
    void this.focusOn("input");
  }

  protected override draw() {
    const { name, characters } = { name: "", characters: [], ...this.seat, ...this.draft };
    const edit = (changes: NbSeatForm["draft"]) => {
      this.draft = { ...this.draft, ...changes };
    };
    const held = new Set(this.seat?.characters);
    const playable = this.activeCharacters.filter(({ id, kind }) => kind === "pc" || held.has(id));
    const fields = html`
      ${this.nameField(name, (name) => edit({ name }), { label: "seats-name" })}
      ${
        this.seat?.role === "gm"
          ? nothing
          : html`${characterChecks(this.t("seats-characters"), playable, characters, (characters) => edit({ characters }))}
            <p class="hint">${this.t("seats-characters-hint")}</p>`
      }`;
    const accept = this.t(this.seat ? "ui-save" : "seats-add");
    return this.form(fields, accept, () => this.#save(name.trim(), characters));
  }

  async #save(name: string, characters: string[]): Promise<void> {
    const receipt = await this.submit(
      this.seat
        ? { type: "edit_seat", seat: this.seat.id, ...this.draft, name }
        : { type: "add_seat", name, characters },
    );
    if (!receipt) return;
    this.fire("done");
    if (!this.seat) this.fire("added", receipt.created?.[0]);
  }
}
