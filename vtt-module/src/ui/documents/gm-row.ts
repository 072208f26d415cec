import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { DocumentView } from "../../core/protocol/received";
import { icon, iconButton } from "../widgets/icons";
import { TableElement } from "../widgets/table-element";
import { EVERYONE, readersText } from "./readers";
import { titleButton, titleStyles } from "./title-button";

type Menu = "show" | "more";

/** A document in the GM's list: who has it, and what can be done with it. Fires `edit`. */
@customElement("nb-document-row")
export class NbDocumentRow extends TableElement {
  static override styles = [
    titleStyles,
    css`
      .readers { display: block; }
      .shown { color: var(--nb-success); }
      [name="documents-show-to"] { flex: none; font-size: 13px; }
      .box { margin: 2px 0 6px; padding: 2px 8px; font-size: 13px; }
    `,
  ];

  @property({ attribute: false }) document!: DocumentView;
  /** Its neighbours are in view. */
  @property({ type: Boolean }) movable = false;
  @state() private menu: Menu | null = null;

  protected override draw() {
    const { document, menu } = this;
    const toggle = (which: Menu) => () => {
      this.menu = menu === which ? null : which;
    };
    const readers = html`<span class="readers small ${document.readers.length ? "shown" : "muted"}">${readersText(this.client, document)}</span>`;
    return html`<div class="line">
        ${titleButton(this.play, document, readers)}
        <button name="documents-show-to" aria-expanded=${menu === "show"} @click=${toggle("show")}>${this.t("documents-show-to")}</button>
        ${iconButton("edit", this.t("documents-edit", { title: document.title }), () => this.fire("edit"))}
        ${this.moreButton(document.title, menu === "more", toggle("more"))}
      </div>
      ${menu === "show" ? this.#readers() : menu === "more" ? this.#actions() : nothing}`;
  }

  #readers() {
    const players = this.table.seats.filter(({ role }) => role === "player");
    return html`<ul class="box list">
      ${this.#reader(this.t("documents-everyone"), null)}
      ${players.map(({ id, name }) => this.#reader(name, id))}
    </ul>`;
  }

  /** The line of one player; with no seat, that of everyone. */
  #reader(name: string, seat: string | null) {
    const { id: document, readers } = this.document;
    const has = readers.includes(EVERYONE) || readers.includes(seat ?? EVERYONE);
    const seats = seat ? [seat] : null;
    const show = () => this.submit({ type: "show_document", document, to: seats });
    const withdraw = () => this.submit({ type: "withdraw_document", document, seats });
    return html`<li class="line">
      <span class="grow name">${name} ${has ? html`<span class="shown">${icon("check")}</span>` : nothing}</span>
      ${has || (!seat && readers.length) ? this.button("documents-withdraw", null, withdraw, "quiet") : nothing}
      ${this.button("documents-show", "eye", show)}
    </li>`;
  }

  #actions() {
    const { documents } = this.table;
    const { id: document } = this.document;
    const at = documents.findIndex(({ id }) => id === document);
    const move = (place: number) => () =>
      this.submit({ type: "move_document", document, before: documents[place]?.id ?? null });
    return html`<div class="row menu">
      <fieldset class="row" ?disabled=${at === 0}>
        ${this.button("documents-first", null, move(0))}
        ${this.movable ? iconButton("up", this.t("documents-up"), move(at - 1), { repeats: true }) : nothing}
      </fieldset>
      <fieldset class="grow" ?disabled=${at === documents.length - 1}>
        ${this.movable ? iconButton("down", this.t("documents-down"), move(at + 2), { repeats: true }) : nothing}
      </fieldset>
      ${this.button("documents-delete", "trash", () => this.#delete(), "danger")}
    </div>`;
  }

  async #delete(): Promise<void> {
    const { id: document, title } = this.document;
    const entry = (await this.submit({ type: "delete_document", document }))?.entry;
    if (!entry) return;
    const offer = { label: this.t("ui-undo"), accept: () => void this.play.history.undo(entry) };
    this.play.toasts.show({
      kind: "notice",
      message: this.t("documents-deleted", { title }),
      offer,
    });
  }
}
