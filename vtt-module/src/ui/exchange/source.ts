import { css, html, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Reading, SourceLine } from "../../core/protocol/received";
import { icon } from "../widgets/icons";
import { TableElement } from "../widgets/table-element";
import { type Cut, cutsAt } from "./cuts";

const ICONS = { up: "up", down: "down", split: "plus", join: "link" } as const satisfies Record<
  Cut,
  string
>;
const DESTINATIONS: Readonly<Record<string, string>> = {
  "@name": "ui-name",
  "@first": "ui-name",
  "@kind": "log-gm-kind",
  "@gm_notes": "ui-gm-notes",
  "@checked": "exchange-line-checked",
};

/** The lines of the file that one character was read from, and where each went. Choosing a line
 * offers to move it to a neighbour, or to split or join there. Fires `recut` with the new `starts`. */
@customElement("nb-import-source")
export class NbImportSource extends TableElement {
  static override styles = css`
    summary { padding: 4px 0; }
    .source {
      display: grid; grid-template-columns: 3ch minmax(0, 1fr) fit-content(35%); gap: 8px;
      align-items: baseline; width: 100%; min-height: 24px; padding: 3px 4px;
      border: 0; border-left: 3px solid transparent; border-radius: 0;
      font: inherit; text-align: start; white-space: normal; overflow-wrap: anywhere;
    }
    .source > :first-child { white-space: nowrap; }
    .source > :not(code) { text-align: end; }
    code { font: 12.5px/1.35 ui-monospace, Consolas, monospace; }
    .source.unsure { border-left: 3px solid var(--nb-failure); }
    li:has([aria-expanded="true"]) { background: var(--nb-sunken); }
    li > .row { padding: 2px 6px 6px; }
    @media (pointer: coarse) { button.source { min-height: 32px; } }
  `;

  @property({ attribute: false }) reading!: Reading;
  /** The character's place in the reading. */
  @property({ type: Number }) sheet = 0;
  @state() private open = false;
  /** The position of the chosen line. */
  @state() private chosen: number | null = null;

  get #lines(): readonly SourceLine[] {
    return this.reading.characters[this.sheet]?.lines ?? [];
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has("reading")) return;
    const remarks = this.reading.characters[this.sheet]?.remarks ?? [];
    this.open ||= remarks.some(({ field }) => field === "@lines");
    this.chosen = null;
  }

  protected override draw() {
    const lines = this.#lines;
    if (!lines.length) return nothing;
    const toggled = (event: Event) => {
      this.open = (event.target as HTMLDetailsElement).open;
    };
    const movable = lines.some(({ position }) => position !== null);
    return html`<details class="small" .open=${this.open} @toggle=${toggled}>
      <summary>${this.t("exchange-source", { count: lines.length })}</summary>
      ${this.open && movable ? html`<p class="muted">${this.t("exchange-source-hint")}</p>` : nothing}
      <ul>${this.open ? lines.map((line) => this.#line(line)) : nothing}</ul>
    </details>`;
  }

  #line({ number, text, fields, position, unsure }: SourceLine) {
    const went = [...new Set(fields.map((path) => this.#destination(path)))].join(", ");
    const cells = html`<span class="muted">${number}</span><code>${text}</code>
      <span class=${unsure ? "" : "muted"}>${unsure ? html`${icon("warning")}<span class="unseen">${this.t("exchange-doubts")}</span> ` : nothing}${went || this.t("exchange-line-unused")}</span>`;
    if (position === null) return html`<li class="source">${cells}</li>`;
    const chosen = position === this.chosen;
    const choose = () => {
      this.chosen = chosen ? null : position;
    };
    return html`<li>
      <button type="button" class="quiet source ${unsure ? "unsure" : ""}" aria-expanded=${chosen}
        @click=${choose}>${cells}</button>
      ${chosen ? this.#cuts(position) : nothing}
    </li>`;
  }

  #cuts(position: number) {
    const cuts = cutsAt(this.reading, this.sheet, position);
    const at = this.#lines.findIndex((line) => line.position === position);
    return html`<div class="row">
      ${cuts.length ? nothing : html`<span class="muted">${this.t("exchange-cut-none")}</span>`}
      ${cuts.map(([cut, starts]) => {
        const name = this.reading.characters[this.sheet + (cut === "down" ? 1 : -1)]?.name ?? "";
        const count = cut === "down" ? this.#lines.length - at : at + 1;
        const click = () => {
          this.fire("recut", starts);
          void this.focusOn("summary");
        };
        return html`<button type="button" name=${cut} @click=${click}>
          ${icon(ICONS[cut])}${this.t(`exchange-cut-${cut}`, { name, count })}
        </button>`;
      })}
    </div>`;
  }

  #destination(path: string): string {
    const [id = ""] = path.split(".");
    const field =
      this.reading.fields.find((each) => each.id === id) ??
      this.game.gauges.find((each) => `@${each.id}` === id);
    return this.t(field?.label ?? DESTINATIONS[id] ?? "exchange-values");
  }
}
