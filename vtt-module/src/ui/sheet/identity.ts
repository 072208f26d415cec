import { html, nothing, type TemplateResult } from "lit";
import type { CharacterView } from "../../core/protocol/received";
import { promptButtons } from "../actions/prompts";
import { conditionChips, portrait } from "../character-parts";
import { icon } from "../icons";
import type { Play } from "../play";

/** The head of a sheet: who this is, and how they are doing. */
export function identity(play: Play, character: CharacterView): TemplateResult {
  const { client } = play;
  const { translator } = client;
  const standing = character.archived ? "archived" : character.hidden ? "hidden" : null;
  return html`<header class="identity">
    <label class="photo" title=${translator.t("ui-portrait")}>
      ${portrait(client, character)}${icon("upload")}
      <input type="file" class="unseen" name="portrait" aria-label=${translator.t("ui-portrait")}
        accept="image/png,image/jpeg,image/webp,image/gif"
        @change=${(event: Event) => upload(play, character.id, event.target as HTMLInputElement)} />
    </label>
    <div class="grow">
      <p class="kicker">
        ${translator.t(`ui-kind-${character.kind}`)}${standing ? ` · ${translator.t(`ui-is-${standing}`)}` : nothing}
      </p>
      <h2>${character.name}</h2>
      <div class="row">
        <button data-edit @click=${() => play.drafts.start(character.id)}>${icon("edit")}${translator.t("ui-edit")}</button>
        ${conditionChips(client, character.conditions)} ${promptButtons(play, character)}
      </div>
    </div>
  </header>`;
}

async function upload(play: Play, character: string, input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  try {
    const image = await play.client.uploadImage(file);
    await play.sender.send({ type: "edit_character", character, portrait: image });
  } catch (error) {
    play.toasts.error(error);
  }
  input.value = "";
}
