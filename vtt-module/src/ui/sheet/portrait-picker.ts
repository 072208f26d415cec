import { css, html, nothing } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { DialogElement } from "../widgets/dialog";

/** The dialog that gives a character a portrait: one of the game's, a file, or none. It opens as soon
 * as it is drawn. Fires `done`. */
@customElement("nb-portrait-picker")
export class NbPortraitPicker extends DialogElement {
  static override styles = css`
    :host { display: contents; }
    .gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(88px, 1fr)); gap: 6px; }
    .gallery button { overflow: hidden; aspect-ratio: 1; padding: 0; }
    .gallery [aria-current="true"] { outline: 3px solid var(--nb-accent); }
    img { width: 100%; }
  `;

  @property() character = "";
  @query("input") private picker!: HTMLInputElement;

  protected override firstUpdated(): void {
    this.show();
  }

  protected override draw() {
    if (this.hasUpdated && !this.open) this.fire("done");
    const current = this.client.character(this.character)?.portrait;
    const choice = (image: string, index: number) =>
      html`<button aria-label=${this.t("portraits-number", { number: index + 1 })} aria-current=${image === current}
        @click=${() => this.#choose(image)}><img alt="" src=${this.client.imageUrl(image) ?? nothing}></button>`;
    return this.dialog(
      this.t("ui-portrait"),
      () => html`<div class="gallery">${this.game.portraits.map(choice)}</div>
        <div class="row foot">
          ${this.button("portraits-upload", "upload", () => this.picker.click(), "grow")}
          ${current ? this.button("portraits-none", null, () => this.#choose(null)) : nothing}
        </div>
        <input type="file" name="portrait" accept="image/png,image/jpeg,image/webp,image/gif" hidden @change=${this.#upload}>`,
    );
  }

  #choose(portrait: string | null): void {
    this.close();
    void this.play.sender.send({ type: "edit_character", character: this.character, portrait });
  }

  /** The dialog closes first, since it would cover a refusal. */
  async #upload(): Promise<void> {
    const file = this.picker.files?.[0];
    if (!file) return;
    this.close();
    const image = await this.play.sender.attempt(this.client.uploadImage(file, "portrait"));
    if (image) this.#choose(image);
  }
}
