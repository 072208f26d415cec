const DOUBLE_CLICK_MS = 400;

/** Tells the second half of a double click on a target, where a host gives no event to ask. */
export class DoubleClickGuard {
  #last: { target: string; at: number; answered: boolean } | null = null;

  start(target: string, action: Promise<unknown>): void {
    const last = { target, at: Date.now(), answered: false };
    this.#last = last;
    void action.finally(() => {
      last.answered = true;
    });
  }

  /** A busy page may be slow to handle the second click, but does so before the bridge's answer. */
  isSecondClick(target: string | null): boolean {
    const last = this.#last;
    return last?.target === target && (!last.answered || Date.now() - last.at < DOUBLE_CLICK_MS);
  }
}

/** A click handler that lets the second half of a double click pass. */
export function single(handler: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) handler();
  };
}
