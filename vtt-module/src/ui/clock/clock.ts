import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { warning } from "../widgets/controls";
import { TableElement, typed } from "../widgets/table-element";
import { formatDate, MINUTES, readSpan, type Span, type Unit } from "./time";

const USUAL = {
  minutes: { count: 5, unit: "minute" },
  hour: { count: 1, unit: "hour" },
  night: { count: 8, unit: "hour" },
  day: { count: 1, unit: "day" },
  week: { count: 1, unit: "week" },
  month: { count: 30, unit: "day" },
} satisfies Record<string, Span>;

type Task = keyof typeof USUAL | "other" | "correct";

/** The GM's clock, which moves the game's date on. */
@customElement("nb-clock")
export class NbClock extends TableElement {
  static override styles = css`
    time { display: block; font: 700 17px/1.25 var(--nb-font-title); }
    time span { display: block; }
    .day::first-letter { text-transform: uppercase; }
    .time { color: var(--nb-accent); font: 700 26px/1.2 var(--nb-font-figure); }
    .spans { display: grid; grid-template-columns: repeat(3, 1fr); gap: 6px; margin-top: 3px; }
    .spans [name="clock-other"] { grid-column: 1 / -1; }
    .spans button { padding-inline: 4px; }
  `;

  @state() private task: Task | null = null;
  @state() private other = { count: "2", unit: "day" as Unit };

  protected override draw() {
    const { clock } = this.table;
    const { day, time } = formatDate(this.client.translator, clock);
    return html`<div class="stack">
      <div class="line">
        <time class="grow" datetime=${clock}><span class="day">${day}</span> <span class="time">${time}</span></time>
        ${this.#taskButton("correct", "quiet")}
      </div>
      ${this.#controls()}
    </div>`;
  }

  #controls() {
    const { task } = this;
    const tasks = [...Object.keys(USUAL), "other"] as Task[];
    const done = () => {
      this.task = null;
      void this.focusOn(`[name="clock-${task}"]`);
    };
    const other = readSpan(this.other.count, this.other.unit);
    const span = task === "other" ? other : task && task !== "correct" && USUAL[task];
    return html`
      ${task === "correct" ? html`<nb-set-date .play=${this.play} @done=${done}></nb-set-date>` : nothing}
      <fieldset>
        <legend class="label">${this.t("clock-advance")}</legend>
        <div class="spans">${tasks.map((each) => this.#taskButton(each))}</div>
      </fieldset>
      ${task === "other" ? [this.#otherSpan(), warning(other ? null : this.t("clock-bad-span"))] : nothing}
      ${
        span
          ? keyed(
              task,
              html`<nb-advance .play=${this.play} .span=${span}
        .usual=${task === "night" ? this.game.night_regimen : {}} @done=${done}></nb-advance>`,
            )
          : nothing
      }`;
  }

  #taskButton(task: Task, look = "") {
    const toggle = () => {
      this.task = this.task === task ? null : task;
    };
    return html`<button type="button" name="clock-${task}" class=${look}
      aria-pressed=${this.task === task} @click=${toggle}>${this.t(`clock-${task}`)}</button>`;
  }

  #otherSpan() {
    const edit = (changes: Partial<NbClock["other"]>) => {
      this.other = { ...this.other, ...changes };
    };
    return html`<div class="row inline">
      <label class="field">
        <span class="label">${this.t("clock-count")}</span>
        <input name="count" inputmode="decimal" autocomplete="off" size="6" .value=${this.other.count}
          @input=${(event: Event) => edit({ count: typed(event) })} />
      </label>
      <select class="grow" name="unit" aria-label=${this.t("clock-unit")}
        @change=${(event: Event) => edit({ unit: typed(event) as Unit })}>
        ${Object.keys(MINUTES).map(
          (unit) =>
            html`<option value=${unit} ?selected=${unit === this.other.unit}>${this.t(`clock-unit-${unit}`)}</option>`,
        )}
      </select>
    </div>`;
  }
}
