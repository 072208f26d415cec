import type { Secrecy } from "../../core/protocol/received";
import type { Values } from "./field";

/** What the user has set for the next roll. Options, the secrecy and the reason serve once. */
export class RollOptions {
  /** Who sees the roll. Null leaves it to each action. */
  secrecy: Secrecy | null = null;
  /** The user rolls real dice, and is asked for their faces before each roll. */
  realDice = false;
  /** An area's radius, in metres. */
  radius = 5;
  /** The reason for the next roll. */
  label = "";
  /** The options that are seldom needed are on show. */
  unfolded = false;

  readonly #options = new Map<string, Values>();

  constructor(private readonly changed: () => void) {}

  /** The options that the user has changed for this character. */
  of(character: string): Values {
    return this.#options.get(character) ?? {};
  }

  /** Sets an option. Undefined gives it back its default. */
  choose(character: string, option: string, value: unknown): void {
    const { [option]: _, ...others } = this.of(character);
    this.#options.set(character, value === undefined ? others : { ...others, [option]: value });
    this.changed();
  }

  forget(character: string, options: readonly string[]): void {
    for (const option of options) {
      if (option in this.of(character)) this.choose(character, option, undefined);
    }
  }

  /** Clears the reason and the secrecy that a roll has carried, unless others have been set since. */
  spend({ label, secrecy }: { label?: string; secrecy?: Secrecy | null }): void {
    if (label && label === this.label) this.set({ label: "" });
    if (secrecy && secrecy === this.secrecy) this.set({ secrecy: null });
  }

  set(
    rollOptions: Partial<
      Pick<RollOptions, "secrecy" | "realDice" | "radius" | "label" | "unfolded">
    >,
  ): void {
    Object.assign(this, rollOptions);
    this.changed();
  }
}
