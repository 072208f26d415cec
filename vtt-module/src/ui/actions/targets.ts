import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Odds } from "../../core/protocol/received";
import { iconButton } from "../icons";
import { percent } from "../log/format";
import type { Play } from "../play";
import type { Aim } from "../play/aiming";

/** A list to pick from: the way for a keyboard, a phone, or a character without a token. */
export function targetList(play: Play, aim: Aim): TemplateResult {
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

export function areaControls(play: Play) {
  const { tokenSync, rollOptions, client } = play;
  const resized = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.value && input.validity.valid) play.aiming.resize(input.valueAsNumber);
  };
  return html`<label class="flag number">
      ${client.translator.t("ui-radius")}
      <input type="number" name="radius" min="0" max="1000" step="any" .value=${String(rollOptions.radius)} @input=${resized} />
    </label>
    <button ?hidden=${!play.embedded} @click=${() => play.aiming.propose(tokenSync.selectedCharacters())}>
      ${client.translator.t("ui-victims-selected")}
    </button>`;
}

export function victimList(play: Play, { targets }: Aim, odds: readonly (Odds | null)[]) {
  const { translator } = play.client;
  return html`<ul class="victims row" aria-label=${translator.t("ui-victims")} ?hidden=${!targets.length}>
    ${targets.map((id, index) => {
      const name = play.client.character(id)?.name ?? "";
      const chances = (odds[index]?.chances ?? []).map(
        ({ label, probability }) =>
          `${translator.translate(label)} ${percent(translator, probability.value)}`,
      );
      return html`<li class="chip">
        <span><b>${name}</b><span class="terms">${chances.join(" · ")}</span></span>
        ${iconButton("close", translator.t("ui-victim-remove", { name }), () =>
          play.aiming.propose(targets.filter((each) => each !== id)),
        )}
      </li>`;
    })}
  </ul>`;
}
