import { formatLink, type Link, parseLink } from "../../core/link";
import { browserStorage, tabStorage } from "../../core/storage";
import { type Language, pickLanguage } from "../../core/translator";

/** Bridges under different prefixes of one proxy share an origin, and so a storage. */
const LINK = `nocturne.link:${location.pathname}`;
const LANGUAGE = "nocturne.language";

/** A tab keeps its own choice; a new tab, or next week's bookmark, starts from the latest. */
function recall(key: string): string {
  const value = tabStorage.read(key) ?? browserStorage.read(key) ?? "";
  tabStorage.write(key, value);
  return value;
}

function remember(key: string, value: string): void {
  tabStorage.write(key, value);
  browserStorage.write(key, value);
}

export function recallLink(): Link | null {
  return parseLink(recall(LINK));
}

/** For this tab alone: a link that turns out to be bad must not displace the one that works. */
export function holdLink(link: Link): void {
  tabStorage.write(LINK, formatLink(link));
}

export function rememberLink(link: Link): void {
  remember(LINK, formatLink(link));
}

/** Leaves alone the link that another tab has remembered since. */
export function forgetLink({ secret }: Link): void {
  tabStorage.write(LINK, "");
  if (parseLink(browserStorage.read(LINK) ?? "")?.secret === secret)
    browserStorage.write(LINK, null);
}

export function recallLanguage(): Language {
  return pickLanguage([recall(LANGUAGE), ...navigator.languages]);
}

export function rememberLanguage(language: Language): void {
  remember(LANGUAGE, language);
}
