import { html, nothing } from "lit";
import type { CharacterView } from "../../core/protocol/received";
import { browserStorage } from "../../core/storage";
import { byStem } from "../state/format";
import { checkbox } from "../widgets/controls";
import type { NbElement } from "../widgets/element";

const KEY = "nocturne.share-initiative";

let shared = browserStorage.read(KEY) !== null;

/** Whether the fights that this GM starts give the copies of one NPC one initiative. */
export function sharesInitiative(): boolean {
  return shared;
}

/** The box that sets it, if there are copies among these characters. */
export function sharedInitiativeControl(element: NbElement, characters: readonly CharacterView[]) {
  const npcs = characters.filter(({ kind, dead }) => kind === "npc" && !dead);
  if (byStem(npcs).size === npcs.length) return nothing;
  const label = html`<span>${element.t("turns-share")}
    <span class="house" title=${element.t("ui-field-house-hint")}>${element.t("ui-field-house")}</span></span>`;
  return checkbox(label, shared, (checked) => {
    shared = checked;
    browserStorage.write(KEY, checked ? "yes" : null);
    element.requestUpdate();
  });
}
