import type { FluentVariable } from "@fluent/bundle";
import { type CSSResult, type CSSResultGroup, LitElement, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Client } from "../../core/client";
import type { Text } from "../../core/protocol/received";
import type { Play } from "../state/play";
import { sharedStyles } from "./styles";

const styleSheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** CSS ready for the shadow roots of one document: a sheet cannot serve in another window. Shadow
 * roots ignore `@font-face`, so the document gets those rules, and no other. */
function styleSheet(owner: Document, text: string): CSSStyleSheet[] {
  const window = owner.defaultView;
  if (!window) return [];
  const made = styleSheets.get(owner) ?? new Map<string, CSSStyleSheet>();
  styleSheets.set(owner, made);
  let sheet = made.get(text);
  if (!sheet) {
    sheet = new window.CSSStyleSheet();
    sheet.replaceSync(text);
    made.set(text, sheet);
    const fonts = new window.CSSStyleSheet();
    for (const rule of sheet.cssRules) {
      if (rule instanceof window.CSSFontFaceRule) fonts.insertRule(rule.cssText);
    }
    if (fonts.cssRules.length) owner.adoptedStyleSheets = [...owner.adoptedStyleSheets, fonts];
  }
  return [sheet];
}

/** The events that a tabletop would take for its own shortcuts. */
export const SHORTCUT_EVENTS = ["keydown", "keyup", "keypress", "copy", "cut", "paste", "wheel"];

/** The element that has the keyboard, inside whichever shadow roots. */
export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/** The base of the module's elements. It redraws when its `Play` changes, and has the shared styles,
 * then its own, then the game's. */
export class NbElement extends LitElement {
  static override styles: CSSResultGroup = sharedStyles;

  @property({ attribute: false }) play!: Play;

  #followed: Play | null = null;
  #stop: (() => void) | null = null;
  #theme = "";

  /** Adds a class's styles to those of its parent, where Lit would replace them. */
  protected static override finalizeStyles(styles?: CSSResultGroup) {
    // biome-ignore lint/complexity/noThisInStatic: Lit calls this on each subclass.
    return super.finalizeStyles([Object.getPrototypeOf(this).elementStyles, styles ?? []]);
  }

  constructor() {
    super();
    for (const type of SHORTCUT_EVENTS)
      this.addEventListener(type, (each) => this.#keepFromTabletop(each), { passive: true });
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

  /** Dispatches an event to the element that holds this one. */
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

  /** Called by the browser when the element moves to another window, which drops its styles. */
  adoptedCallback(): void {
    this.#applyStyles(this.#theme);
  }

  protected override createRenderRoot(): ShadowRoot {
    const root = this.attachShadow((this.constructor as typeof NbElement).shadowRootOptions);
    this.#applyStyles(this.#theme);
    return root;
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
    const theme = this.play?.client.game?.style ?? "";
    if (theme !== this.#theme) this.#applyStyles(theme);
    super.update(changed);
  }

  #follow(play: Play | null): void {
    if (play === this.#followed) return;
    this.#stop?.();
    this.#followed = play;
    this.#stop = play?.changed.listen(() => this.playChanged()) ?? null;
  }

  #applyStyles(theme: string): void {
    const root = this.shadowRoot;
    if (!root) return;
    const own = (this.constructor as typeof NbElement).elementStyles as CSSResult[];
    const texts = [...own.map(({ cssText }) => cssText), theme];
    root.adoptedStyleSheets = texts.flatMap((text) => styleSheet(this.ownerDocument, text));
    this.#theme = theme;
  }

  /** Stops a key or the wheel from reaching the tabletop, which cannot see that it went to one of our fields. */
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
