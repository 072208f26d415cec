import type { Client } from "../../core/client";
import { currentTurn } from "../../core/table";
import type { TokenSync } from "../../core/token-sync";
import { DoubleClickGuard } from "./double-click";
import type { Intent } from "./intent";
import type { Rolls } from "./rolls";

/** What started an aim. After a `selection`, a bare click still selects, and only a target's sight
 * attacks. A `button` or the `turn` arms the action: a bare click on a target then does it. */
export type Trigger = "selection" | "button" | "turn";

/** An action that is waiting for its targets. */
export interface Aim {
  readonly intent: Intent;
  readonly trigger: Trigger;
  /** The action covers an area, and takes any number of targets. */
  readonly many: boolean;
  /** Proposed, not yet confirmed: the last character pointed at, or an area's victims. */
  readonly targets: readonly string[];
  /** The character at the middle of an area. */
  readonly centre: string | null;
  /** The victims that the user has added (true) or removed (false), whatever the radius. */
  readonly exceptions: ReadonlyMap<string, boolean>;
}

/** What aiming needs to know of the tabletop. */
export type Board = Pick<TokenSync, "embedded" | "selectedCharacters" | "around">;

/** The state machine that decides what a click on a character does: who acts, with which action,
 * and on whom. It touches no DOM, and its state changes only through its methods. */
export class Aiming {
  #actor: string | null = null;
  #aim: Aim | null = null;
  #pointed: string | null = null;
  /** The round and turn last followed; null before the table has come. */
  #turn: string | null = null;
  /** The user has chosen an actor or an action since their last command. */
  #chosen = false;
  readonly #doubleClick = new DoubleClickGuard();

  constructor(
    protected readonly client: Client,
    protected readonly board: Board,
    protected readonly rolls: Rolls,
    private readonly changed: () => void,
  ) {
    client.commandSent.listen(() => {
      this.#chosen = false;
    });
  }

  /** The selected character, always one that this seat may act for. */
  get actor(): string | null {
    return this.#actor;
  }

  get aim(): Aim | null {
    return this.#aim;
  }

  /** The character under the pointer or the keyboard's focus. */
  get pointed(): string | null {
    return this.#pointed;
  }

  /** Whether a bare click can name a target. */
  get armed(): boolean {
    return this.#aim !== null && this.#aim.trigger !== "selection";
  }

  /** The game's attack, with no option chosen. */
  get attack(): Intent {
    return { action: this.client.game?.attack ?? "", preset: {} };
  }

  /** The key of the message that says how a target is chosen. */
  get hint(): string {
    if (!this.armed) return "ui-next-sight";
    return this.client.isGm ? "ui-next-target-gm" : "ui-next-target";
  }

  /** Further targets of an action that takes only one, on a host where several can be chosen. */
  get queued(): readonly string[] {
    return [];
  }

  /** Whether this character shows a sight, a click on which attacks it. */
  hasSight(id: string): boolean {
    return this.#aim !== null && this.#isAttack(this.#aim) && id !== this.#actor;
  }

  /** Whether a bare click on this character makes it a target. It never does for the attacker, for
   * a player's other character, or for the attacker's own side when only the turn armed it. */
  isClickTarget(id: string): boolean {
    const [aim, client] = [this.#aim, this.client];
    if (!aim || !this.armed) return false;
    if (!this.#isAttack(aim)) return true;
    const character = client.character(id);
    const ally = character?.kind === client.character(this.#actor)?.kind;
    if (id === this.#actor || (ally && aim.trigger === "turn")) return false;
    return client.isGm || !character?.mine;
  }

  /** Handles a click on a character, on the map or in a list; null is the bare map. */
  pick(id: string | null): void {
    if (this.#doubleClick.isSecondClick(id, this.client.status.state === "online")) return;
    if (id && this.isClickTarget(id)) {
      if (this.#aim?.many) this.#surround(id, new Map());
      else this.#doubleClick.start(id, this.confirm([id]));
    } else if (id && this.hasSight(id) && !this.client.character(id)?.mine) {
      this.propose([id]);
    } else if (id || !this.#aim || !this.board.embedded) {
      // Where clicks are the tabletop's own, one on the bare map is no reason to stop aiming.
      this.select(id);
      if (this.#canAttack(id) && !this.board.embedded) this.start(this.attack, "selection");
    }
  }

  /** Notes that the pointer or the focus came to a character, or left it. The character becomes
   * the proposed target, whose odds stay on show while the pointer goes to the options. */
  point(id: string | null): void {
    this.#pointed = id;
    const aim = this.#aim;
    if (id && aim && !aim.many && !(id === this.#actor && this.#isAttack(aim))) this.propose([id]);
    else this.changed();
  }

  /** Makes a character the actor. It never attacks. */
  select(id: string | null): void {
    this.#chosen = id !== null;
    if (id !== this.#actor) this.cancel();
    if (this.client.character(id)?.mine) this.#actor = id;
    else if (this.client.isGm) this.#actor = null;
    this.#setAim(null);
  }

  /** Starts aiming one of the actor's actions, at the characters selected on the tabletop. */
  start(intent = this.attack, trigger: Trigger = "button"): void {
    const actor = this.#actor;
    if (!actor) return;
    const many = this.rolls.formOf(actor, intent)?.targets === "many";
    const selected = trigger === "button" ? this.selectedTargets() : [];
    this.#chosen = true;
    this.rolls.options.forget(actor, Object.keys(intent.preset));
    const targets = many ? selected : selected.slice(0, 1);
    this.#setAim({ intent, trigger, many, targets, centre: null, exceptions: new Map() });
  }

  /** Names the targets, without acting yet. */
  propose(targets: readonly string[]): void {
    const aim = this.#aim;
    if (!aim) return;
    const exceptions = new Map(aim.exceptions);
    for (const id of aim.many ? [...aim.targets, ...targets] : []) {
      if (aim.targets.includes(id) !== targets.includes(id))
        exceptions.set(id, targets.includes(id));
    }
    this.#setAim({ ...aim, targets, exceptions });
  }

  /** Sets an area's radius, in metres, and finds its victims again. */
  resize(radius: number): void {
    this.rolls.options.set({ radius });
    if (this.#aim?.centre) this.#surround(this.#aim.centre, this.#aim.exceptions);
  }

  /** Stops aiming, and keeps the options that were set. */
  stop(): void {
    this.#setAim(null);
  }

  /** Stops aiming, and forgets the options that were set. */
  cancel(): void {
    if (this.#actor && this.#aim) this.rolls.forgetOptions(this.#actor, this.#aim.intent);
    this.stop();
  }

  /** Does the aimed action to these targets. A player's sights then stay on show. */
  async confirm(targets: readonly string[]): Promise<void> {
    const [actor, aim] = [this.#actor, this.#aim];
    if (!actor || !aim || this.aimAreaInstead(targets[0])) return;
    const ready = this.#isAttack(aim) && !this.board.embedded && !this.client.isGm;
    this.#setAim(ready ? { ...aim, intent: this.attack, trigger: "selection", targets } : null);
    if (await this.rolls.make(actor, aim.intent, targets)) return;
    // After a refusal, an area keeps its victims. Other options would linger out of sight.
    if (aim.many && this.#actor === actor && !this.#aim) this.#setAim(aim);
    else this.rolls.forgetOptions(actor, aim.intent);
  }

  /** Follows the options: choosing a weapon that covers an area aims that area. */
  optionsChanged(): void {
    this.aimAreaInstead();
  }

  /** Follows the table: drops the characters who have left it, gives a player their own, and
   * follows the turn. */
  tableChanged(): void {
    const { client } = this;
    if (!client.character(this.#actor)?.mine) {
      const all = client.isGm ? [] : [...(client.table?.characters.values() ?? [])];
      const own = all.filter(({ mine }) => mine);
      this.#actor = (own.find(({ dead }) => !dead) ?? own[0])?.id ?? null;
      this.#aim = null;
    }
    const targets = this.#aim?.targets.filter((id) => client.character(id));
    if (targets && targets.length !== this.#aim?.targets.length) this.propose(targets);
    this.#followTurn();
  }

  /** Releases whatever a subclass listens to. */
  close(): void {}

  /** The characters selected or targeted on the tabletop, the actor aside. */
  protected selectedTargets(): string[] {
    return this.board.selectedCharacters().filter((id) => id !== this.#actor);
  }

  /** Turns an attack with an explosive into the action that throws it, around `centre`. Without a
   * centre, one that is merely in hand is left alone, so that another weapon can be chosen. */
  protected aimAreaInstead(centre?: string): boolean {
    const [actor, aim] = [this.#actor, this.#aim];
    if (!actor || !aim || !this.#isAttack(aim)) return false;
    const area = this.rolls.areaFor(actor, aim.intent, { defaults: centre !== undefined });
    if (!area) return false;
    this.start({ action: area.action, preset: {} });
    this.rolls.options.forget(actor, [area.from]);
    this.rolls.options.choose(actor, area.to, area.value);
    if (centre) this.#surround(centre, new Map());
    return true;
  }

  #setAim(aim: Aim | null): void {
    this.#aim = aim;
    this.changed();
  }

  #surround(centre: string, exceptions: Aim["exceptions"]): void {
    const alive = (id: string) => id === centre || !this.client.character(id)?.dead;
    const within = this.board.around(centre, this.rolls.options.radius).filter(alive);
    const targets = [...new Set([...within, ...exceptions.keys()])].filter(
      (id) => exceptions.get(id) !== false,
    );
    this.#setAim(this.#aim && { ...this.#aim, centre, targets, exceptions });
  }

  #isAttack({ intent }: Aim): boolean {
    return intent.action === this.attack.action;
  }

  #canAttack(id: string | null): boolean {
    const character = this.client.character(id);
    return !!character?.mine && character.kind !== "template" && !character.down;
  }

  /** When the turn changes, readies the new fighter if this seat plays it, and disarms the last. */
  #followTurn(): void {
    const { table, isGm, commandUnderWay } = this.client;
    const [before, now] = [this.#turn, table && `${table.fight?.round} ${table.fight?.current}`];
    this.#turn = now ?? before;
    if (!table || now === before || (isGm && (before === null || this.board.embedded))) return;
    if (this.#aim?.trigger === "turn") this.cancel();
    if (this.#chosen && (isGm || this.armed)) return;
    const fighter = currentTurn(table)?.fighter.id ?? null;
    if (fighter && this.#canAttack(fighter) && !this.#hasPlayerOnline(fighter)) {
      this.select(fighter);
      // Nobody else's doing arms the GM's next click, and a page never opens armed.
      const arms = isGm ? commandUnderWay : before !== null;
      if (!this.board.embedded) this.start(this.attack, arms ? "turn" : "selection");
    } else if (isGm && fighter) {
      this.select(null);
    }
    this.#chosen = false;
  }

  /** Whether the GM leaves this character to a player who is connected. */
  #hasPlayerOnline(character: string): boolean {
    const { table, presence, isGm } = this.client;
    return (isGm ? (table?.seats ?? []) : []).some(
      ({ id, role, characters }) =>
        role === "player" && characters.includes(character) && presence?.online.includes(id),
    );
  }
}
