import type { Point } from "./api";

export interface MouseEvents {
  /** PlanarAlly has finished with a plain click; or with a drag or a Ctrl+click, which only select. */
  released(dragged: boolean, at: Point): void;
  /** Null once the pointer has left the map. */
  moved(to: Point | null): void;
}

const DRAG_PIXELS = 6;

/** Reports clicks and moves on the map, as PlanarAlly does not. Returns the function that stops. */
export function watchMouse(map: HTMLElement | null, events: MouseEvents): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: true };
  let pressed: (Point & { adding: boolean }) | null = null;
  let untold: { dragged: boolean; at: Point } | null = null;
  const tell = () => {
    const last = untold;
    untold = null;
    if (last && !listening.signal.aborted) events.released(last.dragged, last.at);
  };
  const press = ({ button, ctrlKey, metaKey, clientX: x, clientY: y }: PointerEvent) => {
    // A busy page serves the next press before the timer, and that press changes the selection.
    tell();
    pressed = button === 0 ? { x, y, adding: ctrlKey || metaKey } : null;
  };
  const release = ({ clientX, clientY }: PointerEvent) => {
    if (!pressed) return;
    const moved = Math.hypot(clientX - pressed.x, clientY - pressed.y) > DRAG_PIXELS;
    untold = { dragged: moved || pressed.adding, at: { x: clientX, y: clientY } };
    pressed = null;
    // The selection changes on `mouseup` or `touchend`, which come after this.
    setTimeout(tell);
  };
  map?.addEventListener("pointerdown", press, options);
  map?.addEventListener("pointerup", release, options);
  map?.addEventListener("pointermove", ({ pageX: x, pageY: y }) => events.moved({ x, y }), options);
  map?.addEventListener("pointerleave", () => events.moved(null), options);
  return () => listening.abort();
}
