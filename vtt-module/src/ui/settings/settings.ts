import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { NAME_LENGTH } from "../../core/protocol/limits";
import type { Form, SettingsPage } from "../../core/protocol/received";
import { Draft, type Submit, textField } from "../state/draft";
import type { Edits, Values } from "../state/field";
import { notesFor } from "../state/rows";
import { warning } from "../widgets/controls";
import type { FieldEdit } from "../widgets/form";
import { LiveQuery } from "../widgets/live-query";
import { TableElement } from "../widgets/table-element";
import "../widgets/conflicts";
import "../widgets/form";

/** The table's name, what its players may do, and the game's settings. */
@customElement("nb-settings")
export class NbSettings extends TableElement {
  static override styles = css`
    form.stack { gap: 12px; }
    .unsaved {
      margin: 0; padding-top: 10px;
      border-top: 1px solid var(--nb-edge); background: var(--nb-paper);
    }
  `;

  readonly #settings = new LiveQuery<{ type: "get_settings" }>(this);

  protected override draw() {
    if (!this.client.isGm) return nothing;
    const { table } = this.table;
    const settings = this.#settings.get({ type: "get_settings" }, table) ?? this.#settings.latest;
    const pages = settings?.pages ?? [];
    const draft = this.#draft(pages);
    const save = async (event: Event) => {
      event.preventDefault();
      const saved = await draft.save((edits, submit) => this.#send(pages, edits, submit));
      if (saved && draft.empty) this.play.toasts.notify(this.t("settings-saved"));
    };
    return html`<form class="stack" @submit=${save}>
      <h2>${this.t("settings-title")}</h2>
      ${this.nameField(draft.values.name as string, (name) => draft.edit("name", name), { label: "settings-name" })}
      ${warning(this.#settings.error)}
      ${pages.map((page) => this.#page(page, draft))}
      <p class="muted small">Nocturne Bridge ${this.client.welcome?.version}</p>
      <div class="stack foot unsaved" ?hidden=${draft.empty || !settings}>
        <nb-conflicts .play=${this.play} .draft=${draft}></nb-conflicts>
        <div class="row">
          <button class="primary grow" name="settings-save">${this.t("settings-save")}</button>
          ${this.button("ui-cancel", null, () => draft.discard())}
        </div>
      </div>
    </form>`;
  }

  /** One draft holds the name and every page, whose fields' ids it prefixes with the page's. */
  #draft(pages: readonly SettingsPage[]): Draft {
    const fields = pages.flatMap(({ id, form }) =>
      fieldsOf(form).map((field) => ({ ...field, id: `${id}.${field.id}` })),
    );
    const values = pages.flatMap(({ id, values }) =>
      Object.entries(values).map(([field, value]) => [`${id}.${field}`, value]),
    );
    return new Draft(
      this.play,
      "table/settings",
      [textField("name", "settings-name", NAME_LENGTH), ...fields],
      {
        name: this.table.table.name,
        ...Object.fromEntries(values),
      },
    );
  }

  #page(page: SettingsPage, draft: Draft) {
    const edit = ({ detail }: CustomEvent<FieldEdit>) =>
      draft.edit(`${page.id}.${detail.id}`, detail.value);
    const values = onPage(page, draft.values);
    return html`<nb-form data-page=${page.id} .play=${this.play}
      .form=${{ ...page.form, notes: notesFor(page.form, page.values, values) }} .values=${values} @edit=${edit}></nb-form>`;
  }

  async #send(
    pages: readonly SettingsPage[],
    { values, replaces }: Edits,
    submit: Submit,
  ): Promise<boolean> {
    const share = (prefix: string): Edits => {
      const own = (all: Values) => Object.entries(all).filter(([id]) => id.startsWith(prefix));
      return {
        values: Object.fromEntries(own(values)),
        replaces: Object.fromEntries(own(replaces)),
      };
    };
    const replies = pages
      .filter((page) => Object.keys(onPage(page, values)).length)
      .map((page) => {
        const edits = { values: onPage(page, values), replaces: onPage(page, replaces) };
        return submit({ type: "edit_settings", page: page.id, ...edits }, share(`${page.id}.`));
      });
    if (typeof values.name === "string") {
      const names = { name: values.name.trim(), replaces: replaces.name as string };
      replies.push(submit({ type: "rename_table", ...names }, share("name")));
    }
    const stored = (await Promise.all(replies)).every(Boolean);
    await this.#settings.refresh({ type: "get_settings" });
    return stored;
  }
}

const fieldsOf = ({ sections }: Form) => sections.flatMap(({ fields }) => fields);

/** One page's share of a draft's values, under their own ids. */
function onPage({ id }: SettingsPage, values: Values): Values {
  const own = Object.entries(values).filter(([field]) => field.startsWith(`${id}.`));
  return Object.fromEntries(own.map(([field, value]) => [field.slice(id.length + 1), value]));
}
