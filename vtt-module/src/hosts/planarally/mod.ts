import { shallowRef } from "vue";
import type { Offer } from "../../core/protocol/received";
import { browserStorage } from "../../core/storage";
import { foggedTokens, reveal } from "../../ui/roster/row";
import type { MenuEntry, TrackerHook, Unregister } from "./api";
import { type Api, apiFromWindow, isDm, isLoaded, mapElement } from "./api";
import { isOurs } from "./bars";
import { every } from "./ticker";
import { missingCalls, untestedVersion } from "./version";
import { NbPlanarAlly, type OtherCopy } from "./window";

const WATCH_MS = 250;
const TICKS_TO_WAIT_FOR_API = 6;
const ACCEPTED_VERSION = "nocturne.planarally.accepted-version";

interface OpenCampaign {
  readonly map: HTMLElement;
  readonly window: NbPlanarAlly;
  /** As what the user is seated; null until the board has loaded. */
  dm: boolean | null;
}

/** Follows the user in and out of campaigns. It watches the page, since PlanarAlly up to 2026.2
 * never tells a mod to stop. */
export class Mod {
  /** PlanarAlly keeps a token's menu until something that Vue watches has changed. */
  readonly #presses = shallowRef(0);
  #api: Api | null = null;
  #campaign: OpenCampaign | null = null;
  #expecting = false;
  #waited = 0;
  /** What unregisters the menu, or `kept` if nothing does. */
  #menu: Unregister | "kept" | undefined;
  #tap: Unregister | undefined;
  #otherCopy: OtherCopy | null = null;
  /** The server's version, if the user is yet to be warned of it. */
  #untested: string | null = null;

  constructor(server: URL) {
    void untestedVersion(server).then((version) => {
      this.#untested = version === browserStorage.read(ACCEPTED_VERSION) ? null : version;
    });
    every(WATCH_MS, () => this.#watch());
  }

  readonly filterEdit: TrackerHook = (edit, context) => {
    const host = this.#campaign?.window.session?.host;
    if (host) return host.filterEdit(edit, context);
    // With no link, a figure typed in a secret bar has nowhere to go but to the players.
    const { tracker, syncTo } = context;
    return syncTo.server && isOurs(tracker) && !tracker.visible ? {} : edit;
  };

  expectCampaign(): void {
    this.#expecting = true;
  }

  receive(api: Api): void {
    this.#api = api;
    this.#intercept(api);
  }

  /** Stops at once, and forgets the registrations that PlanarAlly is about to drop. */
  dispose(): void {
    this.#expecting = false;
    if (this.#campaign) this.#leave(this.#campaign);
    this.#tap?.();
    this.#tap = undefined;
    if (this.#menu === "kept") return;
    this.#menu?.();
    this.#menu = undefined;
  }

  /** Another version has been loaded in this page, beside this one or in its place. */
  meetSecondCopy(): void {
    const running = this.#expecting || this.#campaign?.map.isConnected;
    if (this.#campaign && !running) this.#leave(this.#campaign);
    this.#otherCopy ??= running ? "pa-second-copy" : "pa-replaced";
    this.#expecting = true;
  }

  #watch(): void {
    if (this.#campaign && !this.#campaign.map.isConnected) this.#leave(this.#campaign);
    const map = mapElement();
    if (map && this.#expecting) {
      this.#expecting = false;
      this.#campaign ??= this.#enter(map);
    }
    const campaign = this.#campaign;
    if (!campaign) return;
    campaign.window.otherCopy = this.#otherCopy;
    campaign.window.untested = this.#untested;
    if (campaign.window.broken || this.#otherCopy === "pa-replaced") return;
    try {
      this.#connect(campaign);
    } catch (error) {
      console.error(error);
      campaign.window.broken = String(error);
    }
  }

  #enter(map: HTMLElement): OpenCampaign {
    const window = new NbPlanarAlly();
    window.addEventListener("version-noted", () => {
      browserStorage.write(ACCEPTED_VERSION, this.#untested);
      this.#untested = null;
    });
    map.addEventListener("pointerdown", () => this.#presses.value++, { passive: true });
    (document.getElementById("ui") ?? document.body).prepend(window);
    return { map, window, dm: null };
  }

  #leave({ window }: OpenCampaign): void {
    window.close();
    this.#campaign = null;
    this.#otherCopy = null;
  }

  #intercept({ hooks }: Api): void {
    this.#tap ??= hooks?.tap("pre:tracker:update", this.filterEdit);
    this.#campaign?.window.session?.host.probeBars();
  }

  #connect(campaign: OpenCampaign): void {
    if (!this.#api && ++this.#waited > TICKS_TO_WAIT_FOR_API) this.#api = apiFromWindow();
    const api = this.#api;
    campaign.window.broken = api ? missingCalls(api).join(", ") : "";
    if (!api || campaign.window.broken || !isLoaded(api) || campaign.dm === isDm(api)) return;
    // Coming back from the dashboard calls `init` but not always `initGame`.
    this.#intercept(api);
    this.#menu ??=
      api.ui.shape.registerContextMenuEntry((shape) => {
        const window = this.#presses.value > 0 && this.#campaign?.window;
        return window ? menuFor(window, api.getGlobalId(shape)) : [];
      }) ?? "kept";
    campaign.dm = isDm(api);
    campaign.window.open(api);
  }
}

/** Our entries in the right-click menu of a token. */
function menuFor(window: NbPlanarAlly, token: string | undefined): MenuEntry[] {
  const { session } = window;
  if (!token || !session?.client.table) return [];
  const { client, host, play } = session;
  const entries: MenuEntry[] = [];
  const add = (key: string, args: Record<string, string | number>, action: () => unknown) =>
    entries.push({
      title: client.translator.t(key, args),
      action: () => {
        action();
        return true;
      },
    });

  const character = client.character(play.board.characterOf(token));
  const actor = client.character(play.aiming.actor);
  if (actor && character && character.id !== actor.id) {
    const names = { actor: actor.name, target: character.name };
    const strike = (offer?: Offer) => () => {
      play.aiming.start(offer);
      void play.aiming.confirm([character.id]);
    };
    add("pa-menu-attack", names, strike());
    for (const offer of play.ownAttacks(actor.id)) {
      const attack = client.translator.translate(offer.label);
      add("pa-menu-own-attack", { ...names, attack }, strike(offer));
    }
  }
  if (character?.mine) {
    add("pa-menu-sheet", { name: character.name }, () => {
      play.aiming.select(character.id);
      play.openSheet(character.id);
      window.unfold();
    });
  }
  if (character?.mine && client.game?.gifts.length) {
    add("ui-give", {}, () => play.dialogs.open("give", [character.id]));
  }
  if (character && client.isGm && client.game?.harm) {
    const victims = new Set([character.id, ...play.board.selectedCharacters()]);
    add("ui-harm", {}, () => play.dialogs.open("harm", [...victims]));
  }
  if (character?.hidden && foggedTokens(play, character.id).length) {
    add("roster-reveal-name", { name: character.name }, () => reveal(play, character.id));
  }
  if (session.manages && host.tokens().some(({ id }) => id === token)) {
    // A player character that the selection has caught stays itself.
    const spared = (each: string) => client.character(play.board.characterOf(each))?.kind === "pc";
    const selected = [...new Set([token, ...host.selection()])].filter((each) => !spared(each));
    const tokens = spared(token) ? [token] : selected;
    const one = character ? "pa-menu-change" : "pa-menu-give";
    add(tokens.length > 1 ? "pa-menu-give-each" : one, {}, () => window.choose(tokens));
  }
  return entries;
}
