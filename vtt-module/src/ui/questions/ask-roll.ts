import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import type { CharacterView, Secrecy } from "../../core/protocol/received";
import type { Attempt } from "../../core/protocol/sent";
import { commonOptions, type Test, testsOf } from "../actions/common-tests";
import type { SimpleField, Values } from "../state/field";
import { percent } from "../state/format";
import { fitting } from "../state/intent";
import { checkAll, checkbox, toggled } from "../widgets/controls";
import { choiceOptions, widget } from "../widgets/field-widget";
import { LiveQuery } from "../widgets/live-query";
import { blindHint, labelControl } from "../widgets/roll-controls";
import { TableElement, typed } from "../widgets/table-element";

const SECRECIES = ["", "public", "private", "blind"] as const;

/** Who is to roll what, and on which terms. */
@customElement("nb-ask-form")
export class NbAskForm extends TableElement {
  static override styles = css`
    .options { display: grid; grid-template-columns: 1fr 1fr; gap: 6px 10px; align-items: end; }
    .options > :is([data-widget="choices"], .whole) { grid-column: 1 / -1; }
    .chance { white-space: nowrap; }
  `;

  /** Null for everyone who is standing. */
  @state() private chosen: readonly string[] | null = null;
  @state() private terms = { test: "", secrecy: "", options: {} as Values };

  readonly #previews = new LiveQuery<Extract<Request, { type: "get_previews" }>>(this);

  protected override firstUpdated(): void {
    void this.focusOn("select");
  }

  protected override draw() {
    const players = this.activeCharacters.filter(({ kind, dead }) => kind === "pc" && !dead);
    const asked = players.filter(({ id, down }) => this.chosen?.includes(id) ?? !down);
    const sheets = players.flatMap(({ id }) => this.play.sheets.get(id) ?? []);
    const tests = testsOf(this.client.translator, sheets);
    const test = tests.find(({ id }) => id === this.terms.test) ?? tests[0];
    const theirs = sheets.filter(({ character }) => asked.some(({ id }) => id === character));
    const open = test ? commonOptions(test, theirs) : [];
    const attempts = test ? asked.map(({ id }) => this.#attempt(id, test, open)) : [];
    const fields = players.length
      ? [this.#terms(tests, test, open), this.#players(players, attempts, test)]
      : html`<p class="muted">${this.t("ask-nobody")}</p>`;
    const accept = this.t("ask-send", { count: attempts.length });
    return this.form(fields, accept, () => this.#ask(attempts), attempts.length > 0);
  }

  #attempt(actor: string, { offer, byCharacter }: Test, open: readonly SimpleField[]): Attempt {
    const { action, preset } = byCharacter.get(actor) ?? offer;
    const options = { ...preset, ...fitting(open, this.terms.options) };
    return { actor, action, options };
  }

  #edit(changes: Partial<NbAskForm["terms"]>): void {
    this.terms = { ...this.terms, ...changes };
  }

  #terms(tests: readonly Test[], test: Test | undefined, open: readonly SimpleField[]) {
    const { translator } = this.client;
    const { options, secrecy } = this.terms;
    const choices = tests.map(({ id, offer, form }) => ({
      value: id,
      label: offer.label,
      group: tests.some((other) => other.id !== id && other.form.id === form.id)
        ? form.label
        : null,
    }));
    return html`<div class="options">
      <div class="field whole"><label>
        <span class="label">${this.t("ask-test")}</span>
        <select name="test" @change=${(event: Event) => this.#edit({ test: typed(event) })}>
          ${choiceOptions(translator, choices, test?.id)}
        </select>
      </label></div>
      ${open.map((option) =>
        widget(translator, option, {
          value: options[option.id],
          change: (value) => this.#edit({ options: { ...options, [option.id]: value } }),
          compact: true,
        }),
      )}
      <div class="field whole">${labelControl(this.play)}</div>
      <div class="field whole"><label>
        <span class="label">${this.t("ask-secrecy")}</span>
        <select name="secrecy" @change=${(event: Event) => this.#edit({ secrecy: typed(event) })}>
          ${SECRECIES.map(
            (value) =>
              html`<option value=${value} ?selected=${value === secrecy}>${this.t(`ask-secrecy-${value || "usual"}`)}</option>`,
          )}
        </select>
      </label>${blindHint(this.play, secrecy)}</div>
    </div>`;
  }

  #players(players: readonly CharacterView[], attempts: Attempt[], test: Test | undefined) {
    const { characters, table } = this.table;
    const previews = this.#previews.get(
      { type: "get_previews", attempts },
      characters,
      table,
    )?.previews;
    const asked = attempts.flatMap(({ actor }) => actor ?? []);
    const choose = (chosen: readonly string[]) => {
      this.chosen = chosen;
    };
    const row = ({ id, name }: CharacterView) => {
      const preview = previews?.[asked.indexOf(id)];
      const chance = preview?.odds[0]?.chances[0];
      return html`<li>
        <div class="line">
          <span class="grow">${checkbox(name, asked.includes(id), () => choose(toggled(asked, id)))}</span>
          ${test?.byCharacter.has(id) === false ? html`<i class="small muted">${this.t("ask-untrained")}</i>` : nothing}
          ${chance && html`<b class="chance" title=${this.t(chance.label)}>${percent(this.client.translator, chance.probability.value)}</b>`}
        </div>
        ${preview?.refusal && html`<p class="warning small">${this.t(preview.refusal)}</p>`}
      </li>`;
    };
    const everyone = players.map(({ id }) => id);
    return html`<div role="group" aria-label=${this.t("roster-pcs")}>
      ${checkAll(this.t("ask-everyone"), everyone, asked, choose)}
      <ul>${players.map(row)}</ul>
    </div>`;
  }

  /** Those whose rolls are alike are asked together, which makes one line of the log. */
  async #ask(attempts: readonly Attempt[]): Promise<void> {
    const secrecy = (this.terms.secrecy as Secrecy) || null;
    const { label } = this.play.rollOptions;
    const kindOf = ({ options }: Attempt) => JSON.stringify(options);
    const sent = [...new Set(attempts.map(kindOf))].map(async (kind) => {
      const alike = attempts.filter((attempt) => kindOf(attempt) === kind);
      const { action, options } = alike[0] as Attempt;
      const characters = alike.flatMap(({ actor }) => actor ?? []);
      const receipt = await this.submit({
        type: "ask_roll",
        characters,
        action,
        options,
        secrecy,
        label,
      });
      return receipt ? [] : characters;
    });
    // Trying again must not ask twice those who have been asked.
    this.chosen = (await Promise.all(sent)).flat();
    if (this.chosen.length) return;
    this.play.rollOptions.spend({ label });
    this.fire("done");
  }
}

/** Lets the GM ask players for a roll. */
@customElement("nb-ask-roll")
export class NbAskRoll extends TableElement {
  @state() private asking = false;

  protected override draw() {
    if (!this.client.isGm) return nothing;
    const ask = (asking: boolean) => {
      this.asking = asking;
      if (!asking) void this.focusOn("button");
    };
    return this.asking
      ? html`<nb-ask-form .play=${this.play} @done=${() => ask(false)}></nb-ask-form>`
      : html`<div class="stack">${this.button("ask-open", "dice", () => ask(true))}</div>`;
  }
}
