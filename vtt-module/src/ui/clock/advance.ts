import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import type { Prospect } from "../../core/protocol/received";
import { effect } from "../log/lines";
import type { Values } from "../state/field";
import { type Records, sharedFields, warning, withEdit } from "../widgets/controls";
import { icon } from "../widgets/icons";
import { LiveQuery } from "../widgets/live-query";
import { TableElement } from "../widgets/table-element";
import { formatDate, formatSpan, minutesOf, type Span } from "./time";

/** The form that advances the clock, with a preview of what the time would do to each character. */
@customElement("nb-advance")
export class NbAdvance extends TableElement {
  static override styles = css`
    .until { scroll-margin-bottom: 110px; }
    .deaths {
      gap: 8px; padding: 8px 10px; border-radius: var(--nb-radius);
      background: var(--nb-failure); color: #fff; font-weight: 700;
    }
    .everyone { padding: 4px 8px; border-radius: var(--nb-radius); background: var(--nb-sunken); }
    .row { row-gap: 0; }
    .inline { font-size: 13px; }
    .effect { display: flex; flex-wrap: wrap; align-items: center; gap: 0 8px; }
    .move { font-size: 13px; white-space: nowrap; }
    del .chip { text-decoration: line-through; }
    li > div, .everyone { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 2px 8px; }
  `;

  @property({ attribute: false }) span!: Span;
  /** The regimen that everyone starts from, over the one that the game proposes. */
  @property({ attribute: false }) usual: Values = {};
  @state() private regimens: Records = {};

  readonly #preview = new LiveQuery<Extract<Request, { type: "get_clock_preview" }>>(this);

  #shown = false;

  /** Scrolls to the preview when it first comes, since a short panel would hide it. */
  protected override updated(): void {
    const heading = this.#shown ? null : this.renderRoot.querySelector(".until");
    heading?.scrollIntoView({ block: "nearest" });
    this.#shown ||= heading !== null;
  }

  protected override draw() {
    const { translator } = this.client;
    const { characters, clock, table } = this.table;
    const regimens = Object.fromEntries(
      this.activeCharacters.map(({ id }) => [id, { ...this.usual, ...this.regimens[id] }]),
    );
    const terms = { minutes: minutesOf(this.span), regimens };
    const fresh = this.#preview.get(
      { type: "get_clock_preview", ...terms },
      characters,
      clock,
      table,
    );
    const preview = this.#preview.error ? null : this.#preview.latest;
    const prospects = (preview?.prospects ?? []).toSorted((a, b) => this.#rank(a) - this.#rank(b));
    const dying = prospects.flatMap((each) => (each.dies && characters.get(each.character)) || []);
    const fields = html`
      ${warning(this.#preview.error)}
      ${preview && html`<p class="name until">${this.t("clock-until", formatDate(translator, preview.clock))}</p>`}
      ${
        dying.length
          ? html`<p class="line deaths" role="alert">
              ${icon("warning")}${this.t("clock-deaths", { names: this.names(dying), count: dying.length })}
            </p>`
          : nothing
      }
      ${prospects.length > 1 ? this.#everyone(prospects) : nothing}
      <ul class="list">${prospects.map((prospect) => this.#prospect(prospect))}</ul>`;
    const accept = this.t("clock-accept", {
      span: formatSpan(translator, this.span),
      deaths: dying.length,
    });
    const advance = async () => {
      if (await this.submit({ type: "advance_clock", ...terms })) this.fire("done");
    };
    return this.form(fields, accept, advance, fresh !== null);
  }

  /** A row's sort key. No regimen changes it, so that rows stay under the pointer. */
  #rank({ character }: Prospect): number {
    const { kind, down } = this.table.characters.get(character) ?? {};
    return (down ? 0 : 2) + (kind === "pc" ? 0 : 1);
  }

  #everyone(prospects: readonly Prospect[]) {
    const label = this.t("clock-everyone");
    return html`<div class="everyone" role="group" aria-label=${label}>
      <span class="name">${label}</span>${this.#fields(prospects)}
    </div>`;
  }

  #prospect(prospect: Prospect) {
    const { character: id, notes = [] } = prospect;
    const name = this.table.characters.get(id)?.name ?? null;
    return html`<li><div role="group" aria-label=${name ?? nothing}>
      ${
        prospect.effect || notes.length
          ? html`<ul>${effect(this.client, { character: { id, name }, ...prospect.effect, notes })}</ul>`
          : html`<p class="effect"><b>${name}</b> <span class="small muted">${this.t("clock-no-change")}</span></p>`
      }
      ${this.#fields([prospect])}
    </div></li>`;
  }

  #fields(prospects: readonly Prospect[]) {
    const records = prospects.map(({ character, regimen }) => ({
      ...regimen,
      ...this.regimens[character],
    }));
    const change = (edit: Values) => {
      this.regimens = withEdit(
        this.regimens,
        prospects.map(({ character }) => character),
        edit,
      );
    };
    return html`<div class="row inline">${sharedFields(this.client.translator, this.game.regimen_fields, records, change)}</div>`;
  }
}
