import { css, html, nothing } from "lit";
import type { Estimate, Forecast } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { meter } from "../character-parts";
import { percent } from "../log/format";

export const SIDES = ["first", "second"] as const;
export type Side = (typeof SIDES)[number];

export const resultStyles = css`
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
export function result(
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
