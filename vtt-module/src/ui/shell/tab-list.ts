import { css, html, type TemplateResult } from "lit";
import type { Translator } from "../../core/translator";
import { type IconName, icon } from "../widgets/icons";

export const TABS = {
  map: "map",
  log: "log",
  sheet: "sheet",
  documents: "notebook",
  characters: "people",
  fight: "swords",
  time: "clock",
  table: "settings",
} as const satisfies Record<string, IconName>;

export type Tab = keyof typeof TABS;

/** What a dot on a tab says. */
export type Mark = "unread" | "unsaved" | "turn";

/** Beyond this many tabs, a phone shows the short forms of the long names. */
const ROOMY = 6;
const ABBREVIATED: readonly Tab[] = ["documents", "characters"];

export const tabListStyles = css`
  [role="tablist"] { display: flex; flex: none; border-bottom: 1px solid var(--nb-edge); background: var(--nb-sunken); }
  [role="tab"] {
    position: relative; flex: auto; flex-direction: column; gap: 2px; min-width: 0; padding: 7px 2px 4px;
    border: 0; border-bottom: 3px solid transparent; border-radius: 0; outline-offset: -3px;
    background: none; color: var(--nb-muted); font-size: 12px;
  }
  [role="tab"][aria-selected="true"] { border-color: var(--nb-accent); background: var(--nb-paper); color: var(--nb-accent); }
  .mark { position: absolute; top: 5px; left: calc(50% + 9px); width: 9px; height: 9px; border-radius: 50%; background: var(--nb-failure); }
  .mark.unsaved { background: var(--nb-partial); }

  :host([narrow]) {
    [role="tablist"] { order: 1; border: 0; background: var(--nb-desk); }
    [role="tab"] {
      flex: 1 1 0; min-width: max-content; height: 50px; padding: 3px 2px 0; border: 0;
      color: color-mix(in srgb, var(--nb-on-desk) 75%, transparent); font-size: 11px;
    }
    [role="tablist"]:not(.crowded) [role="tab"] { padding-inline: 5px; }
    [role="tab"][role]:hover { background: none; }
    [role="tab"] .icon { width: 21px; height: 21px; }
    [role="tab"][aria-selected="true"][role] { border-radius: 0 0 8px 8px; background: var(--nb-paper); color: var(--nb-accent); }
    [role="tab"][aria-selected="false"]:focus-visible { outline-color: var(--nb-on-desk); }
    .mark { width: 11px; height: 11px; border: 1px solid var(--nb-desk); background: #ff6a55; }
    .mark.unsaved { background: #f2c85b; }
  }
`;

interface TabList {
  readonly tabs: readonly Tab[];
  readonly current: Tab;
  readonly narrow: boolean;
  markOf(tab: Tab): Mark | null;
  show(tab: Tab): void;
}

/** The panel's tabs, which the arrow keys step through. */
export function tabList(translator: Translator, list: TabList): TemplateResult {
  const { tabs, current, show } = list;
  const crowded = list.narrow && tabs.length > ROOMY;
  const pressed = (event: KeyboardEvent) => {
    const here = tabs.indexOf(current);
    const step = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    const next = step === undefined ? undefined : tabs.at(step % tabs.length);
    if (!next) return;
    event.preventDefault();
    show(next);
    (event.currentTarget as Element).querySelector<HTMLElement>(`#tab-${next}`)?.focus();
  };
  const button = (tab: Tab) => {
    const mark = list.markOf(tab);
    const short = crowded && ABBREVIATED.includes(tab);
    return html`<button role="tab" id="tab-${tab}" data-tab=${tab} aria-controls=${tab}
      aria-selected=${tab === current} tabindex=${tab === current ? 0 : -1} @click=${() => show(tab)}>
      ${icon(TABS[tab])}${translator.t(`ui-tab-${tab}${short ? "-short" : ""}`)}
      ${mark && html`<span class="mark ${mark}" role="img" title=${translator.t(`ui-mark-${mark}`)}></span>`}
    </button>`;
  };
  return html`<div role="tablist" class=${crowded ? "crowded" : ""} aria-label=${translator.t("ui-tabs")} @keydown=${pressed}>${tabs.map(button)}</div>`;
}
