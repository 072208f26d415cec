import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { NAME_LENGTH } from "../../../core/protocol/limits";
import type { SceneView } from "../../../core/protocol/received";
import { byId } from "../../../ui/widgets/element";
import { icon, iconButton } from "../../../ui/widgets/icons";
import { TableElement, typed } from "../../../ui/widgets/table-element";

/** Creates, renames and archives scenes. Fires `created` with a new scene's id. */
@customElement("nb-scene-list")
export class NbSceneList extends TableElement {
  static override styles = css`
    .on-show { display: grid; flex: none; place-items: center; width: var(--nb-control); color: var(--nb-success); }
    form .row { align-items: end; }
    .grow { overflow-wrap: anywhere; }
  `;

  @state() private name = "";

  protected override firstUpdated(): void {
    void this.focusOn('[name="name"]');
  }

  protected override draw() {
    const { scenes } = this.table.board;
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

  #row({ id, name: given }: SceneView) {
    const name = given || this.t("scenes-first");
    const rename = (event: Event) => {
      if (typed(event).trim())
        void this.submit({ type: "edit_scene", scene: id, name: typed(event) });
      else (event.target as HTMLInputElement).value = name;
    };
    const onShow = this.t("scenes-on-show");
    return html`<li class="line">
      <input class="grow" autocomplete="off" maxlength=${NAME_LENGTH} aria-label=${this.t("scenes-name")}
        .value=${name} @change=${rename}>
      ${
        id === this.table.board.shown
          ? html`<span class="on-show" role="img" title=${onShow} aria-label=${onShow}>${icon("eye")}</span>`
          : iconButton("archive", this.t("scenes-archive", { name }), () => this.#archive(id, true))
      }
    </li>`;
  }

  #archivedRow({ id, name: given }: SceneView) {
    const name = given || this.t("scenes-first");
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
