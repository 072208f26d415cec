import { css, html, type TemplateResult } from "lit";
import type { BoardPing } from "../../../core/protocol/received";
import type { Translator } from "../../../core/translator";
import { byId } from "../../../ui/widgets/element";
import { styled } from "../../../ui/widgets/styled";
import { clamp } from "./geometry";
import type { Viewport } from "./viewport";

const SHOWN_MS = 3000;
/** How far from the window's edge a ping that is out of view is drawn, in pixels. */
const EDGE = 30;

export const pingStyles = css`
  .ping { position: absolute; z-index: 6; display: grid; place-items: center; width: 0; height: 0; pointer-events: none; }
  .ping::before, .ping::after {
    content: ""; position: absolute; width: 44px; height: 44px;
    border: 4px solid var(--gold); border-radius: 50%; box-shadow: 0 0 0 2px #000b, inset 0 0 0 2px #000b;
  }
  .ping::after { animation: ripple 1s ease-out infinite; }
  .ping.outside::before { border-style: dotted; }
  .ping b {
    position: absolute; top: 26px; padding: 0 7px; border-radius: 9px;
    background: var(--gold); color: #20180a; font-size: 12.5px; white-space: nowrap;
  }
  @keyframes ripple { to { scale: 3; opacity: 0; } }
`;

/** The pings on show: each person's latest, for a few seconds. */
export class Pings {
  readonly #shown = new Map<string | null, BoardPing & { id: string }>();
  #count = 0;

  constructor(private readonly changed: () => void) {}

  add(ping: BoardPing): void {
    const shown = { ...ping, id: `${this.#count++}` };
    this.#shown.set(ping.author, shown);
    this.changed();
    setTimeout(() => {
      if (this.#shown.get(ping.author) === shown) this.#shown.delete(ping.author);
      this.changed();
    }, SHOWN_MS);
  }

  /** Draws a scene's pings over the window. One that is out of view waits at the nearest edge. */
  render(scene: string | undefined, viewport: Viewport, translator: Translator): TemplateResult {
    const { width, height } = viewport.size;
    const pings = [...this.#shown.values()].filter((ping) => ping.scene === scene);
    return html`<div aria-live="polite">${byId(pings, (ping) => {
      const { x, y } = viewport.camera.toWindow(ping);
      const outside = x < 0 || y < 0 || x > width || y > height;
      const edge = outside ? EDGE : 0;
      const place = styled({
        left: `${clamp(x, edge, width - edge)}px`,
        top: `${clamp(y, edge, height - 2 * edge)}px`,
      });
      return html`<div class="ping ${outside ? "outside" : ""}" ${place}>
        <b>${ping.author ?? translator.t("page-gm")}</b>
        <span class="unseen">${translator.t("board-pinged")}</span>
      </div>`;
    })}</div>`;
  }
}
