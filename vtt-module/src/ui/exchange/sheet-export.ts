import { html } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { GetSheetExport } from "../../core/protocol/sent";
import { Exporter } from "./exporter";

type Sent = Omit<GetSheetExport, "id">;

/** A character's sheet as a forum post, a file to keep or a page to print. It opens at once. */
@customElement("nb-sheet-export")
export class NbSheetExport extends Exporter<Sent> {
  @property() character = "";
  @state() private format: Sent["format"] = "bbcode";

  override connectedCallback(): void {
    super.connectedCallback();
    this.show();
  }

  protected override request(): Sent {
    const { character, format } = this;
    return {
      type: "get_sheet_export",
      character,
      format,
      language: this.client.translator.language,
    };
  }

  protected override draw() {
    return this.dialog(this.t("ui-export"), () => this.#content());
  }

  #content() {
    const print = this.button("ui-print", "sheet", () => this.#print(), "primary grow");
    return html`${this.options(
      "exchange-format",
      ["bbcode", "json", "html"],
      this.format,
      (format) => {
        this.format = format;
      },
    )}
      <p class="muted">${this.t(`exchange-about-${this.format}`)}</p>
      ${this.format === "html" ? this.foot(print) : [this.preview(), this.foot()]}`;
  }

  #print(): void {
    const portrait = this.client.imageUrl(this.client.character(this.character)?.portrait);
    if (this.file && !printPage(this.file.content, portrait))
      this.error = this.t("exchange-no-tab");
  }
}

const STYLE = /<style>([^<]*)<\/style>/;

/** Shows a page of the bridge's in a new tab, and offers to print it. False if no tab may open.
 *
 * The tab inherits this page's content security policy, which refuses a `<style>` element but not
 * a style sheet made by a script. */
function printPage(page: string, portrait: string | null): boolean {
  const tab = window.open("", "_blank") as (Window & typeof globalThis) | null;
  if (!tab) return false;
  const { document } = tab;
  document.write(page.replace(STYLE, ""));
  document.close();
  const sheet = new tab.CSSStyleSheet();
  sheet.replaceSync(STYLE.exec(page)?.[1] ?? "");
  document.adoptedStyleSheets = [sheet];
  const loading: Promise<unknown>[] = [...document.fonts].map((font) => font.load());
  if (portrait) {
    const image = Object.assign(document.createElement("img"), { src: portrait, alt: "" });
    document.querySelector("header")?.append(image);
    loading.push(image.decode());
  }
  void Promise.allSettled(loading).then(() => tab.setTimeout(() => tab.print()));
  return true;
}
