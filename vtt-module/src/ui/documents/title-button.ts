import { css, html, type TemplateResult } from "lit";
import type { DocumentView } from "../../core/protocol/received";
import type { Play } from "../state/play";
import { icon } from "../widgets/icons";

export const titleStyles = css`
  button.title { justify-content: start; gap: 8px; width: 100%; min-width: 0; padding: 6px 4px; text-align: start; overflow-wrap: anywhere; }
  button.title > .icon { color: var(--nb-muted); }
`;

/** A document's title in a list, which opens it. `remark` follows it. */
export function titleButton(play: Play, document: DocumentView, remark: unknown): TemplateResult {
  return html`<button class="quiet title" @click=${() => play.documents.open(document.id)}>
    ${icon(document.image ? "picture" : "sheet")}<span class="grow"><span class="name">${document.title}</span> ${remark}</span>
  </button>`;
}
