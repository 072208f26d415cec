import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { CharacterView, TokenView } from "../../core/protocol/received";
import type { EditCharacter } from "../../core/protocol/sent";
import type { Play } from "../state/play";
import { isPreparing, sceneName } from "../state/scenes";
import { characterButton, characterButtonStyles } from "../widgets/character-button";
import { promptButtons } from "../widgets/character-parts";
import { iconButton } from "../widgets/icons";
import { TableElement } from "../widgets/table-element";

/** One character of the roster, with what can be done about it. Fires `copy-character`. */
@customElement("nb-roster-row")
export class NbRosterRow extends TableElement {
  static override styles = [
    characterButtonStyles,
    css`
      .prompts { padding: 0 0 4px 48px; font-size: 13px; }
      .shelved { padding-left: 4px; }
    `,
  ];

  @property({ attribute: false }) character!: CharacterView;
  @state() private open = false;

  protected override draw() {
    const { id, name, mine, kind, archived, hidden, prompts } = this.character;
    const inPlay = kind !== "template" && !archived;
    const toggle = () => {
      this.open = !this.open;
    };
    return html`<div class="line">
        ${inPlay ? characterButton(this.play, this.character) : this.#outOfPlay()}
        ${hidden && foggedTokens(this.play, id).length ? iconButton("eye", this.t("roster-reveal-name", { name }), () => reveal(this.play, id)) : nothing}
        ${mine ? iconButton("sheet", this.t("roster-sheet", { name }), () => this.play.openSheet(id)) : nothing}
        ${this.client.isGm && !archived ? this.moreButton(name, this.open, toggle) : nothing}
      </div>
      ${inPlay && prompts?.length ? html`<div class="row prompts">${promptButtons(this.play, this.character)}</div>` : nothing}
      ${this.open && !archived ? html`<div class="row menu">${inPlay ? this.#menu() : this.#archiveButton()}</div>` : nothing}`;
  }

  #outOfPlay() {
    const { name, archived } = this.character;
    return html`<span class="name grow shelved">${name}</span>
      ${
        archived
          ? this.button("roster-restore", "undo", () => this.#edit({ archived: false }))
          : this.button("roster-use", "plus", () => this.fire("copy-character"))
      }`;
  }

  #menu() {
    const { id, kind, hidden } = this.character;
    const host = this.play.board.host;
    return [
      host.place && !isOnScene(this.play, id)
        ? this.button("roster-place", "plus", () => host.place?.([id], hidden ?? false))
        : nothing,
      kind === "npc" ? this.#secrecyButtons() : nothing,
      this.button("roster-copy", "copy", () => this.fire("copy-character")),
      this.button("roster-save-template", "download", () => this.#saveTemplate()),
      this.#archiveButton(),
      html`<nb-markers .play=${this.play} .character=${id}></nb-markers>`,
    ];
  }

  #secrecyButtons() {
    const { id, hidden, open } = this.character;
    return [
      hidden
        ? this.button("roster-reveal", "eye", () => reveal(this.play, id))
        : this.button("roster-conceal", "hidden", () => conceal(this.play, id)),
      this.button(open ? "roster-close-figures" : "roster-open-figures", null, () =>
        this.#edit({ open: !open }),
      ),
    ];
  }

  #archiveButton() {
    return this.button("roster-archive", "archive", () => this.#edit({ archived: true }));
  }

  #edit(changes: Pick<EditCharacter, "archived" | "open">) {
    return this.submit({ type: "edit_character", character: this.character.id, ...changes });
  }

  async #saveTemplate(): Promise<void> {
    const { id, name } = this.character;
    const before = this.table.characters;
    const receipt = await this.submit({
      type: "create_character",
      kind: "template",
      name,
      copy_of: id,
    });
    const saved = this.client.character(receipt?.created?.[0] ?? null);
    if (!saved) return;
    const key = before.has(saved.id) ? "roster-template-updated" : "roster-template-saved";
    this.play.toasts.notify(this.t(key, { name: saved.name }));
  }
}

function tokensOf({ client }: Play, character: string): TokenView[] {
  return [...(client.table?.tokens.values() ?? [])].filter((each) => each.character === character);
}

export function isOnScene(play: Play, character: string): boolean {
  return tokensOf(play, character).some(({ scene }) => scene === play.board.host.scene()?.id);
}

/** A character's tokens on this scene that only the fog may keep from the players. */
export function foggedTokens(play: Play, character: string): TokenView[] {
  const here = play.board.host.scene()?.id;
  return tokensOf(play, character).filter(({ scene, fogged }) => fogged && scene === here);
}

async function setHidden(play: Play, tokens: TokenView[], hidden: boolean): Promise<boolean> {
  for (const { id } of tokens.filter((token) => token.hidden !== hidden)) {
    if (!(await play.sender.send({ type: "hide_token", token: id, hidden }))) return false;
  }
  return true;
}

/** Lets players know of an NPC: on the built-in table, by its token if it has one in view. While a
 * scene is being prepared, they learn of it only with that scene. */
export async function reveal(play: Play, character: string): Promise<void> {
  const { board, client, sender, toasts } = play;
  const fogged = foggedTokens(play, character);
  if (fogged.length) return void (await setHidden(play, fogged, false));
  const tokens = board.host.embedded ? [] : tokensOf(play, character);
  const here = tokens.find(({ scene }) => scene === board.host.scene()?.id);
  if (here) {
    if (!(await setHidden(play, [here], false))) return;
    if (here.covered) toasts.notify(client.translator.t("roster-seen-uncovered"));
    else if (isPreparing(play)) toasts.notify(client.translator.t("scenes-seen-later"));
    return;
  }
  if (isPreparing(play)) return board.host.place?.([character], false);
  const prepared = client.table?.board.scenes.find(({ id }) =>
    tokens.some(({ scene }) => scene === id),
  );
  const names = {
    name: client.character(character)?.name ?? "",
    scene: prepared ? sceneName(client.translator, prepared) : "",
  };
  if (prepared && !confirm(client.translator.t("roster-reveal-prepared", names))) return;
  await sender.send({ type: "edit_character", character, revealed: true });
}

/** Another tabletop's tokens are not ours to hide, so the GM is told of any that stays visible. */
export async function conceal(play: Play, character: string): Promise<void> {
  const view = () => play.client.table?.characters.get(character);
  if (view()?.revealed)
    await play.sender.send({ type: "edit_character", character, revealed: false });
  const shown = play.client.table?.board.shown;
  const ours = tokensOf(play, character).filter(({ scene, fogged }) => fogged || scene === shown);
  if (!(await setHidden(play, ours, true))) return;
  if (!view()?.hidden) play.toasts.notify(play.client.translator.t("roster-token-visible"));
}
