const PAUSE_MS = 500;
const STREAK = 20;
const GATHERING_MS = 4;

/** Delivers items at once, or in batches when many arrive together: a page is drawn again after each task,
 * and one that wakes to a thousand messages would freeze. */
export class Batcher<Item> {
  #held: Item[] = [];
  #streak = 0;
  #lastAt = 0;

  constructor(private readonly deliver: (item: Item) => void) {}

  add(item: Item): void {
    const now = Date.now();
    this.#streak = now - this.#lastAt < PAUSE_MS ? this.#streak + 1 : 1;
    this.#lastAt = now;
    this.#held.push(item);
    if (this.#streak <= STREAK) this.flush();
    else if (this.#held.length === 1) setTimeout(() => this.flush(), GATHERING_MS);
  }

  flush(): void {
    for (const item of this.#held.splice(0)) this.deliver(item);
  }
}
