import { formatLink, type Link, parseLink } from "../../core/link";
import { browserStorage, tabStorage } from "../../core/storage";
import { addCatalogue, type Language, pickLanguage } from "../../core/translator";

/** The link's key. It holds the path, since bridges behind one proxy share a storage. */
const LINK = `nocturne.link:${location.pathname}`;
const LANGUAGE = "nocturne.language";

/** Reads this tab's own choice; in a new tab, the latest made in any. */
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

/** Keeps a link for this tab alone: if it is bad, it must not displace the one that works. */
export function holdLink(link: Link): void {
  tabStorage.write(LINK, formatLink(link));
}

export function rememberLink(link: Link): void {
  remember(LINK, formatLink(link));
}

/** Forgets a link, but not one that another tab has remembered since. */
export function forgetLink({ secret }: Link): void {
  tabStorage.write(LINK, "");
  if (parseLink(browserStorage.read(LINK) ?? "")?.secret === secret)
    browserStorage.write(LINK, null);
}

export function recallLanguage(): Language {
  return pickLanguage([recall(LANGUAGE), ...navigator.languages]);
}

/** Fetches the module's messages in one language. */
export async function loadLanguage(language: Language): Promise<void> {
  const loaded = await (language === "fr" ? import("catalogue:fr") : import("catalogue:en"));
  addCatalogue({ [language]: loaded.default });
}

export function rememberLanguage(language: Language): void {
  remember(LANGUAGE, language);
}
