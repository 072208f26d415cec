import type { Client } from "../../core/client";
import type { TokenSync } from "../../core/token-sync";
import { DoubleClickGuard } from "./double-click";
import type { Intent } from "./intent";
import type { Rolls } from "./rolls";

/** What started an aim: a click on the attacker, a button, or the turn order. */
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
}

/** What aiming needs to know of the tabletop. */
export type Board = Pick<TokenSync, "embedded" | "selectedCharacters" | "around">;

/** The state machine that decides what a click on a character does: who acts, with which action,
 * and on whom. It touches no DOM, and its state changes only through its methods. */
export class Aiming {
  #actor: string | null = null;
  #aim: Aim | null = null;
  #pointed: string | null = null;
  readonly #doubleClick = new DoubleClickGuard();

  constructor(
    protected readonly client: Client,
    protected readonly board: Board,
    protected readonly rolls: Rolls,
    private readonly changed: () => void,
  ) {}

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

  /** The game's attack, with no option chosen. */
  get attack(): Intent {
    return { action: this.client.game?.attack ?? "", preset: {} };
  }

  /** The key of the message that says how a target is chosen. */
  get hint(): string {
    return this.client.isGm ? "ui-next-target-gm" : "ui-next-target";
  }

  /** Further targets of an action that takes only one, on a host where several can be chosen. */
  get queued(): readonly string[] {
    return [];
  }

  /** Handles a click on a character, on the map or in a list; null is the bare map. */
  pick(id: string | null): void {
    if (this.#doubleClick.isSecondClick(id)) return;
    const aim = this.#aim;
    const character = this.client.character(id);
    if (!id || !aim || this.#selectsInstead(aim, id)) {
      // Where clicks are the tabletop's own, one on the bare map is no reason to stop aiming.
      if (!id && aim && this.board.embedded) return;
      this.select(id);
      const able = character?.mine && character.kind !== "template" && !character.down;
      if (able && !this.board.embedded) this.start(this.attack, "selection");
    } else if (aim.many) {
      this.#surround(id);
    } else if (aim.trigger === "turn" && !this.client.isGm && character?.kind === "pc") {
      this.propose([id]);
    } else {
      this.#doubleClick.start(id, this.confirm([id]));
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
    const selected = trigger === "turn" ? [] : this.selectedTargets();
    this.rolls.options.forget(actor, Object.keys(intent.preset));
    const targets = many ? selected : selected.slice(0, 1);
    this.#setAim({ intent, trigger, many, targets, centre: null });
  }

  /** Names the targets, without acting yet. */
  propose(targets: readonly string[]): void {
    this.#setAim(this.#aim && { ...this.#aim, targets });
  }

  /** Sets an area's radius, in metres, and finds its victims again. */
  resize(radius: number): void {
    this.rolls.options.set({ radius });
    if (this.#aim?.centre) this.#surround(this.#aim.centre);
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

  /** Does the aimed action to these targets. A player's attack then stays ready. */
  async confirm(targets: readonly string[]): Promise<void> {
    const [actor, aim] = [this.#actor, this.#aim];
    if (!actor || !aim) return;
    const ready = this.#isAttack(aim) && !this.board.embedded && !this.client.isGm;
    this.#setAim(ready ? { ...aim, intent: this.attack, trigger: "turn", targets } : null);
    const done = await this.rolls.make(actor, aim.intent, targets);
    // The victims of an area are not to be picked all over again after a refusal.
    if (!done && aim.many && this.#actor === actor && !this.#aim) this.#setAim(aim);
  }

  /** Follows the table: drops the characters who have left it, and gives a player their own. */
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
  }

  /** Releases whatever a subclass listens to. */
  close(): void {}

  /** The characters selected or targeted on the tabletop, the actor aside. */
  protected selectedTargets(): string[] {
    return this.board.selectedCharacters().filter((id) => id !== this.#actor);
  }

  #setAim(aim: Aim | null): void {
    this.#aim = aim;
    this.changed();
  }

  #surround(centre: string): void {
    const alive = (id: string) => id === centre || !this.client.character(id)?.dead;
    const targets = this.board.around(centre, this.rolls.options.radius).filter(alive);
    this.#setAim(this.#aim && { ...this.#aim, centre, targets });
  }

  #isAttack({ intent }: Aim): boolean {
    return intent.action === this.attack.action;
  }

  /** Whether a click selects although an attack is aimed: a click on the attacker, on a player's
   * other character, or by the GM on the attacker's own side when only the turn readied it. */
  #selectsInstead(aim: Aim, id: string): boolean {
    if (!this.#isAttack(aim)) return false;
    const { client } = this;
    const character = client.character(id);
    const ally = aim.trigger === "turn" && character?.kind === client.character(this.#actor)?.kind;
    return id === this.#actor || (client.isGm ? ally : !!character?.mine);
  }
}
