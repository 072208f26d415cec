import type { Client } from "../../core/client";
import type { TokenSync } from "../../core/token-sync";
import { Play } from "../../ui";
import { watch } from "./system";

/** In Foundry one targets first, any number of tokens, and then acts. */
export class FoundryPlay extends Play {
  readonly #stopWatching = [
    watch(["targetToken"], () => this.#followTargets()),
    watch(["hoverToken"], () => this.#freeKeyboard()),
  ];
  #targets = "";
  #striking = false;

  constructor(client: Client, tokenSync: TokenSync) {
    super(client, tokenSync, { clickToAttack: false });
  }

  override get aimHint(): string {
    return "foundry-aim";
  }

  /** The other targeted characters, when an action that takes one target is aimed at the first. */
  override get queued(): string[] {
    const [first, ...others] = this.#targeted();
    const { aimed } = this;
    return aimed && !aimed.many && first && aimed.targets[0] === first ? others : [];
  }

  /** Attacks the targeted tokens; with none, waits for one. */
  async attackTargets(actor: string): Promise<void> {
    if (this.#striking) return;
    this.select(actor);
    this.aim();
    if (this.aimed?.targets.length) await this.strike(this.aimed.targets);
  }

  /** An action that takes one target is done once to each, with the same options. */
  override async strike(targets: readonly string[]): Promise<void> {
    const { actor, aimed, queued } = this;
    if (!actor || !aimed || !queued.length || targets[0] !== aimed.targets[0])
      return super.strike(targets);
    const options = Object.entries(this.rollOptions.options(actor));
    this.cancel();
    this.#striking = true;
    for (const target of [...targets, ...queued]) {
      for (const [option, value] of options) this.rollOptions.choose(actor, option, value);
      if (!(await this.rolls.make(actor, aimed.intent, [target]))) break;
    }
    this.#striking = false;
  }

  override close(): void {
    super.close();
    for (const stop of this.#stopWatching) stop();
  }

  /** Our elements keep keys from Foundry, and the focus is still on the button that aimed. */
  #freeKeyboard(): void {
    const focused = document.activeElement as HTMLElement | null;
    if (this.aiming && focused?.localName.startsWith("nb-")) focused.blur();
  }

  #targeted(): string[] {
    return this.tokenSync?.selectedCharacters().filter((id) => id !== this.actor) ?? [];
  }

  /** The hook also tells of other users' targets. */
  #followTargets(): void {
    const targets = this.tokenSync?.selectedCharacters() ?? [];
    if (`${targets}` === this.#targets) return;
    this.#targets = `${targets}`;
    this.propose(this.aimed?.many ? targets : this.#targeted().slice(0, 1));
  }
}
