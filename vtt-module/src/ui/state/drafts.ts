import type { Client } from "../../core/client";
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

const FOLDER = "draft/";

/** The key of a sheet's edits. The sheet is in edit mode for as long as they are open. */
export const sheetKey = (character: string | null) => `sheet/values/${character}`;

/** Every form's unsaved edits, kept in the seat's storage on this device.
 *
 * A key is the panel's tab, the form, and the character or seat if it is about one: `table/seat/ID`. */
export class Drafts {
  /** The open forms in which nothing has changed, which concern this tab alone. */
  readonly #blank = new Map<string, Edits>();
  #restored = false;
  readonly #closed = new AbortController();

  constructor(
    private readonly client: Client,
    private readonly changed: () => void,
  ) {
    const options = { signal: this.#closed.signal };
    addEventListener("storage", ({ key }) => client.kept.reread(key) && changed(), options);
    const warn = (event: Event) => client.kept.complete || event.preventDefault();
    addEventListener("beforeunload", warn, options);
  }

  /** Returns, once, a character whose sheet this seat had left unsaved. */
  restore(): string | undefined {
    if (this.#restored || !this.client.table) return undefined;
    this.#restored = true;
    return this.unsavedIn("sheet").at(-1)?.split("/")[2];
  }

  get(key: string): Edits | undefined {
    return this.client.kept.read<Edits>(FOLDER + key) ?? this.#blank.get(key);
  }

  /** Opens a form with these edits, unless it is open. Returns the edits that it has. */
  open(key: string, given: Partial<Edits> = {}): Edits {
    const edits = this.get(key) ?? { values: {}, replaces: {}, ...given };
    this.#put(key, edits);
    return edits;
  }

  /** Keeps what is typed for something new, such as a note: there is no stored value to merge with. */
  set(key: string, values: Values): void {
    this.#put(key, { values, replaces: {} });
  }

  /** Closes a form, and forgets its edits. */
  end(key: string): void {
    this.#put(key, undefined);
  }

  /** The keys of the forms, in one of the panel's tabs, that have something to save. */
  unsavedIn(tab: string): string[] {
    const { client } = this;
    const reachable = (id: string | undefined) =>
      !id || client.character(id)?.mine || client.table?.seats.some((seat) => seat.id === id);
    const edited = client.kept
      .list<Edits>(FOLDER)
      .filter(([, { values }]) => Object.keys(values).length);
    const keys = edited.map(([key]) => key);
    return keys.filter((key) => key.startsWith(`${tab}/`) && reachable(key.split("/")[2]));
  }

  close(): void {
    this.#closed.abort();
  }

  #put(key: string, edits: Edits | undefined): void {
    const blank = edits && Object.keys(edits.values).length === 0;
    if (blank) this.#blank.set(key, edits);
    else this.#blank.delete(key);
    this.client.kept.write(FOLDER + key, blank ? undefined : edits);
    this.changed();
  }
}
