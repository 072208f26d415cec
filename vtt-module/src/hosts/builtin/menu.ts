import { css, html, type TemplateResult } from "lit";
import { type IconName, icon } from "../../ui/widgets/icons";

export const menuStyles = css`
  #menu {
    inset: 50px 6px auto auto; width: max-content; max-width: calc(100vw - 12px); margin: 0; padding: 4px;
    border: 1px solid var(--nb-edge); border-radius: var(--nb-radius); color: var(--nb-ink); box-shadow: var(--nb-shadow);
  }
  #menu p { margin-bottom: 4px; padding: 6px 10px 8px; border-bottom: 1px solid var(--nb-line); overflow-wrap: anywhere; }
  #menu p b { display: block; font: 700 16px/1.3 var(--nb-font-title); }
  #menu button { display: flex; justify-content: start; gap: 10px; width: 100%; text-align: start; }
`;

/** The button that opens the page's `menu`. */
export function menuButton(label: string): TemplateResult {
  return html`<button class="square" popovertarget="menu" title=${label} aria-label=${label}>${icon("menu")}</button>`;
}

/** The page's one menu, for what is seldom needed. */
export function menu(content: unknown): TemplateResult {
  return html`<div id="menu" class="paper" popover>${content}</div>`;
}

export function menuItem(picture: IconName, label: unknown, click: () => unknown): TemplateResult {
  return html`<button class="quiet" popovertarget="menu" popovertargetaction="hide" @click=${click}>${icon(picture)}${label}</button>`;
}
