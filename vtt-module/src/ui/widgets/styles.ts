import { css } from "lit";

/** The neutral look. A game's `style.css` sets these again on `:host`. Sizes are in pixels, since
 * each tabletop has its own idea of a rem. */
const tokens = css`
  :host {
    --nb-paper: #f5f4f0;
    --nb-raised: #fff;
    --nb-sunken: #e8e6df;
    --nb-ink: #20232a;
    --nb-muted: #555a64;
    --nb-line: #cbc9c0;
    --nb-edge: #83817a;
    --nb-accent: #33477f;
    --nb-on-accent: #fff;
    --nb-success: #1f6335;
    --nb-partial: #7a4d00;
    --nb-failure: #a02020;
    --nb-desk: #1b1e27;
    --nb-on-desk: #f0eee7;
    --nb-texture: none;
    --nb-font: system-ui, "Segoe UI", Roboto, "Noto Sans", sans-serif;
    --nb-font-title: var(--nb-font);
    --nb-font-figure: var(--nb-font-title);
    --nb-radius: 6px;
    --nb-control: 32px;
    --nb-small-control: 28px;
    --nb-shadow: 0 4px 18px #0005;
  }
  @media (pointer: coarse) { :host { --nb-control: 44px; --nb-small-control: 44px; } }
`;

const base = css`
  :host {
    display: block;
    box-sizing: border-box;
    color: var(--nb-ink);
    font: 400 14px/1.4 var(--nb-font);
    letter-spacing: normal;
    text-align: start;
    text-shadow: none;
    color-scheme: light;
    scrollbar-color: var(--nb-edge) transparent;
  }
  *, ::before, ::after { box-sizing: border-box; scrollbar-width: thin; }
  [hidden], :host([hidden]) { display: none !important; }
  h1, h2, h3, h4, p, ul, ol, dl, dd, figure { margin: 0; }
  h1, h2, h3, h4 { font-family: var(--nb-font-title); line-height: 1.2; }
  h2 { font-size: 18px; }
  h3, h4 { font-size: 15px; }
  ul, ol { padding: 0; list-style: none; }
  a { color: var(--nb-accent); }
  summary { cursor: pointer; }
  :focus-visible { outline: 2px solid var(--nb-accent); outline-offset: 2px; }
  .icon {
    flex: none; width: 18px; height: 18px; vertical-align: -4px;
    fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round;
  }
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { animation: none !important; transition: none !important; }
  }
`;

const controls = css`
  button, .button, input, select, textarea {
    min-height: var(--nb-control); margin: 0;
    border: 1px solid var(--nb-edge); border-radius: var(--nb-radius);
    background: var(--nb-raised); color: var(--nb-ink); font: inherit;
  }
  button, .button {
    display: inline-flex; align-items: center; justify-content: center; gap: 6px;
    padding: 3px 10px; line-height: 1.2; text-decoration: none; cursor: pointer;
    touch-action: manipulation;
  }
  :is(button, .button).quiet { border-color: transparent; background: none; }
  :is(button, .button).square { flex: none; width: var(--nb-control); padding: 0; }
  :is(button, .button):not(:disabled):hover { background: var(--nb-sunken); }
  :is(button, .button):is(.primary, [aria-pressed="true"]) {
    border-color: var(--nb-accent); background: var(--nb-accent); color: var(--nb-on-accent);
  }
  :is(button, .button):is(.primary, [aria-pressed="true"]):not(:disabled):hover {
    background: color-mix(in srgb, var(--nb-accent) 82%, #000);
  }
  button.danger { color: var(--nb-failure); }
  :disabled { opacity: 0.55; cursor: not-allowed; }
  input, select, textarea { min-width: 0; max-width: 100%; padding: 3px 7px; }
  select { text-overflow: ellipsis; }
  textarea { resize: vertical; }
  select.set { border-color: var(--nb-accent); box-shadow: inset 0 0 0 1px var(--nb-accent); font-weight: 700; }
  ::placeholder { color: var(--nb-muted); font-style: italic; opacity: 1; }
  input:is([type="checkbox"], [type="radio"]) {
    flex: none; width: 18px; height: 18px; min-height: 0; accent-color: var(--nb-accent);
  }
  /* Under 16 pixels, a phone zooms in on the field. */
  @media (pointer: coarse) {
    input, select, textarea { font-size: 16px; }
    :where(button, .button) { min-width: 44px; }
    summary { align-content: center; min-height: 44px; }
    summary.heading { align-content: end; }
  }
  /* On a phone, a dialog has all of the screen that the keyboard leaves. */
  @media (max-width: 599px) {
    dialog:modal {
      inset: var(--nb-visible-top, 0) 0 auto; width: 100%; max-width: none; height: var(--nb-visible-height, 100%); max-height: none;
      margin: 0; border: 0; border-radius: 0; scroll-padding-block: 12px 72px;
    }
    dialog:modal > .stack { min-height: 100%; }
    dialog:modal > .stack > :is(.foot, footer) { margin-top: auto; }
  }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  legend { padding: 0; }
`;

const helpers = css`
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
  .stack { display: flex; flex-direction: column; gap: 10px; }
  .grow { flex: 1; min-width: 0; }
  .muted { color: var(--nb-muted); }
  .small { font-size: 12.5px; }
  .empty { padding: 24px 16px; color: var(--nb-muted); text-align: center; }
  .chip {
    display: inline-flex; align-items: center; gap: 4px; padding: 1px 7px;
    border: 1px solid var(--nb-line); border-radius: var(--nb-radius);
    background: var(--nb-sunken); color: var(--nb-ink); font: 400 12.5px/1.5 var(--nb-font);
  }
  .chip .icon { width: 14px; height: 14px; }
  .warning { display: flex; gap: 6px; color: var(--nb-failure); }
  .paper { background: var(--nb-texture), var(--nb-paper); }
  .heading {
    padding-bottom: 3px; border-bottom: 1px solid var(--nb-edge);
    color: var(--nb-accent); font: 700 15px/1.2 var(--nb-font-title);
  }
  .portrait {
    display: inline-grid; place-items: center; flex: none; overflow: hidden;
    width: var(--size, 36px); height: var(--size, 36px); border-radius: var(--nb-radius);
    background: var(--nb-sunken); color: var(--nb-muted); object-fit: cover;
    font: 700 calc(var(--size, 36px) * 0.4)/1 var(--nb-font-title);
  }
  .meter {
    display: block; overflow: hidden; height: 8px; border-radius: 2px;
    background: var(--nb-sunken); box-shadow: inset 0 0 0 1px var(--nb-line);
  }
  .meter > span { display: block; height: 100%; transition: width 0.3s; }
  .unseen {
    position: absolute; overflow: hidden; width: 1px; height: 1px; min-height: 0;
    clip-path: inset(50%); white-space: nowrap;
  }
`;

const fields = css`
  .field { display: flex; flex-direction: column; gap: 2px; min-width: 0; }
  .field > label:not(.flag), .field > .control { display: flex; flex-direction: column; gap: 2px; }
  .label, .hint { color: var(--nb-muted); font-size: 12.5px; line-height: 1.25; }
  .hint { font-style: italic; }
  .hint[data-examples] { width: 0; min-width: 100%; }
  .flag { display: inline-flex; align-items: center; gap: 6px; min-height: var(--nb-control); cursor: pointer; }
  .number { display: flex; gap: 3px; }
  .number input {
    flex: none; width: 52px; padding-inline: 2px; text-align: center; appearance: textfield;
  }
  .number input.wide { width: 88px; }
  .number input::-webkit-inner-spin-button { display: none; }
  .number select { flex: 1; }
  .choices { display: flex; flex-wrap: wrap; gap: 0 14px; }
  .house { padding: 0 4px; border: 1px dashed; border-radius: 3px; font-size: 11px; }
`;

/** On paper, the tab on show runs over as many pages as it needs, without the page's controls. */
const print = css`
  @media print {
    :is(nb-room, main, nb-panel, [role="tabpanel"], nb-sheet):not([hidden]) {
      display: block !important; height: auto !important; overflow: visible !important; background: none !important;
    }
    button:not(.photo), header:has(nb-status), [role="tablist"], .play, .calls, .beside, nb-latest-card, nb-toasts { display: none !important; }
  }
`;

export const sharedStyles = [tokens, base, controls, helpers, fields, print];
