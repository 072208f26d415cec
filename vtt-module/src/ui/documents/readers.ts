import type { Client } from "../../core/client";
import type { DocumentView } from "../../core/protocol/received";

/** The seat that stands for every player among a document's readers. */
export const EVERYONE = "public";

/** Who has a document, as a GM reads it. */
export function readersText({ table, translator }: Client, document?: DocumentView): string {
  const readers = document?.readers ?? [];
  if (readers.includes(EVERYONE)) return translator.t("documents-for-all");
  const names = table?.seats.filter(({ id }) => readers.includes(id)).map(({ name }) => name) ?? [];
  if (!names.length) return translator.t("documents-for-gm");
  return translator.t("documents-for", {
    names: new Intl.ListFormat(translator.language).format(names),
  });
}
