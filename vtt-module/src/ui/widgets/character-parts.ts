import { html, type TemplateResult } from "lit";
import { marksOf } from "../../core/appearance";
import type { Client } from "../../core/client";
import type { CharacterView, PersonView } from "../../core/protocol/received";
import { initials } from "../state/format";
import type { Play } from "../state/play";
import { drawing } from "./icons";
import { styled } from "./styled";

/** A character's portrait, or their initials. Its size is `--size`. */
export function portrait(client: Client, { name, portrait }: PersonView): TemplateResult {
  const url = client.imageUrl(portrait);
  if (url) return html`<img class="portrait" alt="" src=${url} />`;
  return html`<span class="portrait" aria-hidden="true">${initials(name)}</span>`;
}

/** A progress bar, hidden from screen readers: put its figures or its band beside it. */
export function meter(value: number, maximum: number, colour: string): TemplateResult {
  const share = maximum > 0 ? Math.min(Math.max(value / maximum, 0), 1) : 0;
  const style = styled({ width: `${100 * share}%`, background: colour });
  return html`<span class="meter" aria-hidden="true"><span ${style}></span></span>`;
}

/** A character's present conditions and free markers. */
export function statusChips(client: Client, character: CharacterView | undefined) {
  return (character ? marksOf(client, character) : []).map(
    ({ icon, label, note }) =>
      html`<span class="chip">${drawing(icon)}${label}${note ? ` · ${note}` : ""}</span>`,
  );
}

export function conditionChips(client: Client, conditions: readonly string[] = []) {
  return conditions.map((id) => {
    const kind = client.game?.conditions.find((each) => each.id === id);
    return (
      kind &&
      html`<span class="chip">${drawing(kind.icon)}${client.translator.translate(kind.label)}</span>`
    );
  });
}

/** Buttons for what the GM can do for a character in one click: stabilise, wake, spare. */
export function promptButtons(play: Play, { id, prompts = [] }: CharacterView) {
  return prompts.map(
    ({ action, preset, label }) =>
      html`<button data-prompt=${action}
        @click=${() => play.sender.send({ type: "act", actor: id, action, options: preset })}>
        ${play.client.translator.translate(label)}
      </button>`,
  );
}
