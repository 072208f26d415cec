import { html, type TemplateResult } from "lit";
import type { Card } from "../../core/protocol/received";
import type { Play } from "../play";
import "../notes/note";
import "./card";

/** The element that shows an entry of the log. An `old` card is folded. */
export function logEntry(play: Play, card: Card, old = false): TemplateResult {
  return card.note
    ? html`<nb-note .play=${play} .card=${card}></nb-note>`
    : html`<nb-card ?old=${old} .play=${play} .card=${card}></nb-card>`;
}
