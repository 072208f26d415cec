import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { icon } from "../../../ui/widgets/icons";
import { characterOf } from "../tokens";
import { SessionElement } from "./element";

/** In a GM's list of actors, the true name of a character whose actor bears another. */
@customElement("nb-foundry-true-name")
export class NbFoundryTrueName extends SessionElement {
  static override styles =
    css`:host { display: inline; color: inherit; font: inherit; font-style: italic; }`;

  actor!: Actor.Implementation;

  protected override render() {
    const name = this.client.character(characterOf(this.client, this.actor))?.name;
    return name && name !== this.actor.name ? html` ${icon("hidden")} ${name}` : nothing;
  }
}

export function registerTrueNames(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (!game.user.isGM) return;
    for (const row of element.querySelectorAll<HTMLElement>("[data-entry-id]")) {
      const actor = game.actors.get(row.dataset.entryId ?? "");
      if (actor && !row.querySelector("nb-foundry-true-name"))
        row.querySelector(".entry-name")?.append(Object.assign(new NbFoundryTrueName(), { actor }));
    }
  });
}
