import { css, html, nothing, svg, type TemplateResult } from "lit";
import type { Odds } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { percent } from "../state/format";

export function chanceList(translator: Translator, { chances }: Odds): TemplateResult {
  return html`<dl class="chances">
    ${chances.map(
      ({ id, label, probability }) => html`<div data-chance=${id} title=${probability.exact}>
        <dt>${translator.translate(label)}</dt><dd>${percent(translator, probability.value)}</dd>
      </div>`,
    )}
  </dl>`;
}

/** The chance of each amount of damage. Nought is left out: it would flatten all the others. */
export function damageChart(translator: Translator, { damage, mean_damage }: Odds) {
  const bars = damage.filter(({ amount, probability }) => amount > 0 && probability > 0);
  const least = bars[0]?.amount;
  const most = bars.at(-1)?.amount;
  if (!least || !most) return nothing;
  const tallest = Math.max(...bars.map(({ probability }) => probability));
  const mean = (mean_damage?.value ?? 0).toLocaleString(translator.language, {
    maximumFractionDigits: 1,
  });
  const slots = Math.max(most - least + 1, 8);
  const left = least - (slots - (most - least + 1)) / 2;
  const caption = translator.t("ui-odds-damage", { least, most, mean, spread: most - least });
  // One bar would compare nothing.
  if (least === most) return html`<p class="chart">${caption}</p>`;
  return html`<figure class="chart">
    <svg viewBox="0 0 ${slots} 1" preserveAspectRatio="none" aria-hidden="true">
      ${bars.map(({ amount, probability }) => {
        const height = Math.max(probability / tallest, 0.03);
        return svg`<rect x=${amount - left + 0.1} y=${1 - height} width="0.8" height=${height}>
          <title>${amount} → ${percent(translator, probability)}</title></rect>`;
      })}
    </svg>
    <figcaption>${caption}</figcaption>
  </figure>`;
}

export const oddsStyles = css`
  .odds { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 22px; min-height: 40px; }
  .chances { display: flex; flex-wrap: wrap; gap: 4px 10px; }
  .chances div { display: flex; flex-direction: column-reverse; }
  .chances div + div { padding-left: 10px; border-left: 1px solid var(--nb-line); }
  .chances dt, .chart { color: var(--nb-muted); font-size: 12px; line-height: 1.2; }
  .chances dd { font: 700 18px/1.3 var(--nb-font-figure); white-space: nowrap; word-spacing: -0.15em; }
  .chances div:first-child dd { color: var(--nb-accent); }
  .chart { flex: 1 0 140px; max-width: 220px; }
  .chart svg { display: block; width: 100%; height: 22px; margin-bottom: 2px; border-bottom: 1px solid var(--nb-edge); fill: var(--nb-accent); }
`;
