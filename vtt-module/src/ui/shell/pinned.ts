import { html, type TemplateResult } from "lit";
import type { Play } from "../state/play";

/** What a floating panel shows even when it is folded: whose turn it is, and the rolls asked for. */
export function pinned(play: Play): TemplateResult {
  return html`<nb-turn-bar slot="pinned" .play=${play}></nb-turn-bar>
    <nb-requests slot="pinned" .play=${play}></nb-requests>`;
}
