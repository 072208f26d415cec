import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { PersonView } from "../../core/protocol/received";
import { stemOf } from "../state/format";
import { portrait } from "../widgets/character-parts";
import { byId } from "../widgets/element";
import { matches } from "../widgets/filter";
import { iconButton } from "../widgets/icons";
import { TableElement } from "../widgets/table-element";

/** The NPCs whom the players have met, as they know them. Copies that look alike are listed once. */
@customElement("nb-people")
export class NbPeople extends TableElement {
  static override styles = css`
    .list > li { --size: 52px; display: flex; align-items: start; gap: 10px; padding: 6px 4px; }
    p { white-space: pre-line; }
  `;

  /** Only those who have these words in their name or description are listed. */
  @property() words = "";

  protected override draw() {
    const { language } = this.client.translator;
    const people = this.#people()
      .filter(({ name, public_description: text = "" }) => matches(this.words, `${name} ${text}`))
      .sort((a, b) => a.name.localeCompare(b.name, language));
    if (!people.length) return nothing;
    return html`<h2 class="heading">${this.t(this.client.isGm ? "people-met-gm" : "people-met")}</h2>
      <ul class="list">${byId(people, (person) => this.#row(person))}</ul>`;
  }

  #people(): PersonView[] {
    const inSight = this.activeCharacters
      .filter(({ kind, hidden }) => kind === "npc" && !hidden)
      .map((each) => ({ ...each, name: each.public_name || each.name }));
    const latest = new Map<string, PersonView>(
      [...this.table.people, ...inSight].map((each) => [each.id, each]),
    );
    const byLook = new Map<string, PersonView>();
    for (const person of latest.values()) {
      const name = stemOf(person.name);
      const look = JSON.stringify([name, person.portrait, person.public_description]);
      byLook.set(look, byLook.has(look) ? { ...person, name } : person);
    }
    return [...byLook.values()];
  }

  #row(person: PersonView) {
    const { id, name, public_description } = person;
    const forget = () => this.submit({ type: "forget_person", character: id });
    return html`<li>
      ${portrait(this.client, person)}
      <div class="grow"><p class="name">${name}</p><p>${public_description}</p></div>
      ${this.client.character(id)?.hidden ? iconButton("close", this.t("people-forget", { name }), forget) : nothing}
    </li>`;
  }
}
