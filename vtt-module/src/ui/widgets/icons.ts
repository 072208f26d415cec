import { html, nothing, type TemplateResult } from "lit";
import { ARCHIVE_ICON } from "../../core/appearance";

const EYE = "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0";
const RING = "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0";

const PATHS = {
  archive: ARCHIVE_ICON,
  check: "M4 13l5 5L20 6",
  clock: `${RING}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eye: EYE,
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  globe: `${RING}M3 12h18M12 3q-7 9 0 18M12 3q7 9 0 18`,
  gift: "M4 9h16v4H4zM6 13v7h12v-7M12 9v11M12 9C6 9 7 1 12 9c5-8 6 0 0 0",
  heart: "M12 20C-2 11 7 0 12 8c5-8 14 3 0 12",
  hidden: `${EYE}M4 3l16 18`,
  leave: "M10 4H5v16h5M15 8l4 4-4 4M19 12H9",
  left: "M15 6l-6 6 6 6",
  link: "M9 15l6-6M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1",
  log: "M5 6h14M5 12h14M5 18h9",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  notebook: "M6 3h14v18H6zM3 8h5M3 16h5M11 8h6M11 12h6",
  people: "M5 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M2 21q0-6 7-6t7 6M17 4a4 4 0 0 1 0 8M19 15q3 1.5 3 6",
  picture: "M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8.5h.01",
  plus: "M5 12h14M12 5v14",
  redo: "M16 4l4 4-4 4M20 8H10a6 6 0 0 0 0 12h5",
  right: "M9 6l6 6-6 6",
  search: "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  send: "M3 4l19 8-19 8 3-8zM6 12h7",
  settings: "M4 6h16M4 12h16M4 18h16M9 3.5v5M16 9.5v5M8 15.5v5",
  sheet: "M5 3h10l4 4v14H5zM9 9h3M9 13h6M9 17h6",
  swords: "M4 4l16 16M20 4L4 20M14 19l5-5M5 14l5 5",
  help: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 20h.01",
  target: "M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6",
  tilde: "M4 14q4-8 8-2t8-2",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M8 4L4 8l4 4M4 8h10a6 6 0 0 1 0 12H9",
  up: "M6 15l6-6 6 6",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
  warning: "M12 3l10 18H2zM12 10v5M12 18h.01",
} as const;

export type IconName = keyof typeof PATHS;

/** An icon from path data on a 24 by 24 grid. Screen readers skip it: put words beside it. */
export function drawing(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export function icon(name: IconName): TemplateResult {
  return drawing(PATHS[name]);
}

/** A button that shows an icon alone, and tells its purpose on hover and to screen readers. */
export function iconButton(
  name: IconName,
  label: string,
  click: (event: MouseEvent) => void,
  { repeats = false } = {},
): TemplateResult {
  return html`<button type="button" class="quiet square" title=${label} aria-label=${label}
    data-repeat=${repeats ? "always" : nothing} @click=${click}>${icon(name)}</button>`;
}
