import type { Appearance } from "./appearance";
import type { Card } from "./cards";
import type { GaugeEdit } from "./gauge-edit";

export interface Scale {
  readonly metresPerCell: number;
  /** A cell's size as the tabletop gives it, if that is no known length: `metresPerCell` is then a guess. */
  readonly unknownCell?: string;
}

export interface Scene extends Scale {
  /** Unique among all tabletops, such as `planarally:<campaign>:<location>`. */
  readonly id: string;
}

/** A point of the scene, in cells. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  /** Its storey or its map, where a scene has several: a blast stays on its own. */
  readonly floor?: number | string;
}

export interface Circle extends Spot {
  /** The radius. */
  readonly cells: number;
}

/** A token, whose spot is its centre. */
export interface HostToken extends Spot {
  /** The same in every browser, and after a reload. */
  readonly id: string;
  readonly hidden: boolean;
  /** Its width in cells, if that is not 1. */
  readonly size?: number;
}

/** A token, with all that the bridge is to be told of it. */
export interface ReportedToken extends HostToken {
  /** Fog, walls or darkness may keep it from the players, whose eyes the tabletop cannot vouch for. */
  readonly fogged?: boolean;
  /** The character that the tabletop itself ties this token to. */
  readonly character?: string;
  /** The character of which this token, if it is new, should get a fresh copy. */
  readonly copyOf?: string;
  /** The character of the token from which this one was made, on a tabletop where pasting and
   * taking back a deletion look alike. A player character, or one left without a token, goes to
   * the new token; any other is copied. */
  readonly origin?: string;
}

export interface TokenDisplay {
  readonly character: string;
  /** As this browser's seat sees it. */
  readonly own: Appearance;
  /** As every player may see it: all that may be written where players can read. Null for a token
   * that does not exist for them, and in a browser that cannot write. */
  readonly shared: Appearance | null;
}

export interface Announcement {
  readonly own: Card;
  readonly shared: Card | null;
}

/** What the user does on the map. */
export interface PointerEvents {
  /** The user chose a token, or nothing. */
  picked(token: string | null): void;
  /** The user clicked the bare map, here. It takes the place of `picked(null)`. */
  pickedGround(spot: Spot): void;
  /** The user selected these tokens together, with a box or one by one. It never attacks. */
  selected(tokens: readonly string[]): void;
  /** The pointer, or the keyboard's focus, came to a token or left it. */
  pointed(token: string | null): void;
}

/** What a shared tabletop tells `TokenSync`. */
export interface BoardEvents {
  /** The scene or its tokens may have changed. */
  boardChanged(): void;
  /** A player has laid eyes on these fogged tokens. */
  seen(tokens: readonly string[]): void;
  barEdited(token: string, gauge: string, edit: GaugeEdit, replaced: number): void;
  /** This entry has reached a shared chat, so a tab that takes over has no need to post it. */
  announced(entry: string): void;
}

/** All that the UI needs of a tabletop. */
export interface Host {
  /** The name by which the help picks what to say: `builtin`, `planarally` or `foundry`. */
  readonly name: string;
  /** The module runs inside another program's page, whose keys and tokens are not ours. */
  readonly embedded: boolean;
  /** The scene on show. Null while there is none, or while it is loading. */
  scene(): Scene | null;
  tokens(): readonly HostToken[];
  /** The tokens that this user has selected or targeted. */
  selection(): readonly string[];
  /** Selects these tokens, whose characters were selected elsewhere. It never comes back as an event. */
  select?(tokens: readonly string[]): void;
  /** Draws, for this browser alone, the area being aimed. Null removes it. */
  showArea?(circle: Circle | null): void;
  /** Gives these characters tokens, on a tabletop that leaves that to us. */
  place?(characters: readonly string[], hidden: boolean): void;
  /** Returns the function that stops watching. */
  watchPointer(events: PointerEvents): () => void;
}

/** A tabletop that keeps its own tokens, and shares what is written on them with every browser. One
 * GM tab reports and writes for all. */
export interface SharedHost extends Host {
  tokens(): readonly ReportedToken[];
  /** The scenes where the players are. */
  playedScenes(): string[];
  /** Makes a token show exactly this, or nothing of ours. Doing it twice changes nothing, and it
   * never comes back as `barEdited`. */
  show(token: string, display: TokenDisplay | null): void | Promise<void>;
  /** Draws over a token what this browser alone is to see. Every browser does so, whether it writes
   * or not. While the bridge is away, the display is null. */
  overlay(token: string, display: TokenDisplay | null): void;
  /** Tells the tabletop of a new card. */
  announce(announcement: Announcement): void | Promise<void>;
  /** Tells it that an earlier card has been undone, redone or made public. */
  revise(announcement: Announcement): void | Promise<void>;
  /** Returns the function that stops watching. */
  watchBoard(events: BoardEvents): () => void;
}
