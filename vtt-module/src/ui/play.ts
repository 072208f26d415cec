import type { Client } from "../core/client";
import type { Reply, Request } from "../core/messages";
import type { CharacterView } from "../core/protocol/received";
import { Signal } from "../core/signal";
import type { TokenSync } from "../core/token-sync";
import { Aim } from "./play/aim";
import { DoubleClickGuard } from "./play/double-click";
import { Draft } from "./play/draft";
import { Drafts } from "./play/drafts";
import { History } from "./play/history";
import { formOf, type Intent } from "./play/intent";
import { listenToKeys } from "./play/keys";
import { RollOptions } from "./play/roll-options";
import { Rolls } from "./play/rolls";
import { Sheets } from "./play/sheets";
import { Toasts } from "./play/toasts";

export interface OpenSheet {
  readonly character: string;
  readonly editing: boolean;
}

/** What this user is doing at the table: who acts, what the next click means, which sheet is open. */
export class Play {
  /** This, or anything that the client holds, has changed. */
  readonly changed = new Signal();
  readonly toasts = new Toasts(() => this.changed.emit());
  readonly rollOptions = new RollOptions(() => this.changed.emit());
  readonly rolls = new Rolls(this);
  readonly history = new History(this);
  readonly drafts = new Drafts();
  readonly sheets: Sheets;
  readonly clickToAttack: boolean;

  /** The selected character, always one that this seat may act for. */
  actor: string | null = null;
  /** What the actor is about to do to the next character picked. */
  aimed: Aim | null = null;
  pointed: string | null = null;
  /** A new object each time that a sheet is asked for. */
  sheet: OpenSheet | null = null;

  readonly #stop: (() => void)[];
  readonly #doubleClick = new DoubleClickGuard();

  constructor(
    readonly client: Client,
    readonly tokenSync: TokenSync | null,
    { clickToAttack = true } = {},
  ) {
    this.clickToAttack = clickToAttack;
    this.sheets = new Sheets(client, () => this.changed.emit());
    this.#stop = [
      client.received.listen((message) => this.sheets.receive(message)),
      client.changed.listen(() => this.#settle()),
      listenToKeys(this),
      () => this.drafts.close(),
    ];
    this.#settle();
    if (!tokenSync) return;
    this.#stop.push(
      tokenSync.picked.listen((character) => this.pick(character)),
      tokenSync.pointed.listen((character) => this.point(character)),
      tokenSync.failed.listen((error) => this.report(error)),
    );
  }

  /** The next character picked is a target. */
  get aiming(): boolean {
    return this.aimed !== null;
  }

  /** The key of the message that says how a target is chosen. */
  get aimHint(): string {
    return this.client.isGm ? "ui-next-target-gm" : "ui-next-target";
  }

  /** Further targets of an action that takes only one, on a host where several can be chosen. */
  get queued(): readonly string[] {
    return [];
  }

  /** The page is another tabletop's, and so are its keys. */
  get embedded(): boolean {
    return this.tokenSync?.host.shared ?? true;
  }

  get attackIntent(): Intent {
    return { action: this.client.game?.attack ?? "", preset: {} };
  }

  character(id: string | null | undefined): CharacterView | undefined {
    return id ? this.client.table?.characters.get(id) : undefined;
  }

  /** A click on a character, on the map or in a list: the target if `aiming`, else the new actor. */
  pick(character: string | null): void {
    if (this.#doubleClick.of(character)) return;
    const { aimed } = this;
    if (!character || !aimed || this.#wouldRatherSelect(aimed, character)) {
      // Where clicks are the tabletop's own, one on the bare map is no reason to stop aiming.
      if (!character && aimed && !this.clickToAttack) return;
      this.select(character);
      const chosen = this.character(character);
      if (this.clickToAttack && chosen?.mine && chosen.kind !== "template" && !chosen.down)
        this.aim();
    } else if (aimed.many) {
      aimed.surround(character, this.rollOptions.radius, this.tokenSync);
      this.changed.emit();
    } else if (aimed.standing && !this.client.isGm && this.character(character)?.kind === "pc") {
      // A click on a friend, long after the last attack, waits for the button.
      this.propose([character]);
    } else {
      this.#doubleClick.expect(character, this.strike([character]));
    }
  }

  /** The pointer or the focus came to a character, or left it. If `aiming`, its odds are shown,
   * and stay while the pointer goes to the options. */
  point(character: string | null): void {
    this.pointed = character;
    const { aimed } = this;
    if (character && aimed && !aimed.many && !(character === this.actor && this.#attacking(aimed)))
      aimed.targets = [character];
    this.changed.emit();
  }

  /** Makes this character the actor, and never attacks. */
  select(character: string | null): void {
    if (character !== this.actor) this.cancel();
    if (this.character(character)?.mine) this.actor = character;
    else if (this.client.isGm) this.actor = null;
    this.aimed = null;
    this.changed.emit();
  }

  /** The next character picked is the target of this action; by default, of an attack. */
  aim(intent: Intent = this.attackIntent): void {
    const { actor } = this;
    if (!actor) return;
    const many = formOf(this.sheets.get(actor), intent.action)?.targets === "many";
    const selected = this.tokenSync?.selectedCharacters().filter((id) => id !== actor) ?? [];
    this.aimed = new Aim(intent, many);
    this.rollOptions.forget(actor, Object.keys(intent.preset));
    this.propose(many ? selected : selected.slice(0, 1));
  }

  /** Names the targets without striking yet. */
  propose(targets: readonly string[]): void {
    if (this.aimed) this.aimed.targets = targets;
    this.changed.emit();
  }

  /** Gives up the action being aimed, and the options that were set for it. */
  cancel(): void {
    const { actor, aimed } = this;
    if (actor && aimed)
      this.rollOptions.forget(
        actor,
        Object.keys(this.rolls.attempt(actor, aimed.intent).options ?? {}),
      );
    this.aimed = null;
    this.changed.emit();
  }

  /** Does what is aimed, to these targets. */
  async strike(targets: readonly string[]): Promise<void> {
    const { actor, aimed } = this;
    if (!actor || !aimed) return;
    const ready = this.#attacking(aimed) && this.clickToAttack && !this.client.isGm;
    const next = ready ? new Aim(this.attackIntent, false, true) : null;
    this.aimed = next;
    this.propose(targets);
    if (await this.rolls.make(actor, aimed.intent, targets)) return;
    // Refused or given up: the victims of an area are not to be picked all over again.
    if (aimed.many && this.actor === actor && this.aimed === next) this.aimed = aimed;
    this.changed.emit();
  }

  /** Attacks at once; several targets, one after the other. */
  async attack(actor: string, targets: readonly string[]): Promise<void> {
    this.select(actor);
    for (const target of targets) {
      if (!(await this.rolls.make(actor, this.attackIntent, [target]))) return;
    }
  }

  openSheet(character: string | null, { editing = false } = {}): void {
    this.sheet = character ? { character, editing } : null;
    // Someone who turns to a sheet no longer expects their next click to be an attack.
    if (character) this.aimed = null;
    if (character && editing) this.edit(character);
    this.changed.emit();
  }

  /** Puts a character's sheet in edit mode, wherever it is shown. */
  edit(character: string, draft = new Draft()): void {
    if (!this.drafts.has(character)) this.drafts.set(character, draft);
    this.changed.emit();
  }

  /** A refusal is shown, and gives null. */
  async send<Sent extends Request>(request: Sent): Promise<Reply<Sent> | null> {
    try {
      return await this.client.request(request);
    } catch (error) {
      this.report(error);
      return null;
    }
  }

  report(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    this.toasts.show({ kind: "error", message });
  }

  notify(message: string): void {
    this.toasts.show({ kind: "notice", message });
  }

  close(): void {
    for (const stop of this.#stop) stop();
  }

  #attacking({ intent }: Aim): boolean {
    return intent.action === this.attackIntent.action;
  }

  /** Nobody attacks themselves by a mere click, nor a player their other character, nor the GM
   * the attacker's own side with an attack that was only left ready. */
  #wouldRatherSelect(aimed: Aim, id: string): boolean {
    if (!this.#attacking(aimed)) return false;
    const character = this.character(id);
    const ally = aimed.standing && character?.kind === this.character(this.actor)?.kind;
    return id === this.actor || (this.client.isGm ? ally : !!character?.mine);
  }

  /** Lets go of characters who have left, and gives a player their own. */
  #settle(): void {
    const { table, isGm } = this.client;
    const unfinished = this.drafts.restore(this.client);
    if (unfinished) this.sheet = { character: unfinished, editing: true };
    if (!this.character(this.actor)?.mine) {
      const own = isGm ? [] : [...(table?.characters.values() ?? [])].filter(({ mine }) => mine);
      this.actor = (own.find(({ dead }) => !dead) ?? own[0])?.id ?? null;
      this.aimed = null;
    }
    if (this.aimed) this.aimed.targets = this.aimed.targets.filter((id) => this.character(id));
    if (this.sheet && !this.character(this.sheet.character)?.mine) this.sheet = null;
    this.changed.emit();
  }
}
