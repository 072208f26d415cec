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
  async attackTargets(actor: string, intent = this.attack): Promise<void> {
    this.select(actor);
    this.start(intent);
    if (this.aim?.targets.length) await this.confirm(this.aim.targets);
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
