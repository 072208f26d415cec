import type { Client } from "../../core/client";
import { tabStorage } from "../../core/storage";
import { Draft } from "./draft";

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
