import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { FORECAST_SIDE } from "../../core/protocol/limits";
import type {
  CharacterView,
  Estimate,
  Forecast,
  ForecastProgress,
} from "../../core/protocol/received";
import type { Contingent } from "../../core/protocol/sent";
import { messageOf, Refusal } from "../../core/refusal";
import { fightingIds } from "../../core/table";
import type { Translator } from "../../core/translator";
import { percent } from "../state/format";
import { isPreparing } from "../state/scenes";
import { meter } from "../widgets/character-parts";
import { numberField, warning } from "../widgets/controls";
import { widget } from "../widgets/field-widget";
import { TableElement, typed } from "../widgets/table-element";

const SIDES = ["first", "second"] as const;
type Side = (typeof SIDES)[number];

const resultStyles = css`
  .chance { display: grid; grid-template-columns: 1fr auto; align-items: baseline; }
  .chance b { font-size: 18px; }
  .chance .meter { grid-column: 1 / -1; }
  table { width: 100%; border-collapse: collapse; font-size: 13px; }
  th, td { padding: 2px 0 2px 12px; border-bottom: 1px solid var(--nb-line); text-align: end; white-space: nowrap; }
  th:first-child { width: 100%; padding-left: 0; text-align: start; white-space: normal; overflow-wrap: anywhere; }
  th[scope="row"] { font-weight: 400; }
  th[scope="col"] { padding-top: 8px; border-color: var(--nb-edge); color: var(--nb-accent); }
  small { color: var(--nb-muted); font-size: 11px; }
`;

/** A forecast, drawn. `names` has one for each contingent that was sent. */
function result(
  translator: Translator,
  forecast: Forecast,
  names: Record<Side, readonly string[]>,
) {
  const { duration, fights, round_limit: rounds } = forecast;
  const chance = (key: string, estimate: Estimate, colour: string) =>
    html`<p class="chance" data-chance=${key}>
      ${translator.t(`forecast-${key}`, { rounds })}
      <span><b>${percent(translator, estimate.value)}</b> ${margin(estimate)}</span>
      ${meter(estimate.value, 1, `var(--nb-${colour})`)}
    </p>`;
  const length = duration && {
    mean: Math.round(10 * duration.mean.value) / 10,
    margin: Math.ceil(10 * duration.mean.margin) / 10,
  };
  const spread =
    duration && duration.short < duration.long
      ? translator.t("forecast-spread", { short: duration.short, long: duration.long })
      : nothing;
  return html`${chance("wins-first", forecast.first.wins, "success")}
    ${chance("wins-second", forecast.second.wins, "failure")}
    ${forecast.draws.value ? chance("draws", forecast.draws, "muted") : nothing}
    ${forecast.unfinished.value ? chance("unfinished", forecast.unfinished, "partial") : nothing}
    ${length ? html`<p>${translator.t("forecast-duration", length)} ${spread}</p>` : nothing}
    <table>${SIDES.map((side) => risks(translator, forecast, side, names[side]))}</table>
    <p class="muted small">${translator.t("forecast-margin", { fights })}</p>
    <p class="muted small">${forecast.tactic.map((text) => translator.translate(text)).join(" ")}</p>`;
}

function risks(translator: Translator, forecast: Forecast, side: Side, names: readonly string[]) {
  return html`<tbody>
    <tr>
      <th scope="col">${translator.t(`forecast-side-${side}`)}</th>
      ${forecast.risks.map((risk) => html`<th scope="col">${translator.translate(risk)}</th>`)}
    </tr>
    ${forecast[side].risks.map(
      (row, place) => html`<tr>
        <th scope="row">${names[place]}</th>
        ${row.map((each) => html`<td>${percent(translator, each.value)} ${margin(each)}</td>`)}
      </tr>`,
    )}
  </tbody>`;
}

/** An estimate's margin of error, in points, rounded up. */
function margin(estimate: Estimate) {
  return html`<small>±${Math.ceil(100 * estimate.margin)}</small>`;
}

interface Row {
  readonly name: string;
  readonly contingent: Contingent;
}

interface Outcome {
  readonly forecast: Forecast;
  readonly names: Record<Side, string[]>;
}

const COUNT = numberField("count", "forecast-count", 1, FORECAST_SIDE);

/** Two sides, and how a thousand fights between them went. For the GM. */
@customElement("nb-forecast")
export class NbForecast extends TableElement {
  static override styles = [
    resultStyles,
    css`
      details > .stack { padding-top: 8px; }
      .list .name { font-weight: 400; }
      .list button { min-height: 28px; padding-inline: 7px; font-size: 12.5px; }
      progress { height: 14px; accent-color: var(--nb-accent); }
    `,
  ];

  /** By character, where the GM has chosen otherwise than we would. */
  @state() private chosen: Readonly<Record<string, Side | null>> = {};
  @state() private extras = { template: "", count: 1 };
  @state() private ambush: Side | null = null;
  @state() private progress: Pick<ForecastProgress, "played" | "fights"> | null = null;
  @state() private error: string | null = null;
  @state() private outcome: Outcome | null = null;
  /** The scene that `chosen` was chosen for. */
  #scene: string | undefined;
  /** What the last forecast was run on. */
  #sources: readonly unknown[] = [];
  /** The last result has been withdrawn, since it no longer holds. */
  #outdated = false;

  /** Forgets the GM's choices when another scene is opened, and a result or an error when the sides,
   * their sheets or the settings change. */
  protected override willUpdate(): void {
    if (!this.client.table) return;
    const viewed = this.play.board.host.scene()?.id;
    if (viewed !== this.#scene) [this.#scene, this.chosen] = [viewed, {}];
    if (!(this.outcome || this.error)) return;
    if (this.#currentSources().every((each, index) => each === this.#sources[index])) return;
    this.#outdated = this.outcome !== null;
    this.error = this.outcome = null;
  }

  /** The bridge sends a character again whenever its sheet changes, and the table when a setting does. */
  #currentSources(): unknown[] {
    const query = this.#query();
    const ids = [...query.first, ...query.second].map(({ character }) => character);
    return [JSON.stringify(query), this.table.table, ...ids.map((id) => this.client.character(id))];
  }

  protected override draw() {
    if (!this.client.isGm) return nothing;
    return html`<details>
      <summary class="heading">${this.t("forecast-title")}</summary>
      <div class="stack">
        <p class="muted small">${this.t("forecast-about")}</p>
        <fieldset class="stack" ?disabled=${this.progress !== null}>
          <ul class="list">${this.#fighters().map((each) => this.#choice(each))}</ul>
          ${this.#extras()} ${this.#ambush()}
        </fieldset>
        ${warning(this.error)} ${this.#controls()}
        <p class="hint" role="status">${this.#outdated ? this.t("forecast-outdated") : nothing}</p>
        ${this.outcome && html`<section class="box stack" tabindex="-1" aria-label=${this.t("forecast-result")}>${result(this.client.translator, this.outcome.forecast, this.outcome.names)}</section>`}
      </div>
    </details>`;
  }

  /** Those who can be put on a side: all but the NPCs who stand only on other scenes. */
  #fighters(): CharacterView[] {
    const placed = new Set([...this.table.tokens.values()].map(({ character }) => character));
    const byName = new Intl.Collator(this.client.translator.language, { numeric: true });
    const npc = ({ kind }: CharacterView) => Number(kind !== "pc");
    return this.activeCharacters
      .filter((each) => !each.down && (!npc(each) || !placed.has(each.id) || this.#isPresent(each)))
      .sort((a, b) => npc(a) - npc(b) || byName.compare(a.name, b.name));
  }

  /** By default, the player characters against the NPCs, of those who are in the fight or else on the scene. */
  #sideOf(character: CharacterView): Side | null {
    const { id, kind } = character;
    const fighting = this.table.fight && !isPreparing(this.play);
    const present = fighting ? fightingIds(this.table).has(id) : this.#isPresent(character);
    const usual = kind === "pc" ? "first" : "second";
    return this.chosen[id] !== undefined ? this.chosen[id] : present ? usual : null;
  }

  /** Whether a character is on the scene that the GM is looking at. The party will be on one that is
   * being prepared; whoever is fighting, or known without a token, is where the players are. */
  #isPresent({ id, kind, hidden, elsewhere }: CharacterView): boolean {
    if (this.play.board.tokenOf(id)) return true;
    if (isPreparing(this.play)) return kind === "pc";
    return (!elsewhere && !hidden) || fightingIds(this.table).has(id);
  }

  #choice(character: CharacterView) {
    const current = this.#sideOf(character);
    const choose = (side: Side) => {
      this.chosen = { ...this.chosen, [character.id]: side === current ? null : side };
    };
    return html`<li><div class="line" role="group" aria-label=${character.name}>
      <span class="grow name ${current ? "" : "muted"}">${character.name}</span>
      ${SIDES.map(
        (side) => html`<button type="button" name=${side} aria-pressed=${side === current}
          @click=${() => choose(side)}>${this.t(`forecast-side-${side}`)}</button>`,
      )}
    </div></li>`;
  }

  /** NPCs who need not exist yet, by a value that tells the game's templates from the GM's. */
  #templates(): Map<string, Row> {
    const own = [...this.table.characters.values()].filter(
      ({ kind, archived }) => kind === "template" && !archived,
    );
    return new Map<string, Row>([
      ...own.map(({ id, name }) => [`own ${id}`, { name, contingent: { character: id } }] as const),
      ...this.game.templates.map(
        ({ value, label }) =>
          [value, { name: this.t(label), contingent: { template: value } }] as const,
      ),
    ]);
  }

  #extras() {
    const { template, count } = this.extras;
    const change = (extras: Partial<typeof this.extras>) => {
      this.extras = { ...this.extras, ...extras };
    };
    const counted = (value: unknown) => change({ count: value as number });
    return html`<div class="row inline">
      <div class="field grow">
        <label class="label" for="extras">${this.t("forecast-extras")}</label>
        <select id="extras" @change=${(event: Event) => change({ template: typed(event) })}>
          <option value="">${this.t("forecast-nobody")}</option>
          ${[...this.#templates()].map(([value, { name }]) => html`<option value=${value} .selected=${value === template}>${name}</option>`)}
        </select>
      </div>
      ${template ? widget(this.client.translator, COUNT, { value: count, change: counted }) : nothing}
    </div>`;
  }

  #ambush() {
    const change = (event: Event) => {
      this.ambush = (typed(event) as Side) || null;
    };
    return html`<div class="field"><label>
      <span class="label">${this.t("forecast-ambush")}</span>
      <select name="ambush" .value=${live(this.ambush ?? "")} @change=${change}>
        <option value="">${this.t("forecast-ambush-none")}</option>
        ${SIDES.map((side) => html`<option value=${side}>${this.t(`forecast-ambush-${side}`)}</option>`)}
      </select>
    </label></div>`;
  }

  #controls() {
    if (!this.progress) return this.button("forecast-run", "dice", () => this.#run(), "primary");
    const { played, fights } = this.progress;
    return html`<div class="row">
      <progress class="grow" aria-label=${this.t("forecast-playing")} max=${fights} value=${played || nothing}></progress>
      ${this.button("ui-cancel", null, () => this.play.sender.send({ type: "cancel_forecast" }))}
    </div>`;
  }

  #rows(side: Side): Row[] {
    const rows: Row[] = this.#fighters()
      .filter((each) => this.#sideOf(each) === side)
      .map(({ id, name }) => ({ name, contingent: { character: id } }));
    const { template, count } = this.extras;
    const extra = side === "second" && this.#templates().get(template);
    if (extra)
      rows.push({ name: `${extra.name} × ${count}`, contingent: { ...extra.contingent, count } });
    return rows;
  }

  #query() {
    const of = (side: Side) => this.#rows(side).map(({ contingent }) => contingent);
    const { ambush } = this;
    return { type: "get_forecast", first: of("first"), second: of("second"), ambush } as const;
  }

  async #run(): Promise<void> {
    const query = this.#query();
    const of = (side: Side) => this.#rows(side).map(({ name }) => name);
    const names = { first: of("first"), second: of("second") };
    const stop = this.client.received.listen((message) => {
      if (message.type === "forecast_progress") this.progress = message;
    });
    this.progress = { played: 0, fights: 1 };
    this.error = this.outcome = null;
    [this.#sources, this.#outdated] = [this.#currentSources(), false];
    void this.focusOn('[name="ui-cancel"]');
    try {
      const forecast = await this.client.request(query);
      this.outcome = { forecast, names };
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "forecast_cancelled"))
        this.error = messageOf(error);
    }
    stop();
    this.progress = null;
    // Unless the GM has gone on to something else meanwhile.
    if (this.matches(":focus-within"))
      await this.focusOn(this.outcome ? "section" : '[name="forecast-run"]');
  }
}
