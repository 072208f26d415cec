import type { Secrecy } from "../../core/protocol/received";
import type { Values } from "../fields/field";

/** What the user has set for the next roll. Options serve once; the rest stays. */
export class RollOptions {
  /** Who sees the roll. Null leaves it to each action. */
  secrecy: Secrecy | null = null;
  /** The user rolls real dice, and is asked for their faces before each roll. */
  realDice = false;
  /** An area's radius, in metres. */
  radius = 5;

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
    for (const option of options) this.choose(character, option, undefined);
  }

  set(rollOptions: Partial<Pick<RollOptions, "secrecy" | "realDice" | "radius">>): void {
    Object.assign(this, rollOptions);
    this.changed();
  }
}
