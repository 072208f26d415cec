import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import en from "./locales/en.ftl";
import fr from "./locales/fr.ftl";
import type { Text } from "./protocol/received";

export type Language = "fr" | "en";

const catalogues: Partial<Record<Language, string>>[] = [{ fr, en }];

/** Adds messages, for the translators already made too. */
export function addCatalogue(sources: Partial<Record<Language, string>>): void {
  catalogues.push(sources);
}

/** The first of a person's languages that we have; French if none. */
export function pickLanguage(preferred: readonly string[]): Language {
  const codes = preferred.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code): code is Language => code === "fr" || code === "en") ?? "fr";
}

/** Translates the module's messages and the bridge's texts. What it returns is text, never markup. */
export class Translator {
  readonly #bundle: FluentBundle;
  #cataloguesRead = 0;

  constructor(
    readonly language: Language,
    bridgeCatalogue = "",
  ) {
    this.#bundle = new FluentBundle(language, { useIsolating: false });
    this.#readCatalogues();
    this.#bundle.addResource(new FluentResource(bridgeCatalogue));
  }

  /** One of the module's messages, by key. */
  t(key: string, args?: Record<string, FluentVariable>): string {
    this.#readCatalogues();
    const pattern = this.#bundle.getMessage(key)?.value;
    const errors: Error[] = [];
    const translated = pattern ? this.#bundle.formatPattern(pattern, args, errors) : key;
    if (!pattern || errors.length) console.error(`Cannot word "${key}"`, ...errors);
    return translated;
  }

  /** A text from the bridge, whose arguments may be texts too. */
  translate({ key, args }: Text): string {
    const translated = Object.entries(args ?? {}).map(([name, value]) => [
      name,
      typeof value === "object" ? this.translate(value) : value,
    ]);
    return this.t(key, Object.fromEntries(translated));
  }

  #readCatalogues(): void {
    for (const sources of catalogues.slice(this.#cataloguesRead)) {
      this.#bundle.addResource(new FluentResource(sources[this.language] ?? ""));
    }
    this.#cataloguesRead = catalogues.length;
  }
}
