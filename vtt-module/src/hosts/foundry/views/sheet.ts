import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { SYSTEM } from "../system";
import { characterOf } from "../tokens";
import { mountOnce, SessionElement } from "./element";
import "./chooser";

/** The sheet of an actor's character, or why there is none to show. */
@customElement("nb-foundry-sheet")
export class NbFoundrySheet extends SessionElement {
  static override styles = css`
    :host { display: flex; flex: 1; flex-direction: column; min-height: 0; background: var(--nb-paper); }
    nb-status { padding: 10px; }
    nb-sheet { flex: 1; min-height: 0; }
  `;

  actor!: Actor.Implementation;

  protected override render() {
    const { play, client, actor } = this;
    const status = html`<nb-status .play=${play} ?hidden=${client.status.state === "online"}></nb-status>`;
    if (!client.table) return status;
    const character = play.client.character(characterOf(client, actor));
    if (character || !client.isGm) {
      return html`${status}<nb-sheet .play=${play} .character=${character?.id ?? null}></nb-sheet>
        <nb-latest-card .play=${play}></nb-latest-card>`;
    }
    return html`${status}<nb-foundry-chooser .actor=${actor.token?.baseActor ?? actor}></nb-foundry-chooser>`;
  }
}

class NocturneSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["nocturne"],
    position: { width: 560, height: 720 },
    window: { resizable: true },
  };

  protected override async _renderHTML(): Promise<HTMLElement> {
    return Object.assign(new NbFoundrySheet(), { actor: this.document });
  }

  protected override _replaceHTML(element: HTMLElement, content: HTMLElement): void {
    mountOnce(content, element);
  }

  /** Its fields and dialogs listen to the main window's keys. */
  protected _canDetach(): boolean {
    return false;
  }
}

export function registerSheet(): void {
  // Foundry remembers a sheet by its class's name, which bundling would change with each release.
  Object.defineProperty(NocturneSheet, "name", { value: "NocturneSheet" });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Actor, SYSTEM, NocturneSheet, {
    types: ["pc", "npc"],
    label: "Nocturne Bridge",
    makeDefault: true,
  });
}
