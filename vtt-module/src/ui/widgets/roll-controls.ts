import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { LABEL_LENGTH } from "../../core/protocol/limits";
import type { Secrecy } from "../../core/protocol/received";
import { type SimpleField, same, type Values } from "../state/field";
import { fitting } from "../state/intent";
import type { Play } from "../state/play";
import { widget } from "./field-widget";
import { icon } from "./icons";

const SECRECIES = ["", "public", "private", "blind"] as const;

function secrecyControl({ rollOptions, client: { translator } }: Play): TemplateResult {
  const chosen = (event: Event) =>
    rollOptions.set({ secrecy: ((event.target as HTMLSelectElement).value as Secrecy) || null });
  return html`<select name="secrecy" class=${rollOptions.secrecy ? "set" : ""} @change=${chosen}
    aria-label=${translator.t("ui-secrecy")} title=${translator.t("ui-secrecy")}>
    ${SECRECIES.map(
      (value) =>
        html`<option value=${value} .selected=${live(value === (rollOptions.secrecy ?? ""))}>${translator.t(`ui-secrecy-${value || "usual"}`)}</option>`,
    )}
  </select>`;
}

/** Says what a blind roll cannot hide, before it is made. */
export function blindHint({ client: { translator } }: Play, secrecy: string | null) {
  return secrecy === "blind"
    ? html`<p class="hint" data-blind>${translator.t("ui-blind-hint")}</p>`
    : nothing;
}

export function realDiceControl({ rollOptions, client: { translator, table } }: Play) {
  if (!table?.table.rights.type_dice) return nothing;
  return html`<label class="flag" title=${translator.t("ui-real-dice-hint")}>
    <input type="checkbox" name="real-dice" .checked=${live(rollOptions.realDice)}
      @change=${() => rollOptions.set({ realDice: !rollOptions.realDice })} />${translator.t("ui-real-dice")}
  </label>`;
}

/** The widgets for an actor's options, which start from `preset` or else from their defaults. */
export function optionControls(
  { rollOptions, client }: Play,
  actor: string,
  options: readonly SimpleField[],
  preset: Values = {},
): TemplateResult[] {
  const values = { ...preset, ...fitting(options, rollOptions.of(actor)) };
  return options.map((option) => {
    const start = option.id in preset ? preset[option.id] : option.default;
    return widget(client.translator, option, {
      value: values[option.id],
      change: (value) =>
        rollOptions.choose(actor, option.id, same(value, start) ? undefined : value),
      disabled: option.gm_only && !client.isGm,
      compact: true,
    });
  });
}

export function labelControl({ rollOptions, client: { translator } }: Play): TemplateResult {
  const typed = (event: Event) =>
    rollOptions.set({ label: (event.target as HTMLInputElement).value });
  return html`<input name="label" autocomplete="off" maxlength=${LABEL_LENGTH} .value=${live(rollOptions.label)}
    aria-label=${translator.t("ui-label")} placeholder=${translator.t("ui-label")} @input=${typed} />`;
}

/** The row of a roll's options. The `rare` ones, the secrecy, real dice and the reason wait behind
 * a button, but each stays on show while it is set. */
export function optionRow(
  play: Play,
  actor: string,
  options: readonly SimpleField[],
  { preset = {}, rare = options.filter((each) => each.rare) }: Folding = {},
): TemplateResult {
  const { rollOptions, client } = play;
  const { unfolded, secrecy, realDice, label } = rollOptions;
  const usual = options.filter((each) => !rare.includes(each));
  const shown = rare.filter(({ id }) => unfolded || id in rollOptions.of(actor));
  const more = client.translator.t("ui-more-options");
  return html`<div class="options">
      ${optionControls(play, actor, usual, preset)}
      <button class="square more" aria-expanded=${unfolded} title=${more} aria-label=${more}
        @click=${() => rollOptions.set({ unfolded: !unfolded })}>${icon("settings")}</button>
      ${optionControls(play, actor, shown, preset)}
      ${unfolded || secrecy ? secrecyControl(play) : nothing}
      ${unfolded || realDice ? realDiceControl(play) : nothing}
      ${unfolded || label ? labelControl(play) : nothing}
    </div>
    ${blindHint(play, secrecy)}`;
}

interface Folding {
  readonly preset?: Values;
  readonly rare?: readonly SimpleField[];
}

/** A row of an action's options, as tight as they can be. */
export const optionStyles = css`
  .options { display: flex; flex-wrap: wrap; align-items: end; gap: 4px 10px; }
  .options select { max-width: 170px; }
  @media (pointer: fine) { .options :is(select, .flag) { font-size: 13px; } }
  .options .number select { max-width: 130px; }
  .options .more[aria-expanded="true"] { background: var(--nb-sunken); box-shadow: inset 0 0 0 1px var(--nb-edge); }
  .options [name="label"] { flex: 1 1 130px; width: 130px; }
  .options .number button { width: 26px; }
  .options .number input:not(.wide) { width: 44px; }
`;
