import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Play } from "../../../ui/state/play";
import { NbElement } from "../../../ui/widgets/element";
import { drawing, icon, iconButton } from "../../../ui/widgets/icons";
import { styled } from "../../../ui/widgets/styled";
import type { BoardTool, BuiltinHost } from "../host";
import { BoardTokens } from "./board-tokens";
import { ZOOM_STEP } from "./controls";
import type { NbSurface } from "./surface";
import "./surface";
import "./token-menu";
import "./tool-hint";

type Drawer = "tokens" | "map" | "scenes";

const PING =
  "M12 12h.01M8 8a5.6 5.6 0 0 0 0 8M16 8a5.6 5.6 0 0 1 0 8M5 5a10 10 0 0 0 0 14M19 5a10 10 0 0 1 0 14";
const DASHED_BOX = "M3 6V3h3M10 3h2M16 3h3v3M3 10v2M3 16v3h3M10 10l4 12 2.5-5.5L22 14z";

/** The built-in tabletop: the surface, and the tools that lie over it. */
@customElement("nb-board")
export class NbBoard extends NbElement {
  static override styles = css`
    :host { display: flex; flex-direction: column; isolation: isolate; }
    .area { position: relative; flex: 1; }
    .tools, .zoom, .drawer, .guide, .menu, .title, .hint-bar {
      position: absolute;
      border-radius: var(--nb-radius);
      box-shadow: var(--nb-shadow);
    }
    .tools, .zoom { top: 8px; display: flex; gap: 2px; padding: 3px; }
    .tools, .drawer { z-index: 1; }
    .tools { left: 8px; }
    .title {
      z-index: 1; left: 8px; top: 8px; overflow: hidden; max-width: 50%; padding: 8px 12px;
      font: 700 15px/1.4 var(--nb-font-title); text-overflow: ellipsis; white-space: nowrap; pointer-events: none;
    }
    .zoom { right: 8px; }
    .hint-bar { z-index: 1; top: calc(var(--nb-control) + 20px); left: 50%; width: max-content; max-width: calc(100% - 16px); padding: 4px 10px; translate: -50%; }
    .tools [aria-expanded="true"] { background: var(--nb-sunken); }
    .drawer {
      left: 8px;
      top: calc(var(--nb-control) + 20px);
      width: min(310px, 100% - 16px);
      max-height: calc(100% - var(--nb-control) - 28px);
      overflow: auto;
      padding: 12px;
    }
    .guide {
      left: 50%;
      top: 50%;
      width: min(420px, 100% - 32px);
      max-height: calc(100% - 16px);
      overflow: auto;
      padding: clamp(12px, 2vw, 24px);
      translate: -50% -50%;
    }
    .guide ol { display: grid; gap: 8px; padding-left: 22px; list-style: decimal; }
    .guide li::marker { color: var(--nb-accent); font-weight: 700; }
    /* The column's first row gives way, so that the menu stays clear of the window's foot. */
    .column {
      position: absolute; z-index: 2; top: 0; bottom: calc(var(--covered) * 1px); display: grid; width: min(300px, 100%);
      grid-template-rows: minmax(0, var(--top)) max-content; overflow: auto; pointer-events: none;
    }
    .column .menu { position: static; grid-row: 2; padding: 4px; pointer-events: auto; }
    @media (max-width: 799px) {
      .tools .words { position: absolute; clip-path: inset(50%); }
      /* Fingers pinch. */
      @media (pointer: coarse) { .zoom button:not(:last-child, .ping) { display: none; } }
    }
  `;

  @property({ attribute: false }) host!: BuiltinHost;
  @state() private drawer: Drawer | null = null;
  /** The token whose menu is open. */
  @state() private menu: string | null = null;
  @state() private boxing = false;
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
    const boxed = () => {
      this.boxing = false;
    };
    return html`
      ${this.client.isGm ? html`<nb-scene-bar .play=${play} .host=${host}></nb-scene-bar>` : nothing}
      <div class="area">
      ${this.client.isGm ? this.#renderTools() : this.#renderTitle()}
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
      ${host.tokens().length || this.drawer || host.tool ? nothing : this.#renderGuide()}
      ${this.#renderMenu()}
      </div>`;
  }

  get #boardTokens(): BoardTokens {
    return new BoardTokens(this.play, this.host);
  }

  #renderToolHint(tool: BoardTool): TemplateResult {
    const change = ({ detail }: CustomEvent<BoardTool | null>) => this.host.setTool(detail);
    const use = () => this.surface.tools.use(this.surface.viewport.centre);
    return html`<nb-tool-hint class="hint-bar paper" .play=${this.play} .tool=${tool}
      @change-tool=${change} @use-tool=${use}></nb-tool-hint>`;
  }

  #renderTitle(): TemplateResult {
    const name = this.host.viewed?.name;
    return html`<p class="title paper" aria-live="polite" ?hidden=${!name}>${name}</p>`;
  }

  #renderTools(): TemplateResult {
    const chosen = this.play.board.tokenOf(this.play.aiming.actor);
    const openMenu = () => {
      this.menu = chosen?.id ?? null;
    };
    const toggleBoxing = () => {
      this.boxing = !this.boxing;
    };
    const tool = (
      drawer: Drawer,
      picture: TemplateResult,
    ) => html`<button class="quiet" id=${drawer}
      aria-expanded=${this.drawer === drawer} @click=${() => this.#toggle(drawer)}>
      ${picture}<span class="words">${this.t(`board-${drawer}`)}</span>
    </button>`;
    return html`<div class="tools paper">
        ${tool("tokens", icon("people"))}${tool("map", icon("map"))}${tool("scenes", icon("copy"))}
        <button class="quiet square" aria-pressed=${this.boxing} title=${this.t("board-box-hint")}
          aria-label=${this.t("board-box")} @click=${toggleBoxing}>${drawing(DASHED_BOX)}</button>
        ${chosen ? iconButton("more", this.t("board-token-menu"), openMenu) : nothing}
      </div>
      ${this.drawer ? this.#renderDrawer(this.drawer) : nothing}`;
  }

  #renderDrawer(drawer: Drawer): TemplateResult {
    const close = () => {
      this.drawer = null;
      this.renderRoot.querySelector<HTMLElement>(`#${drawer}`)?.focus();
    };
    const { play, host } = this;
    const prepare = ({ detail: scene }: CustomEvent<string>) => {
      host.view(scene);
      this.drawer = "map";
      this.renderRoot.querySelector<HTMLElement>("#map")?.focus();
    };
    const contents = {
      tokens: html`<nb-token-adder .play=${play} .surface=${this.surface} @done=${close}></nb-token-adder>`,
      map: html`<nb-map-form .play=${play} .scene=${host.viewed}></nb-map-form>`,
      scenes: html`<nb-scene-list .play=${play} @created=${prepare}></nb-scene-list>`,
    };
    return html`<div class="drawer paper" role="group" aria-labelledby=${drawer}
      @keydown=${({ key }: KeyboardEvent) => key === "Escape" && close()}>
      ${contents[drawer]}
    </div>`;
  }

  #renderMenu(): unknown {
    const token = this.#boardTokens.find(this.menu);
    if (!token) return nothing;
    const { x, y } = this.surface.locate(token);
    const beside = x + this.surface.viewport.camera.cell / 2 + 8;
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

  #renderGuide(): unknown {
    const { isGm, table } = this.client;
    const image = this.host.viewed?.map.image;
    if (!isGm) {
      return image ? nothing : html`<p class="guide paper">${this.t("board-empty-player")}</p>`;
    }
    return html`<section class="guide paper stack">
      <h2>${this.t("board-empty")}</h2>
      <ol>
        <li ?hidden=${!!image}>${this.t("board-empty-map")}</li>
        <li ?hidden=${this.#boardTokens.waiting().length > 0}>${this.t("board-empty-characters")}</li>
        <li>${this.t("board-empty-tokens")}</li>
        <li ?hidden=${!!table?.seats.length}>${this.t("board-empty-players")}</li>
      </ol>
    </section>`;
  }

  #toggle(drawer: Drawer): void {
    this.drawer = this.drawer === drawer ? null : drawer;
  }

  #closeAll(): void {
    this.menu = null;
    // The map's settings stay open: lining up a grid takes a look around.
    if (this.drawer !== "map") this.drawer = null;
  }

  /** Takes a dropped file as the map. By default, the browser would leave the table to show it. */
  #dropFile(event: DragEvent): void {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    const scene = this.host.viewed;
    if (!file || !scene || !this.client.isGm) return;
    if (scene.map.image && !confirm(this.t("board-replace-confirm"))) return;
    this.drawer = "map";
    void uploadMap(this.play, scene.id, file);
  }
}

export async function uploadMap(
  { client, sender }: Play,
  scene: string,
  file: Blob,
): Promise<void> {
  const image = await sender.attempt(client.uploadImage(file));
  if (image) await sender.send({ type: "set_map", scene, image });
}
