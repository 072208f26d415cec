import { css, html, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type Diagnosis, diagnose, type LinkTest } from "../../core/link-test";
import type { AccessView } from "../../core/protocol/received";
import { NbElement } from "../widgets/element";
import { icon } from "../widgets/icons";

const WORKER = "static/builtin/link-test.js";

function diagnoseInWorker(test: LinkTest): Promise<Diagnosis> {
  const worker = new Worker(WORKER, { type: "module" });
  worker.postMessage(test);
  return new Promise<Diagnosis>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve("unreachable");
  }).finally(() => worker.terminate());
}

/** "Test my link": tries the invitations' address from this browser, and says what is wrong. */
@customElement("nb-link-test")
export class NbLinkTest extends NbElement {
  static override styles = css`
    :host { display: contents; }
    p { display: flex; flex-basis: 100%; gap: 6px; }
    p:empty { position: absolute; }
    .ok { color: var(--nb-success); }
  `;

  @property({ attribute: false }) access!: AccessView;

  @state() private result: Diagnosis | "testing" | null = null;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get("access");
    if (before && before.address !== this.access.address) this.result = null;
  }

  protected override render() {
    const look = this.result === "ok" ? "ok" : this.result === "testing" ? "muted" : "warning";
    return html`<button type="button" @click=${this.#test}>${icon("link")}${this.t("link-test")}</button>
      <p role="status" class=${look}>${this.result ? this.#message(this.result) : nothing}</p>`;
  }

  #message(result: Diagnosis | "testing") {
    if (result === "testing") return this.t("link-test-testing");
    const { exposure, tunnel } = this.access;
    const args = { exposure, through: tunnel === "closed" ? "other" : "ngrok" };
    return html`${icon(result === "ok" ? "check" : "warning")}${this.t(`link-test-${result}`, args)}`;
  }

  async #test(): Promise<void> {
    if (this.result === "testing") return;
    this.result = "testing";
    const { address, instance, tunnel } = this.access;
    // A browser cannot read why ngrok refuses its visitors. The bridge can, and is asked to look.
    if (tunnel !== "closed") void this.play.sender.sendOnce({ type: "set_access", tunnel: true });
    const result = await (this.play.embedded ? diagnose : diagnoseInWorker)({ address, instance });
    if (address === this.access.address) this.result = result;
  }
}
