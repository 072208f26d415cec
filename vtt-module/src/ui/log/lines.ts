import { html, nothing, type TemplateResult } from "lit";
import type { Line, TargetResult } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { icon } from "../icons";
import { die } from "./die";
import { figure, nameOf, signed } from "./format";

/** The arithmetic: a row for each roll or sum. */
export function lines(translator: Translator, all: readonly Line[] = []) {
  return all.length
    ? html`<ul class="lines">${all.map((each) => line(translator, each))}</ul>`
    : nothing;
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
  label = translator.translate(each.label),
): TemplateResult {
  const { dice = [], terms = [], score, total, margin, success, note } = each;
  const sum = terms.map(({ label, value }, index) => {
    const first = index === 0 && value >= 0 && (score != null || !dice.length);
    return `${translator.translate(label)}\u00a0${first ? value : signed(value)}`;
  });
  const detail = [sum.join(", "), note && translator.translate(note)].filter(Boolean).join(" · ");
  const outcome = success == null ? "" : success ? "success" : "failure";
  return html`<li class="line ${outcome} ${dice.length ? "" : "sum"}" data-line=${each.id}>
    <span class="dice">${dice.map((thrown) => [thrown.minus ? "−" : nothing, die(translator, thrown)])}</span>
    <span class="grow">
      <span class="step">${label}</span>
      ${score == null ? nothing : html`${translator.t("ui-line-under")} <b>${figure(score)}</b>`}
      ${total == null ? nothing : html`= <b>${figure(total)}</b>`}
      ${detail ? html`<span class="terms">${detail}</span>` : nothing}
    </span>
    <span class="margin">
      ${margin == null ? nothing : translator.t("ui-line-margin", { margin: figure(margin) })}
      ${outcome ? html`${icon(success ? "check" : "close")}<span class="unseen">${translator.t(`ui-line-${outcome}`)}</span>` : nothing}
    </span>
  </li>`;
}
