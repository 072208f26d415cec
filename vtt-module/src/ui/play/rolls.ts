import type { Throw } from "../../core/protocol/received";
import type { Attempt } from "../../core/protocol/sent";
import type { Play } from "../play";
import { fitting, formOf, type Intent, openOptions } from "./intent";

export type Faces = Record<string, number[]>;

export interface DiceQuestion {
  readonly throws: readonly Throw[];
  readonly targets: readonly string[];
  /** Null gives up the roll. */
  answer(faces: Faces | null): void;
}

/** Turns an intent into a roll, on the user's terms. */
export class Rolls {
  /** The real dice that a roll is waiting for. */
  question: DiceQuestion | null = null;

  constructor(private readonly play: Play) {}

  /** Exactly what `make` would send, so that the odds shown are those of the click. */
  attempt(actor: string, intent: Intent, targets: readonly string[] = []): Attempt {
    const form = formOf(this.play.sheets.get(actor), intent.action);
    // A targeted action shows all its options, so there a preset is only a starting point.
    const open = form?.targets === "none" ? openOptions(form, intent) : (form?.options ?? []);
    const options = { ...intent.preset, ...fitting(open, this.play.rollOptions.options(actor)) };
    return { actor, action: intent.action, targets: [...targets], options };
  }

  /** Resolves to whether it was done. */
  async make(actor: string, intent: Intent, targets: readonly string[] = []): Promise<boolean> {
    const { play } = this;
    const attempt = this.attempt(actor, intent, targets);
    const chosen = play.rollOptions.options(actor);
    if (play.client.status.state === "offline")
      play.notify(play.client.translator.t("ui-roll-waits"));
    // With nothing to wait for, the command leaves before the page is drawn again.
    const typed = play.rollOptions.realDice && play.client.table?.table.rights.type_dice;
    const dice = typed ? await this.#faces(attempt) : {};
    if (!dice) return false;
    const receipt = await play.send({
      type: "act",
      ...attempt,
      dice,
      secrecy: play.rollOptions.secrecy,
    });
    if (!receipt) return false;
    // What has been set while the roll was on its way is meant for the next.
    const spent = (option: string) => play.rollOptions.options(actor)[option] === chosen[option];
    play.rollOptions.forget(actor, Object.keys(attempt.options ?? {}).filter(spent));
    return true;
  }

  /** Asks the user for the faces of these dice. Null if they give up. */
  ask(throws: readonly Throw[], targets: readonly string[] = []): Promise<Faces | null> {
    this.question?.answer(null);
    return new Promise((resolve) => {
      const answer = (faces: Faces | null) => {
        this.question = null;
        this.play.changed.emit();
        resolve(faces);
      };
      this.question = { throws, targets, answer };
      this.play.changed.emit();
    });
  }

  async #faces(attempt: Attempt): Promise<Faces | null> {
    const answer = await this.play.send({ type: "get_previews", attempts: [attempt] });
    const preview = answer?.previews[0];
    if (!preview) return null;
    return preview.throws.length ? this.ask(preview.throws, attempt.targets) : {};
  }
}
