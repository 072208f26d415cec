import type { Client } from "../../core/client";
import type { Request } from "../../core/messages";
import type { ChoicesField, Receipt, TextField } from "../../core/protocol/received";
import type { Drafts } from "./drafts";
import { type Edits, type Field, same, type Values } from "./field";
import type { History } from "./history";
import { type Conflict, merge, type Side } from "./merge";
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

/** The latest step of each open form, with the place in which further typing extends it. */
const latestSteps = new WeakMap<
  object,
  { step: Step; place: string | null; now: { value: unknown } }
>();

/** A form's unsaved edits, merged with what is stored now. It is made anew at each rendering; the
 * edits themselves stay in `play.drafts`, under `key`. */
export class Draft {
  constructor(
    private readonly play: Parts,
    private readonly key: string,
    private readonly fields: readonly Field[],
    private readonly stored: Values,
  ) {
    // An edit that someone else has made too is one no more.
    for (const { field, value, conflicts } of this.#merged()) {
      if (conflicts.length || !equal(field, value, this.#current(field))) continue;
      queueMicrotask(() => this.#put(field, this.#shown(field)));
    }
  }

  /** What the form shows. */
  get values(): Values {
    return { ...this.stored, ...this.changes };
  }

  /** The fields that are not stored as they are shown: edited, or on their way to the bridge. */
  get changes(): Values {
    const { drafts } = this.play;
    const merged = this.#merged().map(({ field }) => [field.id, this.#shown(field)]);
    const edited = drafts.get(this.key)?.values;
    return { ...drafts.saved(this.key), ...edited, ...Object.fromEntries(merged) };
  }

  get empty(): boolean {
    return Object.keys(this.changes).length === 0;
  }

  get saving(): boolean {
    return this.play.drafts.awaitsReceipt(this.key);
  }

  /** Whether an edited field has changed at the table since. */
  get outdated(): boolean {
    const versions = this.fields.map((field) => this.#versions(field));
    return versions.some(({ base, theirs }) => !same(base, theirs));
  }

  /** What both sides have changed, by field. */
  get conflicts(): { field: Field; conflicts: Conflict[] }[] {
    return this.#merged().filter(({ conflicts }) => conflicts.length);
  }

  edit(id: string, value: unknown): void {
    const field = this.fields.find((each) => each.id === id);
    if (!field) return;
    const before = this.#shown(field);
    this.#put(field, value);
    this.#record(field, before, value);
  }

  /** Settles a field's conflicts. Whatever else either side changed in it is kept. */
  settle(field: Field, side: Side): void {
    const [before, { value }] = [this.#shown(field), this.#merge(field, side)];
    this.#put(field, value, this.#current(field));
    this.#record(field, before, value);
  }

  /** Has `send` store the edits through `submit`, and resolves to whether it did, or will once the
   * connection is back. `send` must not resolve before the new values can be rendered. */
  async save(send: (edits: Edits, submit: Submit) => Promise<unknown>): Promise<boolean> {
    const { client, drafts, sender, toasts } = this.play;
    if (!drafts.unsaved(this.key)) return true;
    if (this.conflicts.length) toasts.error(client.translator.t("draft-settle-first"));
    if (this.conflicts.length || this.saving) return false;
    for (const { field } of this.#merged()) this.#put(field, this.#shown(field));
    const stored = drafts.save(this.key, (edits) =>
      send(edits, (request, share = edits) =>
        sender.save(request, { key: this.key, edits: share }),
      ),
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

  /** A field as the bridge has it, or is about to. */
  #current({ id }: Field): unknown {
    return { ...this.stored, ...this.play.drafts.saved(this.key) }[id];
  }

  #versions(field: Field) {
    const { values = {}, replaces = {} } = this.play.drafts.get(this.key) ?? {};
    const theirs = this.#current(field);
    if (!(field.id in values)) return { base: theirs, mine: theirs, theirs };
    return { base: replaces[field.id], mine: values[field.id], theirs };
  }

  #merge(field: Field, side?: Side) {
    return { field, ...merge(field, this.#versions(field), side) };
  }

  #merged() {
    const edited = this.play.drafts.get(this.key)?.values ?? {};
    return this.fields.filter(({ id }) => id in edited).map((field) => this.#merge(field));
  }

  /** A field in conflict stays as it was typed. */
  #shown(field: Field): unknown {
    const { value, conflicts } = this.#merge(field);
    return conflicts.length ? this.#versions(field).mine : value;
  }

  /** Sets a field's edit, or drops one that changes nothing. A conflict stays until it is settled. */
  #put(field: Field, value: unknown, settled?: unknown): void {
    const { base, theirs } = this.#versions(field);
    const from = settled === undefined && this.#merge(field).conflicts.length ? base : theirs;
    this.play.drafts.edit(this.key, field.id, equal(field, from, value) ? null : { from, value });
  }

  #record(field: Field, before: unknown, after: unknown): void {
    const { drafts, history } = this.play;
    if (same(before, after)) return;
    const [form, place] = [drafts.open(this.key), placeOf(field, before, after)];
    const latest = latestSteps.get(form);
    if (place && latest?.place === place && history.isLatest(latest.step)) {
      latest.now.value = after;
      return;
    }
    const now = { value: after };
    const step = this.#step(field, before, now);
    latestSteps.set(form, { step, place, now });
    history.record(step);
  }

  /** One change to one field, for undo. What has changed since in the same field is kept. */
  #step(field: Field, before: unknown, after: { value: unknown }): Step {
    const { client, drafts } = this.play;
    const form = drafts.open(this.key);
    return {
      name: client.translator.t("draft-step", { field: client.translator.translate(field.label) }),
      obsolete: () => !drafts.isOpen(this.key, form),
      revert: () => {
        const { values = {}, replaces = {} } = drafts.get(this.key) ?? {};
        const now = field.id in values ? values[field.id] : after.value;
        const from = field.id in values ? replaces[field.id] : now;
        const { value } = merge(field, { base: after.value, mine: before, theirs: now });
        drafts.edit(this.key, field.id, equal(field, from, value) ? null : { from, value });
        return this.#step(field, now, { value });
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
