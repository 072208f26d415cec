import type { Client } from "../../core/client";
import type { Link } from "../../core/link";
import type { DocumentText, Sheet, Snapshot, Welcome } from "../../core/protocol/received";
import type { Table } from "../../core/table";
import { HOUSE_VALUES } from "../../ui/state/dialogs";
import type { Play } from "../../ui/state/play";

interface Copy {
  readonly at: number;
  readonly welcome: Welcome;
  readonly snapshot: Snapshot;
  readonly sheets: readonly Sheet[];
  readonly documents: readonly DocumentText[];
}

/** Documents would fill the storage that drafts need, so copies have a cache of their own. Like the
 * service worker, it does not exist at a plain http address. */
const CACHE = "nocturne.copies";
/** For how long the page waits for a bridge that neither answers nor fails. */
const PATIENCE_MS = 5000;
const FIRST_SAVE_MS = 1000;
const SAVE_MS = 10_000;

/** What a player last saw of their sheets, documents and log, kept on the device for when the bridge
 * is away. A GM's view is never kept. */
export class OfflineCopy {
  readonly #client: Client;
  readonly #closed = new AbortController();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #saved: Table | null = null;
  /** The copy that an earlier visit left, until it is shown or no longer needed. */
  #earlier: Promise<Copy | undefined> | null = null;
  #online = false;

  constructor(
    private readonly link: Link,
    private readonly play: Play,
  ) {
    this.#client = play.client;
    if (!globalThis.caches) return;
    const { signal } = this.#closed;
    signal.addEventListener(
      "abort",
      this.#client.changed.listen(() => this.#clientChanged()),
    );
    addEventListener("visibilitychange", () => this.#online && this.#save(), { signal });
    this.#earlier = this.#read().catch(() => undefined);
    setTimeout(() => this.#show(), PATIENCE_MS);
  }

  /** Stops keeping the copy, and removes it. */
  async erase(): Promise<void> {
    this.close();
    await this.#remove((url) => url.endsWith(this.#linkPart));
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#closed.abort();
  }

  /** The end of a copy's address. It tells links apart, and is too short to be used as one. */
  get #linkPart(): string {
    return `/${this.link.secret.slice(0, 6)}`;
  }

  /** Whether the bridge has said nothing yet. */
  get #waiting(): boolean {
    return !this.#client.welcome && ["connecting", "offline"].includes(this.#client.status.state);
  }

  #clientChanged(): void {
    const { status, table } = this.#client;
    const wasOnline = this.#online;
    this.#online = status.state === "online";
    if (wasOnline && !this.#online) this.#save();
    if (this.#online && table !== this.#saved && !this.#client.isGm) {
      this.#timer ??= setTimeout(() => this.#refresh(), this.#saved ? SAVE_MS : FIRST_SAVE_MS);
    } else if (status.state === "offline") {
      void this.#show();
    }
  }

  /** Its documents serve online too, where only those that have changed are fetched again. */
  async #read(): Promise<Copy | undefined> {
    const cache = await caches.open(CACHE);
    const key = (await cache.keys()).find(({ url }) => url.endsWith(this.#linkPart));
    const copy: Copy | undefined = await (key && (await cache.match(key)))?.json();
    this.play.documents.hold(copy?.documents ?? []);
    return copy;
  }

  async #show(): Promise<void> {
    const copy = await this.#earlier;
    this.#earlier = null;
    if (!copy || !this.#waiting) return;
    for (const sheet of copy.sheets) this.play.sheets.hold(sheet);
    this.#client.showCopy(copy.welcome, copy.snapshot, copy.at);
  }

  #refresh(): void {
    this.#timer = undefined;
    if (this.#online) this.#save();
  }

  /** A browser that refuses to store it leaves the player with no copy, and nothing worse. */
  #save(): void {
    this.#write().catch(() => {});
  }

  async #write(): Promise<void> {
    const client = this.#client;
    const { welcome, table } = client;
    if (!welcome || !table || client.isGm) return;
    const at = Date.now();
    const characters = [...table.characters.values()];
    const own = characters.filter(({ mine }) => mine).map(({ id }) => id);
    const { play } = this;
    if (this.#online) {
      // The browser's own cache keeps a picture, once it has been fetched.
      for (const { image } of play.documents.unread) client.imageUrl(image);
      if (table.table !== this.#saved?.table) {
        client.kept.write(HOUSE_VALUES, await client.request({ type: "get_house_values" }));
      }
      await Promise.all([play.documents.load(), ...own.map((id) => play.sheets.current(id))]);
    }
    const sheets = own.flatMap((id) => play.sheets.get(id) ?? []);
    this.#saved = table;
    // The map, the fight and the questions mean nothing until the next evening.
    const idle = { tokens: [], board: { ...table.board, scenes: [] }, fight: null, requests: [] };
    const snapshot: Snapshot = { ...table, ...idle, type: "snapshot", characters, more_log: false };
    const copy: Copy = { at, welcome, snapshot, sheets, documents: play.documents.texts };
    // One copy a seat, whichever of its links made it.
    const seat = new URL(`copy/${table.table.id}/${welcome.seat}`, this.link.address).href;
    const url = seat + this.#linkPart;
    const cache = await caches.open(CACHE);
    if (this.#closed.signal.aborted) return;
    await cache.put(url, new Response(JSON.stringify(copy)));
    await this.#remove((each) => each.startsWith(`${seat}/`) && each !== url);
  }

  async #remove(unwanted: (url: string) => boolean): Promise<void> {
    const cache = await globalThis.caches?.open(CACHE);
    for (const key of (await cache?.keys()) ?? []) if (unwanted(key.url)) await cache.delete(key);
  }
}
