import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import type { CharacterView } from "../../core/protocol/received";
import { fightingIds } from "../../core/table";
import { hiddenChip } from "../widgets/character-button";
import {
  checkAll,
  checkbox,
  type Records,
  sharedFields,
  toggled,
  withEdit,
} from "../widgets/controls";
import { TableElement, typed } from "../widgets/table-element";
import { sharedInitiativeControl, sharesInitiative } from "./shared-initiative";

export type Occasion = "start" | "join" | "round";

/** Who enters the fight or the next round, how, and with which die if it was rolled by hand. */
@customElement("nb-entrants")
export class NbEntrants extends TableElement {
  static override styles = css`
    li > .row > .flag, .side > .flag { flex: 1 1 110px; overflow-wrap: anywhere; }
    .side { padding-bottom: 4px; border-bottom: 1px solid var(--nb-edge); }
    .face { width: 60px; }
  `;

  @property() occasion: Occasion = "start";
  /** Who is ticked to begin with. */
  @property({ attribute: false }) proposed: readonly string[] = [];

  @state() private ticked: readonly string[] | null = null;
  @state() private options: Records = {};
  readonly #faces = new Map<string, number>();

  protected override firstUpdated(): void {
    void this.focusOn("input");
  }

  get #chosen(): readonly string[] {
    return this.ticked ?? this.proposed;
  }

  #choose(chosen: readonly string[]): void {
    this.ticked = chosen;
  }

  protected override draw() {
    const fighting = fightingIds(this.table);
    const candidates = this.activeCharacters.filter(
      ({ id, dead }) => !dead && fighting.has(id) === (this.occasion === "round"),
    );
    const entering = candidates
      .map(({ id }) => id)
      .filter((id) => this.occasion === "round" || this.#chosen.includes(id));
    const fields = html`
      ${(["pc", "npc"] as const).map((side) =>
        this.#side(
          side,
          candidates.filter(({ kind }) => kind === side),
        ),
      )}
      ${this.occasion === "start" ? sharedInitiativeControl(this, candidates) : nothing}
      <p class="hint">${this.t(candidates.length ? "turns-dice-hint" : "turns-nobody-left")}</p>`;
    const send = async () => (await this.submit(this.#command(entering))) && this.fire("done");
    const accept = this.t(`turns-accept-${this.occasion}`, { count: entering.length });
    return this.form(fields, accept, send, entering.length > 0);
  }

  #side(side: string, members: readonly CharacterView[]) {
    if (!members.length) return nothing;
    const label = this.t(`roster-${side}s`);
    const ids = members.map(({ id }) => id);
    const all = checkAll(label, ids, this.#chosen, (chosen) => this.#choose(chosen));
    return html`<div role="group" aria-label=${label} data-side=${side}>
      <div class="row inline side">
        ${this.occasion === "round" ? html`<b>${label}</b>` : [all, this.#fields(ids)]}
      </div>
      <ul class="list">${members.map((member) => this.#member(member))}</ul>
    </div>`;
  }

  #member({ id, name, hidden }: CharacterView) {
    const chosen = this.#chosen.includes(id);
    const choose = () => this.#choose(toggled(this.#chosen, id));
    const label = html`<span>${name} ${hidden ? hiddenChip(this.client.translator) : nothing}</span>`;
    return html`<li><div class="row" role="group" aria-label=${name}>
      ${
        this.occasion === "round"
          ? [html`<span class="grow">${name}</span>`, this.#die(id, name)]
          : [
              checkbox(label, chosen, choose),
              chosen ? [this.#fields([id]), this.#die(id, name)] : nothing,
            ]
      }
    </div></li>`;
  }

  #fields(ids: readonly string[]) {
    const records = ids.map((id) => this.options[id] ?? {});
    return sharedFields(this.client.translator, this.game.entry_fields, records, (edit) => {
      this.options = withEdit(this.options, ids, edit);
    });
  }

  #die(id: string, name: string) {
    const { sides } = this.game.initiative_throw;
    const note = (event: Event) =>
      typed(event) ? this.#faces.set(id, Number(typed(event))) : this.#faces.delete(id);
    return html`<input class="face" type="number" min="1" max=${sides} placeholder="d${sides}"
      aria-label=${this.t("turns-die", { name, sides })} .value=${String(this.#faces.get(id) ?? "")}
      @input=${note} />`;
  }

  #command(entering: readonly string[]): Request {
    if (this.occasion === "round") {
      const faces = [...this.#faces].filter(([id]) => entering.includes(id));
      return { type: "next_round", faces: Object.fromEntries(faces) };
    }
    const fighters = entering.map((character) => ({
      character,
      options: this.options[character] ?? {},
      face: this.#faces.get(character) ?? null,
    }));
    if (this.occasion === "join") return { type: "join_fight", fighters };
    return { type: "start_fight", fighters, share_initiative: sharesInitiative() };
  }
}
