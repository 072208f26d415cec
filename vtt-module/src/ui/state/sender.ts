import type { Client } from "../../core/client";
import type { Reply, Request } from "../../core/messages";
import type { Receipt } from "../../core/protocol/received";
import type { History } from "./history";
import { canWait, type Outbox, type Unsent } from "./outbox";
import type { Toasts } from "./toasts";

/** Sends the user's requests, and records them for undo. A refusal is shown as a toast, and gives null.
 * Offline, what was typed waits in the outbox, and anything else is refused. */
export class Sender {
  readonly #underWay = new Set<string>();

  constructor(
    private readonly client: Client,
    private readonly outbox: Outbox,
    private readonly toasts: Toasts,
    private readonly history: History,
  ) {}

  send<Sent extends Request>(request: Sent): Promise<Reply<Sent> | null> {
    return this.attempt(this.request(request));
  }

  /** Like `send`, but rejects with the refusal, for a caller that shows it itself. */
  request<Sent extends Request>(request: Sent, form?: Unsent["form"]): Promise<Reply<Sent>> {
    const { client, outbox } = this;
    const waits = canWait(request) && client.table !== null;
    const reply = waits ? outbox.add(request, form) : client.requestNow(request);
    if (waits && client.status.state === "offline") {
      this.toasts.notify(client.translator.t("ui-request-waits"));
    }
    this.history.follow(request, reply);
    return reply as Promise<Reply<Sent>>;
  }

  /** Sends the command that stores a form's edits. The outbox reports its refusal, to whichever page
   * is open by then. */
  save(request: Request, form: Unsent["form"]): Promise<Receipt | null> {
    const reply = this.request(request, form) as Promise<Receipt>;
    return canWait(request) ? reply.catch(() => null) : this.attempt(reply);
  }

  /** Treats another call to the bridge, such as an upload, as `send` does a request. */
  async attempt<Result>(call: Promise<Result>): Promise<Result | null> {
    return (await call.catch((error) => this.toasts.error(error))) ?? null;
  }

  /** Like `send`, but gives null at once if the same request is still waiting for its reply. */
  async sendOnce<Sent extends Request>(request: Sent): Promise<Reply<Sent> | null> {
    if (canWait(request) && this.client.status.state === "offline") return this.send(request);
    const key = JSON.stringify(request);
    if (this.#underWay.has(key)) return null;
    this.#underWay.add(key);
    const reply = await this.send(request);
    this.#underWay.delete(key);
    return reply;
  }
}
