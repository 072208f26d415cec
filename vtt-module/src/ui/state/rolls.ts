import type { Client } from "../../core/client";
import type { ActionForm, Throw } from "../../core/protocol/received";
import type { Area, Attempt, JointAct } from "../../core/protocol/sent";
import type { SimpleField } from "./field";
import { fitting, formOf, type Intent, openOptions } from "./intent";
import type { RollOptions } from "./roll-options";
import type { Sender } from "./sender";
import type { Sheets } from "./sheets";

export type Faces = Record<string, number[]>;

export interface DiceQuestion {
  readonly throws: readonly Throw[];
  readonly targets: readonly string[];
  /** Whose dice they are, when several characters roll in a row. */
  readonly actor: string | null;
  /** Null gives up the roll. */
  answer(faces: Faces | null): void;
}

interface Parts {
  readonly sheets: Sheets;
  readonly rollOptions: RollOptions;
  readonly sender: Sender;
}

/** Turns an intent into a roll, with the options that the user has set and any real dice. */
export class Rolls {
  /** The real dice that a roll is waiting for. */
  question: DiceQuestion | null = null;

  constructor(
    private readonly client: Client,
    private readonly parts: Parts,
    private readonly changed: () => void,
  ) {}

  get options(): RollOptions {
    return this.parts.rollOptions;
  }

  formOf(actor: string, { action }: Intent): ActionForm | undefined {
    return formOf(this.parts.sheets.get(actor), action);
  }

  /** The action over an area that takes the place of this attack, given the options chosen for it;
   * with `defaults`, given those left alone too. Its option `to` takes the `value` of `from`. */
  areaFor(actor: string, intent: Intent, { defaults }: { defaults: boolean }) {
    const chosen = this.attempt(actor, intent).options ?? {};
    const usual = defaults ? this.formOf(actor, intent)?.options : [];
    for (const form of this.parts.sheets.get(actor)?.form.actions ?? []) {
      for (const [from, to] of Object.entries(form.replaces_attack)) {
        const value = chosen[from] ?? usual?.find(({ id }) => id === from)?.default;
        const fits = to in fitting(form.options, { [to]: value });
        if (fits) return { action: form.id, from, to, value };
      }
    }
    return null;
  }

  /** A targeted action's options. Those that are the target's take their choices from its sheet, if
   * this seat may read it. */
  optionsAgainst(form: ActionForm | undefined, target: string | undefined): SimpleField[] {
    return (form?.options ?? []).map((option) => {
      const source = form?.target_choices[option.id];
      const sheet = source && target ? this.parts.sheets.get(target) : null;
      const theirs = formOf(sheet, form?.id ?? "")?.options.find(({ id }) => id === source);
      return option.widget === "choice" && theirs?.widget === "choice"
        ? { ...option, choices: theirs.choices }
        : option;
    });
  }

  /** Gives the options of this action their defaults back. */
  forgetOptions(actor: string, intent: Intent): void {
    const options = this.formOf(actor, intent)?.options ?? [];
    this.options.forget(
      actor,
      options.map(({ id }) => id),
    );
  }

  /** The attempt that `make` would send, so that the odds shown are those of the click. */
  attempt(
    actor: string,
    intent: Intent,
    targets: readonly string[] = [],
    chosen = this.options.of(actor),
  ): Attempt {
    const form = this.formOf(actor, intent);
    // A targeted action shows all its options, so there a preset is only a starting point.
    const open =
      form?.targets === "none" ? openOptions(form, intent) : this.optionsAgainst(form, targets[0]);
    const options = { ...intent.preset, ...fitting(open, chosen) };
    return { actor, action: intent.action, targets: [...targets], options };
  }

  /** Makes the roll, and resolves to whether it was done. */
  async make(
    actor: string,
    intent: Intent,
    targets: readonly string[] = [],
    area: Area | null = null,
  ): Promise<boolean> {
    const { options } = this;
    const { sender } = this.parts;
    const attempt = { ...this.attempt(actor, intent, targets), ...(area && { area }) };
    const [chosen, label] = [options.of(actor), options.label];

    // With nothing to wait for, the command leaves before the page is drawn again.
    const dice = this.#byHand ? await this.#faces(attempt) : {};
    if (!dice) return false;
    const receipt = await sender.send({
      type: "act",
      ...attempt,
      dice,
      label,
      secrecy: options.secrecy,
    });
    if (!receipt) return false;
    options.spendLabel(label);
    // What has been set while the roll was on its way is meant for the next.
    const spent = (option: string) => options.of(actor)[option] === chosen[option];
    options.forget(actor, Object.keys(attempt.options ?? {}).filter(spent));
    return true;
  }

  /** Rolls several acts as one entry, and resolves to whether it was done. */
  async makeTogether(acts: readonly JointAct[]): Promise<boolean> {
    const typed: JointAct[] = [];
    for (const act of acts) {
      const { fallbacks: _, dice: __, ...attempt } = act;
      const dice = this.#byHand ? await this.#faces(attempt, act.actor) : {};
      if (!dice) return false;
      typed.push({ ...act, dice });
    }
    const { secrecy, label } = this.options;
    const request = { type: "act_together", acts: typed, secrecy, label } as const;
    if (!(await this.parts.sender.sendOnce(request))) return false;
    this.options.spendLabel(label);
    return true;
  }

  /** Asks the user for the faces of these dice. Null if they give up. */
  ask(
    throws: readonly Throw[],
    targets: readonly string[] = [],
    actor: string | null = null,
  ): Promise<Faces | null> {
    this.question?.answer(null);
    return new Promise((resolve) => {
      const answer = (faces: Faces | null) => {
        this.question = null;
        this.changed();
        resolve(faces);
      };
      this.question = { throws, targets, actor, answer };
      this.changed();
    });
  }

  get #byHand(): boolean {
    return this.options.realDice && !!this.client.table?.table.rights.type_dice;
  }

  async #faces(attempt: Attempt, actor: string | null = null): Promise<Faces | null> {
    this.parts.sender.warnIfOffline();
    const answer = await this.parts.sender.send({ type: "get_previews", attempts: [attempt] });
    const preview = answer?.previews[0];
    if (!preview) return null;
    return preview.throws.length ? this.ask(preview.throws, attempt.targets, actor) : {};
  }
}
