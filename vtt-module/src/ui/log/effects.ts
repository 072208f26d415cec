import { html, nothing, type TemplateResult } from "lit";
import type { Client } from "../../core/client";
import type { Edit, Effect } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { conditionChips } from "../character-parts";
import { figure, nameOf } from "./format";

/** What changed for one character. */
export function effect(client: Client, { character, gauges = [], gained = [], lost = [] }: Effect) {
  if (!gauges.length && !gained.length && !lost.length) return nothing;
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
  </li>`;
}

export function edit(translator: Translator, { label, before, after }: Edit): TemplateResult {
  return html`<li class="effect">
    <span class="muted">${translator.translate(label)}</span>
    ${before ? html`<span>${translator.translate(before) || "—"} →</span>` : nothing}
    ${after ? html`<b>${translator.translate(after) || "—"}</b>` : nothing}
  </li>`;
}
