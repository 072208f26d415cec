import { NAME_LENGTH } from "../../core/protocol/limits";
import type { Section, Sheet } from "../../core/protocol/received";
import { Draft, type Parts, textField } from "./draft";
import { sheetKey } from "./drafts";
import type { Sheets } from "./sheets";

type Play = Parts & { sheets: Sheets };

/** The character's name, among a sheet's fields. No game's field can have this id. */
export const NAME = "@name";

/** A sheet's draft. An edit may bring out `more` sections than the stored sheet's form has. */
export function sheetDraft(play: Play, sheet: Sheet, more: readonly Section[] = []): Draft {
  const { character, form, values } = sheet;
  const fields = [...form.sections, ...more].flatMap(({ fields }) => fields);
  const distinct = new Map(fields.map((each) => [each.id, each])).values();
  const stored = { ...values, [NAME]: play.client.character(character)?.name };
  const name = textField(NAME, "ui-name", NAME_LENGTH);
  return new Draft(play, sheetKey(character), [name, ...distinct], stored);
}

export function saveSheet(play: Play, character: string, draft: Draft): Promise<boolean> {
  return draft.save(async (edits, submit) => {
    const { [NAME]: typed, ...values } = edits.values;
    const { [NAME]: oldName, ...others } = edits.replaces;
    const name = (typed as string | undefined)?.trim();
    if (name === "") return play.toasts.error(play.client.translator.t("ui-name-needed"));
    const replaces = { ...others, name: oldName };
    const receipt = await submit({ type: "edit_character", character, name, values, replaces });
    await play.sheets.current(character);
    return receipt;
  });
}

/** Merges and saves a sheet that changed at the table while its save was on its way. Resolves to
 * false if the user has a conflict to settle. */
export async function saveMerged(play: Play, character: string): Promise<boolean> {
  const key = sheetKey(character);
  const sheet = await play.sheets.current(character);
  const draft = sheet && sheetDraft(play, sheet);
  if (!draft?.outdated || draft.conflicts.length) return false;
  const saved = await saveSheet(play, character, draft);
  if (saved && !play.drafts.unsaved(key)) play.drafts.end(key);
  return true;
}
