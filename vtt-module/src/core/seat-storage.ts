import { browserStorage } from "./storage";

/** JSON values kept on this device for one seat of one table. They outlive the tab, and the seat's
 * other tabs share them. There are none until the client has its table. */
export class SeatStorage {
  readonly #values = new Map<string, unknown>();
  readonly #refused = new Set<string>();
  #prefix: string | null = null;

  /** Whether the browser has stored everything. What it refuses lasts as long as the page. */
  get complete(): boolean {
    return this.#refused.size === 0;
  }

  /** Reads what this seat left, the first time that it is called. */
  open(table: string, seat: string): void {
    if (this.#prefix) return;
    this.#prefix = `nocturne.seat:${table}:${seat}:`;
    for (const key of browserStorage.keys()) this.reread(key);
  }

  read<Value>(name: string): Value | undefined {
    return this.#values.get(name) as Value | undefined;
  }

  /** The values whose names start with `folder`, by the rest of their names. */
  list<Value>(folder: string): [string, Value][] {
    const inside = [...this.#values].filter(([name]) => name.startsWith(folder));
    return inside.map(([name, value]) => [name.slice(folder.length), value as Value]);
  }

  /** Undefined removes the value. */
  write(name: string, value: unknown): void {
    if (!this.#prefix) return;
    this.#hold(name, value);
    if (browserStorage.write(this.#prefix + name, JSON.stringify(value) ?? null)) return;
    // An older value must not come back in its place.
    browserStorage.write(this.#prefix + name, null);
    if (value !== undefined) this.#refused.add(name);
  }

  /** Takes in a key of the browser's storage that another tab changed. False if it is not this seat's. */
  reread(key: string | null): boolean {
    if (!this.#prefix || !key?.startsWith(this.#prefix)) return false;
    const json = browserStorage.read(key);
    this.#hold(key.slice(this.#prefix.length), json ? JSON.parse(json) : undefined);
    return true;
  }

  erase(): void {
    for (const [name] of this.list("")) this.write(name, undefined);
  }

  #hold(name: string, value: unknown): void {
    this.#refused.delete(name);
    if (value === undefined) this.#values.delete(name);
    else this.#values.set(name, value);
  }
}
