import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Request } from "../../core/messages";
import type { HouseValues } from "../../core/protocol/received";
import { HOUSE_VALUES } from "../state/dialogs";
import { DialogElement } from "../widgets/dialog";
import { LiveQuery } from "../widgets/live-query";
import { type HelpPage, type HelpPages, loadPages, sectionOn } from "./pages";

/** The help's dialog: the pages for this reader's role, device and tabletop, then the game's rules. */
@customElement("nb-help")
export class NbHelp extends DialogElement {
  static override styles = css`
    dialog { width: min(720px, 100vw - 16px); height: 100dvh; pointer-events: auto; }
    dialog > .stack { display: flex; flex-direction: column; height: 100%; }
    nav.row { flex-wrap: nowrap; gap: 4px; }
    nav button { flex: auto; padding-inline: 4px; }
    article { flex: 1; margin: 0 -12px -12px; padding: 0 12px 12px; overflow-y: auto; border-top: 1px solid var(--nb-edge); outline-offset: -2px; line-height: 1.45; }
    section { margin: 0 -8px; padding: 8px; border-radius: var(--nb-radius); scroll-margin-top: 4px; }
    section[aria-current="true"] { background: var(--nb-raised); box-shadow: inset 3px 0 var(--nb-accent); }
    section > * + *, li + li { margin-top: 8px; }
    h3 { color: var(--nb-accent); }
    ol, ul { padding-left: 22px; list-style: revert; }
    table { width: 100%; border-collapse: collapse; }
    th, td { padding: 4px 10px 4px 0; border-bottom: 1px solid var(--nb-edge); text-align: start; vertical-align: top; }
    th { color: var(--nb-muted); font-size: 12px; }
    th:first-child { width: 32%; }
    var { padding: 0 4px; border: 1px dashed var(--nb-accent); border-radius: 3px; font-style: normal; font-weight: 700; box-decoration-break: clone; }
    code { padding: 0 3px; border-radius: 3px; background: var(--nb-sunken); font-size: 13px; }
  `;

  @state() private pages: HelpPages | null = null;
  @state() private page = "gestures";

  readonly #houseValues = new LiveQuery<Extract<Request, { type: "get_house_values" }>>(this);
  #mustScroll = true;

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const { client, dialogs, toasts } = this.play;
    if (dialogs.opened?.rule && client.game) this.page = client.game.id;
    this.show();
    loadPages[client.translator.language]().then(
      (pages) => {
        this.pages = pages;
      },
      () => toasts.error(this.t("ui-reload")),
    );
  }

  protected override draw() {
    const { pages } = this;
    if (!pages) return nothing;
    const names = ["gestures", "first-evening", "reference", this.client.game?.id ?? ""];
    const page = pages[this.page];
    const choose = (name: string) => () => {
      this.page = name;
      this.#mustScroll = true;
    };
    return this.dialog(
      this.t("ui-help"),
      () => html`<nav class="row">
          ${names.map((name) => pages[name] && html`<button name=${name} aria-pressed=${name === this.page} @click=${choose(name)}>${pages[name].title}</button>`)}
        </nav>
        ${page ? keyed(page, this.#article(page)) : nothing}`,
    );
  }

  protected override updated(): void {
    if (!this.open && this.isConnected) this.play.dialogs.close();
    super.updated();
    const dialog = this.renderRoot.querySelector("dialog");
    if (!dialog) return;
    const { values } =
      this.#houseValues.get({ type: "get_house_values" }, this.table.table) ??
      this.client.kept.read<HouseValues>(HOUSE_VALUES) ??
      {};
    for (const each of dialog.querySelectorAll("var")) {
      each.dataset.setting ??= each.title;
      each.title = this.t("help-house");
      const value = values?.[each.dataset.setting];
      each.textContent = value ? this.t(value) : "…";
    }
    if (!this.#mustScroll) return;
    this.#mustScroll = false;
    dialog.querySelector('[aria-current="true"]')?.scrollIntoView();
  }

  #article(page: HelpPage) {
    const { rule } = this.play.dialogs.opened ?? {};
    const reader = [
      this.client.isGm ? "gm" : "player",
      matchMedia("(pointer: coarse)").matches ? "touch" : "mouse",
      this.play.board.host.name,
    ];
    const current = rule && sectionOn(page, rule);
    return html`<article tabindex="0" aria-label=${page.title}>
      ${page.sections
        .filter(({ readers }) => readers.every((each) => reader.includes(each)))
        .map(
          (each) =>
            html`<section aria-current=${each === current}>${unsafeHTML(each.html)}</section>`,
        )}
      ${this.page === this.client.game?.id ? html`<p class="small muted">${this.t("help-house-note")}</p>` : nothing}
    </article>`;
  }
}
