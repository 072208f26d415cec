import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import type { Unsent } from "../state/outbox";
import { byId, NbElement } from "../widgets/element";

/** What waits for the connection, and what was refused while nobody was looking. */
@customElement("nb-outbox")
export class NbOutbox extends NbElement {
  static override styles = css`
    :host { display: contents; }
    details {
      margin-top: 4px; padding: 0 8px; max-height: 40dvh; overflow-y: auto; font-size: 13px;
      border-radius: var(--nb-radius); background: var(--nb-paper); color: var(--nb-ink);
    }
    summary { padding: 6px 0; font-weight: 700; cursor: pointer; }
    li { display: flex; align-items: center; gap: 8px; padding: 4px 0; border-top: 1px solid var(--nb-line); }
    button { flex: none; }
    p { white-space: pre-wrap; overflow-wrap: anywhere; }
  `;

  protected override render() {
    const commands = this.play.outbox.shown;
    if (!commands.length) return nothing;
    return html`<details ?open=${commands.some(({ refusal }) => refusal)}>
      <summary>${this.t("outbox-title", { count: commands.length })}</summary>
      <ul>${byId(commands, (command) => this.#line(command))}</ul>
    </details>`;
  }

  #line(command: Unsent) {
    const { request, refusal, sent } = command;
    const remark = refusal ?? (sent && this.t("outbox-sent"));
    return html`<li>
      <div class="grow"><p>${this.#words(request)}</p>${remark ? html`<p class="warning">${remark}</p>` : nothing}</div>
      <button @click=${() => this.play.outbox.withdraw(command)}>${this.t("outbox-withdraw")}</button>
    </li>`;
  }

  #words(request: Request): string {
    const text = "text" in request ? (request.text ?? "") : "";
    if (!("character" in request)) {
      return text ? this.t("outbox-text", { text }) : this.t("outbox-change");
    }
    const name = this.client.character(request.character)?.name ?? "?";
    if (!("gauge" in request)) return text ? `${name} · ${text}` : this.t("outbox-sheet", { name });
    const gauge = this.client.game?.gauges.find(({ id }) => id === request.gauge);
    const edit =
      "by" in request ? `${request.by > 0 ? "+" : ""}${request.by}` : `= ${request.value}`;
    return `${name} · ${gauge ? this.t(gauge.label) : ""} ${edit}`;
  }
}
