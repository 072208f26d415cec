import { css, html, nothing, type TemplateResult } from "lit";
import type { Client } from "../../core/client";
import type { Die, Edit, Effect, Line, TargetResult } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { figure, nameOf, signed } from "../state/format";
import type { Play } from "../state/play";
import { conditionChips } from "../widgets/character-parts";
import { icon } from "../widgets/icons";

/** The arithmetic: a row for each roll or sum. In an action, each row's name leads to its rule. */
export function lines(
  { client, dialogs }: Play,
  all: readonly Line[] = [],
  action?: string | null,
) {
  const { translator } = client;
  const link = ({
    id,
    label,
  }: Line) => html`<button class="rule" title=${translator.t("ui-help-rule")}
    @click=${() => dialogs.openHelp({ line: id, action: action ?? null })}>${translator.translate(label)}</button>`;
  return all.length
    ? html`<ul class="lines">${all.map((each) => line(translator, each, action ? link(each) : undefined))}</ul>`
    : nothing;
}

/** The first roll among these lines, in brief: its dice and the score to make. */
export function firstRoll(translator: Translator, all: readonly Line[] = []) {
  const { dice, score } = all.find((each) => each.dice?.length) ?? {};
  if (!dice) return nothing;
  const under = score == null ? "" : `${translator.t("ui-line-under")} ${figure(score)}`;
  return html`<span class="roll">${dice.map((thrown) => die(translator, thrown))} ${under}</span> `;
}

/** Lines sorted as `order` lists their ids. If it does not list them all, they stay as they are. */
export function inOrder(all: readonly Line[], order: readonly string[] = []): readonly Line[] {
  const rank = ({ id }: Line) => order.indexOf(id);
  return all.every((each) => rank(each) >= 0) ? all.toSorted((a, b) => rank(a) - rank(b)) : all;
}

/** Initiative: one row for each fighter, whose name stands for the roll's label. */
export function entrants(translator: Translator, results: readonly TargetResult[]): TemplateResult {
  return html`<ul class="lines entrants">${results.map(
    ({ target, lines: [first, ...others] = [] }) => {
      const name = nameOf(translator, target);
      return [
        first
          ? line(translator, first, name)
          : html`<li class="line"><span class="dice"></span>${name}</li>`,
        others.map((each) => line(translator, each)),
      ];
    },
  )}</ul>`;
}

function line(
  translator: Translator,
  each: Line,
  label: unknown = translator.translate(each.label),
): TemplateResult {
  const { dice = [], terms = [], score, total, margin, success, note } = each;
  // A sum of one term would say its total twice.
  const lone = terms.length === 1 && !dice.length && terms[0]?.value === total;
  const sum = (lone ? [] : terms).map(({ label, value }, index) => {
    const first = index === 0 && value >= 0 && (score != null || !dice.length);
    return `${translator.translate(label)}\u00a0${first ? value : signed(value)}`;
  });
  const detail = [sum.join(", "), note && translator.translate(note)].filter(Boolean).join(" · ");
  const typed = dice.filter((thrown) => thrown.typed).length;
  const outcome = success == null ? "" : success ? "success" : "failure";
  return html`<li class="line ${outcome} ${dice.length ? "" : "sum"}" data-line=${each.id}>
    <span class="dice">${dice.map((thrown) => [thrown.minus ? "−" : nothing, die(translator, thrown)])}</span>
    <span class="grow">
      <span class="step">${label}</span>
      ${score == null ? nothing : html`${translator.t("ui-line-under")} <b>${figure(score)}</b>`}
      ${total == null ? nothing : html`= <b>${figure(total)}</b>`}
      ${typed ? html`<i class="by-hand">${translator.t("ui-dice-typed", { typed })}</i>` : nothing}
      ${detail ? html`<span class="terms">${detail}</span>` : nothing}
    </span>
    <span class="margin">
      ${margin == null ? nothing : translator.t("ui-line-margin", { margin: figure(margin) })}
      ${outcome ? html`${icon(success ? "check" : "close")}<span class="unseen">${translator.t(`ui-line-${outcome}`)}</span>` : nothing}
    </span>
  </li>`;
}

/** On a 32 by 32 grid: the outline, the edges seen within it, and the figure's baseline. */
const SHAPES: Record<number, readonly [string, string, number]> = {
  4: ["M16 2L31 29H1z", "", 25],
  6: ["M7 3h18q4 0 4 4v18q0 4-4 4H7q-4 0-4-4V7q0-4 4-4", "", 21],
  8: ["M16 1l15 15-15 15L1 16z", "M1 16h7M24 16h7", 21],
  10: ["M16 1l15 13v6L16 31 1 20v-6z", "M16 1L6 19l10 7 10-7zM1 20l5-1M31 20l-5-1M16 26v5", 21],
  12: ["M16 1l15 11-6 18H7L1 12z", "M16 5l11 8-4 14H9L5 13z", 22],
  20: ["M16 1l14 7.5v15L16 31 2 23.5v-15z", "M16 4L3 23h26zM2 8.5L16 4l14 4.5M3 23l13 8 13-8", 21],
};
const BALL = ["M11 1h10l8 6 2 9-2 9-8 6H11l-8-6-2-9 2-9z", "", 21] as const;

export function die(translator: Translator, { sides, face, typed }: Die): TemplateResult {
  const [outline, edges, baseline] = SHAPES[sides] ?? BALL;
  const label = translator.t("ui-die", { sides, face });
  return html`<svg class="die ${face > 99 ? "long" : ""} ${typed ? "typed" : ""}" viewBox="0 0 32 32" role="img"
    aria-label=${label} data-sides=${sides} data-face=${face}>
    <title>d${sides}</title>
    <path class="outline" d=${outline} /><path class="edges" d=${edges} />
    <text x="16" y=${baseline}>${face}</text>
  </svg>`;
}

export const dieStyles = css`
  .die { flex: none; width: 28px; height: 28px; overflow: visible; stroke-linejoin: round; }
  .die .outline { fill: var(--die, var(--nb-ink)); stroke: var(--die, var(--nb-ink)); }
  .die .edges { fill: none; stroke: var(--nb-raised); stroke-width: 0.8; opacity: 0.3; }
  .die text { fill: var(--nb-raised); font: 700 14px system-ui, sans-serif; text-anchor: middle; }
  .die.typed .outline { fill: none; stroke-width: 1.5; }
  .die.typed text { fill: var(--die, var(--nb-ink)); }
  .by-hand { color: var(--nb-muted); font-size: 12px; white-space: nowrap; }
  .die.long text { font-size: 12px; }
`;

/** What changed for one character. */
export function effect(
  client: Client,
  { character, gauges = [], gained = [], lost = [], notes = [] }: Effect,
) {
  if (!gauges.length && !gained.length && !lost.length && !notes.length) return nothing;
  const { translator, game } = client;
  const moves = gauges.map(({ id, before, after }) => {
    const kind = game?.gauges.find((each) => each.id === id);
    return html`<span class="move">${kind ? translator.translate(kind.label) : id} ${figure(before)} → <b>${figure(after)}</b></span>`;
  });
  const ended = lost.map(
    (id) =>
      html`<del><span class="unseen">${translator.t("ui-card-ended")}</span>${conditionChips(client, [id])}</del>`,
  );
  return html`<li class="effect">
    <b>${nameOf(translator, character)}</b> ${moves} ${conditionChips(client, gained)} ${ended}
    ${notes.map((note) => html`<span class="small">${translator.translate(note)}</span>`)}
  </li>`;
}

export function edit(translator: Translator, { label, before, after }: Edit): TemplateResult {
  return html`<li class="effect">
    <span class="muted">${translator.translate(label)}</span>
    ${before ? html`<span>${translator.translate(before) || "—"} →</span>` : nothing}
    ${after ? html`<b>${translator.translate(after) || "—"}</b>` : nothing}
  </li>`;
}
