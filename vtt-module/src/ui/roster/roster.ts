import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { CharacterView } from "../../core/protocol/received";
import { byId } from "../widgets/element";
import { filterField, matches, SHORT_LIST } from "../widgets/filter";
import { icon } from "../widgets/icons";
import { TableElement } from "../widgets/table-element";
import { byScene } from "./by-scene";
import "./row";

type Adding = { readonly kind: "pc" | "npc"; readonly original?: string };

/** The list of the characters that this seat knows of, with buttons to add more. */
@customElement("nb-roster")
export class NbRoster extends TableElement {
  static override styles = css`
    .scene { padding-block: 6px; border-bottom: 1px solid var(--nb-line); font-weight: 700; overflow-wrap: anywhere; cursor: pointer; }
    details ~ .no-match { display: none; }
  `;

  @state() private adding: Adding | null = null;
  @state() private filter = "";
  /** The groups that the user has unfolded (true) or folded (false). */
  @state() private unfolded: Readonly<Record<string, boolean>> = {};

  protected override draw() {
    const { isGm, translator } = this.client;
    const byName = new Intl.Collator(translator.language, { numeric: true });
    const all = [...this.table.characters.values()].sort(
      (a, b) => Number(b.mine ?? false) - Number(a.mine ?? false) || byName.compare(a.name, b.name),
    );
    const of = (kind: string) => all.filter((each) => each.kind === kind && !each.archived);
    const narrow = (filter: string) => {
      this.filter = filter;
    };
    return html`<div class="stack">
      <div class="row">
        ${this.button("roster-new-pc", "plus", () => this.#add({ kind: "pc" }))}
        ${isGm ? this.button("roster-new-npc", "plus", () => this.#add({ kind: "npc" })) : nothing}
        <nb-import .play=${this.play}></nb-import>
      </div>
      ${keyed(this.adding, this.#form())}
      ${this.#advice()}
      ${all.length < SHORT_LIST && !this.filter ? nothing : filterField(this.t("roster-filter"), this.filter, narrow)}
      ${this.#group("pcs", of("pc"))}
      ${isGm && !this.filter ? html`<nb-party-actions .play=${this.play}></nb-party-actions>` : nothing}
      ${this.#npcs(of("npc"))}
      ${isGm && !this.filter ? this.#archiveDead(of("npc").filter(({ dead }) => dead)) : nothing}
      ${this.#group("templates", of("template"))}
      ${this.#group(
        "archived",
        all.filter(({ archived }) => archived),
      )}
      ${this.filter ? html`<p class="muted no-match" role="status">${this.t("roster-no-match")}</p>` : nothing}
    </div>`;
  }

  #add(adding: Adding | null): void {
    this.filter = "";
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
    const found = characters.filter(({ name }) => matches(this.filter, name));
    const title = this.t(`roster-${group}`);
    return this.#section(group, title, found, group !== "archived", "heading");
  }

  /** For a GM, the NPCs of each scene. Those of the scenes that are not in use start folded. */
  #npcs(npcs: readonly CharacterView[]) {
    const viewed = this.play.board.host.scene()?.id;
    const scenes = this.client.isGm
      ? byScene(npcs, this.table, viewed, this.client.translator)
      : [];
    if (scenes.length < 2 && scenes.every(({ near }) => near)) return this.#group("npcs", npcs);
    const found = scenes.map((scene) => ({
      ...scene,
      members: scene.members.filter(({ name }) => matches(this.filter, `${name} ${scene.title}`)),
    }));
    const all = found.flatMap(({ members }) => members);
    return this.#section("npcs", this.t("roster-npcs"), all, true, "heading", () =>
      byId(found, ({ id, title, members, near }) =>
        this.#section(`scene ${id}`, title, members, near, "scene"),
      ),
    );
  }

  /** A foldable list. Its rows are drawn only while it is open, which a filter makes it. */
  #section(
    id: string,
    title: string,
    characters: readonly CharacterView[],
    usuallyOpen: boolean,
    look: string,
    content: () => unknown = () => this.#rows(characters),
  ) {
    if (!characters.length) return nothing;
    const open = !!this.filter.trim() || (this.unfolded[id] ?? usuallyOpen);
    const toggle = (event: Event) => {
      event.preventDefault();
      this.unfolded = { ...this.unfolded, [id]: !open };
    };
    return html`<details data-group=${id} ?open=${open}>
      <summary class=${look} @click=${toggle}>${title} (${characters.length})</summary>
      ${open ? content() : nothing}
    </details>`;
  }

  #rows(characters: readonly CharacterView[]) {
    return html`<ul class="list">
      ${byId(
        characters,
        (character) => html`<li><nb-roster-row .play=${this.play} .character=${character}
          @copy-character=${() => this.#add({ kind: "npc", original: character.id })}></nb-roster-row></li>`,
      )}
    </ul>`;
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
