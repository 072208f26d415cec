import { css, html, LitElement, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { browserStorage } from "../../core/storage";
import type { Translator } from "../../core/translator";
import { focusedElement, SHORTCUT_EVENTS } from "../widgets/element";
import { icon } from "../widgets/icons";
import { styled } from "../widgets/styled";
import { sharedStyles } from "../widgets/styles";
import { fit, type Place, parsePlace } from "./place";

type Gesture = (from: Place, dx: number, dy: number) => Partial<Place>;

const move: Gesture = ({ left, top }, dx, dy) => ({ left: left + dx, top: top + dy });
const resize: Gesture = ({ width, height }, dx, dy) => ({ width: width + dx, height: height + dy });

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};

/** After a click that opened no field, lets the tabletop's shortcuts work again. */
function returnKeyboard(): void {
  const focused = focusedElement();
  const idle = "button, summary, section, [role=tabpanel], [type=checkbox], [type=radio]";
  if (focused instanceof HTMLElement && focused.matches(idle) && !focused.closest("dialog, form")) {
    focused.blur();
  }
}

/**
 * A window over another tabletop, which can be moved, resized and folded, and remembers it.
 *
 * Its content goes in the default slot, the title bar's buttons in `tools`, and what shows even when
 * it is folded in `pinned`. A host gives it its own look with `--nb-frame`, `--nb-on-frame`,
 * `--nb-frame-font`, `--nb-frame-radius` and `--nb-frame-layer`.
 */
@customElement("nb-floating")
export class NbFloating extends LitElement {
  static override styles = [
    sharedStyles,
    css`
      :host { display: contents; }
      section {
        position: fixed; z-index: var(--nb-frame-layer, auto); display: flex; flex-direction: column;
        overflow: hidden; border-radius: var(--nb-frame-radius, 6px); pointer-events: auto;
        background: var(--nb-paper); box-shadow: 0 2px 13px #0008;
      }
      section:focus-visible { outline: none; }
      header {
        display: flex; flex: none; align-items: center; gap: 2px; padding: 3px 4px;
        background: var(--nb-frame, var(--nb-desk)); color: var(--nb-on-frame, var(--nb-on-desk));
      }
      header button, header button.quiet:not(:disabled):hover { color: inherit; }
      header button.quiet:not(:disabled):hover { background: #8884; }
      header :focus-visible { outline-color: currentColor; outline-offset: -2px; }
      .grip, .corner { border: 0; background: none !important; touch-action: none; }
      .grip {
        display: block; overflow: hidden; padding: 0 6px; cursor: move;
        font: 700 16px/1.2 var(--nb-frame-font, var(--nb-font));
        text-align: start; text-overflow: ellipsis; white-space: nowrap;
      }
      .pinned { flex: none; }
      .body { display: flex; flex: 1; flex-direction: column; min-height: 0; overflow: auto; }
      .corner {
        position: absolute; right: 0; bottom: 0; width: 14px; min-height: 14px; padding: 0;
        border-radius: 0; cursor: nwse-resize; outline-offset: -2px;
        background: linear-gradient(135deg, #0000 55%, var(--nb-edge) 55%) !important;
      }
    `,
  ];

  @property({ attribute: false }) translator!: Translator;
  @property() heading = "";
  /** The key under which this browser remembers the place. */
  @property() memory = "nocturne.panel";
  /** Where it stands until it is moved: clear of the tabletop's own controls. */
  @property({ attribute: false }) home!: Omit<Place, "folded">;
  /** Takes only the height that its content needs. */
  @property({ type: Boolean }) snug = false;

  @state() private chosen: Place | null = null;

  readonly #refit = () => this.requestUpdate();
  readonly #held = new Set<string>();

  /** A key may close what had the focus, and then comes up over the tabletop. */
  readonly #released = (event: KeyboardEvent) => {
    const began = this.#held.delete(event.code);
    if (began && !event.composedPath().includes(this)) event.stopImmediatePropagation();
  };

  constructor() {
    super();
    // The tabletop would zoom its map, or delete the selected token on a Backspace.
    for (const type of SHORTCUT_EVENTS) {
      this.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
    this.addEventListener("keydown", ({ code }) => this.#held.add(code), true);
    this.addEventListener("click", ({ detail }) => detail && setTimeout(returnKeyboard));
  }

  unfold(): void {
    if (this.#wanted.folded) this.#settle({ folded: false });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener("resize", this.#refit);
    window.addEventListener("keyup", this.#released, true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener("resize", this.#refit);
    window.removeEventListener("keyup", this.#released, true);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("memory")) this.chosen = parsePlace(browserStorage.read(this.memory));
  }

  protected override render() {
    const { left, top, width, height, folded } = this.#shown;
    const fold = this.translator.t(folded ? "floating-unfold" : "floating-fold");
    const toggle = () => this.#settle({ folded: !folded });
    const box = {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: folded || this.snug ? "auto" : `${height}px`,
      "max-height": `calc(100vh - ${top}px)`,
    };
    return html`<section tabindex="-1" aria-label=${this.heading} lang=${this.translator.language} ${styled(box)}>
      <header>
        <button class="grip grow" title=${this.translator.t("floating-move")} @dblclick=${toggle}
          @pointerdown=${(event: PointerEvent) => this.#drag(event, move)}
          @keydown=${(event: KeyboardEvent) => this.#step(event, move)}>${this.heading}</button>
        <slot name="tools"></slot>
        <button class="quiet square" title=${fold} aria-label=${fold} aria-expanded=${!folded}
          @click=${toggle}>${icon(folded ? "down" : "up")}</button>
      </header>
      <div class="pinned"><slot name="pinned"></slot></div>
      <div class="body" ?hidden=${folded}><slot></slot></div>
      <button class="corner" ?hidden=${folded || this.snug}
        aria-label=${this.translator.t("floating-resize")}
        @pointerdown=${(event: PointerEvent) => this.#drag(event, resize)}
        @keydown=${(event: KeyboardEvent) => this.#step(event, resize)}></button>
    </section>`;
  }

  get #wanted(): Place {
    return this.chosen ?? { ...this.home, folded: false };
  }

  get #shown(): Place {
    return fit(this.#wanted, { width: innerWidth, height: innerHeight });
  }

  #settle(change: Partial<Place>): void {
    this.chosen = { ...this.#wanted, ...change };
    browserStorage.write(this.memory, JSON.stringify(this.chosen));
  }

  #drag(start: PointerEvent, gesture: Gesture): void {
    if (start.button !== 0) return;
    const handle = start.currentTarget as HTMLElement;
    const from = this.#shown;
    const follow = ({ clientX, clientY }: PointerEvent) =>
      this.#settle(gesture(from, clientX - start.clientX, clientY - start.clientY));
    const release = () => handle.removeEventListener("pointermove", follow);
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener("pointermove", follow);
    handle.addEventListener("lostpointercapture", release, { once: true });
  }

  #step(event: KeyboardEvent, gesture: Gesture): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    this.#settle(gesture(this.#shown, ...step));
  }
}
