import type { ChoicesField, TextField } from "../../core/protocol/received";
import type { Edits } from "./drafts";
import { type Field, same, type Values } from "./field";
import { type Conflict, merge, type Side } from "./merge";
import type { Play } from "./play";
import type { Step } from "./step";

type Parts = Pick<Play, "client" | "drafts" | "history" | "toasts">;

/** The edits whose save is on its way. */
const saving = new WeakSet<Edits>();
/** Each form's latest step, which further typing in the same place extends. */
const latestSteps = new WeakMap<Edits, EditStep>();

/** A form's unsaved edits, laid over what is stored. It is made anew at each rendering, and merges in
 * what others have stored meanwhile. The edits themselves stay in `play.drafts`, under `key`. */
export class Draft {
  constructor(
    private readonly play: Parts,
    private readonly key: string,
    private readonly fields: readonly Field[],
    private readonly stored: Values,
  ) {
    if (this.saving) return;
    for (const field of this.#edited()) {
      const { value, conflicts } = this.#merge(field);
      if (!conflicts.length) this.#rebase(field, value);
    }
  }

  /** What the form shows. */
  get values(): Values {
    return { ...this.stored, ...this.changes };
  }

  /** The edited fields alone. */
  get changes(): Values {
    return this.#edits?.values ?? {};
  }

  get empty(): boolean {
    return Object.keys(this.changes).length === 0;
  }

  get saving(): boolean {
    const edits = this.#edits;
    return edits !== undefined && saving.has(edits);
  }

  /** What both sides have changed differently, by field. */
  get conflicts(): { field: Field; conflicts: Conflict[] }[] {
    if (this.saving) return [];
    const all = this.#edited().map((field) => ({ field, conflicts: this.#merge(field).conflicts }));
    return all.filter(({ conflicts }) => conflicts.length);
  }

  edit(id: string, value: unknown): void {
    const field = this.fields.find((each) => each.id === id);
    if (!field) return;
    const before = this.values[id];
    change(this.play.drafts.open(this.key), id, before, value);
    this.#record(field, before, value);
  }

  /** Settles a field's conflicts. Whatever else either side changed in it is kept. */
  settle(field: Field, side: Side): void {
    const before = this.values[field.id];
    const { value } = this.#merge(field, side);
    this.#rebase(field, value);
    this.#record(field, before, value);
  }

  /** Has `send` store the edits, and resolves to whether it did. What is typed meanwhile is kept.
   * `send` gives null for a refusal, and must not resolve before the new values can be rendered. */
  async save(send: (edits: Readonly<Edits>) => Promise<unknown>): Promise<boolean> {
    const { client, drafts, toasts } = this.play;
    const edits = this.#edits;
    if (!edits || this.empty) return true;
    if (this.conflicts.length) toasts.error(client.translator.t("draft-settle-first"));
    if (this.conflicts.length || this.saving) return false;
    const sent = { ...edits };
    saving.add(edits);
    drafts.open(this.key);
    const stored = await send(sent).finally(() => saving.delete(edits));
    if (drafts.get(this.key) !== edits) return Boolean(stored);
    // A new record of edits puts the steps of the old one out of undo's reach.
    const left = { ...edits };
    for (const [id, value] of Object.entries(stored ? sent.values : {})) {
      put(left, id, value, id in edits.values ? edits.values[id] : sent.replaces[id]);
    }
    if (stored) drafts.end(this.key);
    drafts.open(this.key, left);
    return Boolean(stored);
  }

  /** Closes the form. If it had edits, a toast and undo can bring them back. */
  discard(): void {
    const { client, drafts, history, toasts } = this.play;
    const { key, empty } = this;
    const edits = this.#edits;
    drafts.end(key);
    if (empty) return;
    let resumed = false;
    const resume = () => {
      const { values, replaces } = drafts.get(key) ?? {};
      resumed = true;
      drafts.end(key);
      drafts.open(key, {
        ...edits,
        values: { ...edits?.values, ...values },
        replaces: { ...edits?.replaces, ...replaces },
      });
      return null;
    };
    const name = client.translator.t("draft-discarding");
    history.record({ name, obsolete: () => resumed, revert: resume });
    const offer = { label: client.translator.t("ui-resume"), accept: resume };
    toasts.show({ kind: "notice", message: client.translator.t("ui-discarded"), offer });
  }

  get #edits(): Edits | undefined {
    return this.play.drafts.get(this.key);
  }

  #edited(): Field[] {
    return this.fields.filter(({ id }) => id in this.changes);
  }

  #merge(field: Field, side?: Side) {
    const { id } = field;
    const base = this.#edits?.replaces[id];
    return merge(field, { base, mine: this.changes[id], theirs: this.stored[id] }, side);
  }

  #rebase({ id }: Field, value: unknown): void {
    if (this.#edits) put(this.#edits, id, this.stored[id], value);
  }

  #record(field: Field, before: unknown, value: unknown): void {
    const { drafts, history } = this.play;
    const edits = drafts.open(this.key);
    if (same(before, value)) return;
    const step = new EditStep(this.play, this.key, edits, field, before, value);
    const latest = latestSteps.get(edits);
    if (latest && history.isLatest(latest) && latest.extend(step)) return;
    latestSteps.set(edits, step);
    history.record(step);
  }
}

/** One change to one field of a form, for undo. */
class EditStep implements Step {
  constructor(
    private readonly play: Parts,
    private readonly key: string,
    private readonly edits: Edits,
    private readonly field: Field,
    private readonly before: unknown,
    private after: unknown,
  ) {}

  get name(): string {
    const { translator } = this.play.client;
    return translator.t("draft-step", { field: translator.translate(this.field.label) });
  }

  obsolete(): boolean {
    return this.play.drafts.get(this.key) !== this.edits;
  }

  revert(): Step {
    const { play, key, edits, field, before, after } = this;
    const now = field.id in edits.values ? edits.values[field.id] : after;
    const { value } = merge(field, { base: after, mine: before, theirs: now });
    change(play.drafts.open(key), field.id, now, value);
    play.drafts.open(key);
    return new EditStep(play, key, edits, field, now, value);
  }

  /** Takes in the next step, if it changes the same value or the same cell. */
  extend(next: EditStep): boolean {
    const place = this.#place();
    if (place === null || place !== next.#place()) return false;
    this.after = next.after;
    return true;
  }

  /** Null for a row that is added or removed, and for a tick. */
  #place(): string | null {
    const { field } = this;
    if (field.widget === "flag" || field.widget === "choices") return null;
    if (field.widget !== "rows") return field.id;
    const [before = [], after = []] = [this.before, this.after] as Values[][];
    if (before.length !== after.length) return null;
    const row = after.findIndex((each, index) => !same(each, before[index]));
    const column = field.columns.find(({ id }) => !same(before[row]?.[id], after[row]?.[id]));
    return `${field.id}.${row}.${column?.id}`;
  }
}

function change(edits: Edits, id: string, before: unknown, value: unknown): void {
  put(edits, id, id in edits.values ? edits.replaces[id] : before, value);
}

/** Sets a field's edit, or drops it if it changes nothing. */
function put(edits: Edits, id: string, base: unknown, value: unknown): void {
  const { [id]: _, ...values } = edits.values;
  const { [id]: __, ...replaces } = edits.replaces;
  const edited = !same(base, value);
  edits.values = edited ? { ...values, [id]: value } : values;
  edits.replaces = edited ? { ...replaces, [id]: base } : replaces;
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
