const FIRST_MS = [200, 500, 1000, 2000];
const USUAL_MS = 3000;
const LONGEST_MS = 5 * 60_000;
/** For how long after a cut a hidden page still tries, so that it rejoins a bridge that restarts. */
const HIDDEN_MS = 2 * 60_000;
/** For how long a page that nobody touches goes on trying. */
const UNTOUCHED_MS = 3 * 60 * 60_000;
/** The most that must pass between two tries that touches bring about. */
const BETWEEN_TOUCHES_MS = 30_000;
const TOUCHES = ["pointerdown", "keydown"];

/** When to try to connect again. A try may spend two of a tunnel's 20,000 free requests a month, so
 * the wait is a tenth of the time since the cut, and a page that nobody looks at rests. */
export class Retries {
  #cut: number | null = null;
  #failures = 0;
  #touched = 0;
  #triedOnTouch = -Infinity;
  #waiting = new AbortController();

  constructor(
    private readonly retry: () => void,
    /** Whether a try costs nothing, so that there is no need to slow down. */
    private readonly free: boolean,
  ) {}

  /** Tries again after a while, and at once if the user comes back to the page. */
  schedule(): void {
    const lasted = this.#onTouch();
    const hidden = globalThis.document?.hidden && lasted > HIDDEN_MS;
    if (!this.free && (hidden || Date.now() - this.#touched > UNTOUCHED_MS)) return;
    const slow = this.free ? 0 : Math.min(lasted / 10, LONGEST_MS);
    this.#retryIn(FIRST_MS[this.#failures++] ?? Math.max(slow, USUAL_MS));
  }

  /** Tries again only when the user comes back to the page. */
  awaitTouch(): void {
    this.#onTouch();
  }

  cancel(): void {
    this.#waiting.abort();
    this.#waiting = new AbortController();
  }

  /** The connection is back: the next cut starts from the shortest wait. */
  reset(): void {
    this.#cut = null;
    this.#failures = 0;
    this.#triedOnTouch = -Infinity;
  }

  /** Starts to listen to the user. Returns the time since the cut. */
  #onTouch(): number {
    if (this.#cut === null) this.#cut = this.#touched = Date.now();
    const lasted = Date.now() - this.#cut;
    const heard = ({ type }: Event) => {
      if (globalThis.document?.hidden) return;
      this.#touched = Date.now();
      const pause = TOUCHES.includes(type) ? Math.min(lasted / 10, BETWEEN_TOUCHES_MS) : 0;
      this.#retryIn(this.#triedOnTouch + pause - Date.now(), () => {
        this.#triedOnTouch = Date.now();
      });
    };
    for (const type of [...TOUCHES, "visibilitychange", "online"]) {
      globalThis.addEventListener?.(type, heard, { capture: true, signal: this.#waiting.signal });
    }
    return lasted;
  }

  #retryIn(delay: number, before = () => {}): void {
    const timer = setTimeout(
      () => {
        before();
        this.cancel();
        this.retry();
      },
      Math.max(delay, 0),
    );
    this.#waiting.signal.addEventListener("abort", () => clearTimeout(timer));
  }
}
