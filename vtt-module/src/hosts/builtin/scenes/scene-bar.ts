import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { SceneView } from "../../../core/protocol/received";
import { byId } from "../../../ui/widgets/element";
import { icon } from "../../../ui/widgets/icons";
import { TableElement } from "../../../ui/widgets/table-element";
import type { BuiltinHost } from "../host";

/** The GM's scenes, as tabs above the board: a name opens its scene for the GM alone, and the
 * button beside it shows it to the players. With one scene and no other tabletop, it draws nothing. */
@customElement("nb-scene-bar")
export class NbSceneBar extends TableElement {
  static override styles = css`
    ul { display: flex; flex: 1 1 320px; gap: 6px; overflow-x: auto; padding: 5px 8px; }
    li {
      display: flex; flex: none; align-items: center; padding-right: 3px;
      border: 1px solid var(--nb-line); border-radius: var(--nb-radius); background: var(--nb-paper);
    }
    li.viewed { border-color: var(--nb-accent); background: var(--nb-raised); box-shadow: inset 0 -3px var(--nb-accent); }
    .open { display: block; overflow: hidden; max-width: 200px; font-weight: 700; text-overflow: ellipsis; white-space: nowrap; }
    /* The same width as each other, so that no tab moves when a scene is shown. */
    .show, .shown { justify-content: center; width: 92px; min-height: calc(var(--nb-control) - 8px); padding: 0; font-size: 12.5px; }
    .shown { border-color: var(--nb-success); background: var(--nb-success); color: #fff; }
    .notice { flex: 0 1 auto; align-self: center; padding: 5px 12px; font-size: 13px; font-weight: 600; }
    nav { display: flex; flex-wrap: wrap; border-bottom: 1px solid var(--nb-edge); }
    nav.private { background: #f2c85b; color: #20180a; }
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
    this.renderRoot.querySelector(".viewed")?.scrollIntoView({ block: "nearest" });
  }

  /** The scene that the players are on; null while they are in another tabletop. */
  get #played(): string | null {
    const { shown, current } = this.table.board;
    return current.includes(shown) ? shown : null;
  }

  protected override draw() {
    const scenes = this.table.board.scenes.filter(({ archived }) => !archived);
    if (scenes.length < 2 && this.#played) return nothing;
    const notice = this.#played ? "scenes-preparing" : "scenes-other-tabletop";
    const seen = this.host.viewed?.id === this.#played;
    return html`<nav class=${seen ? "paper" : "private"} aria-label=${this.t("board-scenes")}>
      <ul>${byId(scenes, (scene) => this.#tab(scene))}</ul>
      ${seen ? nothing : html`<p class="notice">${icon("hidden")} ${this.t(notice)}</p>`}
    </nav>`;
  }

  #tab({ id, name: given }: SceneView) {
    const name = given || this.t("scenes-first");
    const viewed = id === this.host.viewed?.id;
    const label = this.t("scenes-show-named", { name });
    return html`<li class=${viewed ? "viewed" : ""}>
      <button class="quiet open" title=${name} data-scene=${id} aria-current=${viewed}
        @click=${() => this.host.view(id)}>${name}</button>
      ${
        id === this.#played
          ? html`<span class="chip shown">${icon("eye")}${this.t("scenes-on-show")}</span>`
          : html`<button class="show ${viewed ? "primary" : ""}" title=${label} aria-label=${label}
              @click=${() => this.#show(id)}>${this.t("scenes-show")}</button>`
      }
    </li>`;
  }

  async #show(scene: string): Promise<void> {
    if (!(await this.submit({ type: "show_scene", scene }))) return;
    this.host.view(scene);
    await this.focusOn(`[data-scene="${CSS.escape(scene)}"]`);
  }
}
