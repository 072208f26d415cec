import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { gaugeRequest, parseGaugeEdit } from "../../core/gauge-edit";
import type { Gauge } from "../../core/protocol/received";
import { meter } from "../widgets/character-parts";
import { NbElement } from "../widgets/element";

/** One gauge of a character, to be typed over where the seat may. Its slot takes buttons. */
@customElement("nb-gauge")
export class NbGauge extends NbElement {
  static override styles = css`
    :host { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; gap: 3px 6px; }
    .reading { display: flex; align-items: baseline; gap: 3px; color: var(--nb-muted); font-size: 13px; }
    .reading .label { flex: 1; color: var(--nb-ink); font-size: 13px; line-height: 1.1; }
    .reading { align-items: center; min-height: var(--nb-control); white-space: nowrap; }
    .label { white-space: normal; }
    b, input { color: var(--nb-ink); font: 700 18px var(--nb-font-figure); }
    input { width: 44px; min-height: var(--nb-small-control); padding: 0 2px; text-align: center; }
    .meter { grid-column: 1 / -1; }
    @media (pointer: coarse) {
      :host { align-items: end; }
      .reading:has(input) { flex-wrap: wrap; }
      .reading:has(input) .label { flex-basis: 100%; }
    }
  `;

  @property() character = "";
  @property({ attribute: false }) gauge: Gauge | null = null;

  /** What is being typed, and the value that was on display when it began. */
  @state() private typing: { text: string; replaces: number } | null = null;

  protected override render() {
    const { gauge } = this;
    const kind = this.client.game?.gauges.find(({ id }) => id === gauge?.id);
    if (!gauge || !kind) return nothing;
    const label = this.t(kind.label);
    const typed = (event: Event) => {
      const text = (event.target as HTMLInputElement).value;
      this.typing = { text, replaces: this.typing?.replaces ?? gauge.value };
    };
    const value = this.client.table?.table.rights.edit_gauges
      ? html`<input name=${gauge.id} aria-label=${label} title=${this.t("gauge-syntax")} autocomplete="off"
          role="spinbutton" aria-valuenow=${gauge.value} aria-valuemax=${gauge.maximum}
          .value=${live(this.typing?.text ?? String(gauge.value))} @input=${typed}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
          @blur=${this.#commit} @keydown=${this.#pressed} />`
      : html`<b>${gauge.value}</b>`;
    return html`<p class="reading"><span class="label">${label}</span>${value}/ ${gauge.maximum}</p>
      <slot></slot>${meter(gauge.value, gauge.maximum, kind.colour)}`;
  }

  #pressed(event: KeyboardEvent): void {
    const { key } = event;
    if (this.gauge && (key === "ArrowUp" || key === "ArrowDown")) {
      event.preventDefault();
      this.#step(this.gauge.value, key === "ArrowUp" ? 1 : -1);
    }
    if (key === "Enter") this.#commit();
    if (key === "Escape") this.typing = null;
  }

  /** Keeps the value selected until someone types, so that a figure never lands at its end. */
  protected override updated(): void {
    const input = this.shadowRoot?.activeElement;
    if (!this.typing && input instanceof HTMLInputElement) input.select();
  }

  /** Steps what is being typed. Like typing, it takes effect on Enter or on leaving the field. */
  #step(value: number, step: number): void {
    const edit = parseGaugeEdit(this.typing?.text ?? "") ?? { value };
    const next = ("by" in edit ? value + edit.by : edit.value) + step;
    const text = next < 0 ? `=${next}` : `${next}`;
    this.typing = { text, replaces: this.typing?.replaces ?? value };
  }

  #commit(): void {
    const { typing, character, gauge } = this;
    this.typing = null;
    if (!typing || !gauge) return;
    const edit = parseGaugeEdit(typing.text);
    if (edit) void this.play.sender.send(gaugeRequest(character, gauge.id, edit, typing.replaces));
    else this.play.toasts.error(this.t("gauge-syntax"));
  }
}
