import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import type { CharacterView, TurnView } from "../../core/protocol/received";
import { fightersOf } from "../../core/table";
import { groupName } from "../state/format";
import { characterButton, characterButtonStyles } from "../widgets/character-button";
import { portrait } from "../widgets/character-parts";
import { byId } from "../widgets/element";
import { drawing, icon, iconButton } from "../widgets/icons";
import { TableElement } from "../widgets/table-element";

const GRIP = "M9 6h.01M15 6h.01M9 12h.01M15 12h.01M9 18h.01M15 18h.01";
const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** The round's turns in order, which the GM can change. */
@customElement("nb-turn-list")
export class NbTurnList extends TableElement {
  static override styles = [
    characterButtonStyles,
    css`
      li { --size: 32px; border-left: 4px solid transparent; }
      li[aria-current="true"] { border-left-color: var(--nb-accent); background: var(--nb-raised); }
      li.held { background: var(--nb-sunken); }
      li.above { box-shadow: inset 0 3px var(--nb-accent); }
      li.below { box-shadow: inset 0 -3px var(--nb-accent); }
      .line { gap: 0; }
      .menu { padding-left: 6px; }
      .rank { display: grid; flex: none; justify-items: center; width: 26px; font: 700 15px/1.1 var(--nb-font-figure); }
      .rank .icon { color: var(--nb-accent); stroke-width: 3; }
      button.square.grip { width: 24px; cursor: grab; touch-action: none; }
      .grip .icon { stroke-width: 3; }
      .members { padding-left: 24px; }
      li .bars > :nth-child(n + 3) { display: none; }
    `,
  ];

  @state() private opened: string | null = null;
  @state() private held: { turn: string; index: number } | null = null;
  @state() private moved = "";

  #followed: string | null = null;

  protected override updated(): void {
    const current = this.client.table?.fight?.current ?? null;
    if (current !== this.#followed) {
      this.renderRoot
        .querySelector('li[aria-current="true"]')
        ?.scrollIntoView({ block: "nearest" });
    }
    this.#followed = current;
  }

  get #turns(): readonly TurnView[] {
    return this.table.fight?.turns ?? [];
  }

  protected override draw() {
    return html`<ol class="list" aria-label=${this.t("turns-order")}>
        ${byId(this.#turns, (turn, index) => this.#turn(turn, index))}
      </ol>
      <p class="unseen" role="status">${this.moved}</p>`;
  }

  #turn(turn: TurnView, index: number) {
    const fighters = fightersOf(this.table, turn);
    const [fighter] = fighters;
    if (!fighter) return nothing;
    const { isGm } = this.client;
    const current = turn.id === this.table.fight?.current;
    const group = fighters.length > 1;
    const fallen = fighters.every(({ down }) => down);
    const name = groupName(this.client.translator, fighters);
    const open = this.opened === turn.id;
    const from = this.#turns.findIndex(({ id }) => id === this.held?.turn);
    const landing = this.held?.index === index;
    const marks = {
      held: from === index,
      above: landing && index < from,
      below: landing && index > from,
    };
    const remarks = [
      turn.second ? "turns-second" : [],
      fallen ? "turns-skipped" : [],
      turn.played && !fallen ? "turns-played" : [],
    ]
      .flat()
      .map((key) => this.t(key));
    const toggle = () => {
      this.opened = open ? null : turn.id;
    };
    return html`<li data-turn=${turn.id} class=${classMap(marks)} aria-current=${current}>
      <div class="line">
        ${isGm ? this.#grip(turn, name, index) : nothing}
        <span class="rank" title=${this.t("turns-initiative")}>${current ? icon("right") : nothing}${turn.initiative}</span>
        ${group ? this.#groupButton(name, fighters, remarks, toggle) : characterButton(this.play, fighter, remarks)}
        ${isGm || group ? this.moreButton(name, open, toggle) : nothing}
      </div>
      ${open && isGm ? this.#menu(turn, index) : nothing}
      ${open && group ? html`<ul class="members">${byId(fighters, (each) => this.#member(each))}</ul>` : nothing}
    </li>`;
  }

  /** Those who share a turn. A click selects them for the GM, and lists them for a player. */
  #groupButton(name: string, fighters: CharacterView[], remarks: string[], list: () => void) {
    const { aiming } = this.play;
    const ids = fighters.map(({ id }) => id);
    const count = fighters.filter(({ down }) => !down).length;
    const click = ({ shiftKey }: MouseEvent) => {
      if (!this.client.isGm || ids.some((id) => aiming.isClickTarget(id))) list();
      else if (shiftKey) aiming.toggle(ids);
      else aiming.selectAll(ids);
    };
    return html`<button type="button" class="quiet pick" aria-current=${ids.some((id) => aiming.group.includes(id))} @click=${click}>
      ${fighters[0] && portrait(this.client, fighters[0])}
      <span class="grow">
        <span class="row"><span class="name">${name}</span>${remarks.map((remark) => html`<i class="small muted">${remark}</i>`)}</span>
        <span class="small muted">${this.t("turns-standing", { count })}</span>
      </span>
    </button>`;
  }

  #member(member: CharacterView) {
    const leave = () => this.submit({ type: "leave_fight", character: member.id });
    const label = `${this.t("turns-leave")} · ${member.name}`;
    return html`<li class="line">
      ${characterButton(this.play, member)} ${this.client.isGm ? iconButton("close", label, leave) : nothing}
    </li>`;
  }

  #grip(turn: TurnView, name: string, index: number) {
    const label = this.t("turns-move", { name });
    const pressed = (event: KeyboardEvent) => {
      const step = STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      void this.#move(turn, index + step, ".grip");
    };
    const hover = (index: number | null) => {
      this.held = index === null ? null : { turn: turn.id, index };
    };
    const grab = (press: PointerEvent) =>
      dragItem(press, hover, (to) => this.#move(turn, to, ".grip"));
    return html`<button type="button" class="quiet square grip" title=${label} aria-label=${label}
      @keydown=${pressed} @pointerdown=${grab}>${drawing(GRIP)}</button>`;
  }

  #menu(turn: TurnView, index: number) {
    const step = (key: string, picture: "up" | "down", to: number) =>
      this.button(key, picture, () => this.#move(turn, to, `[name="${key}"]`));
    const [character = "", ...others] = turn.fighters;
    const leave = async () => {
      await this.submit({ type: "leave_fight", character });
      await this.focusOn(".more");
    };
    return html`<div class="row menu">
      ${this.button("turns-give", "right", () => this.submit({ type: "set_turn", turn: turn.id }))}
      ${step("turns-earlier", "up", index - 1)}
      ${step("turns-later", "down", index + 1)}
      ${others.length ? nothing : this.button("turns-leave", "close", leave)}
    </div>`;
  }

  async #move({ id: turn }: TurnView, index: number, control: string): Promise<void> {
    const turns = this.#turns;
    if (!turns[index] || turns[index].id === turn) return;
    const before = turns.filter(({ id }) => id !== turn)[index]?.id ?? null;
    if (!(await this.submit({ type: "move_turn", turn, before }))) return;
    this.moved = this.t("turns-moved", { place: index + 1, count: turns.length });
    await this.focusOn(`[data-turn="${CSS.escape(turn)}"] ${control}`);
  }
}

/** Follows a press on a list item's handle. `hover` hears of each place that the item would take,
 * and of null at the end; `drop`, of the place where it was let go. */
function dragItem(
  press: PointerEvent,
  hover: (index: number | null) => void,
  drop: (index: number) => void,
): void {
  const handle = press.currentTarget as HTMLElement;
  const item = handle.closest("li");
  if (press.button !== 0 || !item?.parentElement) return;
  const others = [...item.parentElement.children].filter((each) => each !== item);
  const placeAt = ({ clientY }: PointerEvent) =>
    others.filter((other) => {
      const { top, height } = other.getBoundingClientRect();
      return top + height / 2 < clientY;
    }).length;

  const dragging = new AbortController();
  const { signal } = dragging;
  const end = () => {
    dragging.abort();
    hover(null);
  };
  handle.setPointerCapture(press.pointerId);
  handle.addEventListener("pointermove", (move) => hover(placeAt(move)), { signal });
  handle.addEventListener("pointerup", (release) => drop(placeAt(release)), { signal });
  handle.addEventListener("lostpointercapture", end, { signal });
}
