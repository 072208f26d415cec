import { forgetWelcome } from "../../core/kept-welcome";
import { formatLink, type Link, parseLink } from "../../core/link";
import { browserStorage } from "../../core/storage";
import { type Language, pickLanguage } from "../../core/translator";
import { type Api, campaignOf } from "./api";

const LANGUAGE = "nocturne.language";
const ALL_BARS = "nocturne.planarally.all-bars";

/** The key of this campaign's link in the browser: players can read all that PlanarAlly stores. */
export function linkKey(api: Api): string {
  const user = api.systems.players.getCurrentPlayer()?.name;
  return `nocturne.planarally.link:${JSON.stringify([campaignOf(api), user])}`;
}

export function recallLink(key: string): Link | null {
  return parseLink(browserStorage.read(key) ?? "");
}

export function rememberLink(key: string, link: Link | null): void {
  browserStorage.write(key, link && formatLink(link));
  if (!link) forgetWelcome();
}

/** The language chosen in our panel; else in PlanarAlly; else in the browser. */
export function recallLanguage(): Language {
  const chosen = [LANGUAGE, "locale"].flatMap((key) => browserStorage.read(key) ?? []);
  return pickLanguage([...chosen, ...navigator.languages]);
}

export function rememberLanguage(language: Language): void {
  browserStorage.write(LANGUAGE, language);
}

export function wantsAllBars(): boolean {
  return browserStorage.read(ALL_BARS) !== null;
}

export function rememberAllBars(wanted: boolean): void {
  browserStorage.write(ALL_BARS, wanted ? "yes" : null);
}
