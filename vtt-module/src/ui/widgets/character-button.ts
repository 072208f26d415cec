import { css, html, nothing, type TemplateResult } from "lit";
import { appearanceOf, BAND_BAR, type Bar } from "../../core/appearance";
import type { CharacterView } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { figure } from "../state/format";
import type { Play } from "../state/play";
import { meter, portrait, statusChips } from "./character-parts";
import { icon } from "./icons";

export const characterButtonStyles = css`
  button.pick {
    flex: 1; justify-content: start; gap: 8px; min-width: 0; padding: 4px; text-align: start; user-select: none;
  }
  button.pick[aria-current="true"] {
    border-color: var(--nb-accent); background: var(--nb-raised);
    box-shadow: inset 0 0 0 1px var(--nb-accent);
  }
  button.crosshair { display: var(--nb-list-crosshair, inline-flex); }
  .crosshair .icon { color: var(--nb-failure); }
  .pick.down .portrait { filter: grayscale(1); }
  .pick.dead .name { text-decoration: line-through; }
  .pick .row { gap: 2px 6px; }
  .bars { display: grid; grid-template-columns: 1fr 1fr; gap: 1px 10px; font-size: 12px; }
  .bars .line { justify-content: space-between; white-space: nowrap; }
  .bars .muted { overflow: hidden; text-overflow: ellipsis; }
  .bars > :only-child { grid-column: 1 / -1; }
  .bars > * { min-width: 0; }
  .bars .meter { height: 5px; }
`;

/** Gauges beyond these are shown only once they have moved. */
const MAIN_BARS = 2;

/** A character in a list. A click on the name never rolls: the crosshair beside it does. */
export function characterButton(
  play: Play,
  character: CharacterView,
  remarks: readonly string[] = [],
): TemplateResult {
  const { client } = play;
  const { id, name, down, dead, hidden } = character;
  const { aiming } = play;
  const bars = (appearanceOf(client, id)?.bars ?? []).filter(
    ({ value, maximum }, index) => index < MAIN_BARS || value < maximum,
  );
  const [enter, leave] = [() => aiming.point(id), () => aiming.point(null)];
  const look = () => {
    play.glance.at(aiming.armed ? null : id);
    aiming.look(id);
  };
  const states = Object.entries({ down, dead }).flatMap(([state, on]) => (on ? state : []));
  const label = `${client.translator.t("ui-take-target")} ${name}`;
  const crosshair = html`<button type="button" class="quiet square crosshair" title=${label} aria-label=${label}
    @click=${() => aiming.confirm([id])} @pointerenter=${enter} @pointerleave=${leave} @focus=${enter} @blur=${leave}>${icon("target")}</button>`;
  return html`<button type="button" class="quiet pick ${states.join(" ")}"
    aria-current=${aiming.isActing(id)} @click=${({ shiftKey }: MouseEvent) => (shiftKey ? aiming.toggle([id]) : look())} @dblclick=${() => play.inspect(id)}
    @pointerenter=${enter} @pointerleave=${leave} @focus=${enter} @blur=${leave}>
    ${portrait(client, character)}
    <span class="grow">
      <span class="row">
        <span class="name">${name}</span>
        ${character.public_name ? html`<i class="small">${client.translator.t("ui-known-as", { name: character.public_name })}</i>` : nothing}
        ${hidden ? hiddenChip(client.translator) : nothing}
        ${statusChips(client, character)}
        ${remarks.map((remark) => html`<i class="small muted">${remark}</i>`)}
      </span>
      <span class="bars">${bars.map(bar)}</span>
    </span>
  </button>
  ${aiming.hasCrosshair(id) || aiming.rollsOnClick(id) ? crosshair : nothing}`;
}

export function hiddenChip(translator: Translator): TemplateResult {
  return html`<span class="chip">${icon("hidden")}${translator.t("ui-out-of-view")}</span>`;
}

function bar({ id, label, value, maximum, colour }: Bar): TemplateResult {
  return html`<span data-gauge=${id}>
    <span class="line">
      <span class="muted">${label}</span>
      ${id === BAND_BAR ? nothing : html`<b>${figure(value)}/${maximum}</b>`}
    </span>
    ${meter(value, maximum, colour)}
  </span>`;
}
