import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { PATH_LENGTH } from "../../../core/protocol/limits";
import type { Folder, Folders } from "../../../core/protocol/received";
import { messageOf } from "../../../core/refusal";
import { warning } from "../../../ui/widgets/controls";
import { DialogElement } from "../../../ui/widgets/dialog";
import { drawing, icon } from "../../../ui/widgets/icons";
import { typed } from "../../../ui/widgets/table-element";
import { dateOf, reportRestore } from "./backups";

const FOLDER = "M3 5h6l2 3h10v11H3z";

/** A button, and the dialog in which the owner chooses a folder of the bridge's computer: to keep
 * the copy in, or to bring tables back from. */
@customElement("nb-folder-picker")
export class NbFolderPicker extends DialogElement {
  static override styles = css`
    .folders { height: min(220px, 28dvh); overflow: auto; padding: 4px; }
    .folders button { width: 100%; justify-content: start; text-align: start; overflow-wrap: anywhere; }
    .tables { max-height: 130px; overflow: auto; }
    .tables li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 12px; }
    .foot .primary { min-height: 40px; overflow-wrap: anywhere; }
  `;

  @property() purpose: "keep" | "restore" = "keep";
  /** The message on the button that opens it. */
  @property() label = "";
  @property({ type: Boolean }) primary = false;

  @state() private listing: Folders | null = null;
  /** What is in the path's field, which is the listed folder until the owner types. */
  @state() private path = "";
  @state() private refusal: string | null = null;
  @state() private busy = false;

  protected override render() {
    const open = () => {
      this.show();
      void this.#go(this.listing?.path ?? "");
    };
    return html`<button type="button" class=${this.primary ? "primary" : ""} aria-haspopup="dialog"
        @click=${open}>${drawing(FOLDER)}${this.t(this.label)}</button>
      ${this.dialog(this.t(`folder-title-${this.purpose}`), () => this.#renderContent())}`;
  }

  #renderContent() {
    const { listing } = this;
    const submit = (event: Event) => {
      event.preventDefault();
      void this.#go(this.path);
    };
    const type = (event: Event) => {
      this.path = typed(event);
    };
    return html`<p>${this.t(`folder-about-${this.purpose}`)}</p>
      <div class="row" role="group" aria-label=${this.t("folder-places")}>
        ${listing?.places.map((place, index) => this.#renderPlace(place, index === 0))}
      </div>
      <form class="line" @submit=${submit}>
        <button type="button" class="square" title=${this.t("folder-up")} aria-label=${this.t("folder-up")}
          ?disabled=${!listing?.parent} @click=${() => this.#go(listing?.parent ?? "")}>${icon("up")}</button>
        <input class="grow" aria-label=${this.t("folder-path")} autocomplete="off" spellcheck="false"
          maxlength=${PATH_LENGTH} .value=${live(this.path)} @input=${type} />
        <button>${this.t("folder-open")}</button>
      </form>
      ${listing ? [this.#renderFolders(listing), this.#renderTables(listing)] : nothing}
      ${this.purpose === "keep" && listing?.same_disk ? html`<p class="muted">${icon("warning")} ${this.t("folder-same-disk")}</p>` : nothing}
      ${warning(this.refusal)}
      <div class="row foot">${this.#renderAccept()}</div>`;
  }

  #renderPlace({ name, path }: Folder, isHome: boolean) {
    return html`<button type="button" title=${path} aria-pressed=${path === this.listing?.path}
      @click=${() => this.#go(path)}>${isHome ? this.t("folder-home") : name}</button>`;
  }

  #renderFolders({ folders, more }: Folders) {
    const enter = async (path: string) => {
      await this.#go(path);
      await this.focusOn(".folders");
    };
    return html`<ul class="folders box" tabindex="0" aria-label=${this.t("folder-within")}>
      ${folders.map(
        ({ name, path }) => html`<li>
          <button type="button" class="quiet" @click=${() => enter(path)}>${drawing(FOLDER)}${name}</button>
        </li>`,
      )}
      ${folders.length && !more ? nothing : html`<li class="empty">${this.t(more ? "folder-more" : "folder-empty")}</li>`}
    </ul>`;
  }

  #renderTables({ tables, problems }: Folders) {
    if (!tables.length) return problems.map(warning);
    return html`<h3>${this.t("folder-tables")}</h3>
      <ul class="list tables" tabindex="0">
        ${tables.map(
          ({ name, at, present }) => html`<li>
            <span class="name">${name}</span>
            <span class="muted">${present ? this.t("folder-present") : dateOf(this, at)}</span>
          </li>`,
        )}
      </ul>
      ${problems.map(warning)}`;
  }

  #renderAccept() {
    const listed = this.listing?.path === this.path;
    const count = listed ? (this.listing?.tables.filter(({ present }) => !present).length ?? 0) : 0;
    const ready = this.purpose === "keep" ? this.path.trim() : count;
    const name = this.path.split(/[\\/]/).findLast(Boolean) ?? this.path;
    const label = this.busy ? `folder-busy-${this.purpose}` : `folder-accept-${this.purpose}`;
    return html`<button type="button" class="primary grow" ?disabled=${this.busy || !ready}
        @click=${this.#accept}>${this.t(label, { count, name })}</button>
      ${this.button("ui-cancel", null, () => this.close())}`;
  }

  async #go(path: string): Promise<void> {
    const shown = this.path;
    const listing = await this.#attempt(this.client.request({ type: "get_folders", path }));
    if (!listing) return;
    this.listing = listing;
    // What was typed during the wait is kept.
    if (this.path === shown) this.path = listing.path;
  }

  async #accept(): Promise<void> {
    const type = this.purpose === "keep" ? "set_second_folder" : "restore_folder";
    this.busy = true;
    const receipt = await this.#attempt(this.client.request({ type, path: this.path }));
    this.busy = false;
    if (!receipt) return;
    const count = receipt.created?.length;
    if (count) reportRestore(this, this.t("folder-restored", { count }), receipt);
    this.close();
  }

  /** Shows a refusal in the dialog: a toast would be under it. */
  async #attempt<Result>(call: Promise<Result>): Promise<Result | null> {
    this.refusal = null;
    return call.catch((error) => {
      this.refusal = messageOf(error);
      return null;
    });
  }
}
