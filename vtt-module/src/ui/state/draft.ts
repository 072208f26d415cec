import type { Client } from "../../core/client";
import type { Request } from "../../core/messages";
import type { ChoicesField, Receipt, TextField } from "../../core/protocol/received";
import type { Drafts, OpenForm } from "./drafts";
import { type Edits, type Field, same, type Values } from "./field";
import type { History } from "./history";
import { merge, type Side } from "./merge";
import { rowsOf } from "./rows";
import type { Sender } from "./sender";
import type { Step } from "./step";
import type { Toasts } from "./toasts";

export type Parts = {
  client: Client;
  drafts: Drafts;
  history: History;
  sender: Sender;
  toasts: Toasts;
};

/** Sends a command that stores a form's edits. It gives null for a refusal. One of several commands
 * gives the `share` of the edits that it stores. */
export type Submit = (request: Request, share?: Edits) => Promise<Receipt | null>;

/** A field's change, and the value or cell in which further typing extends it. */
type Change = { place: string | null; after: unknown; step?: Step };
const latestChanges = new WeakMap<OpenForm, Change>();

/** A form's unsaved edits, merged with what is stored now. It is made anew at each rendering; the
 * edits themselves stay in `play.drafts`, under `key`. */
export class Draft {
  constructor(
    private readonly play: Parts,
    private readonly key: string,
    private readonly fields: readonly Field[],
    private readonly stored: Values,
  ) {
    // An edit that someone else has made too is one no more. A save on its way may yet be refused.
    queueMicrotask(() => {
      for (const { field, shown, from } of play.drafts.queued(key) ? [] : this.#edited) {
        if (equal(field, from, shown)) this.#rebase(field);
      }
    });
  }

  /** What the form shows. */
  get values(): Values {
    return { ...this.stored, ...this.changes };
  }

  /** The fields that are not stored as they are shown: edited, or on their way to the bridge. */
  get changes(): Values {
    const { drafts } = this.play;
    const merged = Object.fromEntries(this.#edited.map(({ field, shown }) => [field.id, shown]));
    return { ...drafts.saved(this.key), ...drafts.unsaved(this.key)?.values, ...merged };
  }

  get empty(): boolean {
    return Object.keys(this.changes).length === 0;
  }

  get saving(): boolean {
    return this.play.drafts.awaitsReceipt(this.key);
  }

  /** Whether an edited field has changed at the table since. */
  get outdated(): boolean {
    return this.#edited.some(({ base, theirs }) => !same(base, theirs));
  }

  /** What both sides have changed, by field. */
  get conflicts() {
    return this.#edited.filter(({ conflicts }) => conflicts.length);
  }

  edit(id: string, value: unknown): void {
    const field = this.fields.find((each) => each.id === id);
    if (field) this.#change(field, this.#merge(field).from, value);
  }

  /** Settles a field's conflicts. Whatever else either side changed in it is kept. */
  settle(field: Field, side: Side): void {
    const { theirs, value } = this.#merge(field, side);
    this.#change(field, theirs, value);
  }

  /** Has `send` store the edits through `submit`, and resolves to whether it did, or will once the
   * connection is back. `send` must not resolve before the new values can be rendered. */
  async save(send: (edits: Edits, submit: Submit) => Promise<unknown>): Promise<boolean> {
    const { client, drafts, sender, toasts } = this.play;
    if (!drafts.unsaved(this.key)) return true;
    if (this.conflicts.length) toasts.error(client.translator.t("draft-settle-first"));
    if (this.conflicts.length || this.saving) return false;
    for (const { field } of this.#edited) this.#rebase(field);
    const { key } = this;
    const stored = drafts.save(key, (edits) =>
      send(edits, (request, share = edits) => sender.save(request, { key, edits: share })),
    );
    return client.status.state !== "online" && drafts.queued(this.key) ? true : stored;
  }

  /** Closes the form. If it had edits, a toast and undo can bring them back. */
  discard(): void {
    const { client, drafts, history, toasts } = this.play;
    let edits = drafts.unsaved(this.key) ? drafts.get(this.key) : undefined;
    drafts.end(this.key);
    if (!edits) return;
    const resume = () => {
      if (!edits) return null;
      drafts.open(this.key, { section: edits.section });
      drafts.takeBack(this.key, edits);
      edits = undefined;
      return null;
    };
    const name = client.translator.t("draft-discarding");
    history.record({ name, obsolete: () => !edits, revert: resume });
    const offer = { label: client.translator.t("ui-resume"), accept: resume };
    toasts.show({ kind: "notice", message: client.translator.t("ui-discarded"), offer });
  }

  get #edited() {
    const edited = this.play.drafts.unsaved(this.key)?.values ?? {};
    return this.fields.filter(({ id }) => id in edited).map((field) => this.#merge(field));
  }

  /** A field's versions and their merge. One in conflict is `shown` as it was typed, and its next
   * edit starts `from` the same value, so that the conflict stays until it is settled. */
  #merge(field: Field, side?: Side) {
    const [{ drafts }, { id }] = [this.play, field];
    const { values = {}, replaces = {} } = drafts.unsaved(this.key) ?? {};
    const theirs = { ...this.stored, ...drafts.saved(this.key) }[id];
    const [base, mine] = id in values ? [replaces[id], values[id]] : [theirs, theirs];
    const { value, conflicts } = merge(field, { base, mine, theirs }, side);
    const [from, shown] = conflicts.length ? [base, mine] : [theirs, value];
    return { field, base, theirs, value, conflicts, from, shown };
  }

  #rebase(field: Field): void {
    const { from, shown } = this.#merge(field);
    this.#put(field, from, shown);
  }

  #put(field: Field, from: unknown, value: unknown): void {
    this.play.drafts.edit(this.key, field.id, equal(field, from, value) ? null : { from, value });
  }

  #change(field: Field, from: unknown, after: unknown): void {
    const { drafts, history } = this.play;
    const [form, before] = [drafts.open(this.key), this.#merge(field).shown];
    this.#put(field, from, after);
    if (same(before, after)) return;
    const change: Change = { place: placeOf(field, before, after), after };
    const latest = latestChanges.get(form);
    if (
      latest?.step &&
      history.isLatest(latest.step) &&
      change.place &&
      change.place === latest.place
    ) {
      latest.after = after;
      return;
    }
    change.step = this.#step(field, before, change);
    latestChanges.set(form, change);
    history.record(change.step);
  }

  /** One change to one field, for undo. What has changed since in the same field is kept. */
  #step(field: Field, before: unknown, change: { after: unknown }): Step {
    const { client, drafts } = this.play;
    const form = drafts.open(this.key);
    return {
      name: client.translator.t("draft-step", { field: client.translator.translate(field.label) }),
      obsolete: () => !drafts.isOpen(this.key, form),
      revert: () => {
        const { values = {}, replaces = {} } = drafts.unsaved(this.key) ?? {};
        const [from, now] = [replaces, values].map(
          (all) => ({ [field.id]: change.after, ...all })[field.id],
        );
        const { value } = merge(field, { base: change.after, mine: before, theirs: now });
        this.#put(field, from, value);
        return this.#step(field, now, { after: value });
      },
    };
  }
}

function equal(field: Field, a: unknown, b: unknown): boolean {
  if (field.widget !== "rows") return same(a, b);
  const cells = (rows: unknown) =>
    rowsOf(field, rows).map((row) => [row.id, field.columns.map(({ id }) => row[id])]);
  return same(cells(a), cells(b));
}

/** The value or cell that was typed in. Null for a tick, and for a row that is added or removed. */
function placeOf(field: Field, before: unknown, after: unknown): string | null {
  if (field.widget === "flag" || field.widget === "choices") return null;
  if (field.widget !== "rows") return field.id;
  const [old, rows] = [rowsOf(field, before), rowsOf(field, after)];
  const at = rows.findIndex((row, index) => !same(row, old[index]));
  const column = field.columns.find(({ id }) => !same(old[at]?.[id], rows[at]?.[id]));
  return old.length === rows.length ? `${field.id}.${rows[at]?.id}.${column?.id}` : null;
}

const PLAIN = { hint: null, house: false, gm_only: false, rare: false };

/** Describes a text that the module edits itself, outside any game's form. `label` is a message's key. */
export function textField(id: string, label: string, length: number, multiline = false): TextField {
  const text = { max_length: length, multiline, default: "", suggestions: [] };
  return { ...PLAIN, widget: "text", id, label: { key: label }, ...text };
}

/** The same for a list of ticked ids. */
export function ticksField(id: string, label: string): ChoicesField {
  return { ...PLAIN, widget: "choices", id, label: { key: label }, choices: [], default: [] };
}
