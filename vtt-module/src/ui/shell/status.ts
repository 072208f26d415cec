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

const AWAY = ["connection-unreachable", "connection-silent"];
const DATE = {
  weekday: "long",
  day: "numeric",
  month: "long",
  hour: "numeric",
  minute: "numeric",
} as const;

/** The state of the connection; and when it is down, the cause, the cure and what waits. */
@customElement("nb-status")
export class NbStatus extends NbElement {
  static override styles = css`
    p:not(.unseen) { display: flex; width: fit-content; padding: 2px 8px; background: var(--nb-paper); }
    @media (min-width: 800px) { :host { max-width: max(400px, 36vw); } }
    button { flex: none; }
    .online .icon { color: var(--nb-success); }
    p.chip:is(.offline, .refused) { border-color: var(--nb-failure); background: var(--nb-failure); color: #fff; }
  `;

  /** Shows nothing while all is well. */
  @property({ type: Boolean }) quiet = false;

  protected override render() {
    const { status, copiedAt, translator } = this.client;
    const unseen = this.quiet && status.state === "online";
    const { code = "", reason = "" } = "reason" in status ? status : {};
    // Between evenings, a bridge that is away is no fault.
    const expected = copiedAt && (!code || AWAY.includes(code));
    const date = new Date(copiedAt ?? 0).toLocaleString(translator.language, DATE);
    const [title, text] = expected
      ? [this.t("ui-status-copy"), this.t("ui-status-copy-date", { date })]
      : [this.t(`ui-status-${status.state}`), reason];
    // A page on the Home Screen has no button of the browser's to reload it with.
    const reload = html`<button @click=${() => location.reload()}>${this.t("ui-status-reload")}</button>`;
    return html`<p class="chip ${expected ? "" : status.state} ${unseen ? "unseen" : ""}" role="status" data-state=${status.state}>
      ${icon(expected ? "clock" : ICONS[status.state])}
      <span><b>${title}</b> ${text}</span>
      ${code === "connection-ngrok-expired" ? reload : nothing}
    </p><nb-outbox .play=${this.play}></nb-outbox>`;
  }
}
