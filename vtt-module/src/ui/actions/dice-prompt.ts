import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Throw } from "../../core/protocol/received";
import type { DiceQuestion } from "../state/rolls";
import { NbElement } from "../widgets/element";

/** Asks for the faces of real dice. */
@customElement("nb-dice-prompt")
export class NbDicePrompt extends NbElement {
  static override styles = css`
    dialog {
      width: 360px; padding: 16px; border: 1px solid var(--nb-edge); border-radius: var(--nb-radius);
      color: inherit; box-shadow: var(--nb-shadow); pointer-events: auto;
    }
    dialog::backdrop { background: #0006; }
    footer { justify-content: end; }
  `;

  protected override render() {
    const { question } = this.play.rolls;
    if (!question) return nothing;
    return keyed(
      question,
      html`<dialog class="paper" aria-labelledby="title" @cancel=${() => question.answer(null)}>
        <form class="stack" @submit=${(event: SubmitEvent) => this.#submit(event, question)}>
          <h2 id="title">${[this.t("ui-real-dice"), this.client.character(question.actor)?.name].filter(Boolean).join(" · ")}</h2>
          <p class="muted small">${this.t("ui-real-dice-blank")}</p>
          ${question.throws.map((each) => this.#throw(each, question))}
          <footer class="row">
            <button type="button" @click=${() => question.answer(null)}>${this.t("ui-cancel")}</button>
            <button class="primary">${this.t("ui-real-dice-confirm")}</button>
          </footer>
        </form>
      </dialog>`,
    );
  }

  protected override updated(): void {
    const dialog = this.renderRoot.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }

  #throw({ purpose, label, count, sides, target }: Throw, { targets }: DiceQuestion) {
    const thrower = target === null ? undefined : this.client.character(targets[target])?.name;
    const name = [this.t(label), thrower].filter(Boolean).join(" · ");
    return html`<div class="row" @input=${allOrNone}>
      <span class="grow">${name} <span class="muted small">${count}d${sides}</span></span>
      <span class="number row">
        ${Array.from(
          { length: count },
          (_, index) => html`<input type="number" name=${purpose} min="1" max=${sides}
            aria-label=${this.t("ui-real-die", { name, sides, number: index + 1 })} />`,
        )}
      </span>
    </div>`;
  }

  #submit(event: SubmitEvent, { throws, answer }: DiceQuestion): void {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement);
    const faces = throws.map(
      ({ purpose }) => [purpose, typed.getAll(purpose).filter(Boolean).map(Number)] as const,
    );
    answer(Object.fromEntries(faces.filter(([, each]) => each.length)));
  }
}

/** The bridge rolls a throw left blank, but not half of one. */
function allOrNone(event: Event): void {
  const inputs = [...(event.currentTarget as HTMLElement).querySelectorAll("input")];
  for (const input of inputs) input.required = inputs.some(({ value }) => value);
}
