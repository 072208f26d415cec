import { css, html, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Backup, TableSummary } from "../../../core/protocol/received";
import { download } from "../../../ui/widgets/download";
import { NbElement } from "../../../ui/widgets/element";
import { icon } from "../../../ui/widgets/icons";
import { LiveQuery } from "../../../ui/widgets/live-query";

/** The date of a backup, to the second: two may be made in one minute. */
export function dateOf({ client }: NbElement, at: number): string {
  const style = { dateStyle: "full", timeStyle: "medium" } as const;
  return new Date(at).toLocaleString(client.translator.language, style);
}

/** Says that a restore is done, and how many images it could not find. */
export function reportRestore(
  element: NbElement,
  done: string,
  { missing_images: count }: { missing_images?: number },
): void {
  element.play.toasts.notify(done);
  if (count) element.play.toasts.error(element.t("backups-missing-images", { count }));
}

/** One table's backups: a button that exports it, and the automatic ones that can be restored. */
@customElement("nb-backups")
export class NbBackups extends NbElement {
  static override styles = css`
    :host { flex: 1; padding: 4px 0 12px 14px; border-left: 3px solid var(--nb-line); }
    ul { max-height: 240px; overflow: auto; }
    li { justify-content: space-between; padding: 2px 0; }
  `;

  @property({ attribute: false }) table!: TableSummary;

  readonly #list = new LiveQuery<{ type: "get_backups"; table: string }>(this);

  protected override render(): unknown {
    const query = { type: "get_backups", table: this.table.id } as const;
    const backups = this.#list.get(query, this.client.lobby)?.backups;
    return html`<div class="stack">
      <div class="row">
        <button @click=${this.#export}>${icon("download")}${this.t("backups-export")}</button>
      </div>
      <p class="muted small">${this.t("backups-export-hint")}</p>
      <h3>${this.t("backups-automatic")}</h3>
      ${backups?.length === 0 ? html`<p class="muted small">${this.t("backups-none")}</p>` : nothing}
      <ul>${backups?.map((backup) => this.#renderBackup(backup))}</ul>
    </div>`;
  }

  #renderBackup({ id, number, at, before_restore }: Backup): unknown {
    const when = dateOf(this, at);
    const date = number ? this.t("backups-numbered", { when, number }) : when;
    const names = { name: this.table.name, date };
    const restore = async () => {
      if (!confirm(this.t("backups-confirm", names))) return;
      const request = { type: "restore_backup", table: this.table.id, backup: id } as const;
      const receipt = await this.play.sender.send(request);
      if (receipt) reportRestore(this, this.t("backups-restored", names), receipt);
    };
    return html`<li class="row">
      <span>${date} ${before_restore ? html`<span class="chip">${this.t("backups-before-restore")}</span>` : nothing}</span>
      <button aria-label=${this.t("backups-restore-named", names)} @click=${restore}>
        ${icon("undo")}${this.t("backups-restore")}
      </button>
    </li>`;
  }

  async #export(): Promise<void> {
    const { id, name } = this.table;
    const fetching = this.client.call(`tables/${id}/export`).then((reply) => reply.blob());
    const file = await this.play.sender.attempt(fetching);
    if (file) download(`${name} ${new Date().toISOString().slice(0, 10)}.nocturne`, file);
  }
}

/** Makes a new table from a file that was exported. */
@customElement("nb-restore-file")
export class NbRestoreFile extends NbElement {
  @state() private busy = false;
  @query("input") private input!: HTMLInputElement;

  protected override render(): unknown {
    return html`<button ?disabled=${this.busy} @click=${() => this.input.click()}>
        ${icon("upload")}${this.t(this.busy ? "backups-importing" : "backups-import")}
      </button>
      <input type="file" accept=".nocturne" hidden @change=${this.#restore}>`;
  }

  async #restore(): Promise<void> {
    const file = this.input.files?.[0];
    if (!file) return;
    this.busy = true;
    const restored = await this.play.sender.attempt(this.client.call("tables", file));
    if (restored) reportRestore(this, this.t("backups-imported"), await restored.json());
    this.input.value = "";
    this.busy = false;
  }
}
