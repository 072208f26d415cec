import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { NAME_LENGTH } from "../../core/protocol/limits";
import type { Lobby, TableSummary } from "../../core/protocol/received";
import { initials } from "../../ui/state/format";
import { NbElement } from "../../ui/widgets/element";
import { icon, iconButton } from "../../ui/widgets/icons";
import { typed } from "../../ui/widgets/table-element";
import "./backups/backups";
import "./backups/second-folder";
import "./downloads/downloads";
import "./owner-link/owner-link";

const PARTS = ["settings", "templates", "scenes", "documents"] as const;

/** The owner's tables. Fires `open-table` with a table's id. */
@customElement("nb-lobby")
export class NbLobby extends NbElement {
  static override styles = css`
    :host { overflow: auto; padding: clamp(12px, 4vw, 48px); font-size: 15px; }
    .columns {
      display: grid;
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
      align-items: start;
      gap: 20px;
      max-width: 980px;
      margin: auto;
    }
    .columns > div { gap: 20px; }
    section { padding: 20px; border-radius: var(--nb-radius); box-shadow: var(--nb-shadow); }
    section.offered { order: -1; outline: 3px solid #f2c85b; }
    h2 { font-size: 20px; }
    footer { margin-top: 20px; color: var(--nb-on-desk); font-size: 13px; text-align: center; }
    li { display: flex; align-items: center; gap: 8px; margin-top: 8px; }
    .open { justify-content: start; gap: 12px; padding: 12px 14px; text-align: start; }
    .about { display: grid; gap: 3px; overflow-wrap: anywhere; }
    .open strong { font: 700 17px/1.2 var(--nb-font-title); }
    .portrait { --size: 44px; background: var(--nb-desk); color: var(--nb-on-desk); }
    details { padding-top: 10px; border-top: 1px solid var(--nb-line); }
    select { width: 100%; }
    fieldset .flag { display: flex; }
    button.primary { min-height: 40px; }
    @media (max-width: 799px) { .columns { grid-template-columns: minmax(0, 1fr); } }
    /* A table's name takes the whole line, and its other buttons the next. */
    @media (max-width: 559px) {
      section { padding: 14px; }
      li { flex-wrap: wrap; justify-content: end; gap: 0 8px; }
      li > .grow { flex-basis: 100%; }
    }
  `;

  @state() private creating = false;
  /** The new table's game, and the table that it starts from. */
  @state() private game = "";
  @state() private source = "";
  @state() private backupsOf: string | null = null;

  protected override render(): unknown {
    const { lobby } = this.client;
    if (!lobby) return nothing;
    return html`<div class="columns">
      <div class="stack">
        ${this.#renderTables(lobby)}
        <section class="paper stack ${lobby.second_folder.state}">
          <h2>${this.t("copy-title")}</h2>
          <nb-second-folder .play=${this.play}></nb-second-folder>
        </section>
        <section class="paper stack">
          <h2>${this.t("owner-link-title")}</h2>
          <nb-owner-link .play=${this.play}></nb-owner-link>
        </section>
      </div>
      <div class="stack">${this.#renderForm(lobby)}<nb-downloads .play=${this.play}></nb-downloads></div>
    </div>
    <footer>Nocturne Bridge ${this.client.welcome?.version}</footer>`;
  }

  #renderTables({ tables }: Lobby): TemplateResult {
    const open = tables.filter(({ archived }) => !archived);
    const archived = tables.filter(({ archived }) => archived);
    return html`<section class="paper stack">
      <h2>${this.t("lobby-tables")}</h2>
      ${
        open.length
          ? html`<ul>${open.map((table) => this.#renderLive(table))}</ul>`
          : html`<p class="empty">${this.t("lobby-empty")}</p>`
      }
      <details ?hidden=${!archived.length}>
        <summary>${this.t("lobby-archived", { count: archived.length })}</summary>
        <p class="muted small">${this.t("lobby-archived-hint")}</p>
        <ul>${archived.map((table) => this.#renderArchived(table))}</ul>
      </details>
      <div class="row">
        <nb-restore-file .play=${this.play}></nb-restore-file>
        <nb-folder-picker .play=${this.play} purpose="restore" label="copy-restore"></nb-folder-picker>
      </div>
    </section>`;
  }

  #renderLive(table: TableSummary): TemplateResult {
    const { id, name } = table;
    const archive = () =>
      confirm(this.t("lobby-archive-confirm", { name })) && this.#archive(id, true);
    const unfolded = this.backupsOf === id;
    const toggle = () => {
      this.backupsOf = unfolded ? null : id;
    };
    return html`<li>
      <button class="open grow" @click=${() => this.fire("open-table", id)}>
        <span class="portrait" aria-hidden="true">${initials(this.#gameOf(table))}</span>
        ${this.#renderAbout(table)}${icon("right")}
      </button>
      <button class="quiet" aria-label=${this.t("backups-of", { name })} aria-expanded=${unfolded}
        @click=${toggle}>${icon("clock")}${this.t("backups-title")}</button>
      ${iconButton("archive", this.t("lobby-archive", { name }), archive)}
    </li>
    ${unfolded ? html`<li><nb-backups .play=${this.play} .table=${table}></nb-backups></li>` : nothing}`;
  }

  #renderArchived(table: TableSummary): TemplateResult {
    return html`<li>
      ${this.#renderAbout(table)}
      <button aria-label=${this.t("lobby-bring-back-named", { name: table.name })}
        @click=${() => this.#archive(table.id, false)}>${icon("undo")}${this.t("lobby-bring-back")}</button>
    </li>`;
  }

  #renderAbout(table: TableSummary): TemplateResult {
    const style = { dateStyle: "long", timeStyle: "medium" } as const;
    const date = new Date(table.restored ?? 0).toLocaleString(
      this.client.translator.language,
      style,
    );
    const restored = table.restored ? ` · ${this.t("backups-copy-of", { date })}` : "";
    return html`<span class="about grow">
      <strong>${table.name}</strong><span class="muted">${this.#gameOf(table)}${restored}</span>
    </span>`;
  }

  #renderForm({ games, tables }: Lobby): TemplateResult {
    const sources = tables.filter(({ game }) => game === (this.game || games[0]?.value));
    const copies = sources.some(({ id }) => id === this.source);
    const chooseGame = (event: Event) => {
      this.game = typed(event);
    };
    return html`<section class="paper">
      <form class="stack" @submit=${this.#create}>
        <h2>${this.t("lobby-new")}</h2>
        <label class="field">
          <span class="label">${this.t("lobby-name")}</span>
          <input name="name" maxlength=${NAME_LENGTH} autocomplete="off" placeholder=${this.t("lobby-default-name")}>
        </label>
        <fieldset>
          <legend class="label">${this.t("lobby-game")}</legend>
          ${games.map(
            ({ value, label }, index) => html`<label class="flag">
              <input type="radio" name="game" value=${value} ?checked=${index === 0} @change=${chooseGame}>${this.t(label)}
            </label>`,
          )}
        </fieldset>
        ${sources.length ? this.#renderSource(sources, copies) : nothing}
        <div class="field" ?hidden=${copies}>
          <label class="flag"><input type="checkbox" name="demo" ?disabled=${copies}>${this.t("lobby-demo")}</label>
          <span class="hint">${this.t("lobby-demo-hint")}</span>
        </div>
        <button class="primary" ?disabled=${this.creating}>${icon("plus")}${this.t("lobby-create")}</button>
      </form>
    </section>`;
  }

  #renderSource(sources: readonly TableSummary[], copies: boolean): TemplateResult {
    const choose = (event: Event) => {
      this.source = typed(event);
    };
    return html`<label class="field">
        <span class="label">${this.t("reuse-source")}</span>
        <select name="copy_from" @change=${choose}>
          <option value="" .selected=${live(!copies)}>${this.t("reuse-none")}</option>
          ${sources.map(({ id, name }) => html`<option value=${id} .selected=${live(id === this.source)}>${name}</option>`)}
        </select>
      </label>
      <fieldset ?hidden=${!copies}>
        <legend class="label">${this.t("reuse-parts")}</legend>
        ${PARTS.map(
          (part) =>
            html`<label class="flag"><input type="checkbox" name="parts" value=${part} checked>${this.t(`reuse-${part}`)}</label>`,
        )}
        <p class="hint">${this.t("reuse-hint")}</p>
      </fieldset>`;
  }

  #gameOf({ game }: TableSummary): string {
    const choice = this.client.lobby?.games.find(({ value }) => value === game);
    return choice ? this.t(choice.label) : game;
  }

  #archive(table: string, archived: boolean): void {
    void this.play.sender.send({ type: "archive_table", table, archived });
  }

  async #create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    this.creating = true;
    const receipt = await this.play.sender.send({
      type: "create_table",
      name: String(form.get("name")).trim() || this.t("lobby-default-name"),
      game: String(form.get("game")),
      demo: form.has("demo"),
      copy_from: String(form.get("copy_from") ?? "") || null,
      parts: PARTS.filter((part) => form.getAll("parts").includes(part)),
    });
    this.creating = false;
    if (receipt?.created?.[0]) this.fire("open-table", receipt.created[0]);
  }
}
