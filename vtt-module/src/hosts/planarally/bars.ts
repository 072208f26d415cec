import { BAND_BAR, type Bar } from "../../core/appearance";
import type { TokenDisplay } from "../../core/host";
import { type Api, EVERYWHERE, HERE, isDm, type LocalId, type Sync, type Tracker } from "./api";
import { playersMay, type TokenShape } from "./board";

/** The comment in a tracker's background colour that marks it as ours, and names its character.
 * Its id cannot, since a pasted shape's trackers get new ones. */
const SIGNATURE = /\/\*nocturne:([\w-]+)\*\/$/;
const signed = (character: string) => `rgba(30, 30, 30, 0.85) /*nocturne:${character}*/`;

const BLANK = { value: 0, maxvalue: 0, draw: false };
const UNKNOWN = " (?)";

/**
 * A character's gauges, as trackers.
 *
 * PlanarAlly sends every change of a tracker to every browser, even that of a private one. So a
 * gauge that players may not see is stored blank, and each GM's browser fills in its own copy, but
 * only while it can keep an edit of that copy from the server.
 */
export class Bars {
  #writing = false;
  #intercepted: boolean | null = null;

  constructor(
    private readonly api: Api,
    private readonly isPlayerCharacter: (character: string) => boolean,
    /** Whether this user wants every gauge drawn, and not life alone. */
    private readonly drawsAll: () => boolean,
  ) {}

  /** Whether PlanarAlly shows us an edit before it sends it. Null until there is a bar to try. */
  get intercepted(): boolean | null {
    return this.#intercepted;
  }

  /** Finds out whether edits are intercepted, with an empty one in this browser. No version number
   * tells: the hook is also missing when the mod came late to the page, or has been removed. */
  probe(shapes: readonly LocalId[]): void {
    for (const shape of shapes) {
      const [tracker] = this.on(shape);
      if (!tracker) continue;
      this.#intercepted = false;
      this.#write(shape, tracker, {}, HERE);
      return;
    }
  }

  /** Notes that PlanarAlly's hook was called. Returns whether that was for one of our own writes. */
  hookCalled(): boolean {
    this.#intercepted = true;
    return this.#writing;
  }

  on(shape: LocalId): Tracker[] {
    return this.api.systems.trackers.getAll(shape).filter(isOurs);
  }

  /** The bar that a tracker stands for, if it was made for this token. */
  barOf(token: string, { uuid }: Tracker): string | null {
    const prefix = [true, false].map((visible) => trackerId(token, visible, ""));
    return prefix.some((each) => uuid.startsWith(each)) ? uuid.replace(/^(.*?:){3}/, "") : null;
  }

  /** Whether a tracker holds a gauge's figures in this browser. */
  isEditable(token: string, tracker: Tracker): boolean {
    return this.barOf(token, tracker) !== BAND_BAR && !tracker.name.endsWith(UNKNOWN);
  }

  /** The character whose bars this token was pasted with. */
  origin({ id, shape }: TokenShape): string | undefined {
    const inherited = this.on(shape.id).find((tracker) => this.barOf(id, tracker) === null);
    return inherited && SIGNATURE.exec(inherited.secondaryColor)?.[1];
  }

  /** Makes the server hold what every player may see, and blanks for the rest. */
  store({ id, shape }: TokenShape, display: TokenDisplay | null): void {
    const { trackers } = this.api.systems;
    const wanted = display ? storedTrackers(id, display) : [];
    const kept = new Map<string, Tracker>();
    for (const tracker of this.on(shape.id)) {
      const { uuid, secondaryColor, visible } = wanted.find((w) => w.uuid === tracker.uuid) ?? {};
      if (uuid && secondaryColor === tracker.secondaryColor && visible === tracker.visible) {
        kept.set(uuid, tracker);
      } else {
        trackers.remove(shape.id, tracker.uuid, EVERYWHERE);
      }
    }
    for (const tracker of wanted) {
      const { uuid, name, value, maxvalue, primaryColor } = tracker;
      const present = kept.get(uuid);
      if (present?.visible) {
        this.#change(shape.id, present, { name, value, maxvalue, primaryColor }, EVERYWHERE);
      } else if (!present) {
        // A browser without the mod may have changed the colour by which we know it.
        const disguised = trackers.getAll(shape.id).some((each) => each.uuid === uuid);
        if (disguised) trackers.remove(shape.id, uuid, EVERYWHERE);
        trackers.add(shape.id, tracker, EVERYWHERE);
      }
    }
  }

  /** Makes this browser show its own seat's view, in its own language. */
  fill({ id, shape }: TokenShape, display: TokenDisplay | null): void {
    const ours = this.on(shape.id).filter((tracker) => this.barOf(id, tracker) !== null);
    const own = (tracker: Tracker) =>
      display?.own.bars.find((bar) => bar.id === this.barOf(id, tracker));
    // Pasting a shape stores what this browser shows, for all who may edit that shape to read.
    const exposed = () =>
      isDm(this.api) &&
      !this.isPlayerCharacter(display?.character ?? "") &&
      playersMay(this.api, "edit", shape.id);
    if (display && this.#intercepted === null) this.probe([shape.id]);
    const filled = ours.filter(
      (tracker) => this.#intercepted && !tracker.visible && own(tracker) && !exposed(),
    );
    const shown = filled.length ? filled : ours.filter(({ visible }) => visible);
    for (const tracker of ours) {
      const bar = own(tracker);
      let change: Partial<Tracker> = {};
      if (bar && filled.includes(tracker)) {
        change = figures(bar);
      } else if (!tracker.visible) {
        change = { ...BLANK, name: tracker.name.replace(UNKNOWN, "") + UNKNOWN };
      } else if (bar && !isDm(this.api)) {
        // A GM's copy must stay as the server has it, since any GM's tab may come to write.
        change = figures(bar);
      }
      const rank = shown.indexOf(tracker);
      const draw = rank === 0 || (rank > 0 && this.drawsAll());
      this.#change(shape.id, tracker, { ...change, draw }, HERE);
    }
  }

  #change(shape: LocalId, tracker: Tracker, wanted: Partial<Tracker>, sync: Sync): void {
    const changes = Object.entries(wanted).filter(
      ([key, value]) => tracker[key as keyof Tracker] !== value,
    );
    if (changes.length) this.#write(shape, tracker, Object.fromEntries(changes), sync);
  }

  #write(shape: LocalId, { uuid }: Tracker, change: Partial<Tracker>, sync: Sync): void {
    this.#writing = true;
    try {
      this.api.systems.trackers.update(shape, uuid, change, sync);
    } finally {
      this.#writing = false;
    }
  }
}

export function isOurs({ secondaryColor }: Tracker): boolean {
  return SIGNATURE.test(secondaryColor);
}

/** A tracker's id. It is always the same, so that no two writes can leave two bars. */
function trackerId(token: string, visible: boolean, bar: string): string {
  return `nocturne:${token}:${visible ? "public" : "private"}:${bar}`;
}

function figures({ label, value, maximum }: Bar) {
  return { name: label, value, maxvalue: maximum };
}

function storedTrackers(token: string, { character, own, shared }: TokenDisplay): Tracker[] {
  const open = shared?.bars ?? [];
  const secret = own.bars.filter((bar) => !open.some(({ id }) => id === bar.id));
  const base = ({ id, colour }: Bar, visible: boolean) => ({
    uuid: trackerId(token, visible, id),
    visible,
    primaryColor: colour,
    secondaryColor: signed(character),
  });
  return [
    ...open.map((bar, rank) => ({ ...base(bar, true), ...figures(bar), draw: rank === 0 })),
    ...secret.map((bar) => ({ ...base(bar, false), ...BLANK, name: bar.label + UNKNOWN })),
  ];
}
