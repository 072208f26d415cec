import type { ActionForm, Offer, Sheet } from "../../core/protocol/received";
import { type SimpleField, same, type Values } from "./field";

/** An action with some of its options already chosen. */
export type Intent = Pick<Offer, "action" | "preset"> & Partial<Offer>;

export function formOf(sheet: Pick<Sheet, "form"> | null, action: string): ActionForm | undefined {
  return sheet?.form.actions.find(({ id }) => id === action);
}

/** Whether an action waits for the user to name its targets. */
export function isAimed(form: ActionForm | undefined): boolean {
  return form?.targets === "one" || form?.targets === "many";
}

export function alike(one: Intent, other: Intent | undefined): boolean {
  return one.action === other?.action && same(one.preset, other.preset);
}

/** The options that an intent leaves to its user. */
export function openOptions(form: ActionForm | undefined, { preset }: Intent): SimpleField[] {
  return form?.options.filter(({ id }) => !(id in preset)) ?? [];
}

/** The subset of the user's choices that these options can take. Two actions may share an option and
 * not all of its choices. */
export function fitting(options: readonly SimpleField[], chosen: Values): Values {
  const fits = (option: SimpleField) =>
    option.widget === "choice"
      ? option.choices.some(({ value }) => value === chosen[option.id])
      : option.id in chosen;
  return Object.fromEntries(options.filter(fits).map(({ id }) => [id, chosen[id]]));
}
