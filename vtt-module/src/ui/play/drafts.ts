import type { Client } from "../../core/client";
import type { Sheet } from "../../core/protocol/received";
import { tabStorage } from "../../core/storage";
import { same, type Values } from "../fields/field";

/** Unsaved edits to a sheet, each with the value that it started from. */
export class Draft {
  name: string | undefined;
  values: Values = {};
  replaces: Values = {};

  /** The editor opens at `section`. */
  constructor(readonly section: string | null = null) {}

  get empty(): boolean {
    return this.name === undefined && Object.keys(this.values).length === 0;
  }

  edit(sheet: Sheet, id: string, value: unknown): void {
    if (same(value, sheet.values[id])) {
      this.drop([id]);
    } else {
      this.replaces = { [id]: sheet.values[id], ...this.replaces };
      this.values = { ...this.values, [id]: value };
    }
  }

  /** The edited fields that have also changed at the table. */
  conflicts(sheet: Sheet): string[] {
    return Object.keys(this.values).filter((id) => !same(this.replaces[id], sheet.values[id]));
  }

  keepMine(sheet: Sheet): void {
    this.replaces = Object.fromEntries(
      Object.keys(this.values).map((id) => [id, sheet.values[id]]),
    );
  }

  /** Lets go of what was saved, and keeps what has been typed since. */
  stored({ name, values }: Pick<Draft, "name" | "values">): void {
    if (this.name === name) this.name = undefined;
    this.replaces = { ...this.replaces, ...values };
    this.drop(
      Object.keys(values).filter((id) => !(id in this.values) || same(values[id], this.values[id])),
    );
  }

  drop(ids: readonly string[]): void {
    const without = (values: Values) =>
      Object.fromEntries(Object.entries(values).filter(([id]) => !ids.includes(id)));
    this.values = without(this.values);
    this.replaces = without(this.replaces);
  }
}

type Kept = [string, Pick<Draft, "section" | "name" | "values" | "replaces">][];

/** The sheets being edited, by character. They outlive the element that shows them, and wait in
 * the tab's storage through a reload, a visit to another table, or a phone unloading the page. */
export class Drafts extends Map<string, Draft> {
  #key: string | null = null;
  readonly #closed = new AbortController();

  constructor(private readonly changed: () => void) {
    super();
    const options = { signal: this.#closed.signal, capture: true };
    for (const type of ["pagehide", "visibilitychange"]) {
      globalThis.addEventListener?.(type, () => this.#keep(), options);
    }
    // The tab's storage goes with the tab, and a page is not told which of the two is coming.
    const warn = (event: Event) => this.#unsaved().length && event.preventDefault();
    globalThis.addEventListener?.("beforeunload", warn, options);
  }

  /** Takes back, the first time, what this seat had left. Returns one of those characters. */
  restore({ table, welcome }: Client): string | undefined {
    if (this.#key || !table || !welcome) return undefined;
    this.#key = `nocturne-drafts-${table.table.id}-${welcome.seat}`;
    const kept: Kept = JSON.parse(tabStorage.read(this.#key) ?? "[]");
    tabStorage.write(this.#key, null);
    for (const [id, draft] of kept) {
      if (table.characters.get(id)?.mine) this.set(id, Object.assign(new Draft(), draft));
    }
    return [...this.keys()].at(-1);
  }

  /** Puts a character's sheet in edit mode, wherever it is shown. */
  start(character: string, draft = new Draft()): void {
    if (!this.has(character)) this.set(character, draft);
    this.changed();
  }

  /** Takes a character's sheet out of edit mode. */
  end(character: string): void {
    this.delete(character);
    this.changed();
  }

  close(): void {
    this.#keep();
    this.#closed.abort();
  }

  #unsaved(): Kept {
    return [...this].filter(([, { empty }]) => !empty);
  }

  /** Where storage is full or forbidden, the warning remains. */
  #keep(): void {
    if (this.#key) tabStorage.write(this.#key, JSON.stringify(this.#unsaved()));
  }
}
