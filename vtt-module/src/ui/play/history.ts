import type { Client } from "../../core/client";
import { JobQueue } from "../../core/queue";
import { Refusal } from "../../core/refusal";
import { headline } from "../log/format";
import type { Toasts } from "./toasts";

/** Undo and redo, with a way past the entries that stand in the way. */
export class History {
  /** This user's own undos, for the keyboard to redo. */
  readonly #undos: string[] = [];
  /** Keys can outrun the bridge, and which entry is the latest depends on the key before. */
  readonly #keys = new JobQueue((error) => this.toasts.error(error));

  constructor(
    private readonly client: Client,
    private readonly toasts: Toasts,
  ) {}

  async undo(entry: string, through = false): Promise<boolean> {
    try {
      const receipt = await this.client.request({ type: "undo", entry, through });
      this.#undos.push(receipt.entry ?? entry);
      return true;
    } catch (error) {
      const label = this.client.translator.t("ui-undo-through");
      this.#explain(error, { label, accept: () => void this.undo(entry, true) });
      return false;
    }
  }

  async redo(entry: string): Promise<void> {
    await this.client.request({ type: "redo", entry }).catch((error) => this.#explain(error));
  }

  undoLatest(): Promise<unknown> {
    return this.#keys.add(async () => {
      const { table, translator } = this.client;
      const card = table?.log.findLast(({ undone }) => !undone);
      if (card && (await this.undo(card.id))) {
        this.toasts.notify(translator.t("ui-undone-notice", { what: headline(translator, card) }));
      }
    });
  }

  redoLatest(): Promise<unknown> {
    return this.#keys.add(async () => {
      const entry = this.#undos.pop();
      if (entry) await this.redo(entry);
    });
  }

  #explain(error: unknown, offer?: { label: string; accept(): void }): void {
    if (error instanceof Refusal && error.conflicts.length) {
      const details = error.conflicts.map((card) => headline(this.client.translator, card));
      this.toasts.show({ kind: "error", message: error.message, details, offer });
    } else {
      this.toasts.error(error);
    }
  }
}
