import { html, type TemplateResult } from "lit";
import type { Card } from "../../core/cards";
import type { Play } from "../state/play";
import "./note";
import "./card";

/** The element that shows an entry of the log. An `old` card is folded. */
export function cardElement(play: Play, card: Card, old = false): TemplateResult {
  return card.subject === "note"
    ? html`<nb-note .play=${play} .card=${card}></nb-note>`
    : html`<nb-card ?old=${old} .play=${play} .card=${card}></nb-card>`;
}
