import { css, html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { CharacterView } from "../../../core/protocol/received";
import { portrait } from "../../../ui/widgets/character-parts";
import { checkbox } from "../../../ui/widgets/controls";
import { byId, NbElement } from "../../../ui/widgets/element";
import type { NbSurface } from "./surface";

/** Chooses the characters to put on the board. Fires `done`. */
@customElement("nb-token-adder")
export class NbTokenAdder extends NbElement {
  static override styles = css`
    ul { max-height: 40vh; overflow: auto; padding: 4px; border-block: 1px solid var(--nb-line); }
    .stack > .flag { padding-left: 4px; font-weight: 600; }
    li .flag { --size: 26px; display: flex; overflow-wrap: anywhere; }
    .stack { gap: 4px; }
  `;

  @property({ attribute: false }) surface!: NbSurface;
  @state() private ticks: ReadonlyMap<string, boolean> = new Map();
  @state() private placesHidden = false;

  protected override render(): TemplateResult {
    const waiting = this.surface.boardTokens.waiting();
    if (!waiting.length) {
      const key = this.surface.host.tokens().length ? "board-all-placed" : "board-empty-characters";
      return html`<p class="muted">${this.t(key)}</p>`;
    }
    const chosen = waiting.filter((each) => this.#ticked(each));
    const all = chosen.length === waiting.length;
    const hide = (on: boolean) => {
      this.placesHidden = on;
    };
    return html`<div class="stack">
      ${checkbox(this.t("board-everyone"), all, (on) => this.#tick(waiting, on))}
      <ul>${byId(waiting, (character) => this.#renderCharacter(character))}</ul>
      ${checkbox(this.t("board-place-hidden"), this.placesHidden, hide)}
      <button class="primary" ?disabled=${!chosen.length} @click=${() => this.#place(chosen)}>
        ${this.t("board-place", { count: chosen.length })}
      </button>
    </div>`;
  }

  #renderCharacter(character: CharacterView): TemplateResult {
    const label = [portrait(this.client, character), character.name];
    return html`<li>${checkbox(label, this.#ticked(character), (on) => this.#tick([character], on))}</li>`;
  }

  /** Whether a character is ticked. An NPC is not by default: placing it would give it away. */
  #ticked({ id, kind }: CharacterView): boolean {
    return this.ticks.get(id) ?? kind === "pc";
  }

  #tick(characters: readonly CharacterView[], on: boolean): void {
    this.ticks = new Map([...this.ticks, ...characters.map(({ id }) => [id, on] as const)]);
  }

  #place(characters: readonly CharacterView[]): void {
    this.surface.host.place(
      characters.map(({ id }) => id),
      this.placesHidden,
    );
    this.fire("done");
  }
}
