import { css, html } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { actorCharacters, setActorCharacter } from "../settings";
import { shortName } from "../system";
import { withoutActor } from "../writer/actors";
import { SessionElement } from "./element";

/** Asks the GM which character an actor stands for. */
@customElement("nb-foundry-chooser")
export class NbFoundryChooser extends SessionElement {
  static override styles = css`form { padding: 16px; }`;

  @property({ attribute: false }) actor!: Actor.Implementation;
  @state() private source: string | null = null;
  @state() private busy = false;

  protected override render() {
    if (this.actor.type === "pc") return this.#renderLost();
    const existing = withoutActor(this.client).filter(({ kind }) => kind !== "pc");
    const namesake = existing.find(({ name, public_name }) =>
      [name, public_name].includes(this.actor.name),
    );
    const source = this.source ?? (namesake ? `character:${namesake.id}` : "template:");
    const option = (value: string, label: string) =>
      html`<option value=${value} ?selected=${value === source}>${label}</option>`;
    const chosen = (event: Event) => {
      this.source = (event.target as HTMLSelectElement).value;
    };
    return html`<form class="stack" @submit=${this.#submit}>
      <h2>${this.t("foundry-choose", { name: this.actor.name })}</h2>
      <select name="source" aria-label=${this.t("foundry-choose-source")} @change=${chosen}>
        <optgroup label=${this.t("foundry-choose-new")}>
          ${option("template:", this.t("foundry-choose-blank"))}
          ${this.client.game?.templates.map(({ value, label }) => option(`template:${value}`, this.t(label)))}
        </optgroup>
        <optgroup label=${this.t("foundry-choose-existing")} ?hidden=${!existing.length}>
          ${existing.map(({ id, name }) => option(`character:${id}`, name))}
        </optgroup>
      </select>
      <fieldset class="field" ?hidden=${source.startsWith("character:")}>
        <label class="flag"><input type="radio" name="kind" value="template" checked />${this.t("foundry-choose-copies")}</label>
        <label class="flag"><input type="radio" name="kind" value="npc" />${this.t("foundry-choose-unique")}</label>
      </fieldset>
      <button class="primary" ?disabled=${this.busy}>${this.t("foundry-choose-confirm")}</button>
    </form>`;
  }

  /** The notice for a player's actor whose character is gone. Once unpaired, it gets a new one. */
  #renderLost() {
    const id = this.actor.id ?? "";
    if (!actorCharacters()[id]) return html`<p class="empty" aria-busy="true">…</p>`;
    return html`<div class="empty stack">
      <p>${this.t("foundry-choose-lost")}</p>
      <button @click=${() => setActorCharacter(id, null)}>${this.t("foundry-choose-blank")}</button>
    </div>`;
  }

  async #submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const [from, id = ""] = String(form.get("source")).split(":");
    this.busy = true;
    const character =
      from === "character" ? id : await this.#create(id, form.get("kind") === "npc");
    const kind = this.client.character(character)?.kind;
    if (character && kind) {
      await this.actor.update({ prototypeToken: { actorLink: kind !== "template" } });
      await setActorCharacter(this.actor.id ?? "", character);
    }
    this.busy = false;
  }

  async #create(template: string, unique: boolean): Promise<string | undefined> {
    const receipt = await this.play.sender.send({
      type: "create_character",
      name: shortName(this.actor.name),
      kind: unique ? "npc" : "template",
      template: template || null,
    });
    return receipt?.created?.[0];
  }
}
