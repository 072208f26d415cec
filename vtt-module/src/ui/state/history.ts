import { effectsOf } from "../../core/cards";
import type { Client } from "../../core/client";
import type { Request } from "../../core/messages";
import type { Receipt } from "../../core/protocol/received";
import { JobQueue } from "../../core/queue";
import { Refusal } from "../../core/refusal";
import type { Table } from "../../core/table";
import { BoardSteps } from "./board-steps";
import { headline } from "./format";
import type { Step } from "./step";
import type { Toasts } from "./toasts";

/** The steps that one click, drag or key has caused. */
type Gesture = Step[];

const GESTURES_KEPT = 200;
const INPUT_EVENTS = ["pointerdown", "pointerup", "click", "keydown", "input", "drop"];
/** Commands that change nothing, so that undo looks past them. */
const PASSING = /^(get_|ping_board)/;

/** Undo and redo: of any entry from its card, and of this user's own gestures from the keyboard. */
export class History {
  readonly #done: Gesture[] = [];
  readonly #undone: Gesture[] = [];
  #gesture: Gesture = [];
  /** The undos and redos, in order. Keys can outrun the bridge, so each waits for the one before. */
  readonly #queue = new JobQueue((error) => this.#explain(error));
  #underWay: Promise<unknown> | null = null;
  readonly #board: BoardSteps;
  readonly #closed = new AbortController();

  constructor(
    private readonly client: Client,
    private readonly toasts: Toasts,
  ) {
    this.#board = new BoardSteps(client);
    const options = { signal: this.#closed.signal, capture: true };
    for (const type of INPUT_EVENTS) {
      addEventListener(type, () => this.startGesture(), options);
    }
  }

  startGesture(): void {
    this.#gesture = [];
  }

  record(step: Step): void {
    this.#currentGesture().push(step);
    this.#undone.length = 0;
  }

  isLatest(step: Step): boolean {
    return this.#done.findLast((steps) => steps.length)?.at(-1) === step;
  }

  /** Records a request of the user's, once the bridge has carried it out. */
  follow(request: Request, reply: Promise<unknown>): void {
    if (PASSING.test(request.type)) return;
    void this.toasts.dismissErrorsAfter(reply);
    const gesture = this.#currentGesture();
    const { client } = this;
    // The bridge takes commands in order, so this one starts from what the last one left.
    const start = this.#underWay?.then(() => client.table) ?? client.table;
    const recorded = Promise.all([start, reply.catch(() => null)]).then(([before, receipt]) => {
      if (this.#underWay === recorded) this.#underWay = null;
      const step = before && receipt ? this.#stepFor(request, receipt as Receipt, before) : null;
      if (!step) return;
      gesture.push(step);
      this.#undone.length = 0;
    });
    this.#underWay = recorded;
  }

  undoLatest(): Promise<unknown> {
    return this.#revertLatest(this.#done, this.#undone, "undo");
  }

  redoLatest(): Promise<unknown> {
    return this.#revertLatest(this.#undone, this.#done, "redo");
  }

  /** Undoes anyone's entry. `listed` are the later ones that the user has agreed to undo with it. */
  undo(entry: string, listed?: string[]): Promise<unknown> {
    return this.#queue.add(async () => this.#undone.push([await this.#undoEntry(entry, listed)]));
  }

  redo(entry: string): Promise<unknown> {
    return this.#queue.add(async () => this.#done.push([await this.#redoEntry(entry, entry)]));
  }

  close(): void {
    this.#closed.abort();
  }

  #currentGesture(): Gesture {
    if (!this.#done.includes(this.#gesture)) this.#done.push(this.#gesture);
    if (this.#done.length > GESTURES_KEPT) this.#done.shift();
    return this.#gesture;
  }

  /** Reverts the latest gesture. A step that is refused stays the latest, so nothing older is reached. */
  #revertLatest(from: Gesture[], to: Gesture[], way: "undo" | "redo"): Promise<unknown> {
    // Offline, it would wait for the outbox, and undo something long after the key was pressed.
    const underWay = this.client.status.state === "offline" ? null : this.#underWay;
    return this.#queue.add(async () => {
      await underWay;
      const { translator } = this.client;
      const reverted: Gesture = [];
      const names = new Set<string>();
      for (let gesture = from.at(-1); gesture && !names.size; gesture = from.at(-1)) {
        for (let step = gesture.at(-1); step; step = gesture.at(-1)) {
          if (!step.obsolete?.()) {
            const { name } = step;
            const opposite = await step.revert();
            names.add(name);
            if (opposite && reverted.push(opposite) === 1) to.push(reverted);
          }
          gesture.pop();
        }
        from.splice(from.indexOf(gesture), 1);
      }
      const what = [...names].reverse().join(", ");
      this.toasts.notify(
        translator.t(names.size ? `ui-${way}-done` : `ui-${way}-nothing`, { what }),
      );
    });
  }

  #stepFor(request: Request, receipt: Receipt, before: Table): Step | null {
    // These two have an entry, and undoing it would not take them back.
    const undoable = request.type !== "reveal" && request.type !== "show_scene";
    if (receipt.entry && undoable) return this.#entryStep(receipt.entry);
    if (this.client.table === before) return null;
    return this.#board.stepFor(request, receipt, before) ?? this.#refusedStep("ui-undo-impossible");
  }

  #refusedStep(message: string): Step {
    return { name: "", revert: () => Promise.reject(this.client.translator.t(message)) };
  }

  #entryStep(entry: string): Step {
    const allowed = this.client.isGm || this.#card(entry)?.subject === "note";
    if (!allowed) return this.#refusedStep("ui-undo-ask-gm");
    return {
      name: this.#nameOf(entry),
      obsolete: () => this.#card(entry)?.undone === true,
      revert: () => this.#undoEntry(entry),
    };
  }

  async #undoEntry(entry: string, listed?: string[]): Promise<Step> {
    const reply = this.client.requestNow({ type: "undo", entry, through: !!listed, listed });
    void this.toasts.dismissErrorsAfter(reply);
    const receipt = await reply.catch((error) => {
      throw Object.assign(error, { undoing: entry });
    });
    return {
      name: this.#nameOf(entry),
      obsolete: () => this.#card(entry) !== undefined && !this.#card(entry)?.undone,
      revert: () => this.#redoEntry(receipt.entry ?? entry, listed?.at(-1) ?? entry),
    };
  }

  /** Redoes what an undo took back, or a single entry. Undo then starts again from the `latest`. */
  async #redoEntry(named: string, latest: string): Promise<Step> {
    const reply = this.client.requestNow({ type: "redo", entry: named });
    void this.toasts.dismissErrorsAfter(reply);
    await reply;
    return this.#entryStep(latest);
  }

  #card(entry: string) {
    return this.client.table?.log.findLast(({ id }) => id === entry);
  }

  #nameOf(entry: string): string {
    const card = this.#card(entry);
    return card ? headline(this.client.translator, card) : "…";
  }

  /** Shows a refusal. For an undo, it offers to take along the entries that stand in the way. */
  #explain(error: unknown): void {
    const { translator } = this.client;
    if (!(error instanceof Refusal && error.conflicts.length)) {
      this.toasts.error(error);
      return;
    }
    const { message, conflicts, undoing } = error as Refusal & { undoing?: string };
    const details = conflicts.map((card) => headline(translator, card));
    const listed = conflicts.map(({ id }) => id);
    const offer = undoing
      ? { label: translator.t("ui-undo-through"), accept: () => void this.undo(undoing, listed) }
      : undefined;
    // Any undo, redo or further change that bears on the conflict changes these.
    const ids = conflicts.flatMap(effectsOf).map(({ character }) => character.id);
    const bearing = () => [
      ...[undoing ?? "", ...listed].map((id) => this.#card(id)),
      ...ids.map((id) => this.client.character(id)),
    ];
    const before = bearing();
    const outdated = () => bearing().some((each, index) => each !== before[index]);
    this.toasts.show({ kind: "error", message, details, offer, outdated });
  }
}
