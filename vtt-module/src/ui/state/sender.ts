import type { Client } from "../../core/client";
import type { Reply, Request } from "../../core/messages";
import type { History } from "./history";
import type { Toasts } from "./toasts";

/** Sends the user's requests, and records them for undo. A refusal is shown as a toast, and gives null. */
export class Sender {
  readonly #underWay = new Set<string>();

  constructor(
    private readonly client: Client,
    private readonly toasts: Toasts,
    private readonly history: History,
  ) {
    client.commandSent.listen(() => this.warnIfOffline());
  }

  /** Tells the user, if need be, that what they have just asked for waits for the connection. */
  warnIfOffline(): void {
    const { status, translator } = this.client;
    if (status.state === "offline") this.toasts.notify(translator.t("ui-request-waits"));
  }

  send<Sent extends Request>(request: Sent): Promise<Reply<Sent> | null> {
    return this.attempt(this.request(request));
  }

  /** Like `send`, but rejects with the refusal, for a caller that shows it itself. */
  request<Sent extends Request>(request: Sent): Promise<Reply<Sent>> {
    const reply = this.client.request(request);
    this.history.follow(request, reply);
    return reply;
  }

  /** Treats another call to the bridge, such as an upload, as `send` does a request. */
  async attempt<Result>(call: Promise<Result>): Promise<Result | null> {
    return (await call.catch((error) => this.toasts.error(error))) ?? null;
  }

  /** Like `send`, but gives null at once if the same request is still waiting for its reply. */
  async sendOnce<Sent extends Request>(request: Sent): Promise<Reply<Sent> | null> {
    const key = JSON.stringify(request);
    if (this.#underWay.has(key)) {
      this.warnIfOffline();
      return null;
    }
    this.#underWay.add(key);
    const reply = await this.send(request);
    this.#underWay.delete(key);
    return reply;
  }
}
