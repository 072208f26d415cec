import { distanceBetween } from "../../core/board";
import type { Intent } from "../state/intent";
import type { Play } from "../state/play";

/** What a button will do: the action, the choice in its first option, and any other choice that
 * the user has changed. For instance "Attack · Claymore · Disarm". */
export function actionName({ rolls, client }: Play, actor: string, intent: Intent): string {
  const form = rolls.formOf(actor, intent);
  if (!form) return "";
  const chosen = rolls.attempt(actor, intent).options ?? {};
  const choices = form.options.flatMap((option, index) => {
    if (option.widget !== "choice" || (index > 0 && !(option.id in chosen))) return [];
    const value = chosen[option.id] ?? option.default;
    return option.choices.find((each) => each.value === value)?.label ?? [];
  });
  return [form.label, ...choices].map((text) => client.translator.translate(text)).join(" · ");
}

/** A target's name, and how far it stands if both have a token. */
export function targetName({ board, client }: Play, actor: string, target: string): string {
  const name = client.character(target)?.name ?? "";
  const [from, to, scene] = [board.tokenOf(actor), board.tokenOf(target), board.host.scene()];
  if (!from || !to || !scene) return name;
  const metres = (distanceBetween(from, to) * scene.metresPerCell).toLocaleString(
    client.translator.language,
    { style: "unit", unit: "meter", maximumFractionDigits: 1 },
  );
  return `${name} · ${metres}`;
}
