import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { NbElement } from "../widgets/element";
import { icon } from "../widgets/icons";
import "./outbox";

const ICONS = {
  online: "check",
  connecting: "more",
  offline: "warning",
  refused: "warning",
  closed: "close",
} as const;

/** The state of the connection; and when it is down, the cause, the cure and what waits. */
@customElement("nb-status")
export class NbStatus extends NbElement {
  static override styles = css`
    p:not(.unseen) { display: flex; width: fit-content; padding: 2px 8px; background: var(--nb-paper); }
    .online .icon { color: var(--nb-success); }
    p.chip:is(.offline, .refused) { border-color: var(--nb-failure); background: var(--nb-failure); color: #fff; }
  `;

  /** Shows nothing while all is well. */
  @property({ type: Boolean }) quiet = false;

  protected override render() {
    const { status } = this.client;
    const unseen = this.quiet && status.state === "online";
    return html`<p class="chip ${status.state} ${unseen ? "unseen" : ""}" role="status" data-state=${status.state}>
      ${icon(ICONS[status.state])}
      <span><b>${this.t(`ui-status-${status.state}`)}</b> ${"reason" in status ? status.reason : nothing}</span>
    </p><nb-outbox .play=${this.play}></nb-outbox>`;
  }
}
