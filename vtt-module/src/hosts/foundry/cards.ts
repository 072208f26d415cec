import type { Card } from "../../core/cards";
import type { Client } from "../../core/client";
import { LOG_PAGE } from "../../core/protocol/limits";

/** Cards by entry, as this seat sees them. The chat goes back further than the log that we hold. */
export class Cards {
  /** Cards older than the log. Null for one being fetched, or that this seat cannot see. */
  readonly #older = new Map<string, Card | null>();
  readonly #wanted: string[] = [];

  constructor(private readonly client: Client) {
    client.received.listen((message) => {
      if (message.type === "snapshot") this.#older.clear();
      if (message.type !== "update") return;
      for (const card of message.log ?? []) this.#older.set(card.id, card);
    });
  }

  /** An entry's card. If it has to be fetched, the client's `changed` tells when it is here. */
  get(entry: string): Card | null {
    const { table } = this.client;
    const held = table?.log.findLast(({ id }) => id === entry);
    if (held || !table) return held ?? null;
    if (!this.#older.has(entry)) {
      this.#older.set(entry, null);
      if (this.#wanted.push(entry) === 1) setTimeout(() => this.#fetch().catch(() => {}));
    }
    return this.#older.get(entry) ?? null;
  }

  async #fetch(): Promise<void> {
    const wanted = this.#wanted.splice(0);
    while (wanted.length) {
      const { cards } = await this.client.request({
        type: "get_cards",
        entries: wanted.splice(0, LOG_PAGE),
      });
      for (const card of cards) this.#older.set(card.id, card);
    }
    this.client.changed.emit();
  }
}
