import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { COPIES } from "../../core/protocol/limits";
import type { Choice } from "../../core/protocol/received";
import type { CreateCharacter } from "../../core/protocol/sent";
import { isPreparing } from "../state/scenes";
import { checkbox, numberField } from "../widgets/controls";
import { choiceOptions, widget } from "../widgets/field-widget";
import { TableElement, typed } from "../widgets/table-element";
import { reveal } from "./row";

type Model = Choice & { readonly source: Pick<CreateCharacter, "template" | "copy_of"> };

const BLANK = "blank";
const COUNT = numberField("count", "roster-count", 1, COPIES);

/** Makes NPCs from a game's template, from one of the GM's, or from nothing. */
@customElement("nb-new-npcs")
export class NbNewNpcs extends TableElement {
  /** The character to copy, until another model is chosen. */
  @property() original: string | null = null;

  @state() private draft = { model: "", name: "", count: 1, place: true, visible: false };

  protected override firstUpdated(): void {
    void this.focusOn("select");
  }

  get #models(): Model[] {
    const own = [...this.table.characters.values()].filter(
      ({ id, kind, archived }) => id === this.original || (kind === "template" && !archived),
    );
    return [
      ...own.map(({ id, name }) => ({
        value: id,
        label: { key: "verbatim", args: { value: name } },
        group: { key: "roster-templates" },
        source: { copy_of: id },
      })),
      ...this.game.templates.map(({ value, label }) => ({
        value: `house:${value}`,
        label,
        group: { key: "roster-house-templates" },
        source: { template: value },
      })),
      { value: BLANK, label: { key: "roster-blank" }, group: null, source: {} },
    ];
  }

  #edit(changes: Partial<NbNewNpcs["draft"]>): void {
    this.draft = { ...this.draft, ...changes };
  }

  protected override draw() {
    const { translator } = this.client;
    const { name, count, place, visible } = this.draft;
    const preparing = isPreparing(this.play);
    const models = this.#models;
    const chosen = this.draft.model || this.original;
    const model = (models.find(({ value }) => value === chosen) ?? models[0]) as Model;
    const usualName = model.value === BLANK ? "" : this.t(model.label);
    const fields = html`
      <div class="field">
        <label>
          <span class="label">${this.t("roster-model")}</span>
          <select name="model" @change=${(event: Event) => this.#edit({ model: typed(event) })}>
            ${choiceOptions(translator, models, model.value)}
          </select>
        </label>
        ${model.source.template ? html`<span class="hint">${this.t("roster-house-hint")}</span>` : nothing}
        <nb-copy-templates .play=${this.play} @copied=${({ detail }: CustomEvent<string>) => this.#edit({ model: detail })}></nb-copy-templates>
      </div>
      <div class="row inline">
        ${this.nameField(name, (name) => this.#edit({ name }), { placeholder: usualName })}
        ${widget(translator, COUNT, { value: count, change: (count) => this.#edit({ count: count as number }) })}
      </div>
      <div class="choices">
        ${this.play.board.host.place ? checkbox(this.t("roster-place"), place, (place) => this.#edit({ place })) : nothing}
        ${preparing && !place ? nothing : checkbox(this.t(preparing ? "roster-visible-later" : "roster-visible"), visible, (visible) => this.#edit({ visible }))}
      </div>`;
    const create = () => this.#create(model, name.trim() || usualName);
    return this.form(fields, this.t("roster-add-npcs", { count }), create);
  }

  async #create({ value, source }: Model, name: string): Promise<void> {
    const { play } = this;
    const { count, place } = this.draft;
    const scene = play.board.host.scene()?.id;
    const visible = this.draft.visible && (place || !isPreparing(play));
    const receipt = await this.submit({
      type: "create_character",
      kind: "npc",
      name,
      count,
      ...source,
    });
    if (!receipt) return;
    this.fire("done");
    const created = receipt.created ?? [];
    const host = play.board.host;
    // The GM may have opened another scene while the bridge was answering.
    if (host.place && host.scene()?.id !== scene) return;
    if (place && host.place) host.place(created, !visible);
    else if (visible) await Promise.all(created.map((id) => reveal(play, id)));
    if (value === BLANK) play.openSheet(created[0] ?? null, { editing: true });
  }
}
