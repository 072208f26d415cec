import type { Spot } from "../../core/host";
import { Aiming } from "../../ui/state/aiming";
import { watch } from "./system";

/** Aiming as Foundry does it: one targets first, any number of tokens, and then acts. */
export class FoundryAiming extends Aiming {
  readonly #stopWatching = [
    watch(["targetToken"], () => this.#followTargets()),
    watch(["hoverToken"], () => this.#freeKeyboard()),
  ];
  #targets = "";
  #acting = false;

  override get hint(): string {
    return "foundry-aim";
  }

  override get queued(): string[] {
    const [first, ...others] = this.selectedTargets();
    const { aim } = this;
    return aim && !aim.many && first && aim.targets[0] === first ? others : [];
  }

  /** A click on the bare map releases no token in Foundry, and so only ever aims. */
  override pickGround(spot: Spot): void {
    if (this.armed) super.pickGround(spot);
  }

  /** Attacks the targeted tokens; with none, waits for one. */
  async attackTargets(actor: string): Promise<void> {
    if (this.#acting) return;
    this.select(actor);
    this.start();
    if (this.aim?.targets.length) await this.confirm(this.aim.targets);
  }

  /** An action that takes one target is done once to each, with the same options. */
  override async confirm(targets: readonly string[]): Promise<void> {
    const { actor, aim, queued, rolls } = this;
    if (!actor || !aim || !queued.length || targets[0] !== aim.targets[0])
      return super.confirm(targets);
    if (this.aimAreaInstead(targets[0])) return;
    const options = Object.entries(rolls.options.of(actor));
    this.cancel();
    this.#acting = true;
    for (const target of [...targets, ...queued]) {
      for (const [option, value] of options) rolls.options.choose(actor, option, value);
      if (!(await rolls.make(actor, aim.intent, [target]))) break;
    }
    this.#acting = false;
  }

  override close(): void {
    for (const stop of this.#stopWatching) stop();
  }

  /** Gives the keys back to Foundry: the focus is still on our button that started the aim. */
  #freeKeyboard(): void {
    const focused = document.activeElement as HTMLElement | null;
    if (this.aim && focused?.localName.startsWith("nb-")) focused.blur();
  }

  /** Proposes this user's targets. The hook also fires for other users'. */
  #followTargets(): void {
    const targets = this.board.selectedCharacters();
    if (`${targets}` === this.#targets) return;
    this.#targets = `${targets}`;
    this.propose(this.aim?.many ? targets : this.selectedTargets().slice(0, 1));
  }
}
