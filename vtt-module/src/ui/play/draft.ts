import type { Sheet } from "../../core/protocol/received";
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
