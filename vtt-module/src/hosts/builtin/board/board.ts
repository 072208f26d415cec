import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { NbElement } from "../../../ui/widgets/element";
import { drawing, iconButton } from "../../../ui/widgets/icons";
import { styled } from "../../../ui/widgets/styled";
import type { BoardTool, BuiltinHost } from "../host";
import { BoardTokens } from "./board-tokens";
import type { NbBoardTools } from "./board-tools";
import { ZOOM_STEP } from "./controls";
import { guideStyles } from "./guide-styles";
import type { NbSurface } from "./surface";
import "./surface";
import "./token-menu";
import "./tool-hint";

const PING =
  "M12 12h.01M8 8a5.6 5.6 0 0 0 0 8M16 8a5.6 5.6 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14";

/** The built-in tabletop: the surface, and the tools that lie over it. */
@customElement("nb-board")
export class NbBoard extends NbElement {
  static override styles = css`
    ${guideStyles}
    :host { display: flex; flex-direction: column; isolation: isolate; }
    .area { position: relative; flex: 1; }
    .zoom, .menu, .title, .hint-bar {
      position: absolute;
      border-radius: var(--nb-radius);
      box-shadow: var(--nb-shadow);
    }
    .zoom { right: 8px; top: 8px; display: flex; gap: 2px; padding: 3px; }
    .title {
      z-index: 1; left: 8px; top: 8px; overflow: hidden; max-width: 50%; padding: 8px 12px;
      font: 700 15px/1.4 var(--nb-font-title); text-overflow: ellipsis; white-space: nowrap; pointer-events: none;
    }
    .hint-bar { z-index: 1; top: calc(var(--nb-control) + 20px); left: 50%; width: max-content; max-width: calc(100% - 16px); padding: 4px 10px; translate: -50%; }
    /* It stays for many gestures, so it lies just above the action bar, where the map is not framed. */
    nb-fog-bar.hint-bar { top: auto; bottom: calc(var(--bar, 0) * 1px + 4px); width: min(480px, 100% - 16px); padding-inline: 4px; }
    /* The column's first row gives way, so that the menu stays clear of the window's foot. */
    .column {
      position: absolute; z-index: 2; top: 0; bottom: calc(var(--covered) * 1px); display: grid; width: min(300px, 100%);
      grid-template-rows: minmax(0, var(--top)) max-content; overflow: auto; pointer-events: none;
    }
    .column .menu { position: static; grid-row: 2; padding: 4px; pointer-events: auto; }
    @media (max-width: 799px) {
      /* Fingers pinch. */
      @media (pointer: coarse) { .zoom button:not(:last-child, .ping) { display: none; } }
    }
  `;

  @property({ attribute: false }) host!: BuiltinHost;
  /** The token whose menu is open. */
  @state() private menu: string | null = null;
  @state() private boxing = false;
  @query("nb-board-tools") private tools!: NbBoardTools | null;
  @query("nb-surface") private surface!: NbSurface;

  constructor() {
    super();
    this.addEventListener("dragover", (event) => event.preventDefault());
    this.addEventListener("drop", (event) => this.#dropFile(event));
  }

  protected override firstUpdated(): void {
    this.host.changed.listen(() => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    const { play, host } = this;
    const openMenu = ({ detail }: CustomEvent<string>) => {
      this.menu = detail;
    };
    const toggleBoxing = () => {
      this.boxing = !this.boxing;
    };
    const boxed = () => {
      this.boxing = false;
    };
    return html`
      ${this.client.isGm ? html`<nb-scene-bar .play=${play} .host=${host}></nb-scene-bar>` : nothing}
      <div class="area">
      ${
        this.client.isGm
          ? html`<nb-board-tools .play=${play} .host=${host} .surface=${() => this.surface} ?boxing=${this.boxing}
              @toggle-boxing=${toggleBoxing} @token-menu=${openMenu}></nb-board-tools>`
          : this.#renderTitle()
      }
      <nb-surface .play=${play} .host=${host} ?boxing=${this.boxing} @boxed=${boxed} @token-menu=${openMenu}
        @pointerdown=${() => this.#closeAll()}></nb-surface>
      ${host.tool ? this.#renderToolHint(host.tool) : nothing}
      <div class="zoom paper">
        <button class="quiet square ping" title=${this.t("board-ping")} aria-label=${this.t("board-ping")}
          @click=${() => host.setTool({ kind: "ping", focus: false })}>${drawing(PING)}</button>
        ${iconButton("minus", this.t("board-zoom-out"), () => this.surface.viewport.zoom(1 / ZOOM_STEP), { repeats: true })}
        ${iconButton("plus", this.t("board-zoom-in"), () => this.surface.viewport.zoom(ZOOM_STEP), { repeats: true })}
        ${iconButton("fit", this.t("board-fit"), () => this.surface.viewport.fit())}
      </div>
      ${this.client.isGm ? nothing : this.#renderWait()}
      ${this.#renderMenu()}
      </div>`;
  }

  get #boardTokens(): BoardTokens {
    return new BoardTokens(this.play, this.host);
  }

  #renderToolHint(tool: BoardTool): TemplateResult {
    if (tool.kind === "fog") {
      return html`<nb-fog-bar class="hint-bar paper" .play=${this.play} .host=${this.host} ?covered=${tool.covered}></nb-fog-bar>`;
    }
    const change = ({ detail }: CustomEvent<BoardTool | null>) => this.host.setTool(detail);
    const use = () => this.surface.tools.use(this.surface.viewport.centre);
    return html`<nb-tool-hint class="hint-bar paper" .play=${this.play} .tool=${tool}
      @change-tool=${change} @use-tool=${use}></nb-tool-hint>`;
  }

  #renderTitle(): TemplateResult {
    const name = this.host.viewed?.name;
    return html`<p class="title paper" aria-live="polite" ?hidden=${!name}>${name}</p>`;
  }

  #renderMenu(): unknown {
    const token = this.#boardTokens.find(this.menu);
    if (!token) return nothing;
    const { x, y } = this.surface.locate(token);
    const beside = x + (this.surface.viewport.camera.cell * (token.size ?? 1)) / 2 + 8;
    const place = styled({
      left: `clamp(0px, ${beside}px, 100% - 300px)`,
      "--top": `${Math.max(y - 24, 0)}px`,
    });
    const close = ({ detail: refocus }: CustomEvent<boolean>) => {
      this.menu = null;
      if (refocus) this.surface.focusToken(token.id);
    };
    return html`<div class="column" ${place}>
      <nb-token-menu class="menu paper" .play=${this.play} .host=${this.host} .token=${token.id} @done=${close}></nb-token-menu>
    </div>`;
  }

  #renderWait(): unknown {
    const { map, pieces } = this.host.viewed ?? {};
    const empty = !map?.image && !pieces?.length && !this.host.tokens().length;
    return empty ? html`<p class="guide paper">${this.t("board-empty-player")}</p>` : nothing;
  }

  #closeAll(): void {
    this.menu = null;
    this.tools?.close();
  }

  /** Takes a dropped file as the map. By default, the browser would leave the table to show it. */
  #dropFile(event: DragEvent): void {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) this.tools?.takeMap(file);
  }
}
