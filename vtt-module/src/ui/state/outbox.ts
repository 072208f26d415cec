import type { Client } from "../../core/client";
import { CUT } from "../../core/connection";
import { newId, type Request } from "../../core/messages";
import type { Receipt } from "../../core/protocol/received";
import { Refusal } from "../../core/refusal";
import { Signal } from "../../core/signal";
import type { Edits } from "./field";

/** A command that has no receipt yet. */
export interface Unsent {
  /** The command's id, by which the bridge carries it out once, whichever tabs send it. */
  readonly id: string;
  readonly request: Request;
  readonly at: number;
  readonly epoch: string | undefined;
  /** It has left at least once, so the bridge may have it. */
  readonly sent?: boolean;
  /** The form whose edits it stores. They go back there if it is refused or withdrawn. */
  readonly form?: { readonly key: string; readonly edits: Edits } | undefined;
  /** Why it was refused, when the page that made it was gone. It stays until it is dismissed. */
  readonly refusal?: string;
}

const FOLDER = "unsent/";
/** Kept apart, since rewriting a command could bring back one that another tab has just ended. */
const SENT = "sent/";

/** The commands that carry something typed, and mean the same later. No roll is among them. */
const CAN_WAIT =
  /^(post_note|save_document|edit_(character|seat|settings)|rename_table|(set|adjust)_gauge|set_marker)$/;

export const canWait = ({ type }: Request) => CAN_WAIT.test(type);

/** The user's commands that can wait, kept in the seat's storage until the bridge has answered. */
export class Outbox {
  /** A form's command was refused, or with no refusal withdrawn. */
  readonly returned = new Signal<{ command: Unsent; refusal: Refusal | null }>();
  /** Whoever awaits the commands made on this page. */
  readonly #callers = new Map<string, (outcome: Receipt | Refusal) => void>();
  readonly #underWay = new Set<string>();
  #latest = 0;
  #online = false;

  constructor(
    private readonly client: Client,
    private readonly changed: () => void,
  ) {}

  /** Oldest first. */
  get commands(): Unsent[] {
    const { kept } = this.client;
    const all = kept
      .list<Unsent>(FOLDER)
      .map(([id, each]) => ({ ...each, sent: !!kept.read(SENT + id) }));
    return all.sort((a, b) => a.at - b.at);
  }

  /** What the user should know of: one command for each form, and none that is simply under way. */
  get shown(): Unsent[] {
    const { commands, client } = this;
    const first = ({ form }: Unsent, at: number) =>
      !form || commands.findIndex((each) => each.form?.key === form.key) === at;
    return commands.filter(first).filter((it) => it.refusal || client.status.state !== "online");
  }

  /** Sends a command now, or when the connection is back. Rejects with a `Refusal`. */
  add(request: Request, form?: Unsent["form"]): Promise<Receipt> {
    const id = newId();
    this.#latest = Math.max(Date.now(), this.#latest + 1);
    const { epoch } = this.client.welcome ?? {};
    return new Promise((resolve, reject) => {
      this.#callers.set(id, (outcome) =>
        outcome instanceof Refusal ? reject(outcome) : resolve(outcome),
      );
      // Marked first, so that no other tab takes it for one that waits.
      if (this.#online) this.client.kept.write(SENT + id, true);
      this.#write(id, { id, request, form, epoch, at: this.#latest });
      this.flush();
    });
  }

  /** Takes a command out, with the others of the same form. */
  withdraw({ id, form }: Unsent): void {
    const refusal = new Refusal("withdrawn", this.client.translator.t("outbox-withdrawn"));
    for (const command of this.commands) {
      if (command.id !== id && !(form && command.form?.key === form.key)) continue;
      this.#end(command, refusal);
      if (form) this.returned.emit({ command, refusal: null });
    }
  }

  /** Sends what waits, if the bridge is there. What has left before goes again on a new connection
   * only, since another tab may be seeing to it. What another tab has dealt with is over. */
  flush(): void {
    const { client } = this;
    for (const [id, answer] of this.#callers) {
      if (this.#underWay.has(id) || client.kept.read(FOLDER + id)) continue;
      this.#callers.delete(id);
      answer({ type: "receipt", id, repeat: true });
    }
    const rejoined = !this.#online;
    this.#online = client.status.state === "online";
    for (const command of this.#online ? this.commands : []) {
      const due = (rejoined || !command.sent || this.#callers.has(command.id)) && !command.refusal;
      if (due && !this.#underWay.has(command.id)) void this.#send(command);
    }
  }

  async #send(command: Unsent): Promise<void> {
    const { client } = this;
    const { id, request, epoch } = command;
    this.#underWay.add(id);
    client.kept.write(SENT + id, true);
    const outcome = await (epoch === client.welcome?.epoch
      ? (client.request(request, { id, patience: 0 }) as Promise<Receipt>).catch(
          (no: Refusal) => no,
        )
      : new Refusal("connection-restored", client.translator.t("connection-restored")));
    this.#underWay.delete(id);
    if (!(outcome instanceof Refusal)) return this.#end(command, outcome);
    if (outcome.code === CUT) return this.flush();
    // Another tab has had the same refusal, and has seen to it.
    if (!client.kept.read(FOLDER + id))
      return this.#end(command, { type: "receipt", id, repeat: true });
    if (!command.form && !this.#callers.has(id)) {
      return this.#write(id, { ...command, refusal: outcome.message });
    }
    this.#end(command, outcome);
    if (command.form) this.returned.emit({ command, refusal: outcome });
  }

  #end({ id }: Unsent, outcome: Receipt | Refusal): void {
    this.#callers.get(id)?.(outcome);
    this.#callers.delete(id);
    this.client.kept.write(SENT + id, undefined);
    this.#write(id, undefined);
  }

  #write(id: string, command: Unsent | undefined): void {
    this.client.kept.write(FOLDER + id, command);
    this.changed();
  }
}
