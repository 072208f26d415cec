import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { TableElement } from "../widgets/table-element";
import { formatDate } from "./time";

/** The game's date and hour, on one line. Where room is short, the date gives way. */
@customElement("nb-date")
export class NbDate extends TableElement {
  static override styles = css`
    :host { min-width: 0; color: inherit; }
    time { display: flex; gap: 0.5em; white-space: nowrap; }
    .day { overflow: hidden; text-overflow: ellipsis; }
    .day::first-letter { text-transform: uppercase; }
  `;

  protected override draw() {
    const { day, time } = formatDate(this.client.translator, this.table.clock);
    return html`<time datetime=${this.table.clock}><span class="day">${day}</span> <b>${time}</b></time>`;
  }
}
