import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { NbElement } from "../../../ui/widgets/element";
import { drawing, icon, iconButton } from "../../../ui/widgets/icons";
import type { BuiltinHost } from "../host";
import { BoardTokens } from "./board-tokens";
import { guideStyles } from "./guide-styles";
import { uploadMap } from "./map-upload";
import type { NbSurface } from "./surface";

type Drawer = "tokens" | "map" | "scenes";

const DASHED_BOX = "M3 6V3h3M10 3h2M16 3h3v3M3 10v2M3 16v3h3M10 10l4 12 2.5-5.5L22 14z";
const CLOUD = "M7 15a4 4 0 0 1-.5-8 6 6 0 0 1 11.5 1 3.5 3.5 0 0 1-1 7zM4 19h10M17 19h3";

/** The GM's tools over the board: their buttons, their drawers, and the guide to an empty scene.
 * Fires `toggle-boxing`, and `token-menu` with a token's id. */
@customElement("nb-board-tools")
export class NbBoardTools extends NbElement {
  static override styles = [
    guideStyles,
    css`
      :host { display: contents; }
      .tools, .drawer { position: absolute; z-index: 1; left: 8px; border-radius: var(--nb-radius); box-shadow: var(--nb-shadow); }
      .tools { top: 8px; display: flex; gap: 2px; padding: 3px; }
      .tools [aria-expanded="true"] { background: var(--nb-sunken); }
      .drawer {
        top: calc(var(--nb-control) + 20px);
        width: min(350px, 100% - 16px);
        max-height: calc(100% - var(--nb-control) - 28px - var(--covered) * 1px);
        overflow: auto;
        padding: 12px;
      }
      .guide { z-index: 1; }
      .guide ol { display: grid; gap: 8px; padding-left: 22px; list-style: decimal; }
      .guide li::marker { color: var(--nb-accent); font-weight: 700; }
      @media (max-width: 1099px) { .tools .words { position: absolute; clip-path: inset(50%); } }
      @media (max-width: 799px) {
        .tools { gap: 0; }
        .tools button { width: min(var(--nb-control), (100vw - 124px) / 6); min-width: 0; padding: 0; }
        .guide { top: calc(var(--nb-control) + 20px); translate: -50%; }
      }
    `,
  ];

  @property({ attribute: false }) host!: BuiltinHost;
  @property({ attribute: false }) surface!: () => NbSurface;
  @property({ type: Boolean }) boxing = false;
  @state() private drawer: Drawer | null = null;

  /** Closes the drawer. The map's settings stay open: lining up a grid takes a look around. */
  close(): void {
    if (this.drawer !== "map") this.drawer = null;
  }

  /** Takes a file that was dropped on the board as the map. */
  takeMap(file: File): void {
    const scene = this.host.viewed;
    if (!scene || (scene.map.image && !confirm(this.t("board-replace-confirm")))) return;
    this.drawer = "map";
    void uploadMap(this.play, scene.id, file);
  }

  protected override firstUpdated(): void {
    this.host.changed.listen(() => {
      if (this.host.tool) this.drawer = null;
      this.requestUpdate();
    });
  }

  protected override render(): TemplateResult {
    const { host, drawer } = this;
    const chosen = this.play.board.tokenOf(this.play.aiming.actor);
    const words = (key: string) => html`<span class="words">${this.t(key)}</span>`;
    const opener = (name: Drawer, picture: TemplateResult) => html`<button class="quiet" id=${name}
      aria-expanded=${drawer === name} @click=${() => this.#toggle(name)}>${picture}${words(`board-${name}`)}</button>`;
    return html`<div class="tools paper" @keydown=${({ key }: KeyboardEvent) => key === "Escape" && host.setTool(null)}>
        ${opener("tokens", icon("people"))}${opener("map", icon("map"))}
        <button class="quiet" aria-pressed=${host.tool?.kind === "fog"} @click=${this.#toggleFog}>
          ${drawing(CLOUD)}${words("board-fog")}
        </button>
        ${opener("scenes", icon("copy"))}
        <button class="quiet square" aria-pressed=${this.boxing} title=${this.t("board-box-hint")}
          aria-label=${this.t("board-box")} @click=${() => this.fire("toggle-boxing")}>${drawing(DASHED_BOX)}</button>
        ${chosen ? iconButton("more", this.t("board-token-menu"), () => this.fire("token-menu", chosen.id)) : nothing}
      </div>
      ${drawer ? this.#renderDrawer(drawer) : nothing}
      ${host.tokens().length || host.viewed?.fog?.length || drawer || host.tool ? nothing : this.#renderGuide()}`;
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
      tokens: html`<nb-token-adder .play=${play} .surface=${this.surface()} @done=${close}></nb-token-adder>`,
      map: html`<nb-map-form .play=${play} .host=${host} .scene=${host.viewed}></nb-map-form>`,
      scenes: html`<nb-scene-list .play=${play} .host=${host} @created=${prepare} @done=${close}></nb-scene-list>`,
    };
    return html`<div class="drawer paper" role="group" aria-labelledby=${drawer}
      @keydown=${({ key }: KeyboardEvent) => key === "Escape" && close()}>
      ${contents[drawer]}
    </div>`;
  }

  #renderGuide(): TemplateResult {
    const { table } = this.client;
    const { viewed } = this.host;
    const waiting = new BoardTokens(this.play, this.host).waiting();
    return html`<section class="guide paper stack">
      <h2>${this.t("board-empty")}</h2>
      <ol>
        <li ?hidden=${!!viewed?.map.image}>${this.t("board-empty-map")}</li>
        <li ?hidden=${waiting.length > 0}>${this.t("board-empty-characters")}</li>
        <li>${this.t("board-empty-tokens")}</li>
        <li ?hidden=${!!viewed?.arrival || viewed?.id === table?.board.shown}>${this.t("board-empty-arrival")}</li>
        <li ?hidden=${!!table?.seats.length}>${this.t("board-empty-players")}</li>
      </ol>
    </section>`;
  }

  #toggle(drawer: Drawer): void {
    this.host.setTool(null);
    this.drawer = this.drawer === drawer ? null : drawer;
  }

  /** Takes up the fog tool, or puts it down. It starts by covering, unless players wait in the fog. */
  #toggleFog(): void {
    const { tool, viewed } = this.host;
    const exploring = !!viewed?.fog?.length && viewed.id === this.client.table?.board.shown;
    this.host.setTool(tool?.kind === "fog" ? null : { kind: "fog", covered: !exploring });
  }
}
