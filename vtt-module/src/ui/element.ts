import type { FluentVariable } from "@fluent/bundle";
import { type CSSResultGroup, LitElement, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Client } from "../core/client";
import type { Text } from "../core/protocol/received";
import type { Play } from "./play";
import { sharedStyles } from "./styles";

const themes = new Map<string, CSSStyleSheet>();

/** A game's `style.css`, ready for shadow roots. These ignore `@font-face`, so the page gets those
 * rules, and no other. */
function themeOf(style: string): CSSStyleSheet {
  let theme = themes.get(style);
  if (!theme) {
    theme = new CSSStyleSheet();
    theme.replaceSync(style);
    themes.set(style, theme);
    const fonts = new CSSStyleSheet();
    for (const [index, rule] of [...Array.from(theme.cssRules).entries()].reverse()) {
      if (!(rule instanceof CSSFontFaceRule)) continue;
      fonts.insertRule(rule.cssText);
      theme.deleteRule(index);
    }
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, fonts];
  }
  return theme;
}

/** The events that a tabletop would take for its own shortcuts. */
export const KEY_EVENTS = ["keydown", "keyup", "keypress", "copy", "cut", "paste"];

/** An element that follows a `Play`, with the shared styles, then its own, then the game's. */
export class NbElement extends LitElement {
  @property({ attribute: false }) play!: Play;

  #followed: Play | null = null;
  #stop: (() => void) | null = null;
  #theme: CSSStyleSheet | null = null;

  protected static override finalizeStyles(styles?: CSSResultGroup) {
    // biome-ignore lint/complexity/noThisInStatic: Lit calls this on each subclass.
    return super.finalizeStyles([sharedStyles, styles ?? []]);
  }

  constructor() {
    super();
    for (const type of KEY_EVENTS)
      this.addEventListener(type, (each) => this.#keepFromTabletop(each));
  }

  get client(): Client {
    return this.play.client;
  }

  /** Translates one of the module's messages, by key, or a text from the bridge. */
  t(message: string | Text, args?: Record<string, FluentVariable>): string {
    const { translator } = this.client;
    return typeof message === "string"
      ? translator.t(message, args)
      : translator.translate(message);
  }

  /** Tells whoever holds this element. */
  fire<Detail>(type: string, detail?: Detail): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#follow(null);
  }

  /** Called whenever the table or the play has changed. */
  protected playChanged(): void {
    this.requestUpdate();
  }

  protected override shouldUpdate(_: PropertyValues): boolean {
    return Boolean(this.play);
  }

  protected override update(changed: PropertyValues): void {
    this.#follow(this.isConnected ? this.play : null);
    this.#applyTheme(this.play?.client.game?.style);
    super.update(changed);
  }

  #follow(play: Play | null): void {
    if (play === this.#followed) return;
    this.#stop?.();
    this.#followed = play;
    this.#stop = play?.changed.listen(() => this.playChanged()) ?? null;
  }

  #applyTheme(style: string | undefined): void {
    const theme = style ? themeOf(style) : null;
    const root = this.shadowRoot;
    if (!root || theme === this.#theme) return;
    const others = root.adoptedStyleSheets.filter((sheet) => sheet !== this.#theme);
    root.adoptedStyleSheets = theme ? [...others, theme] : others;
    this.#theme = theme;
  }

  /** Stops a key from reaching the tabletop, which cannot see that it went to one of our fields. */
  #keepFromTabletop(event: Event): void {
    const path = event.composedPath();
    const outermost = path.findLast((each) => each instanceof NbElement) === this;
    if (outermost && this.play?.embedded !== false) event.stopPropagation();
  }
}

/** Draws a list whose items keep their elements, by id, when it is reordered. */
export function byId<Item extends { readonly id: string }>(
  items: readonly Item[],
  draw: (item: Item, index: number) => unknown,
): unknown {
  return repeat(items, ({ id }) => id, draw);
}
