import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { CharacterView, Text } from "../../../core/protocol/received";
import { NbElement } from "../../../ui/widgets/element";
import { type IconName, icon } from "../../../ui/widgets/icons";
import type { BuiltinHost } from "../host";
import { BoardTokens } from "./board-tokens";

/** A token's context menu. Fires `done`, with whether the token should get the focus back. */
@customElement("nb-token-menu")
export class NbTokenMenu extends NbElement {
  static override styles = css`
    button { justify-content: start; width: 100%; text-align: start; }
    nb-quick-rolls { margin-top: 4px; padding: 6px 4px 4px; border-top: 1px solid var(--nb-line); }
    p { overflow: hidden; padding: 4px 10px; font-weight: 700; text-overflow: ellipsis; white-space: nowrap; }
  `;

  @property({ attribute: false }) host!: BuiltinHost;
  @property() token = "";
  /** The token whose rolls are on show. */
  @state() private unfolded: string | null = null;

  protected override render(): TemplateResult {
    const { token, play } = this;
    const boardTokens = new BoardTokens(play, this.host);
    const character = boardTokens.characterOf(token);
    const count = boardTokens.groupOf(token).length;
    const title =
      count > 1 ? this.t("board-group", { count }) : (character?.name ?? this.t("board-nobody"));
    const characters = boardTokens
      .groupOf(token)
      .flatMap((id) => boardTokens.characterOf(id)?.id ?? []);
    const hidden = boardTokens.find(token)?.hidden;
    const rolls = this.client.isGm && count === 1 && character && !character.archived;
    return html`<div @keydown=${this.#key} @focusout=${this.#blur}><div role="menu" aria-label=${title}>
      <p aria-hidden="true">${title}</p>
      ${character && count === 1 ? this.#attacks(character) : nothing}
      ${character && count === 1 ? this.#item("sheet", "board-sheet", () => play.openSheet(character.id)) : nothing}
      ${character?.mine && count === 1 && this.client.game?.gifts.length ? this.#item("gift", "ui-give", () => play.dialogs.open("give", [character.id])) : nothing}
      ${this.client.isGm && this.client.game?.harm && characters.length ? this.#item("heart", "ui-harm", () => play.dialogs.open("harm", characters)) : nothing}
      ${
        this.client.isGm
          ? [
              this.#item(hidden ? "eye" : "hidden", hidden ? "board-show" : "board-hide", () =>
                boardTokens.toggleHidden(token),
              ),
              this.#item("trash", "board-remove", () => boardTokens.remove(token)),
            ]
          : nothing
      }
      ${rolls ? this.#rollsItem() : nothing}
    </div>
    ${rolls && this.unfolded === token ? html`<nb-quick-rolls .play=${play} .character=${character.id} @rolled=${() => this.fire("done", true)}></nb-quick-rolls>` : nothing}
    ${this.client.isGm ? html`<nb-token-size .play=${play} .host=${this.host} .token=${token}></nb-token-size>` : nothing}
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("token")) this.#items[0]?.focus();
  }

  get #items(): HTMLElement[] {
    return [...this.renderRoot.querySelectorAll("button")];
  }

  /** A character's own attacks, by name. Choosing one aims it. */
  #attacks({ id }: CharacterView): TemplateResult[] {
    const { aiming } = this.play;
    return this.play.ownAttacks(id).map((offer) =>
      this.#item("target", offer.label, () => {
        aiming.select(id);
        aiming.start(offer);
      }),
    );
  }

  #item(picture: IconName, key: string | Text, act: () => void): TemplateResult {
    const click = () => {
      act();
      this.fire("done", true);
    };
    return html`<button class="quiet" role="menuitem" @click=${click}>${icon(picture)}${this.t(key)}</button>`;
  }

  #rollsItem(): TemplateResult {
    const open = this.unfolded === this.token;
    const toggle = () => {
      this.unfolded = open ? null : this.token;
    };
    return html`<button class="quiet" role="menuitem" aria-expanded=${open} @click=${toggle}>
      ${icon("dice")}<span class="grow">${this.t("ui-quick-rolls")}</span>${icon(open ? "up" : "down")}
    </button>`;
  }

  #key(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const items = this.#items;
    if (step) items.at((items.indexOf(event.target as HTMLElement) + step) % items.length)?.focus();
    else if (event.key === "Escape") this.fire("done", true);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Closes when the focus goes to another element. Safari gives a clicked button no focus. */
  #blur({ relatedTarget }: FocusEvent): void {
    if (relatedTarget && !this.renderRoot.contains(relatedTarget as Node)) this.fire("done", false);
  }
}
