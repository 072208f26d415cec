import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import type { Request } from "../../core/messages";
import type { AnswerChoice, QuestionView } from "../../core/protocol/received";
import { chancesText, groupName, percent } from "../state/format";
import { icon, iconButton } from "../widgets/icons";
import { LiveQuery } from "../widgets/live-query";
import { TableElement, typed } from "../widgets/table-element";

/** One question that an act waits for, with the ways to answer it and their odds. */
@customElement("nb-question")
export class NbQuestion extends TableElement {
  static override styles = css`
    :host { display: flex; flex-wrap: wrap; align-items: center; gap: 4px; }
    p { flex: 1 1 120px; line-height: 1.2; }
    .choices { display: flex; flex-wrap: wrap; gap: 4px; }
    .choices.several { flex: 1 0 100%; order: 1; }
    .several > :is(button, select) { flex: 1 1 90px; min-width: 0; }
    .choice { display: grid; align-content: center; gap: 0; height: auto; padding: 3px 8px; line-height: 1.2; }
    .several > select { flex-basis: 100%; }
    .several > .choice { min-height: 44px; }
    small { font-size: 12px; font-weight: 400; white-space: normal; }
  `;

  @property({ attribute: false }) question!: QuestionView;
  /** The place of the test that is chosen for an opposed one. */
  @state() private test = 0;

  readonly #terms = new LiveQuery<Extract<Request, { type: "get_asked_roll" }>>(this);

  protected override draw() {
    const { question, client } = this;
    const { id, kind, title, label, secrecy } = question;
    const name = client.character(question.character)?.name ?? "";
    const query = { type: "get_asked_roll", request: id } as const;
    const terms = this.#terms.get(query, question, this.table.characters, this.table.table);
    const choices = terms?.choices ?? [];
    const details = [
      this.#who(name),
      terms?.difficulty && this.t(terms.difficulty),
      secrecy !== "public" && this.t(`requests-${secrecy}`),
    ];
    const cancel = () => this.submit({ type: "cancel_roll", request: id });
    return html`<p id="what">
        <b>${this.t(title)}</b>${label ? html` · <i>${label}</i>` : nothing}<br />
        <span class="small muted">${details.filter(Boolean).join(" · ")}</span>
      </p>
      <div class="choices ${choices.length > 1 ? "several" : ""}" role="group" aria-labelledby="what">
        ${kind === "opposition" ? this.#tests(choices, cancel) : choices.map((each, index) => this.#choice(each, index === 0))}
      </div>
      ${client.isGm ? iconButton("close", this.t("requests-cancel", { name }), cancel) : nothing}`;
  }

  #who(name: string): string {
    const attackers = (this.question.attackers ?? []).map(
      (id) => this.client.character(id) ?? { name: this.t("ui-someone") },
    );
    if (!attackers.length) return name;
    const others = groupName(this.client.translator, attackers);
    // An opposed test's title gives its author's test first.
    const [first, second] = this.question.kind === "opposition" ? [others, name] : [name, others];
    return this.t("requests-against", { first, second });
  }

  /** A character has too many tests for a button each. */
  #tests(choices: readonly AnswerChoice[], decline: () => unknown) {
    const chosen = choices[this.test] ?? choices[0];
    if (!chosen) return nothing;
    const choose = (event: Event) => {
      this.test = Number(typed(event));
    };
    return html`<select name="against" aria-label=${this.t("requests-own-test")} @change=${choose}>
        ${choices.map(
          (each, index) =>
            html`<option value=${index} .selected=${live(each === chosen)}>${each.label && this.t(each.label)} ${this.#chance(each)}</option>`,
        )}
      </select>
      ${this.#choice({ ...chosen, label: null, chance: null }, true)}
      ${this.client.isGm ? nothing : this.button("requests-decline", null, decline)}`;
  }

  #choice(choice: AnswerChoice, usual: boolean) {
    const { translator, isGm } = this.client;
    const { label, hint, odds } = choice;
    const [attacker] = this.question.attackers ?? [];
    const theirs = odds && {
      name: this.client.character(attacker)?.name ?? "",
      chance: chancesText(translator, odds.chances.slice(0, 1)),
    };
    return html`<button type="button" class="choice ${usual && !isGm ? "primary" : ""}" aria-describedby="what"
      @click=${() => this.play.rolls.answer([{ request: this.question.id, choice }])}>
      <b>${label ? this.t(label) : html`${icon("dice")} ${this.t("requests-roll")}`} ${this.#chance(choice)}</b>
      ${hint && html`<small>${this.t(hint)}</small>`}
      ${theirs && html`<small>${this.t("requests-their-odds", theirs)}</small>`}
    </button>`;
  }

  #chance({ chance }: AnswerChoice): string {
    return chance ? percent(this.client.translator, chance.probability.value) : "";
  }
}
