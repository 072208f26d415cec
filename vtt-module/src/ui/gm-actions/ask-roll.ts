import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import type {
  ActionForm,
  CharacterView,
  Offer,
  Secrecy,
  Sheet,
} from "../../core/protocol/received";
import type { Attempt } from "../../core/protocol/sent";
import type { Translator } from "../../core/translator";
import { blindHint, labelControl } from "../actions/roll-controls";
import type { SimpleField, Values } from "../fields/field";
import { same } from "../fields/field";
import { choiceOptions, widget } from "../fields/widget";
import { LiveQuery } from "../live-query";
import { percent } from "../log/format";
import { fitting, formOf, openOptions } from "../play/intent";
import { checkAll, checkbox, toggled } from "../tools/controls";
import { Tool, typed } from "../tools/tool";

/** A list up to this long keeps the order of the sheet; a longer one is sorted. */
const SHORT_LIST = 8;

/** A test that at least one of the characters has on their sheet. */
export interface Test {
  readonly id: string;
  readonly form: ActionForm;
  /** The first found. It also serves those who lack it, and so try untrained. */
  readonly offer: Offer;
  readonly byCharacter: Map<string, Offer>;
}

export function testsOf(translator: Translator, sheets: readonly Sheet[]): Test[] {
  const tests = new Map<string, Test>();
  for (const { character, form: sheet } of sheets) {
    for (const offer of [...sheet.offers, ...sheet.blank_offers]) {
      const form = sheet.actions.find(({ id }) => id === offer.action);
      if (!form?.test) continue;
      const id = `${offer.action} ${translator.translate(offer.label).toLowerCase()}`;
      const test = tests.get(id) ?? { id, form, offer, byCharacter: new Map() };
      test.byCharacter.set(character, offer);
      tests.set(id, test);
    }
  }
  const found = [...tests.values()];
  const byLabel = (a: Test, b: Test) => a.id.localeCompare(b.id, translator.language);
  return [...new Set(found.map(({ form }) => form.id))].flatMap((action) => {
    const group = found.filter(({ form }) => form.id === action);
    return group.length > SHORT_LIST ? group.sort(byLabel) : group;
  });
}

/** The options that these sheets all give alike, which leaves out one character's own talent. */
export function commonOptions({ form, offer }: Test, sheets: readonly Sheet[]): SimpleField[] {
  const [first, ...others] = sheets.map((sheet) => openOptions(formOf(sheet, form.id), offer));
  return (first ?? openOptions(form, offer)).filter((option) =>
    others.every((options) => options.some((each) => same(each, option))),
  );
}

const SECRECIES = ["", "public", "private", "blind"] as const;

/** Who is to roll what, and on which terms. */
@customElement("nb-ask-form")
export class NbAskForm extends Tool {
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
    const asked = attempts.map(({ actor }) => actor);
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
      const characters = alike.map(({ actor }) => actor);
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
    this.play.rollOptions.spendLabel(label);
    this.fire("done");
  }
}

/** Lets the GM ask players for a roll. */
@customElement("nb-ask-roll")
export class NbAskRoll extends Tool {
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
