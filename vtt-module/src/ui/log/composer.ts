import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { POST_LENGTH } from "../../core/protocol/limits";
import type { Faces } from "../state/rolls";
import { checkbox, toggled, warning } from "../widgets/controls";
import { icon } from "../widgets/icons";
import { realDiceControl } from "../widgets/roll-controls";
import { TableElement, typed } from "../widgets/table-element";
import { type ChatLine, type Readers, readLine, withDie } from "./chat-line";
import { isOwn } from "./latest";

const DRAFT = "log/note";
const READERS = "log/readers";
const VOICE = "log/voice";
const HEADING = "heading";
const DICE = [4, 6, 8, 10, 12, 20, 100];

/** The box that writes notes and rolls dice. Its readers stay chosen, on this device, so that a
 * private conversation never turns public by itself. Its slot ends the readers' row. Fires `sent`. */
@customElement("nb-composer")
export class NbComposer extends TableElement {
  static override styles = css`
    form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; }
    .entry { align-items: end; }
    textarea { width: 0; max-height: 120px; padding-block: 5px; resize: none; field-sizing: content; }
    .private textarea { border: 1px dashed var(--nb-accent); background: var(--nb-sunken); }
    select { flex: 0 1 auto; }
    slot { display: flex; margin-left: auto; }
    .choices { max-height: 96px; overflow-y: auto; }
    .dice { gap: 4px; font-size: 13px; }
    .dice button { flex: 1; padding-inline: 4px; }
  `;

  /** The GM is ticking readers one by one. */
  @state() private several = false;
  /** Sending was tried on a line that is held back. */
  @state() private refused = false;
  /** The last line sent, which the up arrow brings back. */
  #last = "";

  protected override draw() {
    const [text, line] = [this.#text, this.#line];
    const to = line.kind === "held" ? this.#readers : line.to;
    const rolls = line.kind === "roll";
    const send = this.t(rolls ? "ui-roll" : "notes-send");
    return html`<form class=${to ? "private" : ""} @submit=${this.#send}>
      ${rolls ? this.#dice(line.text, line.blind) : nothing}
      ${this.#readersRow(to)}
      ${warning(this.#fault(line))}
      <div class="line entry">
        <textarea class="grow" name="note" rows="1" enterkeyhint="send" aria-label=${this.t("notes-write")}
          placeholder=${this.t(to ? "notes-write-private" : "notes-write-example")} .value=${live(text)}
          @input=${(event: Event) => this.#type(typed(event))} @keydown=${this.#pressed}></textarea>
        <button type="button" class="square" name="dice" title=${this.t("ui-free-roll")} aria-label=${this.t("ui-free-roll")}
          aria-pressed=${rolls} @click=${() => this.#toggleRoll(line)}>${icon("dice")}</button>
        <button class="square" title=${send} aria-label=${send}>${icon("send")}</button>
      </div>
    </form>`;
  }

  get #text(): string {
    return String(this.play.drafts.get(DRAFT)?.values.text ?? "");
  }

  get #players() {
    return this.table.seats.filter(({ role }) => role === "player");
  }

  get #line(): ChatLine {
    const players = this.#players.map(({ id, name, characters }) => ({
      id,
      names: [name, ...characters.flatMap((each) => this.client.character(each)?.name ?? [])],
    }));
    return readLine(this.#text, this.#readers, players);
  }

  /** The chosen readers. A device that holds no choice starts in private after a private note. */
  get #readers(): Readers {
    const kept = this.client.kept.read<Readers>(READERS);
    if (kept !== undefined) {
      return kept && this.#players.map(({ id }) => id).filter((id) => kept.includes(id));
    }
    const own = this.table.log.findLast(
      (card) => card.subject === "note" && isOwn(this.client, card),
    );
    return own?.secrecy === "private" ? [] : null;
  }

  #choose(readers: Readers): void {
    this.client.kept.write(READERS, readers);
    this.requestUpdate();
  }

  #type(text: string): void {
    this.refused = false;
    if (text) this.play.drafts.set(DRAFT, { text });
    else this.play.drafts.end(DRAFT);
  }

  /** The readers that the line will have. A command that names them takes the menu's place. */
  #readersRow(to: Readers) {
    const { isGm } = this.client;
    const players = this.#players;
    const commanded = JSON.stringify(to) !== JSON.stringify(this.#readers);
    const several = !!to && (to.length > 1 || (this.several && !commanded));
    const chosen = to ? (several ? "several" : (to[0] ?? "gms")) : "everyone";
    const names = this.names(players.filter(({ id }) => to?.includes(id)));
    const choices = [
      ["everyone", this.t("notes-everyone")],
      ["gms", this.t("notes-gms")],
      ...players.map(({ id, name }) => [id, name]),
      ...(players.length > 1 ? [["several", (several && names) || this.t("notes-several")]] : []),
    ];
    const changed = (event: Event) => {
      const value = typed(event);
      this.several = value === "several";
      this.#choose(
        value === "everyone" ? null : players.map(({ id }) => id).filter((id) => id === value),
      );
    };
    const tick = ({ id, name }: { id: string; name: string }) =>
      checkbox(name, !!to?.includes(id), () => {
        this.several = true;
        this.#choose(toggled(to ?? [], id));
      });
    return html`${several && !commanded ? html`<div class="choices">${players.map(tick)}</div>` : nothing}
      <div class="line">
        <label class="label" for="readers">${this.t("notes-readers")}</label>
        <select id="readers" name="readers" class=${to ? "set" : ""} ?disabled=${commanded} @change=${changed}>
          ${choices.map(([value, label]) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`)}
        </select>
        ${isGm ? this.#voiceMenu() : nothing}
        <slot></slot>
      </div>`;
  }

  /** What the GM's note is: their own words, a scene's heading, or the words of an NPC. */
  #voiceMenu() {
    const voice = this.#voice;
    const ids = new Set([voice, this.play.aiming.actor]);
    const speakers = [...ids]
      .flatMap((id) => this.client.character(id) ?? [])
      .filter(({ kind }) => kind === "npc");
    const choices = [
      ["", this.t("notes-gm")],
      [HEADING, this.t("notes-heading")],
      ...speakers.map(({ id, name, public_name, hidden }) => [
        id,
        hidden ? this.t("notes-as-someone", { name }) : public_name || name,
      ]),
    ];
    return html`<select name="voice" class=${voice ? "set" : ""} aria-label=${this.t("notes-voice")} title=${this.t("notes-voice")}
      @change=${(event: Event) => this.#speakAs(typed(event))}>
      ${choices.map(([value, label]) => html`<option value=${value} .selected=${live(value === voice)}>${label}</option>`)}
    </select>`;
  }

  /** Blank for the GM's own voice, `HEADING`, or an NPC's id. */
  get #voice(): string {
    const kept = this.client.kept.read<string>(VOICE) ?? "";
    return kept === HEADING || this.client.character(kept)?.kind === "npc" ? kept : "";
  }

  #speakAs(voice: string): void {
    this.client.kept.write(VOICE, voice || undefined);
    this.requestUpdate();
  }

  #dice(roll: string, blind: boolean) {
    const commands = this.#text.slice(0, this.#text.lastIndexOf(roll));
    const add = (sides: number) => this.#type(commands + withDie(roll, sides));
    const command = (on: boolean) => this.#type(`${on ? "/br" : "/gmroll"} ${roll}`);
    return html`<div class="row dice">
        ${DICE.map((sides) => html`<button type="button" data-repeat="always" @click=${() => add(sides)}>d${sides}</button>`)}
      </div>
      <div class="row inline small">
        ${this.client.isGm ? nothing : checkbox(this.t("notes-blind"), blind, command)}
        ${realDiceControl(this.play)}
      </div>`;
  }

  /** Turns the line into a roll, or back into a note. */
  #toggleRoll(line: ChatLine): void {
    if (line.kind === "held") return void this.#send();
    // The command that goes must not take the readers that it named with it.
    if (line.to) this.#choose(line.to);
    const onlyDice = readLine(line.text, null, []).kind === "roll";
    this.#type(line.kind === "note" ? `/r ${line.text}` : onlyDice ? "" : line.text);
    if (!matchMedia("(pointer: coarse)").matches) void this.focusOn("textarea");
  }

  #fault(line: ChatLine): string | null {
    if (line.kind === "held") {
      const role = this.client.isGm ? "gm" : "player";
      return this.refused ? this.t(`notes-${line.reason}`, { word: line.word, role }) : null;
    }
    const excess = line.text.length - POST_LENGTH;
    return excess > 0 ? this.t("notes-too-long", { excess, limit: POST_LENGTH }) : null;
  }

  #pressed(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) void this.#send(event);
    if (event.key === "ArrowUp" && !this.#text) this.#type(this.#last);
  }

  /** Empties the field at once. A line that is refused comes back, before what was typed since. */
  async #send(event?: Event): Promise<void> {
    event?.preventDefault();
    const [text, line, chosen, voice] = [this.#text, this.#line, this.#readers, this.#voice];
    this.refused = line.kind === "held";
    if (line.kind === "held" || !line.text || this.#fault(line)) return;
    this.#choose(chosen);
    this.#type("");
    this.#last = text;
    const heading = voice === HEADING;
    if (heading) this.#speakAs("");
    const actor = heading ? null : voice || null;
    const to = line.to && [...line.to];
    const receipt = await (line.kind === "roll"
      ? this.#roll(line.text, to, line.blind)
      : this.play.sender.send({ type: "post_note", text: line.text, to, heading, actor }));
    if (receipt) return this.fire("sent");
    if (chosen && !this.#readers) this.#choose(chosen);
    this.#type([text, this.#text].filter(Boolean).join("\n"));
    if (heading) this.#speakAs(HEADING);
  }

  async #roll(expression: string, to: string[] | null, blind: boolean): Promise<unknown> {
    const { aiming, rollOptions, sender } = this.play;
    const dice = rollOptions.realDice ? await this.#faces(expression) : {};
    if (!dice) return null;
    return sender.send({
      type: "roll",
      expression,
      dice,
      // A GM's selection is a leftover of the last attack, not the author of this roll.
      actor: this.client.isGm ? null : aiming.actor,
      secrecy: blind ? "blind" : to ? "private" : "public",
      to: to ?? [],
    });
  }

  /** Asks for the faces of real dice. Null if the roll is refused or given up. */
  async #faces(expression: string): Promise<Faces | null> {
    const { rolls, sender } = this.play;
    const answer = await sender.send({ type: "get_throws", expression });
    const faces = answer && (await rolls.ask([answer]));
    return faces && (faces[0] ?? {});
  }
}
