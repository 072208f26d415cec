import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { byId } from "../widgets/element";
import { realDiceControl } from "../widgets/roll-controls";
import { chime } from "../widgets/sound";
import { TableElement } from "../widgets/table-element";
import "./question";

/** The questions that this seat may answer. It is meant to stay on show, whatever else is. */
@customElement("nb-requests")
export class NbRequests extends TableElement {
  static override styles = css`
    ul { max-height: max(22vh, 132px); overflow-y: auto; margin: 0 -4px; padding: 0 4px; }
    .list > li { padding: 4px 0; }
    h3 { color: var(--nb-accent); }
  `;

  #known: readonly string[] = [];

  protected override updated(): void {
    const waiting = [...(this.client.table?.requests.keys() ?? [])];
    const news = waiting.some((id) => !this.#known.includes(id));
    this.#known = waiting;
    if (news && !this.client.isGm) chime();
  }

  protected override draw() {
    const questions = [...this.table.requests.values()];
    const { isGm } = this.client;
    const kinds = new Set(questions.map(({ kind }) => kind));
    const title = this.t(isGm ? "requests-gm" : "requests-player", {
      count: questions.length,
      kind: kinds.size === 1 ? [...kinds].join() : "several",
    });
    return html`<p class="unseen" role="status">${questions.length ? title : nothing}</p>
      ${
        questions.length
          ? html`<section class="call" aria-labelledby="title">
              <div class="line">
                <h3 id="title" class="grow">${title}</h3>
                <span class="small">${realDiceControl(this.play)}</span>
                ${isGm && questions.length > 1 ? this.button("requests-roll-all", null, () => this.#answerAll(), "quiet small") : nothing}
              </div>
              <ul class="list">${byId(questions, (each) => html`<li><nb-question .play=${this.play} .question=${each}></nb-question></li>`)}</ul>
            </section>`
          : nothing
      }`;
  }

  /** Gives each question its usual answer. */
  async #answerAll(): Promise<void> {
    const answers = [...this.table.requests.keys()].map(async (request) => {
      const terms = await this.play.sender.send({ type: "get_asked_roll", request });
      return terms?.choices.slice(0, 1).map((choice) => ({ request, choice })) ?? [];
    });
    await this.play.rolls.answer((await Promise.all(answers)).flat());
  }
}
