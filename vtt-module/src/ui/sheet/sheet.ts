import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { CharacterView, Sheet } from "../../core/protocol/received";
import { type OpenForm, sheetKey } from "../state/drafts";
import type { Play } from "../state/play";
import { portrait, promptButtons, statusChips } from "../widgets/character-parts";
import { byId, NbElement } from "../widgets/element";
import { icon } from "../widgets/icons";
import { optionRow, optionStyles } from "../widgets/roll-controls";
import { Offers } from "./offers";
import { SheetView } from "./sheet-view";
import "./gauge";

const sheetStyles = css`
  :host { display: flex; flex-direction: column; height: 100%; min-height: 0; background: var(--nb-texture), var(--nb-paper); }
  nb-sheet-editor { flex: 1; }
  .entry:has(.hint) { grid-column: span 2; }
  .page {
    position: relative; display: flex; flex: 1; flex-direction: column; gap: 12px; min-height: 0;
    padding: 0 12px 16px; overflow-y: auto; scroll-padding-top: 80px; overflow-wrap: anywhere;
  }
  .identity { display: flex; align-items: start; gap: 12px; padding-top: 12px; }
  .identity .grow { display: grid; gap: 4px; }
  .identity h2 { font-size: 21px; }
  .kicker { color: var(--nb-muted); font-size: 11.5px; letter-spacing: 0.08em; text-transform: uppercase; }
  .photo { --size: 72px; position: relative; display: grid; flex: none; padding: 0; border: 0; }
  .photo > .icon {
    position: absolute; right: -4px; bottom: -4px; width: 20px; height: 20px; padding: 3px;
    border-radius: 50%; background: var(--nb-ink); color: var(--nb-paper);
  }
  .gauges { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 6px 14px; align-items: end; }
  .gauges .roll { flex-direction: column; gap: 0; min-width: 44px; padding: 1px 2px; font-size: 12px; }
  .gauges .roll .icon { width: 14px; height: 14px; }
  .terms {
    position: sticky; z-index: 1; top: 0; margin: 0 -12px; padding: 5px 12px 7px;
    border-block: 1px solid var(--nb-line); background: var(--nb-sunken);
  }
  .sections { padding-top: 6px; columns: 320px; column-gap: 24px; }
  details { position: relative; display: flow-root; padding-bottom: 12px; break-inside: avoid; }
  details > :not(summary) { margin-top: 6px; }
  details > button.square { --nb-control: var(--nb-small-control); position: absolute; top: -8px; right: 0; margin: 0; color: var(--nb-muted); }
  details > button.square .icon { width: 15px; height: 15px; }
  .fields { display: grid; gap: 6px 12px; }
  .fields.grid { grid-template-columns: repeat(auto-fill, minmax(104px, 1fr)); }
  .fields.scores { grid-template-columns: repeat(var(--columns), minmax(0, 1fr)); gap: 5px; }
  .long, .unfolded { grid-column: 1 / -1; }
  .entry { display: flex; flex-direction: column; align-items: start; gap: 1px; }
  .fields .entry.long { grid-column: 1 / -1; }
  .value { font: 700 15px/1.25 var(--nb-font-figure); }
  .entry.long .value { font: inherit; white-space: pre-wrap; }
  .score {
    position: relative; display: flex; flex-direction: column; align-items: stretch; padding-top: 5px;
    border: 1px solid var(--nb-edge); border-radius: var(--nb-radius); background: var(--nb-raised); text-align: center;
  }
  .score .label { font-size: 12px; overflow-wrap: normal; }
  .score .value { flex: 1; font-size: 25px; }
  .score .hint { padding: 0 2px 3px; font-size: 11.5px; }
  .score button { min-height: 26px; padding: 0 2px; border-width: 1px 0 0; border-color: var(--nb-line); border-radius: 0; background: none; }
  /* The whole tile rolls. */
  .score .roll::after { content: ""; position: absolute; inset: 0; }
  .score .offer { position: relative; flex-wrap: wrap; gap: 0 4px; font-size: 12px; }
  .line { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 8px; padding: 3px 0; border-bottom: 1px dotted var(--nb-edge); }
  .line > .grow { flex-basis: 110px; }
  .remarks { display: block; color: var(--nb-muted); font-size: 12px; line-height: 1.2; }
  .figure { font: 700 18px var(--nb-font-figure); }
  .roll { gap: 4px; padding: 0 6px; color: var(--nb-accent); font-size: 13px; white-space: nowrap; }
  .line .roll { min-width: 76px; }
  .roll .icon, .offer .icon { width: 16px; height: 16px; }
  .offer .chance { color: var(--nb-accent); white-space: nowrap; }
  .sections .offer:has(.chance) { flex: 1 1 160px; justify-content: start; padding-inline: 7px; font-size: 14px; text-align: start; }
  .sections .offer .chance { margin-left: auto; }
  .offer .chance:empty { display: none; }
  .offer[aria-expanded="true"] { border-color: var(--nb-accent); box-shadow: inset 0 0 0 1px var(--nb-accent); }
  .unfolded { margin: 4px 0; padding: 8px; border: 1px solid var(--nb-accent); border-radius: var(--nb-radius); background: var(--nb-raised); }
  .todo, .warnings { padding: 6px 8px; border: 1px solid var(--nb-partial); border-radius: var(--nb-radius); }
  .warnings .warning { color: var(--nb-partial); }
  @media print {
    .page { display: block; padding: 0; overflow: visible; zoom: 0.9; }
    .page > * { margin-bottom: 10px; }
    .gauges { print-color-adjust: exact; }
    summary { list-style: none; }
    .terms, .todo, .warnings, .photo > .icon, nb-gm-corner, details:not([open]), details:has(> .hint) { display: none; }
  }
  @media (pointer: coarse) {
    details { padding-bottom: 0; }
    details > button.square { top: 6px; }
    .score button { min-height: 44px; }
    .score .roll { align-items: end; margin-top: -22px; padding-bottom: 5px; border: 0; }
  }
`;

/** A character's sheet, to play from or to edit. Fires `put-aside`, as its editor does. */
@customElement("nb-sheet")
export class NbSheet extends NbElement {
  static override styles = [optionStyles, sheetStyles];

  @property() character: string | null = null;
  /** The editor hides the panel's tabs. */
  @property({ type: Boolean, attribute: "full-screen" }) fullScreen = false;
  @state() private allActions = false;
  @state() private pickingPortrait = false;
  @state() private exporting = false;

  readonly #offers = new Offers(this);
  #edits: OpenForm | undefined;

  /** Unfolds, for as long as the sheet is being printed, the sections that hold its own values. */
  readonly #unfoldForPrint = () => {
    const folded = this.renderRoot.querySelectorAll("details:not([open]):has(> button)");
    const toggle = () => {
      for (const section of folded) section.toggleAttribute("open");
    };
    toggle();
    addEventListener("afterprint", toggle, { once: true });
  };

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("beforeprint", this.#unfoldForPrint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("beforeprint", this.#unfoldForPrint);
  }

  /** After an edit, scrolls back to the section where it began, and focuses it. */
  protected override updated(changed: PropertyValues): void {
    const ended = this.#edits;
    this.#edits = this.play.drafts.get(sheetKey(this.character));
    if (!ended || this.#edits || changed.has("character")) return;
    const origin = ended.section ? `[data-section="${ended.section}"]` : ".identity";
    const start = this.renderRoot.querySelector(origin);
    if (start instanceof HTMLDetailsElement) start.open = true;
    start?.scrollIntoView({ block: "nearest" });
    start?.querySelector("button")?.focus({ preventScroll: true });
  }

  protected override render() {
    const { play } = this;
    const character = play.client.character(this.character);
    const sheet = play.sheets.get(this.character);
    if (!character?.mine) return html`<p class="empty">${this.t("ui-sheet-closed")}</p>`;
    if (!sheet) return html`<p class="empty" aria-busy="true">…</p>`;
    const editing = play.drafts.get(sheetKey(character.id));
    const editor = html`<nb-sheet-editor .fullScreen=${this.fullScreen} .play=${play} .sheet=${sheet}
      @put-aside=${() => this.fire("put-aside")}></nb-sheet-editor>`;
    return keyed(character.id, editing ? editor : this.#page(character, sheet));
  }

  #page(character: CharacterView, sheet: Sheet) {
    const { play } = this;
    const offers = this.#offers;
    offers.follow(sheet);
    const edit = (section: string) => play.drafts.open(sheetKey(character.id), { section });
    const { translator, status, copiedAt } = this.client;
    const unsent = status.state === "online" ? {} : play.drafts.saved(sheetKey(character.id));
    const waits = Object.keys(unsent).length > 0;
    // The bridge's notes are about the values that it has.
    const edited = {
      ...sheet,
      values: { ...sheet.values, ...unsent },
      form: { ...sheet.form, notes: {} },
    };
    const view = new SheetView(translator, waits ? edited : sheet, offers, edit);
    const gauges = character.gauges ?? [];
    return html`<div class="page">
      ${identity(play, character, () => this.#pickPortrait(true))}
      ${this.pickingPortrait ? html`<nb-portrait-picker .play=${play} .character=${character.id} @done=${() => this.#pickPortrait(false)}></nb-portrait-picker>` : nothing}
      <div class="gauges">
        ${gauges.map(
          (
            gauge,
          ) => html`<nb-gauge data-gauge=${gauge.id} .play=${play} .character=${character.id} .gauge=${gauge}>
            ${offers.beside(`gauge.${gauge.id}`)}
          </nb-gauge>`,
        )}
        ${gauges.map(({ id }) => offers.under(`gauge.${id}`))}
      </div>
      ${waits ? html`<p class="todo small">${this.t("ui-sheet-unsent")}</p>` : [this.#todo(character, sheet), this.#warnings(sheet)]}
      ${copiedAt ? nothing : [this.#actions(character, sheet), offers.under(null), this.#rollOptions(character.id)]}
      <div class="sections">
        ${byId(sheet.form.sections, (section) => view.section(section))}
      </div>
      ${this.client.isGm ? html`<nb-gm-corner .play=${play} .character=${character.id}></nb-gm-corner>` : nothing}
      <button ?hidden=${!copiedAt} @click=${() => print()}>${icon("sheet")}${this.t("ui-print")}</button>
      ${copiedAt ? nothing : this.#export(character.id)}
    </div>`;
  }

  #export(character: string) {
    const show = (exporting: boolean) => () => {
      this.exporting = exporting;
    };
    const dialog = html`<nb-sheet-export .play=${this.play} .character=${character} @close=${show(false)}></nb-sheet-export>`;
    return html`<button @click=${show(true)}>${icon("download")}${this.t("ui-export")}</button>
      ${this.exporting ? dialog : nothing}`;
  }

  /** The actions' buttons. All but the attack are folded, or they would hide the scores. */
  #actions({ id, archived }: CharacterView, { form }: Sheet) {
    if (!form.actions.length) return nothing;
    const { play, client } = this;
    const [gives, harms] = [client.game?.gifts.length, client.isGm && client.game?.harm];
    const all = this.#offers.at(null);
    const attacks = all.filter(({ action }) => action === this.client.game?.attack);
    const others = all.filter((offer) => !attacks.includes(offer));
    const toggle = () => {
      this.allActions = !this.allActions;
    };
    return html`<div class="row">
      ${attacks.map((offer) => this.#offers.button(offer))}
      <button data-give ?hidden=${!gives || archived} @click=${() => play.dialogs.open("give", [id])}>${icon("gift")}${this.t("ui-give")}</button>
      <button data-other-actions aria-expanded=${this.allActions} ?hidden=${!others.length} @click=${toggle}>
        ${this.t("ui-other-actions")}${icon(this.allActions ? "up" : "down")}
      </button>
      <button data-harm ?hidden=${!harms || archived || !this.allActions} @click=${() => play.dialogs.open("harm", [id])}>${icon("heart")}${this.t("ui-harm")}</button>
      ${this.allActions ? others.map((offer) => this.#offers.button(offer)) : nothing}
    </div>`;
  }

  /** The reminder of points to spend, after creation or a new level. */
  #todo({ id, kind }: CharacterView, { form }: Sheet) {
    const left = form.budgets.filter(({ spent, allowed, ceiling }) => spent < allowed && !ceiling);
    if (kind !== "pc" || !left.length) return nothing;
    const list = left.map(({ label, spent, allowed }) => `${this.t(label)} (${allowed - spent})`);
    return html`<p class="todo row small">
      <span class="grow">${this.t("ui-points-left", { list: list.join(", ") })}</span>
      <button @click=${() => this.play.drafts.open(sheetKey(id))}>${this.t("ui-points-spend")}</button>
    </p>`;
  }

  /** The warnings about broken creation rules, which a GM must see without opening the editor. */
  #warnings({ form: { warnings } }: Sheet) {
    if (!warnings.length) return nothing;
    return html`<ul class="warnings small" aria-label=${this.t("ui-warnings")}>
      ${warnings.map((text) => html`<li class="warning">${icon("warning")}${this.t(text)}</li>`)}
    </ul>`;
  }

  #rollOptions(character: string) {
    if (!this.play.sheets.get(character)?.form.offers.length) return nothing;
    const [common, rare] = this.#offers.shared();
    return html`<div class="terms" role="group" aria-label=${this.t("ui-next-roll")}>
      ${optionRow(this.play, character, [...common, ...rare], { rare })}
    </div>`;
  }

  #pickPortrait(picking: boolean): void {
    this.pickingPortrait = picking;
    if (picking) this.fire("page-shown");
    else this.renderRoot.querySelector<HTMLElement>(".photo")?.focus();
  }
}

/** A sheet's header: the portrait, the name and the conditions. */
function identity(play: Play, character: CharacterView, pickPortrait: () => void): TemplateResult {
  const { client } = play;
  const { translator } = client;
  const standing = character.archived ? "archived" : character.hidden ? "hidden" : null;
  return html`<header class="identity">
    <button class="quiet photo" title=${translator.t("ui-portrait")} @click=${pickPortrait}>
      ${portrait(client, character)}${icon("edit")}<span class="unseen">${translator.t("ui-portrait")}</span>
    </button>
    <div class="grow">
      <p class="kicker">
        ${translator.t(`ui-kind-${character.kind}`)}${standing ? ` · ${translator.t(`ui-is-${standing}`)}` : nothing}
      </p>
      <h2>${character.name}</h2>
      ${character.public_name ? html`<p><i>${translator.t("ui-known-as", { name: character.public_name })}</i></p>` : nothing}
      <div class="row">
        <button data-edit @click=${() => play.drafts.open(sheetKey(character.id))}>${icon("edit")}${translator.t("ui-edit")}</button>
        ${statusChips(client, character)} ${promptButtons(play, character)}
        ${client.isGm ? html`<nb-markers .play=${play} .character=${character.id}></nb-markers>` : nothing}
      </div>
    </div>
  </header>`;
}
