import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Reach } from "../../core/protocol/received";
import { byId } from "../widgets/element";
import { LiveQuery } from "../widgets/live-query";
import { TableElement } from "../widgets/table-element";
import { type NbSeat, seatKey } from "./seat";
import "./access";

/** The list of the table's seats, with their invitations. */
@customElement("nb-seats")
export class NbSeats extends TableElement {
  readonly #reach = new LiveQuery<{ type: "get_reach" }>(this);

  protected override draw() {
    if (!this.client.isGm) return nothing;
    const { seats } = this.table;
    // The bridge sends the presence again when its address changes.
    const reach = this.#reach.get({ type: "get_reach" }, this.client.presence);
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
        ${byId(seats, (seat) => html`<li><nb-seat .play=${this.play} .seat=${seat} .reach=${reach}></nb-seat></li>`)}
      </ul>
      ${reach ? this.#whoCanOpen(reach) : nothing}
      ${this.play.embedded ? html`<nb-access .play=${this.play}></nb-access>` : nothing}
    </div>`;
  }

  #whoCanOpen({ exposure }: Reach) {
    const role = this.client.welcome?.role ?? "gm";
    return html`<p class="small muted">${this.t(`seats-reach-${exposure}`, { role })}</p>`;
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
