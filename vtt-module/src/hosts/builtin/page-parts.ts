import { css, html, type TemplateResult } from "lit";
import type { Language, Translator } from "../../core/translator";

export function brand(title: string, subtitle = ""): TemplateResult {
  return html`<div class="brand">
    <img src="static/builtin/icon.svg" alt="" width="30" height="30">
    <h1>${title}</h1>
    <span class="subtitle">${subtitle}</span>
  </div>`;
}

/** The language that is not in use, and its own name for itself. */
export function otherLanguage({ language }: Translator): [Language, string] {
  return language === "fr" ? ["en", "English"] : ["fr", "Français"];
}

/** The button that switches language, labelled in the language that it leads to. */
export function languageButton(
  translator: Translator,
  choose: (language: Language) => void,
): TemplateResult {
  const [other, name] = otherLanguage(translator);
  return html`<button class="square" lang=${other} title=${name} aria-label="${other.toUpperCase()}, ${name}"
    @click=${() => choose(other)}>${other.toUpperCase()}</button>`;
}

/** The styles that the sign-in page, the lobby and the table share. */
export const pageStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    height: 100%;
    background:
      radial-gradient(60vmax 40vmax at 85% 110%, #f0c56330, #0000),
      radial-gradient(70vmax 50vmax at 0 0, #5a76c42b, #0000),
      var(--nb-desk);
  }
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 48px;
    padding: 4px 12px;
    border-bottom: 1px solid #fff2;
    background: var(--nb-desk);
    color: var(--nb-on-desk);
  }
  header button { flex: none; border-color: #fff4; background: none; color: inherit; }
  header button:is(button, .square):not(:disabled):hover { background: #fff2; }
  header :focus-visible { outline-color: var(--nb-on-desk); }
  .brand { display: flex; flex: 1; align-items: center; gap: 10px; min-width: 0; }
  h1 { overflow: hidden; font-size: 19px; line-height: 1.4; text-overflow: ellipsis; white-space: nowrap; }
  .subtitle { flex: 0 1000 auto; overflow: hidden; opacity: 0.8; text-overflow: ellipsis; white-space: nowrap; }
  main { flex: 1; min-height: 0; }

  .centred { display: grid; place-items: center; overflow: auto; padding: 16px; }
  .sign-in {
    width: min(100%, 480px);
    padding: 24px;
    border-radius: var(--nb-radius);
    box-shadow: var(--nb-shadow);
  }

  @media (max-width: 799px) {
    header { gap: 6px; padding-inline: 8px; }
    h1 { font-size: 16px; line-height: 1.3; }
    .brand img, .subtitle { display: none; }
  }
`;
