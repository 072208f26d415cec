import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Form, SettingsPage } from "../../core/protocol/received";
import { same, type Values } from "../fields/field";
import type { FieldEdit } from "../fields/form";
import { LiveQuery } from "../live-query";
import { warning } from "./controls";
import { Tool } from "./tool";
import "../fields/form";

/** The table's name, what its players may do, and the game's settings. */
@customElement("nb-settings")
export class NbSettings extends Tool {
  static override styles = css`
    form.stack { gap: 12px; }
    .unsaved {
      margin: 0; padding-top: 10px;
      border-top: 1px solid var(--nb-edge); background: var(--nb-paper);
    }
  `;

  @state() private name: string | null = null;
  @state() private drafts: Partial<Record<SettingsPage["id"], Values>> = {};

  readonly #settings = new LiveQuery<{ type: "get_settings" }>(this);

  protected override draw() {
    if (!this.client.isGm) return nothing;
    const { table } = this.table;
    const settings = this.#settings.get({ type: "get_settings" }, table) ?? this.#settings.latest;
    const pages = settings?.pages ?? [];
    const renamed = this.name !== null && this.name.trim() !== table.name;
    const unsaved = renamed || pages.some((page) => Object.keys(this.#edits(page)).length);
    const save = (event: Event) => {
      event.preventDefault();
      void this.#save(pages);
    };
    const rename = (name: string) => {
      this.name = name;
    };
    return html`<form class="stack" @submit=${save}>
      <h2>${this.t("settings-title")}</h2>
      ${this.nameField(this.name ?? table.name, rename, { label: "settings-name" })}
      ${warning(this.#settings.error)}
      ${pages.map((page) => this.#page(page))}
      <div class="row foot unsaved" ?hidden=${!unsaved}>
        <button class="primary grow" name="settings-save">${this.t("settings-save")}</button>
        ${this.button("ui-cancel", null, () => this.#discard())}
      </div>
    </form>`;
  }

  #page({ id, form, values }: SettingsPage) {
    const edit = ({ detail }: CustomEvent<FieldEdit>) => {
      this.drafts = { ...this.drafts, [id]: { ...this.drafts[id], [detail.id]: detail.value } };
    };
    const drafted = { ...markRows(values), ...this.drafts[id] };
    return html`<nb-form data-page=${id} .play=${this.play}
      .form=${{ ...form, notes: notesFor(form.notes, drafted) }} .values=${drafted} @edit=${edit}></nb-form>`;
  }

  #edits({ id, values }: SettingsPage): Values {
    const drafted = Object.entries(this.drafts[id] ?? {});
    return Object.fromEntries(drafted.filter(([field, value]) => !same(value, values[field])));
  }

  /** What is refused stays in the form, to be mended. */
  async #save(pages: readonly SettingsPage[]): Promise<void> {
    const { name: typed, drafts } = this;
    const name = typed?.trim();
    // The rules are last on show, and the page that can be refused.
    for (const page of pages.toReversed()) {
      const values = this.#edits(page);
      if (!Object.keys(values).length) continue;
      if (!(await this.submit({ type: "edit_settings", page: page.id, values }))) return;
    }
    if (name && name !== this.client.table?.table.name) {
      if (!(await this.submit({ type: "rename_table", name }))) return;
    }
    // What has been changed since the click is still to be saved.
    if (this.name === typed && this.drafts === drafts) this.#discard();
    this.play.toasts.notify(this.t("settings-saved"));
  }

  #discard(): void {
    this.name = null;
    this.drafts = {};
  }
}

/** It follows a row through edits, and is never sent. */
const STORED_AT = Symbol();
type Row = { readonly [STORED_AT]?: number };

/** The same values, with each row marked with its place. */
function markRows(values: Values): Values {
  const mark = (row: unknown, index: number) =>
    typeof row === "object" ? { ...row, [STORED_AT]: index } : row;
  return Object.fromEntries(
    Object.entries(values).map(([id, value]) => [
      id,
      Array.isArray(value) ? value.map(mark) : value,
    ]),
  );
}

/** Notes go by a row's place in what is stored. In a draft, they follow the marked rows. */
function notesFor(notes: Form["notes"], draft: Values): Form["notes"] {
  const moved = Object.entries(notes).flatMap(([anchor, note]) => {
    const [field = "", stored, ...cell] = anchor.split(".");
    const rows = draft[field];
    if (!stored || !Array.isArray(rows)) return [[anchor, note]];
    const index = rows.findIndex((row: Row) => row[STORED_AT] === Number(stored));
    return index < 0 ? [] : [[[field, index, ...cell].join("."), note]];
  });
  return Object.fromEntries(moved);
}
