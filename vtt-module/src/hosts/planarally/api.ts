/** The part of PlanarAlly that the mod relies on. What is optional is missing from 2026.1. */

/** A shape's id in this browser. It differs in the next, and is reused after a deletion. */
export type LocalId = number;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Sync {
  readonly ui: boolean;
  readonly server: boolean;
}

export interface Tracker {
  readonly uuid: string;
  readonly name: string;
  readonly value: number;
  readonly maxvalue: number;
  /** Sent to every player, and not only to those who may edit the shape. */
  readonly visible: boolean;
  readonly draw: boolean;
  readonly primaryColor: string;
  readonly secondaryColor: string;
}

export interface Shape {
  readonly id: LocalId;
  readonly center: Point;
  /** One of PlanarAlly's own helpers, such as a ruler. */
  readonly preventSync: boolean;
  /** `preFogShape` marks fog that the GM drew, or a hole in it. */
  readonly options: { readonly skipDraw?: boolean; readonly preFogShape?: boolean };
  contains(point: Point): boolean;
  getBoundingBox(): { readonly w: number; readonly h: number };
}

export interface Properties {
  readonly name: string;
  readonly nameVisible: boolean;
  readonly isInvisible: boolean;
  readonly isDefeated: boolean;
}

export interface Floor {
  readonly playerVisible: boolean;
}

export interface Layer {
  readonly name: string;
  readonly canvas: HTMLElement;
  getShapes(options: { onlyInView: boolean }): readonly Shape[];
}

export interface Player {
  readonly name: string;
  readonly location: number;
  readonly role: number;
}

export const DM_ROLE = 1;

export interface Access {
  readonly edit: boolean;
  readonly movement: boolean;
  readonly vision: boolean;
}

export interface MenuEntry {
  readonly title: string;
  /** True closes the menu. */
  action(): boolean;
}

export interface InitiativeRow {
  readonly initiative?: number | undefined;
  readonly isVisible: boolean;
  readonly isGroup: boolean;
  readonly effects: readonly unknown[];
}

export interface InitiativeOrder {
  readonly data: readonly (InitiativeRow & { shape: string })[];
  readonly round: number;
  readonly turn: number;
}

export interface InitiativeState {
  readonly locationData: readonly (InitiativeRow & { globalId: string })[];
  readonly roundCounter: number;
  readonly turnCounter: number;
  readonly isActive: boolean;
  readonly sort: number;
}

export interface InitiativeButtons {
  nextTurn(): void;
  nextRound(): void;
  previousTurn(): void;
  previousRound(): void;
  addInitiative(shape: LocalId): void;
}

export interface InitiativeSystem extends Partial<InitiativeButtons> {
  setData(order: InitiativeOrder & { isActive: boolean; sort: number }): void;
}

/** Returns what is to be changed in a tracker, and sent to the server, in place of `edit`. */
export type TrackerHook = (
  edit: Partial<Tracker>,
  context: { readonly id: LocalId; readonly tracker: Tracker; readonly syncTo: Sync },
) => Partial<Tracker>;

export type Unregister = () => void;

export interface Api {
  readonly systems: {
    readonly access: {
      getDefault(shape: LocalId): Access;
      getAccess(shape: LocalId, user: string): Access | undefined;
      addAccess(shape: LocalId, user: string, access: Access, sync: Sync): void;
    };
    readonly chat: { addMessage(id: string, author: string, parts: string[], sync: boolean): void };
    readonly floors: { getLayers(floor: Floor): readonly Layer[] | undefined };
    readonly initiative?: InitiativeSystem;
    readonly players: { getCurrentPlayer(): Player | undefined };
    readonly properties: {
      setIsDefeated(shape: LocalId, defeated: boolean, sync: Sync): void;
      setName(shape: LocalId, name: string, sync: Sync): void;
      setNameVisible(shape: LocalId, visible: boolean, sync: Sync): void;
    };
    readonly trackers: {
      getAll(shape: LocalId): readonly Tracker[];
      add(shape: LocalId, tracker: Tracker, sync: Sync): void;
      update(shape: LocalId, tracker: string, change: Partial<Tracker>, sync: Sync): void;
      remove(shape: LocalId, tracker: string, sync: Sync): void;
    };
  };
  readonly systemsState: {
    readonly chat: { readonly raw: { readonly messages: readonly { readonly id: string }[] } };
    readonly floors: {
      readonly raw: { readonly floors: readonly Floor[]; readonly floorIndex: number };
    };
    readonly game: {
      readonly raw: {
        readonly isConnected: boolean;
        readonly boardInitialized: boolean;
        readonly isDm: boolean;
        readonly isFakePlayer: boolean;
        readonly roomCreator: string;
        readonly roomName: string;
      };
    };
    readonly initiative?: { readonly raw: InitiativeState };
    readonly locationSettings: {
      readonly raw: {
        readonly activeLocation: number;
        readonly fullFow: { readonly value: boolean };
        readonly fowLos: { readonly value: boolean };
        readonly unitSize: { readonly value: number };
        readonly unitSizeUnit: { readonly value: string };
      };
    };
    readonly players: { readonly raw: { readonly players: ReadonlyMap<number, Player> } };
    readonly position: {
      readonly readonly: { readonly zoom: number; readonly panX: number; readonly panY: number };
    };
    readonly properties: {
      readonly readonly: {
        readonly data: ReadonlyMap<LocalId, Properties>;
      };
    };
    readonly selected: { readonly raw: { readonly selected: ReadonlySet<LocalId> } };
  };
  readonly ui: {
    readonly shape: {
      /** Where it returns nothing, the entry stays for as long as the page. */
      registerContextMenuEntry(entry: (shape: LocalId) => MenuEntry[]): Unregister | undefined;
    };
  };
  readonly hooks?: { tap(hook: "pre:tracker:update", handler: TrackerHook): Unregister };
  getShape(shape: LocalId): Shape | undefined;
  getGlobalId(shape: LocalId): string | undefined;
}

export const EVERYWHERE: Sync = { ui: true, server: true };
export const HERE: Sync = { ui: true, server: false };

/** The element that holds the map. Each visit to a campaign has its own. */
export function mapElement(): HTMLElement | null {
  return document.getElementById("layers");
}

/** Whether the user is a GM, even one who previews the players' view. */
export function isDm({ systemsState }: Api): boolean {
  return systemsState.game.raw.isDm || systemsState.game.raw.isFakePlayer;
}

export function propertiesOf({ systemsState }: Api, shape: LocalId): Properties | undefined {
  return systemsState.properties.readonly.data.get(shape);
}

export function campaignOf({ systemsState }: Api): string {
  return `${systemsState.game.raw.roomCreator}/${systemsState.game.raw.roomName}`;
}

export function isLoaded(api: Api): boolean {
  const { isConnected, boardInitialized } = api.systemsState.game.raw;
  return isConnected && boardInitialized && api.systems.players.getCurrentPlayer() !== undefined;
}

interface Globals {
  readonly systems: Api["systems"];
  readonly state: Api["systemsState"] & {
    ui: { mutableReactive: { shapeContextMenuEntries: unknown[] } };
  };
  readonly idMap: ReadonlyMap<LocalId, Shape>;
  readonly getGlobalId: Api["getGlobalId"];
  readonly initiativeStore?: InitiativeSystem & { readonly state: InitiativeState };
}

/** What stands behind the initiative window: a system, or a store on `window` in older versions. */
export function initiativeOf({ systems, systemsState }: Api) {
  const { initiativeStore } = window as unknown as Globals;
  const system = systems.initiative ?? initiativeStore;
  const state = systemsState.initiative?.raw ?? initiativeStore?.state;
  return system && state && { system, state };
}

/** PlanarAlly's interface, from the objects on `window`. It is handed only to the mods of the
 * first campaign that a page opens. `hooks` is not among those objects. */
export function apiFromWindow(): Api {
  const { systems, state, idMap, getGlobalId } = window as unknown as Globals;
  const registerContextMenuEntry = (entry: unknown): undefined => {
    state.ui.mutableReactive.shapeContextMenuEntries.push(entry);
  };
  return {
    systems,
    systemsState: state,
    ui: { shape: { registerContextMenuEntry } },
    getShape: (shape) => idMap.get(shape),
    getGlobalId,
  };
}
