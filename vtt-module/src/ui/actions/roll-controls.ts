import { css, html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Secrecy } from "../../core/protocol/received";
import { type SimpleField, same, type Values } from "../fields/field";
import { widget } from "../fields/widget";
import type { Play } from "../play";
import { fitting } from "../play/intent";

const SECRECIES = ["", "public", "private", "blind"] as const;

export function secrecyControl({ rollOptions, client: { translator } }: Play): TemplateResult {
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

/** A row of an action's options, as tight as they can be. */
export const optionStyles = css`
  .options { display: flex; flex-wrap: wrap; align-items: end; gap: 4px 10px; }
  .options select { max-width: 170px; }
  @media (pointer: fine) { .options :is(select, .flag) { font-size: 13px; } }
  .options .number select { max-width: 130px; }
  .options .number button { width: 26px; }
  .options .number input:not(.wide) { width: 42px; }
`;
