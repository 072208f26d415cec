import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { newId } from "../../core/messages";
import { SEARCH_LENGTH } from "../../core/protocol/limits";
import type { DocumentView } from "../../core/protocol/received";
import { byId } from "../widgets/element";
import { matches } from "../widgets/filter";
import { icon } from "../widgets/icons";
import { TableElement, typed } from "../widgets/table-element";
import { titleButton, titleStyles } from "./title-button";
import "./people";

/** The documents that this seat has, with a search. A GM also writes them here. */
@customElement("nb-documents")
export class NbDocuments extends TableElement {
  static override styles = [
    titleStyles,
    css`
      :host { display: flex; flex: 1 0 auto; flex-direction: column; gap: 10px; }
      nb-document-editor { flex: 1; }
      input { width: 0; }
    `,
  ];

  @state() private words = "";
  /** The id of the document in the editor. A new one has an id of this page's making. */
  @state() private editing: string | null = null;

  protected override draw() {
    const { play, editing } = this;
    if (editing) {
      const editor = html`<nb-document-editor .play=${play} .document=${editing} @done=${() => this.#edit(null)}></nb-document-editor>`;
      return keyed(editing, editor);
    }
    const { isGm } = this.client;
    const all = this.table.documents;
    const found = all.filter(
      ({ id, title }) =>
        !this.words || matches(this.words, `${title} ${play.documents.textOf(id) ?? ""}`),
    );
    const search = (event: Event) => {
      this.words = typed(event);
    };
    const empty = all.length ? "documents-no-match" : isGm ? "documents-none-gm" : "documents-none";
    return html`<div class="line">
        <input class="grow" type="search" maxlength=${SEARCH_LENGTH} .value=${this.words} @input=${search}
          aria-label=${this.t("documents-search")} placeholder=${this.t("documents-search")}>
        ${isGm ? this.button("documents-new", "plus", () => this.#edit(newId()), "primary") : nothing}
      </div>
      <ul class="list">${this.#unsaved()}${byId(found, (each) => html`<li>${this.#row(each)}</li>`)}</ul>
      ${found.length ? nothing : html`<p class="empty">${this.t(empty)}</p>`}
      <nb-people .play=${play} .words=${this.words}></nb-people>`;
  }

  #edit(id: string | null): void {
    this.editing = id;
    if (!id) void this.focusOn("[name=documents-new]");
  }

  #row(document: DocumentView) {
    const { play } = this;
    if (this.client.isGm) {
      return html`<nb-document-row .play=${play} .document=${document} ?movable=${!this.words}
        @edit=${() => this.#edit(document.id)}></nb-document-row>`;
    }
    const unread = play.documents.unread.includes(document);
    return titleButton(
      play,
      document,
      unread ? html`<b class="chip">${this.t("documents-unread")}</b>` : nothing,
    );
  }

  /** The drafts that were left in the editor, on this device. */
  #unsaved() {
    const { drafts, documents } = this.play;
    return drafts.unsavedIn("documents").map((key) => {
      const id = key.split("/")[1] ?? "";
      const title = String(drafts.get(key)?.values.title ?? documents.find(id)?.title ?? "…");
      return html`<li><button class="quiet title" @click=${() => this.#edit(id)}>
        ${icon("edit")}<i>${this.t("documents-draft", { title })}</i>
      </button></li>`;
    });
  }
}
