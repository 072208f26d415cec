import { html, nothing, type TemplateResult } from "lit";
import { type Card, effectsOf, resultsOf } from "../../core/cards";
import type { Client } from "../../core/client";
import type { ConditionKind, TargetResult, Verdict } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { nameOf } from "../state/format";
import { conditionChips } from "../widgets/character-parts";
import { drawing, icon } from "../widgets/icons";

const OPPOSED = "opposed";
const ICONS = { success: "check", partial: "tilde", failure: "close" } as const;
/** A blow's tone is the attacker's. This is the same from the victim's side. */
const VICTIM_TONES = {
  success: "failure",
  partial: "partial",
  failure: "success",
  neutral: "neutral",
} as const;

/** The conditions that a card brought on one of its targets, and the gravest if it felled them. */
export function sufferedBy({ game }: Client, card: Card, { target }: Pick<TargetResult, "target">) {
  const { gained = [] } =
    effectsOf(card).find(({ character }) => target.id && character.id === target.id) ?? {};
  return { gained, worst: game?.conditions.find(({ id, down }) => down && gained.includes(id)) };
}

/** What befell one target, for a tabletop's chat: the gravest first. */
export function resultWords(client: Client, card: Card, result: TargetResult): string[] {
  const { worst } = sufferedBy(client, card, result);
  const texts = [...(worst ? [worst.label] : []), result.verdict.text];
  return texts.map((text) => client.translator.translate(text));
}

/** A card's results, those of the fallen first. */
export function worstFirst(client: Client, card: Card): TargetResult[] {
  const conditions = client.game?.conditions ?? [];
  const rank = (result: TargetResult) => {
    const { worst } = sufferedBy(client, card, result);
    return worst ? conditions.indexOf(worst) : conditions.length;
  };
  return resultsOf(card).toSorted((a, b) => rank(a) - rank(b));
}

export function verdictStamp(translator: Translator, { id, text, tone }: Verdict): TemplateResult {
  return html`<strong class="verdict ${tone}" data-verdict=${id}>${tone === "neutral" ? nothing : icon(ICONS[tone])}${translator.translate(text)}</strong>`;
}

/** What befell one target, in a word or two. A blow or an opposed test is coloured as the players
 * see it: red when it goes against one of theirs. */
export function resultStamp(client: Client, card: Card, result: TargetResult): TemplateResult {
  const { translator } = client;
  const { id, text, tone } = result.verdict;
  const { worst } = sufferedBy(client, card, result);
  const onPlayer = client.character(result.target.id)?.kind === "pc";
  if (worst) return fallStamp(translator, worst, id, onPlayer);
  if (!onPlayer || !isAgainstTargets(client, card)) return verdictStamp(translator, result.verdict);
  return html`<strong class="verdict ${VICTIM_TONES[tone]}" data-verdict=${id}>${tone === "success" ? icon("warning") : nothing}${translator.translate(text)}</strong>`;
}

/** Whether the actor's success is bad news for this seat, given that it is at a player's expense. */
function isAgainstTargets(client: Client, card: Card): boolean {
  if (card.subject !== "action") return false;
  if (card.action === OPPOSED)
    return client.isGm || !client.character(card.actor?.id ?? null)?.mine;
  const wounds = card.results?.some(({ damage }) => damage != null);
  return card.action === client.game?.attack || !!wounds;
}

function fallStamp(translator: Translator, kind: ConditionKind, verdict: string, bad: boolean) {
  return html`<strong class="verdict fall ${bad ? "failure" : "success"}" data-verdict=${verdict}>${drawing(kind.icon)}${translator.translate(kind.label)}</strong>`;
}

/** One target's row of a card: the stamp, then who, how much, and any lesser condition. */
export function resultRow(client: Client, card: Card, result: TargetResult): TemplateResult {
  const { translator } = client;
  const { target, verdict, damage, unseen } = result;
  const { gained, worst } = sufferedBy(client, card, result);
  return html`<p class="result">
    ${resultStamp(client, card, result)}
    <span class="victim">
      <b>${nameOf(translator, target)}</b>
      <span class="row">
        ${damage ? html`<span class="damage">${translator.t("ui-card-damage", { damage })}</span>` : nothing}
        ${worst ? html`<span class="small muted">${translator.translate(verdict.text)}</span>` : nothing}
        ${conditionChips(
          client,
          gained.filter((id) => id !== worst?.id),
        )}
      </span>
      ${unseen ? html`<span class="small muted" data-unseen>${icon("hidden")} ${translator.t("ui-card-unseen-victim")}</span>` : nothing}
    </span>
  </p>`;
}
