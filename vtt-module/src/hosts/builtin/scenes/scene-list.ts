import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { NAME_LENGTH } from "../../../core/protocol/limits";
import type { SceneView } from "../../../core/protocol/received";
import { sceneName } from "../../../ui/state/scenes";
import { byId } from "../../../ui/widgets/element";
import { filterField, matches, SHORT_LIST } from "../../../ui/widgets/filter";
import { icon, iconButton } from "../../../ui/widgets/icons";
import { TableElement, typed } from "../../../ui/widgets/table-element";
import type { BuiltinHost } from "../host";

/** The list of scenes, where they are created, opened, shown, renamed and archived. Fires `created`
 * with a new scene's id, and `done` once one is opened or shown. */
@customElement("nb-scene-list")
export class NbSceneList extends TableElement {
  static override styles = css`
    .open { justify-content: start; padding-inline: 6px; text-align: start; font-weight: 700; }
    .open[aria-current="true"] { box-shadow: inset 3px 0 var(--nb-accent); }
    form .row { align-items: end; }
    .grow { overflow-wrap: anywhere; }
  `;

  @property({ attribute: false }) host!: BuiltinHost;
  @state() private name = "";
  @state() private filter = "";
  /** The scene whose name is being edited. */
  @state() private edited: string | null = null;

  protected override firstUpdated(): void {
    void this.focusOn(`[name=${this.table.board.scenes.length < SHORT_LIST ? "name" : "filter"}]`);
  }

  protected override draw() {
    const all = this.table.board.scenes;
    const scenes = all.filter((each) =>
      matches(this.filter, sceneName(this.client.translator, each)),
    );
    const narrow = (filter: string) => {
      this.filter = filter;
    };
    const archived = scenes.filter((each) => each.archived);
    const type = (name: string) => {
      this.name = name;
    };
    return html`<div class="stack">
      <form class="stack" @submit=${this.#create}>
        <div class="row">
          ${this.nameField(this.name, type, { label: "scenes-new" })}
          <button class="primary">${icon("plus")}${this.t("scenes-create")}</button>
        </div>
        <p class="hint">${this.t("scenes-hint")}</p>
      </form>
      ${all.length < SHORT_LIST ? nothing : filterField(this.t("scenes-filter"), this.filter, narrow)}
      ${scenes.length ? nothing : html`<p class="muted" role="status">${this.t("scenes-none")}</p>`}
      <ul class="list">${byId(
        scenes.filter((each) => !each.archived),
        (scene) => this.#row(scene),
      )}</ul>
      ${
        archived.length
          ? html`<details>
              <summary>${this.t("scenes-archived", { count: archived.length })}</summary>
              <ul class="list">${byId(archived, (scene) => this.#archivedRow(scene))}</ul>
            </details>`
          : nothing
      }
    </div>`;
  }

  #row(scene: SceneView) {
    const { play, host } = this;
    const { id } = scene;
    const name = sceneName(this.client.translator, scene);
    const open = () => {
      host.view(id);
      this.fire("done");
    };
    const toggle = () => {
      this.edited = this.edited === id ? null : id;
    };
    return html`<li>
      <div class="line">
        <button class="quiet grow open" aria-label=${this.t("scenes-open-named", { name })}
          aria-current=${id === host.viewed?.id} @click=${open}>${name}</button>
        <nb-show-scene .play=${play} .host=${host} .scene=${scene} @shown=${() => this.fire("done")}></nb-show-scene>
        ${this.moreButton(name, this.edited === id, toggle)}
      </div>
      ${this.edited === id ? this.#editor(id, name) : nothing}
    </li>`;
  }

  #editor(id: string, name: string) {
    const rename = (event: Event) => {
      if (typed(event).trim())
        void this.submit({ type: "edit_scene", scene: id, name: typed(event) });
      else (event.target as HTMLInputElement).value = name;
    };
    const archive = () => this.#archive(id, true);
    return html`<div class="line menu">
      <input class="grow" autocomplete="off" maxlength=${NAME_LENGTH} aria-label=${this.t("scenes-name")}
        .value=${name} @change=${rename}>
      ${id === this.table.board.shown ? nothing : iconButton("archive", this.t("scenes-archive", { name }), archive)}
    </div>`;
  }

  #archivedRow(scene: SceneView) {
    const { id } = scene;
    const name = sceneName(this.client.translator, scene);
    return html`<li class="line">
      <span class="grow">${name}</span>
      <button aria-label=${this.t("scenes-bring-back-named", { name })}
        @click=${() => this.#archive(id, false)}>${this.t("scenes-bring-back")}</button>
    </li>`;
  }

  async #archive(scene: string, archived: boolean): Promise<void> {
    await this.submit({ type: "edit_scene", scene, archived });
    await this.focusOn('[name="name"]');
  }

  async #create(event: Event): Promise<void> {
    event.preventDefault();
    const receipt = await this.submit({ type: "create_scene", name: this.name });
    if (receipt) this.fire("created", receipt.created?.[0]);
  }
}
