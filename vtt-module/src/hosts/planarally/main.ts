import type { Api, LocalId, Sync, Tracker } from "./api";
import type { Mod } from "./mod";

const SECOND_COPY = "nocturne-second-copy";

let mod: Mod | null = null;

/** The hooks that PlanarAlly calls. */
export const events = {
  /** Each time that a campaign with this mod is opened. */
  async init(): Promise<void> {
    if (!mod && customElements.get("nb-planarally")) {
      // Another version is installed beside this one, and an element can be defined only once.
      window.dispatchEvent(new Event(SECOND_COPY));
      return;
    }
    if (!mod) {
      // The mod is served from `static/mods/<id>/`, perhaps under a proxy's prefix.
      mod = new (await import("./mod")).Mod(new URL("../../../", import.meta.url));
      window.addEventListener(SECOND_COPY, () => mod?.meetSecondCopy());
    }
    mod.expectCampaign();
  },

  async initGame(api: Api): Promise<void> {
    mod?.receive(api);
  },

  /** After 2026.2: the campaign is left, or the mod is switched off or replaced. */
  async dispose(): Promise<void> {
    mod?.dispose();
  },

  /** In 2026.1, which has no `hooks`. */
  preTrackerUpdate(id: LocalId, tracker: Tracker, edit: Partial<Tracker>, syncTo: Sync) {
    return mod?.filterEdit(edit, { id, tracker, syncTo }) ?? edit;
  },
};
