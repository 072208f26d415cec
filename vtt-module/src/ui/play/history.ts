import { Refusal } from "../../core/refusal";
import { headline } from "../log/format";
import type { Play } from "../play";

/** Undo and redo, with a way past the entries that stand in the way. */
export class History {
  /** This user's own undos, for the keyboard to redo. */
  readonly #undos: string[] = [];
  #keys: Promise<void> = Promise.resolve();

  constructor(private readonly play: Play) {}

  async undo(entry: string, through = false): Promise<boolean> {
    try {
      const receipt = await this.play.client.request({ type: "undo", entry, through });
      this.#undos.push(receipt.entry ?? entry);
      return true;
    } catch (error) {
      const label = this.play.client.translator.t("ui-undo-through");
      this.#explain(error, { label, accept: () => void this.undo(entry, true) });
      return false;
    }
  }

  async redo(entry: string): Promise<void> {
    await this.play.client.request({ type: "redo", entry }).catch((error) => this.#explain(error));
  }

  undoLatest(): Promise<void> {
    return this.#inTurn(async () => {
      const { table, translator } = this.play.client;
      const card = table?.log.findLast(({ undone }) => !undone);
      if (card && (await this.undo(card.id))) {
        this.play.notify(translator.t("ui-undone-notice", { what: headline(translator, card) }));
      }
    });
  }

  redoLatest(): Promise<void> {
    return this.#inTurn(async () => {
      const entry = this.#undos.pop();
      if (entry) await this.redo(entry);
    });
  }

  /** Keys can outrun the bridge, and which entry is the latest depends on the key before. */
  #inTurn(step: () => Promise<void>): Promise<void> {
    this.#keys = this.#keys.then(step).catch((error) => this.play.report(error));
    return this.#keys;
  }

  #explain(error: unknown, offer?: { label: string; accept(): void }): void {
    if (error instanceof Refusal && error.conflicts.length) {
      const details = error.conflicts.map((card) => headline(this.play.client.translator, card));
      this.play.toasts.show({ kind: "error", message: error.message, details, offer });
    } else {
      this.play.report(error);
    }
  }
}
