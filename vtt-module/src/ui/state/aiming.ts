import type { Board } from "../../core/board";
import type { Client } from "../../core/client";
import type { Circle, Spot } from "../../core/host";
import type { Area, Attempt } from "../../core/protocol/sent";
import { currentTurn } from "../../core/table";
import { DoubleClickGuard } from "./double-click";
import type { Intent } from "./intent";
import type { Rolls } from "./rolls";

/** What started an aim. After a `selection` or the `turn`, a bare click still selects, and only a
 * target's crosshair attacks. A `button` arms the action: a bare click on a token then does it. */
export type Trigger = "selection" | "button" | "turn";

/** An action that is waiting for its targets. */
export interface Aim {
  readonly intent: Intent;
  readonly trigger: Trigger;
  /** The action covers an area, and takes any number of targets. */
  readonly many: boolean;
  /** Proposed, not yet confirmed: the last character pointed at, or an area's victims. */
  readonly targets: readonly string[];
  /** The character or the spot at the middle of an area. */
  readonly centre: string | Spot | null;
  /** The victims that the user has added (true) or removed (false), whatever the radius. */
  readonly exceptions: ReadonlyMap<string, boolean>;
}

/** The state machine that decides what a click on a character does: who acts, with which action,
 * and on whom. It touches no DOM, and its state changes only through its methods. It takes only
 * the clicks that any tabletop can spare; a host's subclass adds that tabletop's own ways. */
export class Aiming {
  #actor: string | null = null;
  /** The characters that the GM has selected together. Empty unless they make a `group`. */
  #selection: readonly string[] = [];
  #aim: Aim | null = null;
  #pointed: string | null = null;
  /** The round and turn last followed; null before the table has come. */
  #turn: string | null = null;
  /** The user has chosen an actor or an action since their last command. */
  #chosen = false;
  #picks = 0;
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

  /** How many times the user has selected by a click, be it the actor again. */
  get picks(): number {
    return this.#picks;
  }

  /** Those who act together, the actor first; empty if the actor is alone. Their attack is always
   * being aimed, and takes the actor's options. */
  get group(): readonly string[] {
    return this.#actorsAmong(this.#selection);
  }

  /** The circle of the area being aimed, once it has a centre on the map. */
  get circle(): Circle | null {
    const centre = this.#aim?.centre;
    return centre ? this.board.circle(centre, this.rolls.options.radius) : null;
  }

  /** The same circle for the bridge, which adds the victims whom this seat cannot see. */
  get area(): Area | null {
    const { circle } = this;
    return circle && this.board.areaOf(circle);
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
    return this.#aim?.trigger === "button";
  }

  /** Whether some of the action's options are the target's, who is therefore named first. */
  get choosesForTarget(): boolean {
    const form = this.#actor && this.#aim && this.rolls.formOf(this.#actor, this.#aim.intent);
    return !!form && Object.keys(form.target_choices ?? {}).length > 0;
  }

  /** The game's attack, with no option chosen. */
  get attack(): Intent {
    return { action: this.client.game?.attack ?? "", preset: {} };
  }

  /** The key of the message that says how a target is chosen. */
  get hint(): string {
    if (!this.armed) return "ui-next-crosshair";
    return this.choosesForTarget ? "ui-next-opponent" : "ui-next-target";
  }

  /** Further targets of an action that takes only one, on a host where several can be chosen. */
  get queued(): readonly string[] {
    return [];
  }

  /** Whether this character is the actor, or acts with it. */
  isActing(id: string): boolean {
    return id === this.#actor || (this.#selection.includes(id) && this.group.includes(id));
  }

  /** Whether this character shows a crosshair, a click on which attacks it. */
  hasCrosshair(id: string): boolean {
    return this.#aim !== null && this.#isAttack(this.#aim) && !this.isActing(id);
  }

  /** Whether a bare click on this character makes it a target. It never does for the attacker, or
   * for a player's other character. */
  isClickTarget(id: string): boolean {
    const [aim, client] = [this.#aim, this.client];
    if (!aim || !this.armed) return false;
    if (!this.#isAttack(aim)) return true;
    return !this.isActing(id) && (client.isGm || !client.character(id)?.mine);
  }

  /** Whether a bare click on this character's token rolls the dice. */
  rollsOnClick(id: string): boolean {
    return this.isClickTarget(id) && !this.#aim?.many && !this.choosesForTarget;
  }

  /** Handles a click on a character's token; null is the bare map. */
  pick(id: string | null): void {
    if (this.#doubleClick.isSecondClick(id, this.client.status.state === "online")) return;
    if (id && this.rollsOnClick(id)) this.#doubleClick.start(id, this.confirm([id]));
    else this.look(id);
  }

  /** Handles a click that rolls nothing, such as any on a name: it proposes a target, or selects. */
  look(id: string | null): void {
    if (id && this.isClickTarget(id)) {
      if (this.#aim?.many) this.#surround(id, new Map());
      else this.propose([id]);
    } else if (id && this.hasCrosshair(id) && !this.client.character(id)?.mine) {
      this.propose([id]);
    } else {
      this.#picks += 1;
      this.selectByClick(id);
    }
  }

  /** Handles characters that were selected together on the map. It never attacks. */
  pickAll(ids: readonly string[]): void {
    if (this.#aim?.many) this.propose(ids);
    else if (this.client.isGm) this.#gather(ids, "selection");
  }

  /** Handles a click on the bare map, which is where an area is centred if one is being aimed. */
  pickGround(spot: Spot): void {
    if (this.#aim?.many) this.#surround(spot, new Map());
    else if (!(this.armed && this.aimAreaInstead(spot))) this.pick(null);
  }

  /** Handles a shift-click: adds these characters to an area's victims or else to the GM's
   * selection, or takes them out if they are all in it. It never attacks. */
  toggle(ids: readonly string[]): void {
    const toggled = (now: readonly string[]) =>
      ids.every((id) => now.includes(id))
        ? now.filter((id) => !ids.includes(id))
        : [...new Set([...now, ...ids])];
    const alone = this.#actor ? [this.#actor] : [];
    if (this.#aim?.many) this.propose(toggled(this.#aim.targets));
    else if (!this.client.isGm) this.select(ids[0] ?? null);
    else this.selectAll(toggled(this.#selection.length ? this.#selection : alone));
  }

  /** Selects several characters and their tokens, and readies their attack. */
  selectAll(ids: readonly string[], trigger: Trigger = "selection"): void {
    this.#gather(ids, trigger);
    this.board.select(ids);
  }

  /** Notes that the pointer or the focus came to a character, or left it. The character becomes
   * the proposed target, whose odds stay on show while the pointer goes to the options. */
  point(id: string | null): void {
    this.#pointed = id;
    const aim = this.#aim;
    // A group keeps its own choice of targets, whatever the pointer crosses on its way to the button.
    const follows = aim && !aim.many && !this.#selection.length && !this.choosesForTarget;
    if (id && follows && !(id === this.#actor && this.#isAttack(aim))) this.propose([id]);
    else this.changed();
  }

  /** Makes a character the actor. It never attacks. */
  select(id: string | null): void {
    const grouped = this.#selection.length > 0;
    this.#selection = [];
    this.#chosen = id !== null;
    if (id !== this.#actor || grouped) this.cancel();
    if (this.client.character(id)?.mine) this.#actor = id;
    else if (this.client.isGm) this.#actor = null;
    this.#setAim(null);
    if (grouped) this.board.select(id ? [id] : []);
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
    if (this.#selection.length) this.board.select(this.#actor ? [this.#actor] : []);
    this.#setAim(null);
  }

  /** Stops aiming, and forgets the options that were set. */
  cancel(): void {
    if (this.#actor && this.#aim) this.rolls.forgetOptions(this.#actor, this.#aim.intent);
    this.stop();
  }

  /** The group's attacks on a target, or else each on its nearest foe. */
  attacksOn(target: string | undefined): Attempt[] {
    const options = this.rolls.options.of(this.#actor ?? "");
    return this.group.map((actor) => ({
      ...this.rolls.attempt(actor, this.attack, target ? [target] : [], options),
      nearest_foe: !target,
    }));
  }

  /** Does the aimed action to these targets, as one act. A group's crosshairs then stay on show. */
  async confirm(targets: readonly string[]): Promise<void> {
    const { actor, aim } = this;
    const together = this.#selection.length > 0;
    if (!actor || !aim || this.aimAreaInstead(targets[0])) return;
    const attempts = together ? this.attacksOn(targets[0]) : this.#attemptsOn(actor, aim, targets);
    if (together) {
      this.selectAll(this.#selection);
      // The next turn is to take over from this group.
      this.#chosen = false;
    } else {
      this.#setAim(this.#isAttack(aim) ? this.aimAfterAttack({ ...aim, targets }) : null);
    }
    if ((await this.rolls.act(attempts)) || together) return;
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
    const { client, group } = this;
    if (group.length > 1) this.#actor = group[0] ?? null;
    else if (this.#selection.length) this.select(group[0] ?? null);
    if (!client.character(this.#actor)?.mine) {
      const all = client.isGm ? [] : [...(client.table?.characters.values() ?? [])];
      const own = all.filter(({ mine }) => mine);
      this.#actor = (own.find(({ dead }) => !dead) ?? own[0])?.id ?? null;
      this.#aim = null;
    }
    const targets = this.#aim?.targets.filter((id) => client.character(id));
    if (targets && targets.length !== this.#aim?.targets.length) this.propose(targets);
    this.#followTurn();
    this.board.host.showArea?.(this.circle);
  }

  /** Releases whatever a subclass listens to. */
  close(): void {}

  /** Whether a new turn selects those who play it. A GM keeps the tabletop's own selection. */
  protected get followsTurn(): boolean {
    return !this.client.isGm;
  }

  /** Handles a click that names no target. One on the bare map does not stop an aim. */
  protected selectByClick(id: string | null): void {
    if (id || !this.#aim) this.select(id);
  }

  /** Whether selecting these actors starts aiming their attack. */
  protected startsAttack(actors: readonly string[], trigger: Trigger): boolean {
    return actors.length > 1 || trigger === "button";
  }

  /** The aim that follows an attack that has just been made. */
  protected aimAfterAttack(_made: Aim): Aim | null {
    return null;
  }

  protected canAttack(id: string | null): boolean {
    const character = this.client.character(id);
    return !!character?.mine && character.kind !== "template" && !character.down;
  }

  /** The characters selected or targeted on the tabletop, the actor aside. */
  protected selectedTargets(): string[] {
    return this.board.selectedCharacters().filter((id) => !this.isActing(id));
  }

  /** Turns an attack with an explosive into the action that throws it, around `centre`. Without a
   * centre, one that is merely in hand is left alone, so that another weapon can be chosen. */
  protected aimAreaInstead(centre?: string | Spot): boolean {
    const [actor, aim] = [this.#actor, this.#aim];
    if (!actor || !aim || !this.#isAttack(aim) || this.#selection.length) return false;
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
    if (!aim || !this.#isAttack(aim)) this.#selection = [];
    this.board.host.showArea?.(this.circle);
    this.changed();
  }

  /** Those of a selection who would act: the standing, and of two sides the NPCs. */
  #actorsAmong(ids: readonly string[]): string[] {
    const able = ids.filter((id) => this.canAttack(id) && !this.client.character(id)?.archived);
    const npcs = able.filter((id) => this.client.character(id)?.kind === "npc");
    return npcs.length ? npcs : able;
  }

  #gather(ids: readonly string[], trigger: Trigger): void {
    const actors = this.#actorsAmong(ids);
    this.#selection = [];
    this.select(actors[0] ?? ids[0] ?? null);
    if (actors.length > 1) this.#selection = ids;
    if (actors.length && this.startsAttack(actors, trigger)) this.start(this.attack, trigger);
  }

  /** The actor's attempt on these targets, then the same on each that is queued behind them. */
  #attemptsOn(actor: string, aim: Aim, targets: readonly string[]): Attempt[] {
    const queued = targets[0] === aim.targets[0] ? this.queued : [];
    return [targets, ...queued.map((id) => [id])].map((each) => ({
      ...this.rolls.attempt(actor, aim.intent, each),
      area: this.area,
    }));
  }

  #surround(centre: string | Spot, exceptions: Aim["exceptions"]): void {
    const alive = (id: string) => id === centre || !this.client.character(id)?.dead;
    const circle = this.board.circle(centre, this.rolls.options.radius);
    const alone = typeof centre === "string" ? [centre] : [];
    const within = (circle ? this.board.within(circle) : alone).filter(alive);
    const targets = [...new Set([...within, ...exceptions.keys()])].filter(
      (id) => exceptions.get(id) !== false,
    );
    this.#setAim(this.#aim && { ...this.#aim, centre, targets, exceptions });
  }

  #isAttack({ intent }: Aim): boolean {
    return intent.action === this.attack.action;
  }

  /** When the turn changes, readies the new fighters if this seat plays them, and releases the last. */
  #followTurn(): void {
    const { table, isGm } = this.client;
    const [before, now] = [this.#turn, table && `${table.fight?.round} ${table.fight?.current}`];
    this.#turn = now ?? before;
    if (!table || now === before || !this.followsTurn || (isGm && before === null)) return;
    if (this.#aim?.trigger === "turn") this.cancel();
    if (this.#chosen && (isGm || this.armed)) return;
    const turn = currentTurn(table);
    const fighters = turn?.fighters ?? [];
    const ready = fighters.filter((id) => this.canAttack(id) && !this.#hasPlayerOnline(id));
    if (ready.length) {
      this.select(ready[0] ?? null);
      this.#gather(isGm ? ready : ready.slice(0, 1), "turn");
      if (this.#selection.length) this.board.select(ready);
    } else if (isGm && turn) {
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
