import type { ActionForm, Offer, Sheet } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { type SimpleField, same } from "../state/field";
import { formOf, openOptions } from "../state/intent";

/** A list up to this long keeps the order of the sheet; a longer one is sorted. */
const SHORT_LIST = 8;

/** A test that at least one of the characters has on their sheet. */
export interface Test {
  readonly id: string;
  readonly form: ActionForm;
  /** The first found. It also serves those who lack it, and so try untrained. */
  readonly offer: Offer;
  readonly byCharacter: Map<string, Offer>;
}

export function testsOf(translator: Translator, sheets: readonly Sheet[]): Test[] {
  const tests = new Map<string, Test>();
  for (const { character, form: sheet } of sheets) {
    for (const offer of sheet.offers) {
      const form = sheet.actions.find(({ id }) => id === offer.action);
      if (!form?.test) continue;
      const id = `${offer.action} ${translator.translate(offer.label).toLowerCase()}`;
      const test = tests.get(id) ?? { id, form, offer, byCharacter: new Map() };
      test.byCharacter.set(character, offer);
      tests.set(id, test);
    }
  }
  const found = [...tests.values()];
  const byLabel = (a: Test, b: Test) => a.id.localeCompare(b.id, translator.language);
  return [...new Set(found.map(({ form }) => form.id))].flatMap((action) => {
    const group = found.filter(({ form }) => form.id === action);
    return group.length > SHORT_LIST ? group.sort(byLabel) : group;
  });
}

/** The options that these sheets all give alike, which leaves out one character's own talent. */
export function commonOptions({ form, offer }: Test, sheets: readonly Sheet[]): SimpleField[] {
  const [first, ...others] = sheets.map((sheet) => openOptions(formOf(sheet, form.id), offer));
  return (first ?? openOptions(form, offer)).filter((option) =>
    others.every((options) => options.some((each) => same(each, option))),
  );
}
