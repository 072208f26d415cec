import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import type { SceneView } from "../../../core/protocol/received";
import { sceneName } from "../../../ui/state/scenes";
import { byId } from "../../../ui/widgets/element";
import { icon } from "../../../ui/widgets/icons";
import { TableElement } from "../../../ui/widgets/table-element";
import type { BuiltinHost } from "../host";

/** The GM's scenes, as tabs above the board. A tab opens its scene for the GM alone, and the one
 * button at the end shows that scene to the players. The tab of the scene on show stays in view.
 * With one scene and no other tabletop, it draws nothing. */
@customElement("nb-scene-bar")
export class NbSceneBar extends TableElement {
  static override styles = css`
    nav { display: flex; align-items: center; gap: 8px; padding-inline: 8px; border-bottom: 1px solid var(--nb-edge); }
    nav.private { background: #f2c85b; color: #20180a; }
    ul { --tab: min(200px, 30vw); display: flex; flex: 1; gap: 6px; overflow-x: auto; padding-block: 5px; scroll-padding-inline: var(--tab); scrollbar-width: thin; }
    li { flex: none; border: 1px solid var(--nb-line); border-radius: var(--nb-radius); background: var(--nb-paper); color: var(--nb-ink); }
    li.viewed { border-color: var(--nb-accent); background: var(--nb-raised); box-shadow: inset 0 -3px var(--nb-accent); }
    li.played { position: sticky; inset-inline: 0; z-index: 1; border-color: var(--nb-success); filter: drop-shadow(0 0 3px #0005); }
    .open { max-width: var(--tab); font-weight: 700; }
    .open span { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
    .open .icon { flex: none; color: var(--nb-success); }
    /* It takes the same room when it is empty, so that the tabs stay where they are. */
    .notice { flex: none; width: 215px; font-size: 12.5px; font-weight: 600; line-height: 1.2; text-align: end; }
    @media (max-width: 799px) { .notice { position: absolute; clip-path: inset(50%); } }
  `;

  @property({ attribute: false }) host!: BuiltinHost;
  #scrolledTo: string | undefined;

  protected override firstUpdated(): void {
    this.host.changed.listen(() => this.requestUpdate());
  }

  protected override updated(): void {
    const viewed = this.host.viewed?.id;
    if (viewed === this.#scrolledTo) return;
    this.#scrolledTo = viewed;
    this.renderRoot.querySelector(".viewed:not(.played)")?.scrollIntoView({ block: "nearest" });
  }

  /** The scene that the players are on; null while they are in another tabletop. */
  get #played(): string | null {
    const { shown, current } = this.table.board;
    return current.includes(shown) ? shown : null;
  }

  protected override draw() {
    const { play, host } = this;
    const scenes = this.table.board.scenes.filter(({ archived }) => !archived);
    if (scenes.length < 2 && this.#played) return nothing;
    const notice = this.#played ? "scenes-preparing" : "scenes-other-tabletop";
    const seen = host.viewed?.id === this.#played;
    return html`<nav class=${seen ? "paper" : "private"} aria-label=${this.t("board-scenes")}>
      <ul>${byId(scenes, (scene) => this.#tab(scene))}</ul>
      <p class="notice">${seen ? nothing : this.t(notice)}</p>
      <nb-show-scene primary .play=${play} .host=${host} .scene=${host.viewed}
        @shown=${() => this.focusOn(".viewed .open")}></nb-show-scene>
    </nav>`;
  }

  #tab(scene: SceneView) {
    const name = sceneName(this.client.translator, scene);
    const [viewed, played] = [scene.id === this.host.viewed?.id, scene.id === this.#played];
    return html`<li class=${classMap({ viewed, played })}>
      <button class="quiet open" title=${name} aria-current=${viewed}
        aria-description=${played ? this.t("scenes-on-show") : nothing}
        @click=${() => this.host.view(scene.id)}>${played ? icon("eye") : nothing}<span>${name}</span></button>
    </li>`;
  }
}
