import { formatLink, type Link, parseLink } from "../../core/link";
import type { Welcome } from "../../core/protocol/received";
import { browserStorage, recall, remember, tabStorage } from "../../core/storage";
import { addCatalogue, type Language, pickLanguage } from "../../core/translator";

/** The link's key. It holds the path, since bridges behind one proxy share a storage. */
const LINK = `nocturne.link:${location.pathname}`;
/** The role of the link that a new tab gets, as a place in `ROLES`. */
const RANK = `nocturne.rank:${location.pathname}`;
const ROLES: readonly Welcome["role"][] = ["player", "gm", "owner"];
const LANGUAGE = "nocturne.language";

export function recallLink(): Link | null {
  return parseLink(recall(LINK));
}

/** Keeps a link for this tab alone: if it is bad, it must not displace the one that works. */
export function holdLink(link: Link): void {
  tabStorage.write(LINK, formatLink(link));
}

/** Makes it the link of new tabs, unless theirs has more rights: a GM may try a player's link. */
export function rememberLink(link: Link, role: Welcome["role"]): void {
  const rank = ROLES.indexOf(role);
  if (rank < Number(browserStorage.read(RANK))) return;
  browserStorage.write(LINK, formatLink(link));
  browserStorage.write(RANK, String(rank));
}

/** The link of new tabs, if it is a GM's or the owner's. */
export function recallGmLink(): Link | null {
  return Number(browserStorage.read(RANK)) ? parseLink(browserStorage.read(LINK) ?? "") : null;
}

/** Lets any link take the place of this one, which the bridge has refused. */
export function demoteLink(link: Link): void {
  if (isRemembered(link)) browserStorage.write(RANK, null);
}

/** Forgets a link, but not one that another tab has remembered since. */
export function forgetLink(link: Link): void {
  tabStorage.write(LINK, "");
  demoteLink(link);
  if (isRemembered(link)) browserStorage.write(LINK, null);
}

function isRemembered({ secret }: Link): boolean {
  return parseLink(browserStorage.read(LINK) ?? "")?.secret === secret;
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
