import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Throw } from "../../core/protocol/received";
import type { DicePrompt, DiceSet, Faces } from "../state/rolls";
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
    fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
    legend { padding: 0 0 4px; font-weight: 700; }
    footer { position: sticky; bottom: -16px; justify-content: end; margin-block: -8px -16px; padding-block: 8px 16px; background: var(--nb-paper); }
  `;

  protected override render() {
    const { prompt } = this.play.rolls;
    if (!prompt) return nothing;
    return keyed(
      prompt,
      html`<dialog class="paper" aria-labelledby="title" @cancel=${() => prompt.close(null)}>
        <form class="stack" @submit=${(event: SubmitEvent) => this.#submit(event, prompt)}>
          <h2 id="title">${this.t("ui-real-dice")}</h2>
          <p class="muted small">${this.t("ui-real-dice-blank")}</p>
          ${prompt.sets.map(
            (set) => html`<fieldset class="stack" ?hidden=${!set.throws.length}>
              <legend ?hidden=${prompt.sets.length < 2}>${this.client.character(set.roller)?.name}</legend>
              ${set.throws.map((each) => this.#throw(each, set))}
            </fieldset>`,
          )}
          <footer class="row">
            <button type="button" @click=${() => prompt.close(null)}>${this.t("ui-cancel")}</button>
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

  #throw({ purpose, label, count, sides, target }: Throw, { targets = [] }: DiceSet) {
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

  #submit(event: SubmitEvent, { close }: DicePrompt): void {
    event.preventDefault();
    close([...this.renderRoot.querySelectorAll("fieldset")].map(facesIn));
  }
}

function facesIn(set: HTMLElement): Faces {
  const faces: Faces = {};
  for (const { name, value } of set.querySelectorAll("input")) {
    if (value) faces[name] = [...(faces[name] ?? []), Number(value)];
  }
  return faces;
}

/** The bridge rolls a throw left blank, but not half of one. */
function allOrNone(event: Event): void {
  const inputs = [...(event.currentTarget as HTMLElement).querySelectorAll("input")];
  for (const input of inputs) input.required = inputs.some(({ value }) => value);
}
