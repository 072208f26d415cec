import { css, html, nothing } from "lit";
import type { Candidate, Remark } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { icon } from "../icons";

export const candidateStyles = css`
  .scores { display: grid; grid-template-columns: repeat(auto-fit, minmax(72px, 1fr)); gap: 3px; text-align: center; }
  .scores div { padding: 2px 0; border: 1px solid var(--nb-line); border-radius: var(--nb-radius); }
  .scores dd { font: 700 18px/1.2 var(--nb-font-figure); }
  .scores .missing { border: 1px dashed var(--nb-failure); color: var(--nb-failure); }
  .entries { display: grid; grid-template-columns: fit-content(35%) minmax(0, 1fr); gap: 3px 10px; align-items: baseline; }
  .entries dd { white-space: pre-line; overflow-wrap: anywhere; }
  .entries .chip { margin: 0 3px 3px 0; }
  .remarks { display: grid; gap: 3px; overflow-wrap: anywhere; }
  .remarks li { display: flex; gap: 6px; }
`;

/** What was understood of one character. */
export function candidateSummary(translator: Translator, { scores, entries }: Candidate) {
  return html`<dl class="scores">
      ${scores.map(
        ({ label, values: [value] }) => html`<div class=${value ? "" : "missing"}>
          <dt class="label">${translator.translate(label)}</dt><dd>${value ? translator.translate(value) : "?"}</dd>
        </div>`,
      )}
    </dl>
    <dl class="entries" ?hidden=${!entries.length}>
      ${entries.map(({ label, values }) => {
        const said = values.map((value) => translator.translate(value));
        const chips = said.map((each) => html`<span class="chip">${each}</span>`);
        return html`<dt class="label">${translator.translate(label)}</dt><dd>${said.length > 1 ? chips : said}</dd>`;
      })}
    </dl>`;
}

/** An import's remarks, each with its line. */
export function remarks(translator: Translator, all: readonly Remark[]) {
  if (!all.length) return nothing;
  return html`<ul class="remarks small">
    ${all.map(({ line, text, doubt }) => {
      const placed =
        line === null ? text : { key: "reading-at-line", args: { line: `${line}`, text } };
      return html`<li class=${doubt ? "warning" : "muted"}>${icon(doubt ? "warning" : "edit")}${translator.translate(placed)}</li>`;
    })}
  </ul>`;
}
