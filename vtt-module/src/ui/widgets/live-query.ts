import type { Reply, Request } from "../../core/messages";
import type { NbElement } from "./element";

/** The answer to a query that follows an element's state. One is in flight at a time, so that fast
 * typing or pointing never queues up work for the bridge. */
export class LiveQuery<Query extends Request> {
  /** The latest answer, which may be to an earlier query. */
  latest: Reply<Query> | null = null;
  error: string | null = null;

  #asked: readonly unknown[] = [];
  #answered: string | null = null;
  #waiting = false;

  constructor(private readonly element: Pick<NbElement, "client" | "requestUpdate">) {}

  /** The answer to this query, or null until it has come. It is asked again whenever one of
   * `sources` is replaced, and meanwhile the last answer stands, so that nothing flickers. */
  get(query: Query, ...sources: unknown[]): Reply<Query> | null {
    const key = JSON.stringify(query);
    const wanted = [key, ...sources];
    if (!this.#waiting && wanted.some((each, index) => each !== this.#asked[index])) {
      this.#asked = wanted;
      void this.#ask(query, key);
    }
    return key === this.#answered ? this.latest : null;
  }

  /** Asks at once, and resolves when `latest` shows whatever was stored before this call. */
  refresh(query: Query): Promise<void> {
    return this.#ask(query, JSON.stringify(query));
  }

  async #ask(query: Query, key: string): Promise<void> {
    this.#waiting = true;
    try {
      this.latest = await this.element.client.request(query);
      this.#answered = key;
      this.error = null;
    } catch (error) {
      this.#answered = null;
      this.error = (error as Error).message;
    }
    this.#waiting = false;
    this.element.requestUpdate();
  }
}
