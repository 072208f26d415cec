const OURS = /^nb-/;

/**
 * Makes a double click on any of our elements count as one click. Its second half would otherwise
 * repeat the first, or land on whatever the first has moved under the pointer. Returns the function
 * that stops guarding.
 *
 * A control that is meant to be clicked again and again says so with `data-repeat`. With `always`,
 * every click counts. With `series`, a second click counts only once a third has followed it.
 */
export function guardDoubleClicks(): () => void {
  let first: Element | undefined;
  const guard = (event: MouseEvent) => {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement);
    const control = path.find((each) => each.matches("button, label, summary")) ?? path[0];
    if (event.detail === 1) first = control;
    const ours = path.some((each) => OURS.test(each.localName) || each.matches(".nocturne"));
    if (event.detail < 2 || !ours) return;
    const repeat = control === first ? control?.dataset.repeat : undefined;
    if (control === first && event.type === "dblclick") return;
    if (repeat === "series" && event.detail === 3) control?.click();
    if (repeat === "always" || (repeat === "series" && event.detail > 2)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listening = new AbortController();
  for (const type of ["click", "dblclick"] as const) {
    addEventListener(type, guard, { capture: true, signal: listening.signal });
  }
  return () => listening.abort();
}

const DOUBLE_CLICK_MS = 400;

/** Recognises the second half of a double click on a target, where a host gives no event to ask. */
export class DoubleClickGuard {
  #last: { target: string; at: number; answered: boolean } | null = null;

  start(target: string, action: Promise<unknown>): void {
    const last = { target, at: Date.now(), answered: false };
    this.#last = last;
    void action.finally(() => Object.assign(last, { answered: true }));
  }

  /** A busy page may be slow to handle the second click, but does so before the bridge's answer,
   * if one is to be expected. */
  isSecondClick(target: string | null, online: boolean): boolean {
    const last = this.#last;
    return (
      last?.target === target &&
      ((online && !last.answered) || Date.now() - last.at < DOUBLE_CLICK_MS)
    );
  }
}
