import { formatLink, type Link, parseLink } from "../../core/link";
import { type Language, pickLanguage } from "../../core/translator";

type Shelf = "sessionStorage" | "localStorage";

/** Bridges under different prefixes of one proxy share an origin, and so a storage. */
const LINK = `nocturne.link:${location.pathname}`;
const LANGUAGE = "nocturne.language";

/** A tab keeps its own choice; a new tab, or next week's bookmark, starts from the latest. */
const SHELVES: readonly Shelf[] = ["sessionStorage", "localStorage"];

/** A browser that is set to keep nothing throws at the mere mention of its storage. */
function on<Result>(shelf: Shelf, use: (storage: Storage) => Result): Result | null {
  try {
    return use(window[shelf]);
  } catch {
    return null;
  }
}

function recall(key: string): string {
  const [own, latest] = SHELVES.map((shelf) => on(shelf, (storage) => storage.getItem(key)));
  const value = own ?? latest ?? "";
  on("sessionStorage", (storage) => storage.setItem(key, value));
  return value;
}

function remember(key: string, value: string): void {
  for (const shelf of SHELVES) on(shelf, (storage) => storage.setItem(key, value));
}

export function recallLink(): Link | null {
  return parseLink(recall(LINK));
}

/** For this tab alone: a link that turns out to be bad must not displace the one that works. */
export function holdLink(link: Link): void {
  on("sessionStorage", (storage) => storage.setItem(LINK, formatLink(link)));
}

export function rememberLink(link: Link): void {
  remember(LINK, formatLink(link));
}

/** Leaves alone the link that another tab has remembered since. */
export function forgetLink({ secret }: Link): void {
  on("sessionStorage", (storage) => storage.setItem(LINK, ""));
  on("localStorage", (storage) => {
    if (parseLink(storage.getItem(LINK) ?? "")?.secret === secret) storage.removeItem(LINK);
  });
}

export function recallLanguage(): Language {
  return pickLanguage([recall(LANGUAGE), ...navigator.languages]);
}

export function rememberLanguage(language: Language): void {
  remember(LANGUAGE, language);
}
