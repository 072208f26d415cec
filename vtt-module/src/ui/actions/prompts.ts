import { html } from "lit";
import type { CharacterView } from "../../core/protocol/received";
import type { Play } from "../play";

/** What the GM can do for a character in one click: stabilise, wake, spare. */
export function promptButtons(play: Play, { id, prompts = [] }: CharacterView) {
  return prompts.map(
    ({ action, preset, label }) =>
      html`<button data-prompt=${action}
        @click=${() => play.sender.send({ type: "act", actor: id, action, options: preset })}>
        ${play.client.translator.translate(label)}
      </button>`,
  );
}
