import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { CharacterView } from "../../core/protocol/received";
import { byId } from "../widgets/element";
import { icon } from "../widgets/icons";
import { TableElement } from "../widgets/table-element";
import "./row";

type Adding = { readonly kind: "pc" | "npc"; readonly original?: string };

/** The list of the characters that this seat knows of, with buttons to add more. */
@customElement("nb-roster")
export class NbRoster extends TableElement {
  @state() private adding: Adding | null = null;

  protected override draw() {
    const { isGm, translator } = this.client;
    const byName = new Intl.Collator(translator.language, { numeric: true });
    const all = [...this.table.characters.values()].sort(
      (a, b) => Number(b.mine ?? false) - Number(a.mine ?? false) || byName.compare(a.name, b.name),
    );
    const of = (kind: string) => all.filter((each) => each.kind === kind && !each.archived);
    return html`<div class="stack">
      <div class="row">
        ${this.button("roster-new-pc", "plus", () => this.#add({ kind: "pc" }))}
        ${isGm ? this.button("roster-new-npc", "plus", () => this.#add({ kind: "npc" })) : nothing}
        <nb-import .play=${this.play}></nb-import>
      </div>
      ${keyed(this.adding, this.#form())}
      ${this.#advice()}
      ${this.#group("pcs", of("pc"))}
      ${isGm ? html`<nb-party-actions .play=${this.play}></nb-party-actions>` : nothing}
      ${this.#group("npcs", of("npc"))}
      ${isGm ? this.#archiveDead(of("npc").filter(({ dead }) => dead)) : nothing}
      ${this.#group("templates", of("template"))}
      ${this.#group(
        "archived",
        all.filter(({ archived }) => archived),
      )}
    </div>`;
  }

  #add(adding: Adding | null): void {
    if (!adding) void this.focusOn(`[name="roster-new-${this.adding?.kind}"]`);
    this.adding = adding;
  }

  #form() {
    if (!this.adding) return nothing;
    const done = () => this.#add(null);
    return this.adding.kind === "pc"
      ? html`<nb-new-character .play=${this.play} @done=${done}></nb-new-character>`
      : html`<nb-new-npcs .play=${this.play} .original=${this.adding.original ?? null} @done=${done}></nb-new-npcs>`;
  }

  #advice() {
    if (this.adding || this.activeCharacters.some(({ mine }) => mine)) return nothing;
    return html`<p class="empty">${this.t(this.client.isGm ? "roster-empty-gm" : "roster-empty-player")}</p>`;
  }

  #group(group: string, characters: readonly CharacterView[]) {
    if (!characters.length) return nothing;
    return html`<details data-group=${group} ?open=${group !== "archived"}>
      <summary class="heading">${this.t(`roster-${group}`)} (${characters.length})</summary>
      <ul class="list">
        ${byId(
          characters,
          (character) => html`<li><nb-roster-row .play=${this.play} .character=${character}
            @copy-character=${() => this.#add({ kind: "npc", original: character.id })}></nb-roster-row></li>`,
        )}
      </ul>
    </details>`;
  }

  #archiveDead(dead: readonly CharacterView[]) {
    if (!dead.length) return nothing;
    const archive = () => {
      for (const { id } of dead)
        void this.submit({ type: "edit_character", character: id, archived: true });
      void this.focusOn("summary");
    };
    return html`<button type="button" name="roster-archive-dead" @click=${archive}>
      ${icon("archive")}${this.t("roster-archive-dead", { count: dead.length })}
    </button>`;
  }
}

/** Names a player character, and opens its sheet to fill in. */
@customElement("nb-new-character")
export class NbNewCharacter extends TableElement {
  @state() private name = "";

  protected override firstUpdated(): void {
    void this.focusOn("input");
  }

  protected override draw() {
    const field = this.nameField(this.name, (name) => {
      this.name = name;
    });
    return this.form(field, this.t("roster-create"), () => this.#create());
  }

  async #create(): Promise<void> {
    const receipt = await this.submit({ type: "create_character", name: this.name.trim() });
    if (!receipt) return;
    this.fire("done");
    this.play.openSheet(receipt.created?.[0] ?? null, { editing: true });
  }
}
