import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Request } from "../../core/messages";
import type { Odds, Preview } from "../../core/protocol/received";
import type { Aim } from "../state/aiming";
import { chancesText } from "../state/format";
import { formOf } from "../state/intent";
import type { Play } from "../state/play";
import { NbElement } from "../widgets/element";
import { icon, iconButton } from "../widgets/icons";
import { LiveQuery } from "../widgets/live-query";
import { optionRow, optionStyles } from "../widgets/roll-controls";
import { actionName } from "./action-name";
import { chanceList, damageChart, oddsStyles } from "./odds";

export type PreviewsQuery = Extract<Request, { type: "get_previews" }>;

/** The action being aimed: its options, its targets and their odds. */
@customElement("nb-action-panel")
export class NbActionPanel extends NbElement {
  static override styles = [
    oddsStyles,
    optionStyles,
    css`
      :host { container-type: inline-size; display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; }
      @media (pointer: fine) { :host { --nb-control: 28px; } }
      .aim { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 14px; }
      .aim select { flex: 1; width: 170px; }
      .odds { flex: 1 1 260px; }
      .aim .flag { gap: 6px; }
      :host([folded]) .odds:not(:has(dl, .warning)) { display: none; }
      @container (width < 480px) {
        .options > .field { flex: 1 1 100px; }
        .options > [data-widget="number"], .options > [data-widget="flag"] { flex: 0 1 auto; }
        .options select { width: 100%; max-width: none; }
        .options .number select { width: 84px; }
        .aim > .row { flex: 1 0 100%; }
        .aim select { width: 110px; }
        .aim :is(.flag ~ select) { flex-basis: 50%; }
        .aim .flag ~ .primary { flex: 1 1 140px; }
      }
      .victims { max-height: 96px; overflow-y: auto; }
      .victims .chip { --nb-control: var(--nb-small-control); padding-right: 0; line-height: 1.25; }
      .victims .terms { display: block; font-size: 12px; }
    `,
  ];

  /** Leaves out the options. */
  @property({ type: Boolean }) folded = false;

  readonly #previews = new LiveQuery<PreviewsQuery>(this);

  protected override render() {
    const { play } = this;
    const { actor, aim } = play.aiming;
    const form = aim && formOf(play.sheets.get(actor), aim.intent.action);
    if (!actor || !aim || !form) return nothing;
    const preview = this.#preview(actor, aim);
    const [asked, target] = [aim.trigger === "button", this.client.character(aim.targets[0])];
    const names = play.aiming.queued.map((id) => play.client.character(id)?.name).join(", ");
    const options = play.rolls.optionsAgainst(form, aim.targets[0]);
    return html`${this.folded ? nothing : optionRow(play, actor, options, { preset: aim.intent.preset })}
      ${aim.many ? victimList(play, aim, preview?.odds ?? []) : nothing}
      ${names ? html`<p data-queued>${this.t("ui-targets-then", { names })}</p>` : nothing}
      <div class="aim">
        <b ?hidden=${asked || !target}>${target?.name}</b>
        <div class="row" ?hidden=${!asked}>
          ${aim.many ? areaControls(play) : nothing} ${targetList(play, aim)}
          <button class="primary" data-confirm ?disabled=${!aim.targets.length && !aim.centre}
            @click=${() => play.aiming.confirm(aim.targets)}>
            ${icon("target")}${actionName(play, actor, aim.intent)}
          </button>
        </div>
        <div class="odds">${this.#odds(aim, preview)}</div>
      </div>`;
  }

  #preview(actor: string, { intent, targets }: Aim): Preview | undefined {
    if (!targets.length) return undefined;
    const attempts = [this.play.rolls.attempt(actor, intent, targets)];
    return this.#previews.get({ type: "get_previews", attempts }, this.client.table)?.previews[0];
  }

  #odds({ many, targets }: Aim, preview: Preview | undefined) {
    const { translator } = this.client;
    const remark = (text: string) => html`<p class="muted small">${text}</p>`;
    if (!targets.length) return many ? nothing : remark(this.t("ui-odds-point"));
    const refusal = preview?.refusal ? this.t(preview.refusal) : this.#previews.error;
    if (refusal) return html`<p class="warning small">${icon("warning")}${refusal}</p>`;
    if (!preview || many) return nothing;
    const [odds] = preview.odds;
    if (!odds) return preview.secret ? remark(this.t("ui-odds-secret")) : nothing;
    return [chanceList(translator, odds), damageChart(translator, odds)];
  }
}

/** A list to pick from: the way for a keyboard, a phone, or a character without a token. */
function targetList(play: Play, aim: Aim): TemplateResult {
  const { translator, table } = play.client;
  const self = aim.intent.action !== play.aiming.attack.action;
  const candidates = [...(table?.characters.values() ?? [])].filter(
    ({ id, kind, archived }) =>
      kind !== "template" &&
      !archived &&
      (self || id !== play.aiming.actor) &&
      !(aim.many && aim.targets.includes(id)),
  );
  const shown = aim.many ? undefined : aim.targets[0];
  const chosen = (event: Event) => {
    const { value } = event.target as HTMLSelectElement;
    play.aiming.propose([...(aim.many ? aim.targets : []), ...(value ? [value] : [])]);
  };
  const label = translator.t(aim.many ? "ui-victim-add" : "ui-target");
  return html`<select name="target" aria-label=${label} @change=${chosen}>
    <option value="" .selected=${live(!shown)}>${label}…</option>
    ${candidates.map(
      ({ id, name }) => html`<option value=${id} .selected=${live(id === shown)}>${name}</option>`,
    )}
  </select>`;
}

function areaControls(play: Play) {
  const { board, rollOptions, client } = play;
  const resized = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.value && input.validity.valid) play.aiming.resize(input.valueAsNumber);
  };
  const { unknownCell: cell, metresPerCell: metres = 0 } = board.host.scene() ?? {};
  return html`${cell ? html`<p class="warning small">${client.translator.t("actions-unknown-cell", { cell, metres })}</p>` : nothing}
    <label class="flag number">
      ${client.translator.t("ui-radius")}
      <input type="number" name="radius" min="0" max="1000" step="any" .value=${String(rollOptions.radius)} @input=${resized} />
    </label>
    <button ?hidden=${!play.embedded} @click=${() => play.aiming.propose(board.selectedCharacters())}>
      ${client.translator.t("ui-victims-selected")}
    </button>`;
}

function victimList(play: Play, { targets }: Aim, odds: readonly (Odds | null)[]) {
  const { translator } = play.client;
  return html`<ul class="victims row" aria-label=${translator.t("ui-victims")} ?hidden=${!targets.length}>
    ${targets.map((id, index) => {
      const name = play.client.character(id)?.name ?? "";
      return html`<li class="chip">
        <span><b>${name}</b><span class="terms">${chancesText(translator, odds[index]?.chances ?? [])}</span></span>
        ${iconButton("close", translator.t("ui-victim-remove", { name }), () =>
          play.aiming.propose(targets.filter((each) => each !== id)),
        )}
      </li>`;
    })}
  </ul>`;
}
