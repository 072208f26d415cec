import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Note, NoteCard } from "../../core/protocol/received";
import { speakerOf } from "../state/format";
import { icon, iconButton } from "../widgets/icons";
import { TableElement } from "../widgets/table-element";
import { isOwn } from "./latest";

/** A note in the log: a line that someone wrote, or a scene's heading. */
@customElement("nb-note")
export class NbNote extends TableElement {
  static override styles = css`
    article { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; padding: 2px 10px 8px; border-left: 3px solid var(--nb-edge); }
    article.private { border-left: 3px dashed var(--nb-accent); background: var(--nb-sunken); }
    article.undone { padding-bottom: 2px; color: var(--nb-muted); }
    article.scene { border-left-color: transparent; }
    header { --nb-control: var(--nb-small-control); min-height: 28px; color: var(--nb-muted); font-size: 12.5px; }
    header button { color: inherit; }
    header button:last-child { margin-right: -6px; }
    .portrait { --size: 26px; margin-right: 2px; }
    b { color: var(--nb-ink); }
    .text { white-space: pre-wrap; }
    .undone .text { text-decoration: line-through; }
    .scene header { padding: 8px 0 3px; border-bottom: 3px double var(--nb-accent); }
    h3 { color: var(--nb-accent); font-size: 19px; overflow-wrap: anywhere; }
  `;

  @property({ attribute: false }) card!: NoteCard;
  /** The GM has asked to show it to everyone, and has yet to confirm. */
  @state() private revealing = false;

  protected override draw() {
    const { id, at, actor, undone, note, secrecy = "public" } = this.card;
    const { isGm, translator } = this.client;
    const { history } = this.play;
    const open = secrecy === "public";
    const classes = [note.heading && !undone && "scene", !open && "private", undone && "undone"];
    const [text, titled] = [this.t(this.card.title), note.heading && !undone];
    const speaker =
      actor?.id &&
      (this.client.character(actor.id) ?? this.table.people.find((each) => each.id === actor.id));
    const publicName = this.client.character(actor?.id)?.public_name;
    const face = speaker && this.client.imageUrl(speaker.portrait);
    const when = new Date(at);
    const hidden = isGm && !open && !undone;
    return html`<article class=${classes.filter(Boolean).join(" ")} data-subject="note">
      <header class="line">
        ${face ? html`<img class="portrait" alt="" src=${face}>` : nothing}
        ${titled ? html`<h3 class="grow">${text}</h3>` : nothing}
        <p class=${titled ? "" : "grow"}>
          ${titled ? nothing : html`<b>${speakerOf(translator, this.card)}</b> ${publicName ? this.t("ui-known-as", { name: publicName }) : nothing}`}
          ${open || (undone && !isGm) ? nothing : html`${icon("hidden")} ${this.#readers(note)}`}
        </p>
        <time title=${when.toLocaleString(translator.language)}>${when.toLocaleTimeString(translator.language, { timeStyle: "short" })}</time>
        ${hidden ? iconButton("eye", this.t("notes-reveal"), () => this.#ask(true)) : nothing}
        ${isGm && undone ? iconButton("redo", this.t("notes-put-back"), () => history.redo(id)) : nothing}
        ${(isGm || isOwn(this.client, this.card)) && !undone ? iconButton("trash", this.t("notes-withdraw"), () => history.undo(id)) : nothing}
      </header>
      ${titled ? nothing : html`<p class=${undone && !isGm ? "" : "text"}>${text}</p>`}
      ${hidden && this.revealing ? this.#confirmation() : nothing}
    </article>`;
  }

  #ask(revealing: boolean): void {
    this.revealing = revealing;
    void this.focusOn(revealing ? "[name=ui-cancel]" : "header button");
  }

  #confirmation() {
    const reveal = () => this.submit({ type: "reveal", entry: this.card.id });
    return html`<div class="row small">
      ${this.button("notes-reveal-confirm", "eye", reveal, "primary")}
      ${this.button("ui-cancel", null, () => this.#ask(false))}
    </div>`;
  }

  #readers({ to = [] }: Note): string {
    if (!this.client.isGm) return this.t("notes-private");
    const seats = this.table.seats.filter(({ id }) => to.includes(id));
    return seats.length
      ? this.t("notes-for", { names: this.names(seats) })
      : this.t("notes-for-gms");
  }
}
