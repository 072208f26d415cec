import type { Client } from "../../core/client";
import type { Reply, Request } from "../../core/messages";
import type { Toasts } from "./toasts";

/** Sends the user's requests. A refusal is shown as a toast, and gives null. */
export class Sender {
  readonly #underWay = new Set<string>();

  constructor(
    private readonly client: Client,
    private readonly toasts: Toasts,
  ) {}

  async send<Sent extends Request>(request: Sent): Promise<Reply<Sent> | null> {
    try {
      return await this.client.request(request);
    } catch (error) {
      this.toasts.error(error);
      return null;
    }
  }

  /** Like `send`, but gives null at once if the same request is still waiting for its reply. */
  async sendOnce<Sent extends Request>(request: Sent): Promise<Reply<Sent> | null> {
    const key = JSON.stringify(request);
    if (this.#underWay.has(key)) return null;
    this.#underWay.add(key);
    const reply = await this.send(request);
    this.#underWay.delete(key);
    return reply;
  }
}
