import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { NAME_LENGTH } from "../../core/protocol/limits";
import type { Reach, SeatView } from "../../core/protocol/received";
import { Draft, textField, ticksField } from "../state/draft";
import { characterChecks, warning } from "../widgets/controls";
import { icon, iconButton } from "../widgets/icons";
import { TableElement } from "../widgets/table-element";
import "../widgets/conflicts";
import "./invitation";

type Task = "menu" | "revoke" | "remove";

/** The key of a seat's edits, or of a new seat's. Its form is shown for as long as they are open. */
export const seatKey = (seat?: string) => (seat ? `table/seat/${seat}` : "table/seat");

const FIELDS = [
  textField("name", "seats-name", NAME_LENGTH),
  ticksField("characters", "seats-characters"),
];

/** One seat: who holds it, whether they are here, and its links. */
@customElement("nb-seat")
export class NbSeat extends TableElement {
  static override styles = css`
    .online { border-color: currentColor; background: var(--nb-raised); color: var(--nb-success); }
    .row { row-gap: 2px; }
    .row.menu { row-gap: 6px; }
  `;

  @property({ attribute: false }) seat!: SeatView;
  @property({ attribute: false }) reach: Reach | null = null;

  @state() private task: Task | null = null;
  @state() private link: string | null = null;

  async invite(): Promise<void> {
    const receipt = await this.submit({ type: "invite", seat: this.seat.id });
    if (!receipt) return;
    // A receipt repeated after a disconnection has no link.
    if (receipt.link) this.link = receipt.link;
    else await this.invite();
  }

  protected override draw() {
    const { id, name, role, links } = this.seat;
    const viewAs = () =>
      this.dispatchEvent(new CustomEvent("view-as", { detail: id, bubbles: true, composed: true }));
    return html`<div class="line">
        <div class="grow">
          <div class="row"><span class="name">${name}</span>${this.#presence()}</div>
          <p class="small muted">${this.#holdings()} · ${this.t("seats-links", { links })}</p>
        </div>
        ${role === "player" && !this.play.embedded ? iconButton("eye", this.t("seats-view-as", { name }), viewAs) : nothing}
        ${iconButton("link", this.t("seats-invite", { name }), () => this.invite())}
        ${this.moreButton(name, this.task !== null, () => this.#begin(this.task ? null : "menu"))}
      </div>
      ${this.link && links ? html`<nb-invitation .play=${this.play} .seat=${this.seat} .link=${this.link} .reach=${this.reach}></nb-invitation>` : nothing}
      ${this.#task()}`;
  }

  #presence() {
    return this.client.presence?.online.includes(this.seat.id)
      ? html`<span class="chip online">${icon("check")}${this.t("seats-online")}</span>`
      : html`<span class="chip">${this.t("seats-offline")}</span>`;
  }

  #holdings(): string {
    if (this.seat.role !== "player") return this.t("seats-gm");
    const held = this.activeCharacters.filter(({ id }) => this.seat.characters.includes(id));
    return held.length ? this.names(held) : this.t("seats-no-character");
  }

  #begin(task: Task | null): void {
    this.task = task;
    if (!task) void this.focusOn(".more");
    if (task === "revoke" || task === "remove") void this.focusOn('[name="ui-cancel"]');
  }

  #task() {
    const { drafts } = this.play;
    const key = seatKey(this.seat.id);
    if (drafts.get(key)) {
      return html`<nb-seat-form .play=${this.play} .seat=${this.seat} @done=${() => this.#begin(null)}></nb-seat-form>`;
    }
    switch (this.task) {
      case null:
        return nothing;
      case "menu":
        return html`<div class="row menu">
          ${this.button("seats-edit", "edit", () => drafts.open(key))}
          ${this.seat.links ? this.button("seats-revoke", "close", () => this.#begin("revoke"), "danger") : nothing}
          ${this.button("seats-remove", "trash", () => this.#begin("remove"), "danger")}
        </div>`;
      default:
        return this.#confirmation(this.task);
    }
  }

  /** Asks before revoking a seat's links or removing it, since neither can be undone. */
  #confirmation(task: "revoke" | "remove") {
    const { id: seat, name } = this.seat;
    const confirm = async () => {
      if (!(await this.submit({ type: "revoke", seat, remove: task === "remove" }))) return;
      this.link = null;
      this.#begin(null);
    };
    return html`<div class="box stack">
      ${warning(this.t(`seats-${task}-warning`, { name }))}
      ${seat === this.client.welcome?.seat ? warning(this.t("seats-own-warning")) : nothing}
      <div class="row">
        ${this.button(`seats-${task}`, null, confirm, "danger grow")}
        ${this.button("ui-cancel", null, () => this.#begin(null))}
      </div>
    </div>`;
  }
}

/** Names a player and gives them characters. For a new seat, it fires `added` with its id. */
@customElement("nb-seat-form")
export class NbSeatForm extends TableElement {
  /** Null for a new one. */
  @property({ attribute: false }) seat: SeatView | null = null;

  constructor() {
    super();
    this.addEventListener("done", () => this.#draft().discard());
  }

  #draft(): Draft {
    const { id, name = "", characters = [] } = this.seat ?? {};
    return new Draft(this.play, seatKey(id), FIELDS, { name, characters });
  }

  protected override firstUpdated(): void {
    void this.focusOn("input");
  }

  protected override draw() {
    const draft = this.#draft();
    const { name, characters } = draft.values as Pick<SeatView, "name" | "characters">;
    const held = new Set(this.seat?.characters);
    const playable = this.activeCharacters.filter(({ id, kind }) => kind === "pc" || held.has(id));
    const fields = html`
      ${this.nameField(name, (name) => draft.edit("name", name), { label: "seats-name" })}
      ${
        this.seat?.role === "gm"
          ? nothing
          : html`${characterChecks(this.t("seats-characters"), playable, characters, (characters) => draft.edit("characters", characters))}
            <p class="hint">${this.t("seats-characters-hint")}</p>`
      }
      <nb-conflicts .play=${this.play} .draft=${draft}></nb-conflicts>`;
    const accept = this.t(this.seat ? "ui-save" : "seats-add");
    return this.form(fields, accept, () => this.#save(draft));
  }

  async #save(draft: Draft): Promise<void> {
    const { seat } = this;
    let added: string | undefined;
    const saved = await draft.save(async ({ values, replaces }, submit) => {
      const receipt = await submit(
        seat
          ? { type: "edit_seat", seat: seat.id, ...values, replaces }
          : { type: "add_seat", name: "", ...values },
      );
      added = receipt?.created?.[0];
      return receipt;
    });
    if (saved && draft.empty) this.fire("done");
    if (added) this.fire("added", added);
  }
}
