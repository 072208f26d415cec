import { formatLink, type Link, parseLink } from "../../core/link";
import { Signal } from "../../core/signal";
import { type Language, pickLanguage } from "../../core/translator";
import { SYSTEM } from "./system";

export const linkChanged = new Signal();
export const worldChanged = new Signal();

export function registerSettings(): void {
  // Players can read `world` and `user` settings. A `client` one serves every world of a server.
  game.settings.register(SYSTEM, "links", {
    scope: "client",
    config: false,
    type: Object,
    default: {},
    onChange: () => linkChanged.emit(),
  });
  game.settings.register(SYSTEM, "language", {
    name: "NOCTURNE.Language",
    scope: "client",
    config: true,
    type: String,
    choices: { auto: "NOCTURNE.LanguageAuto", fr: "Français", en: "English" },
    default: "auto",
    requiresReload: true,
  });
  const shared = { scope: "world", config: false, onChange: () => worldChanged.emit() } as const;
  game.settings.register(SYSTEM, "table", { ...shared, type: String, default: "" });
  // An actor's owner can write anything in it, and could so claim any character.
  game.settings.register(SYSTEM, "cast", { ...shared, type: Object, default: {} });
}

export function storedLink(): Link | null {
  if (!game.user.isGM) return null;
  return parseLink(game.settings.get(SYSTEM, "links")[game.world.id] ?? "");
}

export async function storeLink(link: Link | null): Promise<void> {
  const { [game.world.id]: _, ...others } = game.settings.get(SYSTEM, "links");
  const links = link ? { ...others, [game.world.id]: formatLink(link) } : others;
  await game.settings.set(SYSTEM, "links", links);
}

/** The id of the bridge's table that this world plays; blank until a link has been pasted. */
export function worldTable(): string {
  return game.settings.get(SYSTEM, "table");
}

export async function setWorldTable(table: string): Promise<void> {
  if (table !== worldTable()) await game.settings.set(SYSTEM, "table", table);
}

/** Each actor's character, by the actor's id. */
export function actorCharacters(): Readonly<Record<string, string>> {
  return game.settings.get(SYSTEM, "cast");
}

export async function setActorCharacter(actor: string, character: string | null): Promise<void> {
  const { [actor]: _, ...others } = actorCharacters();
  await game.settings.set(SYSTEM, "cast", character ? { ...others, [actor]: character } : others);
}

/** The user's language. Foundry's own counts only if it is not English, which is its default. */
export function language(): Language {
  const chosen = game.settings.get(SYSTEM, "language");
  const foundrys = game.i18n.lang === "en" ? [] : [game.i18n.lang];
  return pickLanguage(
    [chosen, ...foundrys, ...navigator.languages, "en"].filter((tag) => tag !== "auto"),
  );
}
