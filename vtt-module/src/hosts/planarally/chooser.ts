import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import type { CharacterView } from "../../core/protocol/received";
import type { TokenSync } from "../../core/token-sync";
import { NbElement } from "../../ui/widgets/element";
import { icon, iconButton } from "../../ui/widgets/icons";
import { plain } from "./matching";

/** Gives tokens a character, or each a fresh copy of an NPC. Fires `done`. */
@customElement("nb-token-chooser")
export class NbTokenChooser extends NbElement {
  static override styles = css`
    :host { overflow-y: auto; }
    .paper { min-height: 100%; padding: 10px 12px 16px; }
    li { display: flex; gap: 6px; margin-top: 4px; }
    li button { flex: 1; justify-content: start; min-width: 0; text-align: start; overflow-wrap: anywhere; }
    li .muted { margin-left: auto; }
  `;

  @property({ attribute: false }) tokenSync!: TokenSync;
  @property({ attribute: false }) tokens: readonly string[] = [];
  @state() private search = "";

  #busy = false;

  protected override firstUpdated(): void {
    // After PlanarAlly's menu has closed, which moves the focus.
    requestAnimationFrame(() => this.renderRoot.querySelector("input")?.focus());
  }

  protected override render() {
    const { table, game } = this.client;
    const matches = (name: string) => plain(name).includes(plain(this.search));
    const people = [...(table?.characters.values() ?? [])]
      .filter(({ archived, name }) => !archived && matches(name))
      .sort((a, b) =>
        a.name.localeCompare(b.name, this.client.translator.language, { numeric: true }),
      );
    const ofKind = (...kinds: string[]) => kinds.flatMap((k) => people.filter((p) => p.kind === k));
    const themselves = this.tokens.length > 1 ? [] : ofKind("pc", "npc");
    const copies = [
      ...ofKind("template", "npc").map(({ id, name }) => this.#copy(name, { copy_of: id })),
      ...(game?.templates ?? [])
        .map(({ value, label }) => ({ template: value, name: this.t(label) }))
        .filter(({ name }) => matches(name))
        .map((source) => this.#copy(source.name, source, this.t("pa-choose-from-game"))),
    ];
    const linked = this.tokens.some((token) => this.play.board.characterOf(token));
    const unlink = () => this.#give((token) => ({ type: "link_token", token, character: null }));
    return html`<div class="paper stack" @keydown=${this.#pressed}>
      <div class="row">
        <h2 class="grow">${this.t("pa-choose", { count: this.tokens.length })}</h2>
        ${iconButton("close", this.t("pa-choose-cancel"), () => this.fire("done"))}
      </div>
      <input type="search" aria-label=${this.t("pa-choose-search")} placeholder=${this.t("pa-choose-search")}
        @input=${this.#typed} />
      ${linked ? html`<button class="danger" data-unlink @click=${unlink}>${this.t("pa-choose-none")}</button>` : nothing}
      ${this.#list(
        "pa-choose-characters",
        themselves.map((each) => this.#character(each)),
      )}
      ${this.#list("pa-choose-copies", copies)}
      ${themselves.length || copies.length ? nothing : html`<p class="empty">${this.t("pa-choose-nobody")}</p>`}
    </div>`;
  }

  #list(heading: string, items: readonly unknown[]) {
    if (!items.length) return nothing;
    return html`<section><h3 class="heading">${this.t(heading)}</h3><ul>${items}</ul></section>`;
  }

  #character({ id, name }: CharacterView) {
    const placed = [...(this.client.table?.tokens.values() ?? [])].some(
      ({ character, scene }) => character === id && scene === this.play.board.host.scene()?.id,
    );
    const link = () => this.#give((token) => ({ type: "link_token", token, character: id }));
    return html`<li><button data-link=${name} @click=${link}>${icon("link")}${name}
      <span class="muted small">${placed ? this.t("pa-choose-placed") : nothing}</span></button></li>`;
  }

  #copy(name: string, source: { copy_of: string } | { template: string; name: string }, note = "") {
    const copy = () =>
      this.#give((token) => ({ type: "copy_to_token", token, replace: true, ...source }));
    return html`<li><button data-copy=${name} @click=${copy}>${icon("copy")}${name}
      <span class="muted small">${note}</span></button></li>`;
  }

  #typed(event: Event): void {
    this.search = (event.target as HTMLInputElement).value;
  }

  #pressed({ key }: KeyboardEvent): void {
    if (key === "Escape") this.fire("done");
  }

  async #give(command: (token: string) => Request): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    // The tab that writes may not have reported a new token yet.
    const tokens = await this.tokenSync.reportNow(this.tokens);
    if (!tokens.length) this.play.toasts.notify(this.t("pa-choose-gone"));
    for (const { id } of tokens) if (!(await this.play.sender.send(command(id)))) break;
    this.play.aiming.select(this.play.board.characterOf(tokens[0]?.id));
    this.#busy = false;
    this.fire("done");
  }
}
