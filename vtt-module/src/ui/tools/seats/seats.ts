import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { byId } from "../../element";
import { Tool } from "../tool";
import { type NbSeat, seatKey } from "./seat";
import "./reach";

/** Who has a seat at the table, and their invitations. */
@customElement("nb-seats")
export class NbSeats extends Tool {
  protected override draw() {
    if (!this.client.isGm) return nothing;
    const { seats } = this.table;
    const adding = this.play.drafts.get(seatKey());
    return html`<div class="stack">
      <h2>${this.t("seats-title")}</h2>
      <div class="row">
        ${this.button("seats-new", "plus", () => this.play.drafts.open(seatKey()), "primary")}
        ${this.button("seats-gm-link", "link", () => this.#inviteGm())}
      </div>
      ${
        adding
          ? html`<nb-seat-form .play=${this.play} @done=${() => this.focusOn('[name="seats-new"]')}
              @added=${({ detail }: CustomEvent<string>) => this.#invite(detail)}></nb-seat-form>`
          : nothing
      }
      ${seats.length || adding ? nothing : html`<p class="muted">${this.t("seats-empty")}</p>`}
      <ul class="list" ?hidden=${!seats.length}>
        ${byId(seats, (seat) => html`<li><nb-seat .play=${this.play} .seat=${seat}></nb-seat></li>`)}
      </ul>
      <nb-reach .play=${this.play}></nb-reach>
    </div>`;
  }

  async #inviteGm(): Promise<void> {
    const seat =
      this.table.seats.find(({ role }) => role === "gm")?.id ??
      (await this.submit({ type: "add_seat", name: this.t("seats-gm-name"), role: "gm" }))
        ?.created?.[0];
    if (seat) await this.#invite(seat);
  }

  async #invite(id: string): Promise<void> {
    await this.updateComplete;
    const rows = [...this.renderRoot.querySelectorAll<NbSeat>("nb-seat")];
    await rows.find(({ seat }) => seat.id === id)?.invite();
  }
}
