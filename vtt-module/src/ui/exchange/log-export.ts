import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { GetLogExport } from "../../core/protocol/sent";
import { messageOf } from "../../core/refusal";
import { mergeKeepingBoth } from "../state/merge";
import { checkbox } from "../widgets/controls";
import { icon, iconButton } from "../widgets/icons";
import { Exporter } from "./exporter";
import { withoutMarkup } from "./without-markup";

type Sent = Omit<GetLogExport, "id">;
type Detail = "full" | "recap";
type Version = "players" | "gm" | "own";

/** An evening's log as a post. It always opens on the players' version, which is safe to publish. */
@customElement("nb-log-export")
export class NbLogExport extends Exporter<Sent> {
  @state() private format: Sent["format"] = "bbcode";
  @state() private version: Version = "players";
  @state() private detail: Detail = "full";
  @state() private dice = true;
  /** Where each evening ends, from the latest but one back to the one on display. */
  @state() private evenings: readonly string[] = [];

  /** The recap that was last made into a document. */
  @state() private published: string | null = null;

  protected override request(): Sent {
    return {
      type: "get_log_export",
      format: this.format,
      public: this.version === "players",
      recap: this.detail === "recap",
      dice: this.dice,
      before: this.evenings.at(-1) ?? null,
      language: this.client.translator.language,
      utc_offset: -new Date().getTimezoneOffset(),
    };
  }

  protected override draw() {
    const title = this.t("exchange-log");
    const show = () => {
      [this.version, this.evenings] = ["players", []];
      this.show();
    };
    return html`${iconButton("download", title, show)}${this.dialog(title, () => this.#content())}`;
  }

  #content() {
    const versions: Version[] = ["players", this.client.isGm ? "gm" : "own"];
    return html`${this.options("exchange-detail", ["recap", "full"], this.detail, (detail) => {
      this.detail = detail;
    })}
      ${this.options("exchange-version", versions, this.version, (version) => {
        this.version = version;
      })}
      <p class="muted">${this.t(`exchange-about-${this.version}`)}</p>
      <div class="row inline">
        ${this.options("exchange-format", ["bbcode", "markdown"], this.format, (format) => {
          this.format = format;
        })}
        ${
          this.detail === "recap"
            ? nothing
            : checkbox(this.t("exchange-dice"), this.dice, (dice) => {
                this.dice = dice;
              })
        }
      </div>
      ${this.detail === "recap" ? this.#recap() : this.preview()} ${this.#evenings()} ${this.foot()}`;
  }

  /** The user's edits, merged with what the evening has added since, which comes after them. */
  protected override get content(): string {
    const draft = this.play.drafts.unsaved(this.#draft);
    if (!draft) return super.content;
    return mergeKeepingBoth(draft.replaces.text, draft.values.text, super.content);
  }

  /** The key of the recap's edits. A file's name tells its evening, its version and its format. */
  get #draft(): string {
    return `recap/${this.file?.file_name}`;
  }

  #recap() {
    const { drafts } = this.play;
    const forPlayers = this.version === "players";
    const publish =
      this.published === this.content
        ? "exchange-published"
        : forPlayers
          ? "exchange-publish"
          : "exchange-keep";
    return html`${this.preview((value) => drafts.edit(this.#draft, "text", { from: super.content, value }))}
      <fieldset class="row" ?disabled=${!this.file}>
        ${this.client.isGm ? this.button(publish, "notebook", () => this.#publish(forPlayers)) : nothing}
        ${drafts.get(this.#draft) ? this.button("exchange-rewrite", "undo", () => this.#rewrite(), "quiet") : nothing}
      </fieldset>`;
  }

  /** Drops the edits. The field's own undo brings them back. */
  #rewrite(): void {
    this.renderRoot.querySelector("textarea")?.select();
    this.ownerDocument.execCommand("insertText", false, super.content);
    this.play.drafts.end(this.#draft);
  }

  /** Makes a document of the recap. Only the players' version is shown to them. */
  async #publish(show: boolean): Promise<void> {
    const { content, play } = this;
    if (this.published === content) return;
    const day = new Date(`${/\d{4}-\d\d-\d\d/.exec(this.file?.file_name ?? "") ?? ""}T12:00`);
    const date = day.getTime()
      ? day.toLocaleDateString(this.client.translator.language, { dateStyle: "long" })
      : "";
    const title = this.t("exchange-recap-title", { date });
    this.published = content;
    try {
      const text = withoutMarkup(content, this.format);
      const [document] =
        (await play.sender.request({ type: "save_document", title, text })).created ?? [];
      if (show && document) await play.sender.request({ type: "show_document", document });
    } catch (error) {
      [this.published, this.error] = [null, messageOf(error)];
    }
  }

  #evenings() {
    const earlier = this.file?.earlier;
    if (!earlier && !this.evenings.length) return nothing;
    const go = (evenings: readonly string[]) => {
      this.evenings = evenings;
    };
    return html`<div class="row">
      <button type="button" name="earlier" aria-disabled=${!earlier} class=${earlier ? "" : "quiet muted"}
        @click=${() => earlier && go([...this.evenings, earlier])}>${icon("left")}${this.t("exchange-earlier")}</button>
      <button type="button" name="later" ?hidden=${!this.evenings.length}
        @click=${() => go(this.evenings.slice(0, -1))}>${this.t("exchange-later")}${icon("right")}</button>
    </div>`;
  }
}
