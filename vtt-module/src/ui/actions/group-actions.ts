import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Request } from "../../core/messages";
import { JOINT_ACTS } from "../../core/protocol/limits";
import type { CharacterView, Sheet, VictimOdds } from "../../core/protocol/received";
import { type SimpleField, same } from "../state/field";
import { chancesText, groupName, percent } from "../state/format";
import { fitting, formOf } from "../state/intent";
import { portrait } from "../widgets/character-parts";
import { mixed } from "../widgets/controls";
import { icon } from "../widgets/icons";
import { LiveQuery } from "../widgets/live-query";
import { optionRow, optionStyles } from "../widgets/roll-controls";
import { TableElement, typed } from "../widgets/table-element";
import type { PreviewsQuery } from "./action-panel";
import { commonOptions, type Test, testsOf } from "./common-tests";

/** The action bar of several characters, who attack together or all take one test. */
@customElement("nb-group-actions")
export class NbGroupActions extends TableElement {
  static override styles = [
    optionStyles,
    css`
      section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; padding: 6px 10px; border-top: 3px solid var(--nb-accent); }
      .who { flex: 1 1 250px; gap: 8px; min-width: 0; }
      .name { font: 700 16px/1.2 var(--nb-font-title); }
      .next { color: var(--nb-accent); font-size: 13px; font-weight: 700; line-height: 1.25; }
      select, .flag { font-size: 13px; }
      select[name="action"] { width: 170px; }
      .odds { flex: 1 1 260px; min-height: 36px; max-height: 80px; overflow-y: auto; }
      .odds .chip { display: grid; gap: 0; line-height: 1.3; }
      @media (pointer: fine) { :host { --nb-control: 28px; } }
    `,
  ];

  /** The id of the test that is chosen instead of the attack. */
  @state() private test = "";

  readonly #odds = new LiveQuery<Extract<Request, { type: "get_joint_odds" }>>(this);
  readonly #previews = new LiveQuery<PreviewsQuery>(this);

  protected override draw() {
    const { play, client } = this;
    const members = play.aiming.group.flatMap((id) => client.character(id) ?? []);
    const [leader] = members;
    if (!leader) return nothing;
    const tooMany = members.length > JOINT_ACTS;
    const sheets = tooMany ? [] : members.flatMap(({ id }) => play.sheets.get(id) ?? []);
    const tests = testsOf(client.translator, sheets);
    const test = tests.find(({ id }) => id === this.test);
    const choose = (event: Event) => {
      this.test = typed(event);
      play.aiming.start(play.aiming.attack, "selection");
    };
    const hint = test
      ? "group-next-test"
      : `group-next-${play.aiming.armed ? "target" : "crosshair"}`;
    const body = () => (test ? this.#test(leader, test, sheets) : this.#attack(leader, sheets));
    return html`<section class="paper" aria-label=${this.t("ui-actions")}>
      <header class="row">
        <div class="who line">
          ${portrait(client, leader)}
          <div class="grow">
            <b class="name">${groupName(client.translator, members)}</b>
            <p class="next" aria-live="polite">${tooMany ? this.t("group-too-many", { limit: JOINT_ACTS }) : this.t(hint)}</p>
          </div>
        </div>
        <select name="action" aria-label=${this.t("ui-action")} @change=${choose}>
          <option value="" .selected=${live(!test)}>${test ? this.t("group-attack") : `${this.t("group-tests")}…`}</option>
          ${tests.map(({ id, offer }) => html`<option value=${id} .selected=${live(id === test?.id)}>${this.t(offer.label)}</option>`)}
        </select>
        ${this.button("ui-cancel", "close", () => play.aiming.select(null))}
      </header>
      ${tooMany ? nothing : body()}
    </section>`;
  }

  #attack(leader: CharacterView, sheets: readonly Sheet[]) {
    const { play } = this;
    const { aiming } = play;
    const [chosen] = aiming.aim?.targets ?? [];
    const { pointed } = aiming;
    const attempts = aiming.attacksOn(pointed && aiming.hasCrosshair(pointed) ? pointed : chosen);
    const { characters, table, tokens, fight } = this.table;
    const query = { type: "get_joint_odds", attempts } as const;
    const odds = this.#odds.get(query, characters, table, tokens, fight)?.victims;
    const candidates = this.activeCharacters.filter(({ id }) => aiming.hasCrosshair(id));
    const choose = (event: Event) => aiming.propose(typed(event) ? [typed(event)] : []);
    const forms = sheets.map((sheet) => formOf(sheet, aiming.attack.action));
    const differs = ({ id, default: usual }: SimpleField) =>
      forms.some((form) => !same(form?.options.find((each) => each.id === id)?.default, usual));
    const options = (play.rolls.formOf(leader.id, aiming.attack)?.options ?? []).map((option) =>
      differs(option) ? mixed(option) : option,
    );
    const problem = this.#odds.error;
    return html`${optionRow(play, leader.id, options)}
      <div class="row">
        <select name="target" aria-label=${this.t("ui-target")} @change=${choose}>
          <option value="" .selected=${live(!chosen)}>${this.t("group-nearest")}</option>
          ${candidates.map(({ id, name }) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`)}
        </select>
        <button class="primary" data-confirm @click=${() => aiming.confirm(chosen ? [chosen] : [])}>
          ${icon("target")}${this.t("group-attack")}
        </button>
        ${problem ? this.#warning(problem) : html`<ul class="odds row">${odds?.map((victim) => this.#victim(victim))}</ul>`}
      </div>`;
  }

  #victim({ target, aimed, odds }: VictimOdds) {
    const { translator } = this.client;
    const mean = Math.round((odds?.mean_damage?.value ?? 0) * 10) / 10;
    return html`<li class="chip">
      <span><b>${this.client.character(target)?.name}</b> · ${this.t("group-attacks", { count: aimed })}</span>
      <span>${odds ? `${chancesText(translator, odds.chances)} · ${this.t("group-mean", { mean })}` : this.t("group-no-odds")}</span>
    </li>`;
  }

  #test(leader: CharacterView, test: Test, sheets: readonly Sheet[]) {
    const { play } = this;
    const open = commonOptions(test, sheets);
    const chosen = fitting(open, play.rollOptions.of(leader.id));
    const attempts = play.aiming.group.map((actor) => {
      const { action, preset } = test.byCharacter.get(actor) ?? test.offer;
      return { actor, action, options: { ...preset, ...chosen } };
    });
    const query = { type: "get_previews", attempts } as const;
    const previews = this.#previews.get(query, this.table.characters, this.table.table)?.previews;
    const refusal = previews?.find((each) => each.refusal)?.refusal;
    const chances = previews?.flatMap(({ odds }) => odds[0]?.chances[0] ?? []) ?? [];
    const values = chances.map(({ probability }) => probability.value);
    const [least, most] = [Math.min(...values), Math.max(...values)].map((each) =>
      percent(this.client.translator, each),
    );
    return html`${optionRow(play, leader.id, open)}
      <div class="row">
        <button class="primary" data-confirm @click=${() => play.rolls.act(attempts)}>${icon("dice")}${this.t("group-roll", { count: attempts.length })}</button>
        ${refusal ? this.#warning(this.t(refusal)) : nothing}
        <p class="odds line">${chances[0] && html`${this.t(chances[0].label)} <b>${least === most ? most : `${least} – ${most}`}</b>`}</p>
      </div>`;
  }

  #warning(text: string) {
    return html`<p class="warning small">${icon("warning")}${text}</p>`;
  }
}
