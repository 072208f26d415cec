import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Gauge } from "../../core/protocol/received";
import { meter } from "../character-parts";
import { NbElement } from "../element";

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
    input { width: 40px; min-height: 28px; padding: 0 2px; text-align: center; appearance: textfield; }
    input::-webkit-inner-spin-button { display: none; }
    .meter { grid-column: 1 / -1; }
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
      ? html`<input type="number" name=${gauge.id} aria-label=${label} min="-9999" max="9999"
          .value=${live(this.typing?.text ?? String(gauge.value))} @input=${typed}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
          @blur=${this.#commit} @keydown=${this.#pressed} />`
      : html`<b>${gauge.value}</b>`;
    return html`<p class="reading"><span class="label">${label}</span>${value}/ ${gauge.maximum}</p>
      <slot></slot>${meter(gauge.value, gauge.maximum, kind.colour)}`;
  }

  #pressed({ key }: KeyboardEvent): void {
    if (key === "Enter") this.#commit();
    if (key === "Escape") this.typing = null;
  }

  #commit(): void {
    const { typing, character, gauge } = this;
    this.typing = null;
    const value = Math.round(Number.parseFloat(typing?.text ?? ""));
    if (!typing || !gauge || Number.isNaN(value) || value === typing.replaces) return;
    const { replaces } = typing;
    void this.play.sender.send({ type: "set_gauge", character, gauge: gauge.id, value, replaces });
  }
}
