import type { Rule } from "../state/dialogs";

/** A part of a help page, from one `##` heading to the next. */
export interface HelpSection {
  /** From `<!-- for: gm touch -->`: all that its reader must be, for it to show. */
  readonly readers: readonly string[];
  /** From `<!-- explains: dodge -->`: the ids of the actions and lines of arithmetic that lead here. */
  readonly explains: readonly string[];
  readonly html: string;
}

export interface HelpPage {
  readonly title: string;
  readonly sections: readonly HelpSection[];
}

/** One language's pages, by their files' names. A game's page is named by the game's id. */
export type HelpPages = Readonly<Record<string, HelpPage>>;

export const loadPages = {
  fr: async () => (await import("help:fr")).default,
  en: async () => (await import("help:en")).default,
};

/** The section that explains a line of a card. The action settles between those that share it. */
export function sectionOn({ sections }: HelpPage, { line, action }: Rule): HelpSection | undefined {
  const onLine = sections.filter(({ explains }) => explains.includes(line));
  const onAction = ({ explains }: HelpSection) => !!action && explains.includes(action);
  return onLine.find(onAction) ?? onLine[0] ?? sections.find(onAction);
}
