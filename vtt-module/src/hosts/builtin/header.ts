import { html, type TemplateResult } from "lit";
import type { Language, Translator } from "../../core/translator";

export function brand(title: string, subtitle = ""): TemplateResult {
  return html`<div class="brand">
    <img src="static/builtin/icon.svg" alt="" width="30" height="30">
    <h1>${title}</h1>
    <span class="subtitle">${subtitle}</span>
  </div>`;
}

/** The button that switches language, labelled in the language that it leads to. */
export function languageButton(
  translator: Translator,
  choose: (language: Language) => void,
): TemplateResult {
  const [other, name] =
    translator.language === "fr" ? (["en", "English"] as const) : (["fr", "Français"] as const);
  return html`<button class="square" lang=${other} title=${name} aria-label="${other.toUpperCase()}, ${name}"
    @click=${() => choose(other)}>${other.toUpperCase()}</button>`;
}
