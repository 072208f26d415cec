import { css, html, nothing } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { DOCUMENT_LENGTH, ID_LENGTH, NAME_LENGTH } from "../../core/protocol/limits";
import { Draft, textField } from "../state/draft";
import type { Values } from "../state/field";
import { warning } from "../widgets/controls";
import { icon, iconButton } from "../widgets/icons";
import { TableElement, typed } from "../widgets/table-element";
import { readersText } from "./readers";
import "../widgets/conflicts";

const FIELDS = [
  textField("title", "documents-title", NAME_LENGTH),
  textField("text", "documents-text", DOCUMENT_LENGTH, true),
  textField("image", "documents-picture", ID_LENGTH),
];

/** The values as the bridge takes them: a draft holds "no picture" as an empty text. */
const forBridge = (values: Values) => (values.image === "" ? { ...values, image: null } : values);

/** Writes a document. Nothing reaches its readers until it is saved. Fires `done`. */
@customElement("nb-document-editor")
export class NbDocumentEditor extends TableElement {
  static override styles = css`
    :host, form { display: flex; flex: 1; flex-direction: column; gap: 8px; }
    [name="title"] { font-weight: 700; }
    textarea { flex: 1; min-height: 160px; padding: 8px; resize: none; }
    .portrait { --size: 72px; object-fit: contain; }
    .foot { background: var(--nb-paper); }
  `;

  /** An id that the table lacks is that of a new document. */
  @property() document = "";
  @state() private uploading = false;
  @query("input[type=file]") private picker!: HTMLInputElement;

  protected override firstUpdated(): void {
    void this.focusOn(this.#stored ? "textarea" : "[name=title]");
  }

  protected override draw() {
    const draft = this.#draft();
    if (!draft) return html`<p class="empty">${this.t("documents-loading")}</p>`;
    const { title, text, image } = draft.values as Record<string, string>;
    const excess = (text?.length ?? 0) - DOCUMENT_LENGTH;
    const edit = (id: string) => (event: Event) => draft.edit(id, typed(event));
    const cancel = () => {
      draft.discard();
      this.fire("done");
    };
    return html`<form @submit=${this.#save} @paste=${this.#pasted}>
      <nb-conflicts .play=${this.play} .draft=${draft}></nb-conflicts>
      <input name="title" required pattern=".*\\S.*" autocomplete="off" maxlength=${NAME_LENGTH} .value=${live(title)}
        aria-label=${this.t("documents-title")} placeholder=${this.t("documents-title")} @input=${edit("title")}>
      <div class="row">
        ${image ? html`<img class="portrait" alt=${this.t("documents-picture")} src=${this.client.imageUrl(image) ?? nothing}>` : nothing}
        ${this.button(this.uploading ? "documents-uploading" : "documents-attach", "picture", () => this.picker.click())}
        ${image ? iconButton("trash", this.t("documents-detach"), () => draft.edit("image", "")) : nothing}
        <input type="file" accept="image/png,image/jpeg,image/webp,image/gif" hidden
          @change=${() => this.#attach(this.picker.files?.[0])}>
      </div>
      <textarea name="text" aria-label=${this.t("documents-text")} placeholder=${this.t("documents-text-example")}
        .value=${live(text)} @input=${edit("text")}></textarea>
      ${warning(excess > 0 ? this.t("notes-too-long", { excess, limit: DOCUMENT_LENGTH }) : null)}
      <p class="small muted">${icon(this.#stored?.readers.length ? "eye" : "hidden")} ${readersText(this.client, this.#stored)}</p>
      <div class="row foot">
        <button class="primary grow" ?disabled=${excess > 0 || this.uploading}>${this.t("ui-save")}</button>
        ${this.button("ui-cancel", null, cancel)}
      </div>
    </form>`;
  }

  get #stored() {
    return this.play.documents.find(this.document);
  }

  /** Null until the text has come. */
  #draft(): Draft | null {
    const stored = this.#stored;
    const text = stored ? this.play.documents.textOf(stored.id) : "";
    if (text === undefined) return null;
    const values = { title: stored?.title ?? "", text, image: stored?.image ?? "" };
    return new Draft(this.play, `documents/${this.document}`, FIELDS, values);
  }

  #pasted(event: ClipboardEvent): void {
    const { clipboardData } = event;
    // Text copied from a word processor comes with a picture of itself.
    if (!clipboardData?.files[0] || clipboardData.getData("text")) return;
    event.preventDefault();
    void this.#attach(clipboardData.files[0]);
  }

  async #attach(file: File | undefined): Promise<void> {
    if (!file) return;
    this.uploading = true;
    const image = await this.play.sender.attempt(this.client.uploadImage(file));
    this.uploading = false;
    this.picker.value = "";
    if (image) this.#draft()?.edit("image", image);
  }

  async #save(event: Event): Promise<void> {
    event.preventDefault();
    const { documents, drafts } = this.play;
    const document = this.#stored?.id;
    const saved = await this.#draft()?.save(async ({ values, replaces }, submit) => {
      const edit = document ? { document, replaces: forBridge(replaces) } : {};
      const receipt = await submit({ type: "save_document", ...forBridge(values), ...edit });
      await documents.load();
      return receipt;
    });
    // What was typed meanwhile keeps the editor open.
    if (saved && !(document && drafts.unsaved(`documents/${document}`))) this.fire("done");
  }
}
