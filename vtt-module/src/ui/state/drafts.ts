import type { Client } from "../../core/client";
import type { Edits, Values } from "./field";
import type { Outbox } from "./outbox";

/** A form that is open in this tab, from its opening or its last save. */
export interface OpenForm {
  /** Where it opens. */
  readonly section?: string | undefined;
}

const FOLDER = "draft/";
const NONE: Edits = { values: {}, replaces: {} };

/** The key of a sheet's edits. The sheet is in edit mode for as long as they are open. */
export const sheetKey = (character: string | null) => `sheet/values/${character}`;

/** Every form's unsaved edits, kept in the seat's storage. Saving moves them to the outbox.
 *
 * A key is the panel's tab, the form, and the character or seat if it is about one: `table/seat/ID`. */
export class Drafts {
  readonly #open = new Map<string, OpenForm>();
  /** The edits that this tab is saving, until their form can show them as stored. */
  readonly #saving = new Map<string, Edits>();

  constructor(
    private readonly client: Client,
    private readonly outbox: Outbox,
    private readonly changed: () => void,
  ) {}

  /** The edits of a form that is open, or that was left with some. */
  get(key: string): (Edits & OpenForm) | undefined {
    const [form, edits] = [this.#open.get(key), this.unsaved(key)];
    return (form || edits) && { ...NONE, ...form, ...edits };
  }

  unsaved(key: string): Edits | undefined {
    return this.client.kept.read(FOLDER + key);
  }

  /** The keys of the forms, in one of the panel's tabs, that have something to save. */
  unsavedIn(tab: string): string[] {
    const { client } = this;
    const reachable = (id: string | undefined) =>
      !id || client.character(id)?.mine || client.table?.seats.some((seat) => seat.id === id);
    const keys = client.kept.list(FOLDER).map(([key]) => key);
    return keys.filter((key) => key.startsWith(`${tab}/`) && reachable(key.split("/")[2]));
  }

  /** Opens a form, unless it is open. */
  open(key: string, form: OpenForm = {}): OpenForm {
    if (!this.#open.has(key)) this.#open.set(key, form);
    this.changed();
    return this.#open.get(key) ?? form;
  }

  isOpen(key: string, form: OpenForm): boolean {
    return this.#open.get(key) === form;
  }

  /** Closes a form, and forgets its edits. */
  end(key: string): void {
    this.#open.delete(key);
    this.#put(key, NONE);
  }

  /** Keeps what is typed for something new, such as a note: there is no stored value to merge with. */
  set(key: string, values: Values): void {
    this.#put(key, { values, replaces: {} });
  }

  /** Sets one field's edit, or with null drops it. */
  edit(key: string, id: string, edit: { from: unknown; value: unknown } | null): void {
    const { values, replaces } = this.unsaved(key) ?? NONE;
    const [{ [id]: _, ...others }, { [id]: __, ...bases }] = [values, replaces];
    this.#put(key, {
      values: edit ? { ...others, [id]: edit.value } : others,
      replaces: edit ? { ...bases, [id]: edit.from } : bases,
    });
  }

  /** Puts back edits that were discarded, refused or withdrawn, under those made since. */
  takeBack(key: string, { values, replaces }: Edits): void {
    const since = this.unsaved(key) ?? NONE;
    this.#saving.delete(key);
    this.#put(key, {
      values: { ...values, ...since.values },
      replaces: { ...since.replaces, ...replaces },
    });
  }

  /** Hands a form's edits to `send`, with those of an earlier save that has not left yet. */
  async save(key: string, send: (edits: Edits) => Promise<unknown>): Promise<boolean> {
    const earlier = this.queued(key);
    if (earlier) this.outbox.withdraw(earlier);
    const edits = this.unsaved(key) ?? NONE;
    // Another object puts the steps that led here out of undo's reach.
    this.#open.set(key, { ...this.#open.get(key) });
    this.#saving.set(key, edits);
    this.#put(key, NONE);
    const stored = Boolean(await send(edits));
    if (this.#saving.get(key) !== edits) return stored;
    if (stored) this.#saving.delete(key);
    else this.takeBack(key, edits);
    this.changed();
    return stored;
  }

  /** The values that have been saved, and that the form cannot show as stored yet. */
  saved(key: string): Values {
    const queued = this.outbox.commands.map(({ form }) => form?.key === key && form.edits.values);
    return Object.assign({}, this.#saving.get(key)?.values, ...queued);
  }

  queued(key: string) {
    return this.outbox.commands.find(({ form }) => form?.key === key);
  }

  awaitsReceipt(key: string): boolean {
    return this.queued(key)?.sent ?? this.#saving.has(key);
  }

  #put(key: string, edits: Edits): void {
    this.client.kept.write(FOLDER + key, Object.keys(edits.values).length ? edits : undefined);
    this.changed();
  }
}
