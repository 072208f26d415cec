import { css, html, nothing, type PropertyValues } from "lit";
import { customElement, property } from "lit/decorators.js";
import { checkbox } from "../../../ui/widgets/controls";
import { NbElement } from "../../../ui/widgets/element";
import type { BoardTool } from "../host";

/** The hint that says how to use the active tool. Fires `change-tool` with another tool or none, and
 * `use-tool` to use it in the middle of the view, which is the way for a keyboard. */
@customElement("nb-tool-hint")
export class NbToolHint extends NbElement {
  static override styles = css`
    .row { justify-content: center; gap: 4px 10px; }
    p { font-weight: 600; }
  `;

  @property({ attribute: false }) tool!: BoardTool;

  override connectedCallback(): void {
    super.connectedCallback();
    // Toasts come in the same place.
    document.body.style.setProperty("--nb-toasts-top", "156px");
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.body.style.removeProperty("--nb-toasts-top");
  }

  protected override firstUpdated(_: PropertyValues): void {
    this.renderRoot.querySelector("button")?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    const { tool } = this;
    const placements = tool.kind === "place" ? tool.placements : [];
    const cancel = () => this.fire("change-tool", null);
    const setFocus = (focus: boolean) => this.fire("change-tool", { kind: "ping", focus });
    const hide = (hidden: boolean) =>
      this.fire("change-tool", {
        kind: "place",
        placements: placements.map((each) => ({ ...each, hidden })),
      });
    return html`<div class="row" @keydown=${({ key }: KeyboardEvent) => key === "Escape" && cancel()}>
      <p role="status">${this.t(`board-${tool.kind}-hint`, { count: placements.length })}</p>
      ${tool.kind === "ping" && this.client.isGm ? checkbox(this.t("board-ping-focus"), tool.focus, setFocus) : nothing}
      ${
        placements.length
          ? checkbox(
              this.t("board-place-hidden"),
              placements.every(({ hidden }) => hidden),
              hide,
            )
          : nothing
      }
      <button @click=${() => this.fire("use-tool")}>${this.t("board-place-centre")}</button>
      <button @click=${cancel}>${this.t("ui-cancel")}</button>
    </div>`;
  }
}
