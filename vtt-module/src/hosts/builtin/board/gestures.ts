import { distance, midpoint, type Point } from "./geometry";

/** Every point and offset is in the window's pixels. */
export interface GestureEvents {
  /** The tokens that a press on this element would drag; none to pan instead. */
  grab(target: Element): readonly string[];
  drag(tokens: readonly string[], offset: Point): void;
  drop(snap: boolean): void;
  /** Whether this press, if it drags, draws a selection box. */
  startsBox(press: PointerEvent): boolean;
  stretchBox(from: Point, to: Point): void;
  closeBox(): void;
  abandon(): void;
  /** A press on the bare map has been held still. */
  hold(point: Point, press: PointerEvent): void;
  pan(right: number, down: number): void;
  zoom(factor: number, pivot: Point): void;
}

/** A press that moves fewer pixels than this is a click. */
const SLACK = { mouse: 5, other: 10 };
const WHEEL_LINE = 30;
const HOLD_MS = 600;

/** Turns a mouse, a pen or fingers into drags, boxes, holds, pans and zooms, and lets clicks through. */
export class Gestures {
  readonly #pointers = new Map<number, Point>();
  #start: Point = { x: 0, y: 0 };
  #held: readonly string[] = [];
  #boxing = false;
  #moved = false;
  #pressed: Element | null = null;
  #holding: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly surface: HTMLElement,
    private readonly events: GestureEvents,
  ) {
    surface.addEventListener("pointerdown", (event) => this.#press(event));
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#release(event));
    for (const type of ["pointercancel", "pointerleave", "contextmenu"]) {
      surface.addEventListener(type, (event) => this.#interrupt(event));
    }
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    surface.addEventListener("click", (event) => this.#click(event), { capture: true });
  }

  /** Puts back what is being dragged. False if nothing was. */
  abandon(): boolean {
    clearTimeout(this.#holding);
    const dragging = this.#moved && (this.#boxing || this.#held.length > 0);
    this.#held = [];
    this.#boxing = false;
    this.#pointers.clear();
    if (dragging) this.events.abandon();
    return dragging;
  }

  /** Where an event happened in the window. */
  placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** What a click is on. A phone moves a tap to a small button nearby, which is not what was meant if
   * the finger came down on a token's body. */
  targetOf({ target, detail }: MouseEvent): Element {
    return (detail && this.#pressed?.closest(".disc")) || (target as Element);
  }

  #press(event: PointerEvent): void {
    if (event.button > 1) return;
    const root = this.surface.getRootNode() as ShadowRoot;
    this.#pressed = root.elementFromPoint(event.clientX, event.clientY);
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, this.placeOf(event));
    this.#start = this.placeOf(event);
    this.#moved = this.#pointers.size > 1;
    if (this.#moved) this.events.abandon();
    const plain = !this.#moved && !event.button;
    this.#boxing = plain && this.events.startsBox(event);
    this.#held = plain && !this.#boxing ? this.events.grab(event.target as Element) : [];
    clearTimeout(this.#holding);
    if (plain && !this.#boxing && !(event.composedPath()[0] as Element).closest("button"))
      this.#holding = setTimeout(() => this.#hold(event), HOLD_MS);
  }

  #hold(press: PointerEvent): void {
    if (this.#moved) return;
    // Its release is then no click.
    this.#moved = true;
    this.events.hold(this.#start, press);
  }

  #move(event: PointerEvent): void {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const now = this.placeOf(event);
    const slack = event.pointerType === "mouse" ? SLACK.mouse : SLACK.other;
    if (!this.#moved && distance(now, this.#start) < slack) return;
    this.#moved = true;
    // Capturing at the press would take the click away from the token.
    this.surface.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, now);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      this.events.pan((now.x - before.x) / 2, (now.y - before.y) / 2);
      this.events.zoom(
        (distance(now, other) || 1) / (distance(before, other) || 1),
        midpoint(now, other),
      );
    } else if (this.#boxing) {
      this.events.stretchBox(this.#start, now);
    } else if (this.#held.length) {
      this.events.drag(this.#held, { x: now.x - this.#start.x, y: now.y - this.#start.y });
    } else {
      this.events.pan(now.x - before.x, now.y - before.y);
    }
  }

  #release(event: PointerEvent): void {
    clearTimeout(this.#holding);
    if (!this.#pointers.delete(event.pointerId)) return;
    if (this.#moved && this.#held.length) this.events.drop(!event.altKey);
    if (this.#moved && this.#boxing) this.events.closeBox();
    this.#boxing = false;
    this.#held = [];
  }

  #interrupt(event: Event): void {
    // A finger leaves when it is lifted, while the other may go on panning.
    if (event.type !== "pointerleave" || !this.#moved) this.abandon();
  }

  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? WHEEL_LINE : 1);
    // A pinch on a trackpad arrives as a wheel with the control key, in small steps.
    const pinch = event.ctrlKey && Math.abs(pixels) < 50;
    this.events.zoom(Math.exp(-pixels / (pinch ? 100 : 600)), this.placeOf(event));
  }

  /** Drops the click that ends a drag. A click by keyboard has no `detail`. */
  #click(event: MouseEvent): void {
    if (this.#moved && event.detail) event.stopPropagation();
  }
}
