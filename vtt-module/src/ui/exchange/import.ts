import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { toBase64 } from "../../core/base64";
import { FILE_BYTES, NAME_LENGTH } from "../../core/protocol/limits";
import type { Kind, Reading } from "../../core/protocol/received";
import { messageOf } from "../../core/refusal";
import type { Values } from "../state/field";
import { warning } from "../widgets/controls";
import { DialogElement } from "../widgets/dialog";
import type { FieldEdit } from "../widgets/form";
import { icon } from "../widgets/icons";
import { typed } from "../widgets/table-element";
import { remarkList, remarkStyles } from "./candidate";
import { followCuts } from "./cuts";
import { carryOver, kindOf, nameOf, newcomerOf, type Pick } from "./picks";
import "./source";

/** One byte more than the bridge reads, so that it can refuse a larger file in its own words. */
const SENT_BYTES = FILE_BYTES + 1;
const PASTED = "import/text";
const PAUSE_MS = 400;
const KINDS: readonly Kind[] = ["pc", "npc", "template"];

/** Paste or load sheets, see what was understood, then accept. */
@customElement("nb-import")
export class NbImport extends DialogElement {
  static override styles = [
    remarkStyles,
    css`
      .button:has(:focus-visible) { outline: 2px solid var(--nb-accent); outline-offset: 2px; }
      .button { position: relative; }
      .box { gap: 6px; }
      .box .line { gap: 6px; }
      .box input[name="name"] { font-weight: 700; }
    `,
  ];

  @state() private fileName = "";
  @state() private reading: Reading | null = null;
  @state() private error: string | null = null;
  /** What is on display is not yet that of the text as it stands. */
  @state() private busy = false;
  #picks: Pick[] = [];
  #lastPicks: Pick[] = [];
  #turn = 0;
  #source: Blob | null = null;
  /** The latest reading of a text that was cut by hand. */
  #byHand: Reading | null = null;

  /** The pasted text, which stays on the device until it is imported or cleared. */
  private get text(): string {
    return this.client.kept.read<string>(PASTED) ?? "";
  }

  private set text(text: string) {
    this.client.kept.write(PASTED, text || undefined);
    this.requestUpdate();
  }

  protected override show(): void {
    super.show();
    if (this.text.trim() && !this.reading) void this.#read(new Blob([this.text]), 0);
  }

  protected override draw() {
    return html`${this.button("exchange-import", "upload", () => this.show())}
      ${this.dialog(this.t("exchange-import-title"), () => this.#content())}`;
  }

  #content() {
    const { translator } = this.client;
    const count = this.#picks.filter(({ wanted }) => wanted).length;
    const named = this.#picks.every((pick) => !pick.wanted || nameOf(pick).trim());
    const doubts = this.#picks
      .flatMap(({ candidate }) => candidate.remarks)
      .filter(({ doubt }) => doubt);
    return html`<textarea autofocus rows=${this.fileName ? 2 : this.reading ? 5 : 10} spellcheck="false"
        aria-label=${this.t("exchange-paste")} placeholder=${this.t("exchange-paste")}
        .value=${live(this.text)} @input=${this.#typed} @drop=${this.#dropped}></textarea>
      <div class="row">
        <label class="button">${icon("upload")}${this.t("exchange-load")}
          <input type="file" class="unseen" @change=${this.#chosen} />
        </label>
        <span class="grow muted small">${this.fileName || this.t("exchange-load-hint")}</span>
      </div>
      ${warning(this.error)}
      <div class="row">
        <p role="status" class="grow name">${this.reading ? this.t("exchange-found", { count: this.#picks.length, doubts: doubts.length }) : nothing}</p>
        ${this.#picks.length > 1 ? this.#kind(this.#picks, this.t("exchange-kind-all")) : nothing}
      </div>
      ${remarkList(translator, this.reading?.remarks ?? [])}
      ${this.#picks.map((pick, index) => this.#card(pick, index))}
      <div class="row foot">
        <button type="button" name="exchange-accept" class="primary grow"
          ?disabled=${this.busy || !count || !named} @click=${this.#accept}>${this.t("exchange-accept", { count })}</button>
        ${this.button("ui-cancel", null, () => this.close())}
      </div>`;
  }

  #card(pick: Pick, index: number) {
    const [name, wanted] = [nameOf(pick), pick.wanted];
    const edit = ({ detail }: CustomEvent<FieldEdit>) =>
      this.#change([pick], { [detail.id]: detail.value });
    const earlier = this.#picks.slice(0, index).filter((each) => each.wanted);
    const names = [...this.activeCharacters.map((each) => each.name), ...earlier.map(nameOf)];
    const taken = names.some((each) => each.trim() === name.trim());
    return html`<section class="box stack" aria-label=${name}>
      <div class="line">
        <input type="checkbox" aria-label=${this.t("exchange-wanted", { name })} .checked=${live(wanted)}
          @change=${() => this.#change([pick], {}, !wanted)} />
        <input name="name" class="grow" aria-label=${this.t("ui-name")} maxlength=${NAME_LENGTH} autocomplete="off"
          .value=${live(name)} @input=${(event: Event) => this.#change([pick], { "@name": typed(event) })} />
        ${this.#kind([pick], this.t("log-gm-kind"))}
      </div>
      ${taken && wanted ? html`<p class="warning small">${icon("warning")}${this.t("exchange-taken")}</p>` : nothing}
      <nb-candidate ?hidden=${!wanted} ?alone=${this.#picks.length === 1} .play=${this.play} .pick=${pick}
        .fields=${this.reading?.fields} @edit=${edit}></nb-candidate>
      <nb-import-source .play=${this.play} .reading=${this.reading} .sheet=${index} @recut=${this.#recut}></nb-import-source>
    </section>`;
  }

  #kind(picks: readonly Pick[], label: string) {
    if (!this.client.isGm) return nothing;
    const shared = KINDS.find((kind) => picks.every((pick) => kindOf(pick) === kind));
    return html`<select aria-label=${label} title=${label}
      @change=${(event: Event) => this.#change(picks, { "@kind": typed(event) })}>
      <option hidden .selected=${live(!shared)}>${this.t("ui-mixed")}</option>
      ${KINDS.map((kind) => html`<option value=${kind} .selected=${live(kind === shared)}>${this.t(`log-kind-${kind}`)}</option>`)}
    </select>`;
  }

  #change(picks: readonly Pick[], edits: Values, wanted?: boolean): void {
    this.#picks = this.#picks.map((pick) =>
      picks.includes(pick)
        ? { ...pick, wanted: wanted ?? pick.wanted, edits: { ...pick.edits, ...edits } }
        : pick,
    );
    this.requestUpdate();
  }

  #typed(event: Event): void {
    this.text = typed(event);
    this.fileName = "";
    void this.#read(this.text.trim() ? new Blob([this.text]) : null, PAUSE_MS);
  }

  #chosen(event: Event): void {
    const input = event.target as HTMLInputElement;
    this.#load(input.files?.[0]);
    // The same file can then be chosen again, once it is corrected.
    input.value = "";
  }

  #dropped(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    event.stopPropagation();
    if (file) event.preventDefault();
    this.#load(file);
  }

  #load(file: File | undefined): void {
    if (!file) return;
    this.text = "";
    this.fileName = file.name;
    this.#byHand = null;
    void this.#read(file, 0);
  }

  #recut({ detail }: CustomEvent<number[]>): void {
    if (!this.busy) void this.#read(this.#source, 0, detail);
  }

  async #read(source: Blob | null, pause: number, starts?: number[]): Promise<void> {
    const turn = ++this.#turn;
    this.#source = source;
    this.busy = true;
    await new Promise((resolve) => setTimeout(resolve, pause));
    if (turn !== this.#turn) return;
    try {
      // The bytes go as they are: it is the bridge that tells their encoding.
      const content = source && (await toBase64(source.slice(0, SENT_BYTES)));
      const reading = content === null ? null : await this.#reading(content, starts);
      if (turn !== this.#turn) return;
      if (starts || this.#byHand) this.#byHand = reading;
      this.#display(reading, null, { recut: starts !== undefined });
    } catch (error) {
      if (turn === this.#turn) this.#display(null, messageOf(error));
    }
  }

  async #reading(content: string, starts?: number[]): Promise<Reading> {
    const request = { type: "get_reading", content } as const;
    const reading = await this.client.request({ ...request, starts: starts ?? null });
    if (starts || !this.#byHand) return reading;
    return this.client.request({ ...request, starts: followCuts(this.#byHand, reading) });
  }

  #display(reading: Reading | null, error: string | null, { recut = false } = {}): void {
    // While a text is being corrected it may not be readable, which must not lose what was typed.
    if (this.#picks.length) this.#lastPicks = this.#picks;
    if (!reading && !error) [this.#lastPicks, this.#byHand] = [[], null];
    const loaded = this.fileName !== "" && !recut;
    this.#picks = carryOver(this.#lastPicks, reading?.characters ?? [], { loaded });
    this.reading = reading;
    this.error = error;
    this.busy = false;
  }

  async #accept(): Promise<void> {
    const characters = this.#picks.filter(({ wanted }) => wanted).map(newcomerOf);
    this.busy = true;
    try {
      const { created = [] } = await this.play.sender.request({
        type: "import_characters",
        characters,
      });
      this.text = this.fileName = "";
      this.#display(null, null);
      this.close();
      this.play.toasts.notify(this.t("exchange-imported", { count: created.length }));
      if (created.length === 1) this.play.openSheet(created[0] ?? null);
    } catch (error) {
      this.error = messageOf(error);
      this.busy = false;
    }
  }
}
