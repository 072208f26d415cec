import { css, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { POST_LENGTH } from "../../core/protocol/limits";
import { checkbox, toggled, warning } from "../widgets/controls";
import { icon, iconButton } from "../widgets/icons";
import { TableElement, typed } from "../widgets/table-element";

interface Unsent {
  readonly text: string;
  readonly image: string | null;
  readonly heading: boolean;
  /** The seats that will read it besides the GMs; null for everyone. */
  readonly to: string[] | null;
}

const DRAFT = "log/note";
const BLANK: Unsent = { text: "", image: null, heading: false, to: null };
const ROLL_COMMAND = /^\/r(oll)?\s/i;

/** Where a note is written. Its readers stay chosen for the next one, so that a private
 * conversation never turns public by itself. Fires `sent`. */
@customElement("nb-composer")
export class NbComposer extends TableElement {
  static override styles = css`
    form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 4px; }
    .line { align-items: end; }
    textarea { width: 0; max-height: 120px; padding-block: 5px; resize: none; field-sizing: content; }
    .readers { --nb-control: 28px; gap: 4px; max-height: 96px; overflow-y: auto; font-size: 13px; }
    .readers button { max-width: 100%; overflow-wrap: anywhere; }
    .readers .flag { margin-left: auto; }
    .portrait { --size: 56px; }
  `;

  @state() private to: Unsent["to"] = null;
  @state() private uploading = false;
  @query("input[type=file]") private picker!: HTMLInputElement;

  protected override draw() {
    const note = this.#note;
    const { isGm } = this.client;
    const excess = note.text.length - POST_LENGTH;
    return html`<form @submit=${this.#send} @paste=${this.#pasted}>
      ${note.image ? this.#attachment(note.image) : nothing}
      ${note.text || note.image || note.to ? this.#readers(note) : nothing}
      ${warning(excess > 0 ? this.t("notes-too-long", { excess, limit: POST_LENGTH }) : null)}
      <div class="line">
        <textarea class="grow" name="note" rows="1" enterkeyhint="send" aria-label=${this.t("notes-write")}
          placeholder=${this.t(this.uploading ? "notes-uploading" : "notes-write-example")} .value=${live(note.text)}
          @input=${(event: Event) => this.#edit({ text: typed(event) })} @keydown=${this.#pressed}></textarea>
        ${isGm ? iconButton("picture", this.t("notes-attach"), () => this.picker.click()) : nothing}
        <button class="square" title=${this.t("notes-send")} aria-label=${this.t("notes-send")}
          ?disabled=${this.uploading}>${icon("send")}</button>
      </div>
      <input type="file" accept="image/png,image/jpeg,image/webp,image/gif" hidden
        @change=${() => this.#attach(this.picker.files?.[0])}>
    </form>`;
  }

  get #note(): Unsent {
    return { ...BLANK, to: this.to, ...this.play.drafts.get(DRAFT)?.values };
  }

  #edit(change: Partial<Unsent>): void {
    const note = { ...this.#note, ...change };
    this.to = note.to;
    this.play.drafts.end(DRAFT);
    if (note.text || note.image) this.play.drafts.open(DRAFT, { values: note });
  }

  #attachment(image: string) {
    return html`<div class="row">
      <img class="portrait" alt=${this.t("notes-attached")} src=${this.client.imageUrl(image) ?? nothing}>
      ${iconButton("close", this.t("notes-detach"), () => this.#edit({ image: null }))}
    </div>`;
  }

  #readers({ to, heading }: Unsent) {
    const { isGm } = this.client;
    const players = isGm ? this.table.seats.filter(({ role }) => role === "player") : [];
    const chosen = (to ?? []).filter((id) => players.some((seat) => seat.id === id));
    const choice = (label: string, pressed: boolean, readers: Unsent["to"]) =>
      html`<button type="button" aria-pressed=${pressed} data-repeat="always"
        @click=${() => this.#edit({ to: readers })}>${label}</button>`;
    return html`<div class="row readers" role="group" aria-labelledby="readers">
      <span id="readers" class="label">${this.t("notes-readers")}</span>
      ${choice(this.t("notes-everyone"), !to, null)}
      ${choice(this.t("notes-gms"), !!to && !chosen.length, [])}
      ${players.map(({ id, name }) => choice(name, chosen.includes(id), toggled(chosen, id)))}
      ${isGm ? checkbox(this.t("notes-heading"), heading, (on) => this.#edit({ heading: on })) : nothing}
    </div>`;
  }

  #pressed(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) void this.#send(event);
  }

  #pasted(event: ClipboardEvent): void {
    const { clipboardData } = event;
    // Text copied from a document comes with a picture of itself.
    if (!this.client.isGm || !clipboardData?.files[0] || clipboardData.getData("text")) return;
    event.preventDefault();
    void this.#attach(clipboardData.files[0]);
  }

  async #attach(file: File | undefined): Promise<void> {
    if (!file) return;
    this.uploading = true;
    const image = await this.play.sender.attempt(this.client.uploadImage(file));
    this.uploading = false;
    this.picker.value = "";
    if (image) this.#edit({ image });
    await this.focusOn("textarea");
  }

  /** The note stays in the field until the bridge has it. What was typed meanwhile stays after. */
  async #send(event: Event): Promise<void> {
    event.preventDefault();
    const note = this.#note;
    const { text, image, to } = note;
    if (this.uploading || text.length > POST_LENGTH || !(text.trim() || image)) return;
    const secrecy = this.play.rollOptions.secrecy ?? (to ? "private" : "public");
    const receipt = await (ROLL_COMMAND.test(text) && !image
      ? this.submit({ type: "roll", expression: text.replace(ROLL_COMMAND, ""), secrecy })
      : this.submit({ type: "post_note", ...note }));
    if (!receipt) return;
    const now = this.#note.text;
    this.#edit({
      text: now.startsWith(text) ? now.slice(text.length) : now,
      image: null,
      heading: false,
    });
    this.fire("sent");
  }
}
