import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { RollRequestView } from "../../core/protocol/received";
import { groupName } from "../state/format";
import { byId } from "../widgets/element";
import { iconButton } from "../widgets/icons";
import { realDiceControl } from "../widgets/roll-controls";
import { chime } from "../widgets/sound";
import { TableElement } from "../widgets/table-element";
import type { Answer } from "./asked-roll";
import "./asked-roll";
import "./defences";

/** The rolls that the GM is waiting for. It is meant to stay on show, whatever else is. */
@customElement("nb-requests")
export class NbRequests extends TableElement {
  static override styles = css`
    ul { max-height: max(22vh, 132px); overflow-y: auto; margin: 0 -4px; padding: 0 4px; }
    .list > li { padding: 4px 0; }
    h3 { color: var(--nb-accent); }
    li p { line-height: 1.2; }
  `;

  #known: readonly string[] = [];

  protected override updated(): void {
    const waiting = this.client.table?.requests.map(({ id }) => id) ?? [];
    const news = waiting.some((id) => !this.#known.includes(id));
    this.#known = waiting;
    if (news && !this.client.isGm) chime();
  }

  get #title(): string {
    const { requests } = this.table;
    const kind = requests.every(({ attackers }) => attackers) ? "defence-title" : "requests";
    return this.t(`${kind}-${this.client.isGm ? "gm" : "player"}`, { count: requests.length });
  }

  protected override draw() {
    const { requests } = this.table;
    const { isGm } = this.client;
    const title = this.#title;
    return html`<p class="unseen" role="status">${requests.length ? title : nothing}</p>
      ${
        requests.length
          ? html`<section class="call" aria-labelledby="title">
              <div class="line">
                <h3 id="title" class="grow">${title}</h3>
                ${isGm && requests.length > 1 ? this.button("requests-roll-all", null, () => this.#answerAll(), "quiet small") : nothing}
              </div>
              <ul class="list">${byId(requests, (request) => (request.attackers ? this.#defence(request) : this.#request(request)))}</ul>
            </section>`
          : nothing
      }`;
  }

  #request(request: RollRequestView) {
    const { isGm } = this.client;
    const name = this.client.character(request.character)?.name ?? "";
    const cancel = () => this.submit({ type: "cancel_roll", request: request.id });
    const answer = ({ detail }: CustomEvent<Answer>) => this.#answer(request, detail);
    return html`<li class="line">
      <nb-asked-roll class="grow" .play=${this.play} .request=${request} @answer=${answer}></nb-asked-roll>
      ${isGm ? iconButton("close", this.t("requests-cancel", { name }), cancel) : nothing}
    </li>`;
  }

  #defence(request: RollRequestView) {
    const { isGm, translator } = this.client;
    const name = this.client.character(request.character)?.name ?? "";
    const attackers = (request.attackers ?? []).map(
      (id) => this.client.character(id) ?? { name: this.t("ui-someone") },
    );
    const cancel = () => this.submit({ type: "cancel_roll", request: request.id });
    const choose = ({ detail }: CustomEvent<string | null>) =>
      this.#answer(request, { defence: detail });
    return html`<li>
      <div class="line">
        <p class="grow" id=${request.id}>
          <b>${this.t("defence-against", { name, attackers: groupName(translator, attackers) })}</b><br />
          <span class="small muted">${this.t(request.title)}</span>
        </p>
        <span class="small">${realDiceControl(this.play)}</span>
        ${isGm ? iconButton("close", this.t("defence-withdraw", { name }), cancel) : nothing}
      </div>
      <nb-defences role="group" aria-labelledby=${request.id} .play=${this.play} .request=${request.id} @choose=${choose}></nb-defences>
    </li>`;
  }

  async #answer(request: RollRequestView, answer: Answer = {}) {
    const { byHand = this.play.rollOptions.realDice, throws = request.throws, ...chosen } = answer;
    const dice = byHand && throws.length ? await this.play.rolls.ask(throws) : {};
    return dice && this.submit({ type: "answer_roll", request: request.id, dice, ...chosen });
  }

  async #answerAll(): Promise<void> {
    for (const request of this.table.requests) {
      const waiting = this.client.table?.requests.some(({ id }) => id === request.id);
      if (waiting && !(await this.#answer(request))) return;
    }
  }
}
