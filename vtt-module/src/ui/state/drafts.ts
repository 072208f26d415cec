import type { Client } from "../../core/client";
import { tabStorage } from "../../core/storage";
import type { Values } from "./field";

/** A form's unsaved edits. Forms read and change them through a `Draft`. */
export interface Edits {
  /** The edited fields. */
  values: Values;
  /** The value that each of them started from. */
  replaces: Values;
  /** Where the form opens. */
  readonly section?: string | undefined;
}

/** The key of a sheet's edits. The sheet is in edit mode for as long as they are open. */
export const sheetKey = (character: string | null) => `sheet/values/${character}`;

/** Every form's unsaved edits. They outlive the element that shows them, and wait in the tab's
 * storage through a reload, a visit to another table or seat, or a phone unloading the page.
 *
 * A key is the panel's tab, the form, and the character or seat if it is about one: `table/seat/ID`. */
export class Drafts {
  readonly #open = new Map<string, Edits>();
  #storageKey: string | null = null;
  readonly #closed = new AbortController();

  constructor(
    private readonly client: Client,
    private readonly changed: () => void,
  ) {
    const options = { signal: this.#closed.signal, capture: true };
    for (const type of ["pagehide", "visibilitychange"]) {
      addEventListener(type, () => this.#keep(), options);
    }
    // The tab's storage goes with the tab, and a page is not told which of the two is coming.
    const warn = (event: Event) => this.#unsaved().length && event.preventDefault();
    addEventListener("beforeunload", warn, options);
  }

  /** Takes back, the first time, what this seat had left. Returns a character whose sheet has some. */
  restore(): string | undefined {
    const { table, welcome } = this.client;
    if (this.#storageKey || !table || !welcome) return undefined;
    this.#storageKey = `nocturne-edits-${table.table.id}-${welcome.seat}`;
    const kept: [string, Edits][] = JSON.parse(tabStorage.read(this.#storageKey) ?? "[]");
    tabStorage.write(this.#storageKey, null);
    for (const [key, edits] of kept) this.#open.set(key, edits);
    return this.unsavedIn("sheet").at(-1)?.split("/")[2];
  }

  get(key: string): Edits | undefined {
    return this.#open.get(key);
  }

  /** Opens a form with these edits, unless it is open. Returns the edits that it has. */
  open(key: string, given: Partial<Edits> = {}): Edits {
    const edits = this.get(key) ?? { values: {}, replaces: {}, ...given };
    this.#open.set(key, edits);
    this.changed();
    return edits;
  }

  /** Closes a form, and forgets its edits. */
  end(key: string): void {
    this.#open.delete(key);
    this.changed();
  }

  /** The keys of the forms, in one of the panel's tabs, that have something to save. */
  unsavedIn(tab: string): string[] {
    return this.#unsaved().flatMap(([key]) => (key.startsWith(`${tab}/`) ? key : []));
  }

  close(): void {
    this.#keep();
    this.#closed.abort();
  }

  #unsaved(): [string, Edits][] {
    const { client } = this;
    const reachable = (id: string | undefined) =>
      !id || client.character(id)?.mine || client.table?.seats.some((seat) => seat.id === id);
    return [...this.#open].filter(
      ([key, { values }]) => Object.keys(values).length && reachable(key.split("/")[2]),
    );
  }

  /** Where storage is full or forbidden, the warning remains. */
  #keep(): void {
    if (this.#storageKey) tabStorage.write(this.#storageKey, JSON.stringify(this.#unsaved()));
  }
}
