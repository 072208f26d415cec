import type { Client } from "../../core/client";
import type { DocumentText, DocumentView, ServerMessage } from "../../core/protocol/received";

const READ = "documents/read";

const versionOf = ({ id, revision, image }: DocumentView) => `${id} ${revision} ${image}`;

/** The texts of this seat's documents, those that it has read, and the one that is open large. */
export class Documents {
  #opened: string | null = null;
  readonly #texts = new Map<string, DocumentText>();
  #loadedFor: unknown = null;

  constructor(
    private readonly client: Client,
    private readonly changed: () => void,
  ) {}

  /** It closes if it is taken back. */
  get opened(): DocumentView | undefined {
    return this.find(this.#opened);
  }

  /** The documents that a player has not opened on this device, since they last changed. */
  get unread(): DocumentView[] {
    const read = this.client.kept.read<string[]>(READ) ?? [];
    const all = this.client.isGm ? [] : this.#all;
    return all.filter((each) => !read.includes(versionOf(each)));
  }

  find(id: string | null | undefined): DocumentView | undefined {
    return this.#all.find((each) => each.id === id);
  }

  /** A document's text as last fetched. Asking fetches those that have changed. */
  textOf(id: string): string | undefined {
    if (this.#loadedFor !== this.#all) void this.load();
    return this.#texts.get(id)?.text;
  }

  /** The texts fetched so far, of the documents that this seat still has. */
  get texts(): DocumentText[] {
    return [...this.#texts.values()].filter(({ id }) => this.find(id));
  }

  /** Takes texts from a stored copy. */
  hold(texts: readonly DocumentText[]): void {
    for (const each of texts) if (!this.#texts.has(each.id)) this.#texts.set(each.id, each);
  }

  /** Resolves once the texts are those that are stored. */
  async load(): Promise<void> {
    const all = this.#all;
    this.#loadedFor = all;
    for (const id of this.#texts.keys()) if (!this.find(id)) this.#texts.delete(id);
    const stale = all.filter(({ id, revision }) => this.#texts.get(id)?.revision !== revision);
    if (!stale.length) return;
    const only = stale.map(({ id }) => id);
    const answer = await this.client.request({ type: "get_documents", only }).catch(() => null);
    for (const each of answer?.documents ?? []) this.#texts.set(each.id, each);
    this.changed();
  }

  open(id: string | null): void {
    const seen = [this.#opened, id];
    const unread = this.unread.filter((each) => !seen.includes(each.id));
    const read = this.#all.filter((each) => !unread.includes(each));
    if (!this.client.isGm) this.client.kept.write(READ, read.map(versionOf));
    this.#opened = id;
    this.changed();
  }

  /** A document opens by itself when it is shown to a player. */
  receive(message: ServerMessage): void {
    if (!this.opened) this.#opened = null;
    const card = message.type === "update" ? message.card : null;
    if (card?.subject === "document" && !this.client.isGm) this.open(card.document ?? null);
  }

  get #all(): readonly DocumentView[] {
    return this.client.table?.documents ?? [];
  }
}
