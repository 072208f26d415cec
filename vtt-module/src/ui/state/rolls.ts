import type { Client } from "../../core/client";
import type { ActionForm, AnswerChoice, Throw } from "../../core/protocol/received";
import type { Attempt } from "../../core/protocol/sent";
import type { SimpleField } from "./field";
import { fitting, formOf, type Intent, isAimed, openOptions } from "./intent";
import type { RollOptions } from "./roll-options";
import type { Sender } from "./sender";
import type { Sheets } from "./sheets";

export type Faces = Record<string, number[]>;

/** The dice of one roll. A throw's `target` is a place in `targets`. */
export interface DiceSet {
  readonly throws: readonly Throw[];
  readonly targets?: readonly string[];
  /** Whose roll it is, where several characters roll. */
  readonly roller?: string | undefined;
}

export interface DicePrompt {
  readonly sets: readonly DiceSet[];
  /** Whether the table has left nothing to roll them for. */
  outdated(): boolean;
  /** Takes the faces of each set. Null gives up the rolls. */
  close(faces: Faces[] | null): void;
}

type Terms = Pick<RollOptions, "label" | "secrecy">;

interface Parts {
  readonly sheets: Sheets;
  readonly rollOptions: RollOptions;
  readonly sender: Sender;
}

/** Turns an intent into a roll, with the options that the user has set and any real dice. */
export class Rolls {
  /** The real dice that a roll is waiting for. */
  prompt: DicePrompt | null = null;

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

  /** The attempt that `act` would send, so that the odds shown are those of the click. */
  attempt(
    actor: string,
    intent: Intent,
    targets: readonly string[] = [],
    chosen = this.options.of(actor),
  ): Attempt {
    const form = this.formOf(actor, intent);
    // A targeted action shows all its options, so there a preset is only a starting point.
    const open = isAimed(form) ? this.optionsAgainst(form, targets[0]) : openOptions(form, intent);
    const options = { ...intent.preset, ...fitting(open, chosen) };
    return { actor, action: intent.action, targets: [...targets], options };
  }

  /** Makes one character's roll, and resolves to whether it was done. */
  make(actor: string, intent: Intent, targets: readonly string[] = []): Promise<boolean> {
    return this.act([this.attempt(actor, intent, targets)]);
  }

  /** Rolls attempts as one act, and resolves to whether it was done. It spends the first
   * actor's options. */
  async act(attempts: readonly Attempt[], terms: Terms = this.options): Promise<boolean> {
    const chooser = attempts[0]?.actor ?? "";
    const { options } = this;
    const [chosen, label] = [options.of(chooser), terms.label];
    // With nothing to wait for, the command leaves before the page is drawn again.
    const dice = this.#byHand ? await this.#facesOf(attempts) : [];
    if (!dice) return false;
    const acts = attempts.map((each, index) => ({ ...each, dice: dice[index] ?? {} }));
    const request = { type: "act_together", acts, label, secrecy: terms.secrecy } as const;
    if (!(await this.parts.sender.sendOnce(request))) return false;
    options.spend(request);
    // What has been set while the roll was on its way is meant for the next.
    const spent = (option: string) => options.of(chooser)[option] === chosen[option];
    options.forget(
      chooser,
      attempts.flatMap((each) => Object.keys(each.options ?? {})).filter(spent),
    );
    return true;
  }

  /** Answers questions in order, as long as each is still open. */
  async answer(answers: readonly { request: string; choice: AnswerChoice }[]): Promise<void> {
    const open = (request: string) => this.client.table?.requests.get(request);
    const sets = answers.map(({ request, choice }) => ({
      throws: choice.throws,
      roller: open(request)?.character,
    }));
    const outdated = () => !answers.some(({ request }) => open(request));
    const dice = this.#byHand ? await this.ask(sets, outdated) : [];
    if (!dice) return;
    for (const [index, { request, choice }] of answers.entries()) {
      const answer = { request, options: choice.options, dice: dice[index] ?? {} };
      if (open(request) && !(await this.parts.sender.sendOnce({ type: "answer_roll", ...answer })))
        return;
    }
  }

  /** Asks the user for the faces of real dice, in one dialog. Null if they give up. */
  async ask(sets: readonly DiceSet[], outdated = () => false): Promise<Faces[] | null> {
    if (!sets.some(({ throws }) => throws.length)) return [];
    this.prompt?.close(null);
    return new Promise((resolve) => {
      const close = (faces: Faces[] | null) => {
        this.prompt = null;
        this.changed();
        resolve(faces);
      };
      this.prompt = { sets, outdated, close };
      this.changed();
    });
  }

  tableChanged(): void {
    if (this.prompt?.outdated()) this.prompt.close(null);
  }

  get #byHand(): boolean {
    return this.options.realDice && !!this.client.table?.table.rights.type_dice;
  }

  async #facesOf(attempts: readonly Attempt[]): Promise<Faces[] | null> {
    const answer = await this.parts.sender.send({ type: "get_previews", attempts: [...attempts] });
    const sets = answer?.previews.map((each, index) => ({
      ...each,
      roller: attempts[index]?.actor,
    }));
    return sets ? this.ask(sets) : null;
  }
}
