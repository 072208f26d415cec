import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import type { Reply, Request } from "../../core/messages";
import { NAME_LENGTH } from "../../core/protocol/limits";
import type { CharacterView, GameView } from "../../core/protocol/received";
import type { Table } from "../../core/table";
import { NbElement } from "./element";
import { type IconName, icon } from "./icons";

/** The base of the elements that are drawn only once there is a table, with the parts of their forms. */
export class TableElement extends NbElement {
  static override styles: CSSResultGroup = css`
    .box {
      padding: 10px; border: 1px solid var(--nb-edge); border-radius: var(--nb-radius);
      background: var(--nb-raised);
    }
    .line { display: flex; align-items: center; gap: 4px; }
    .list > li { padding: 3px 0; border-bottom: 1px solid var(--nb-line); }
    .list > li:last-child { border-bottom: 0; }
    .menu { padding: 4px 0 6px; font-size: 13px; }
    .inline { column-gap: 12px; align-items: end; }
    .row > .named { flex: 1; }
    .name { font-weight: 700; }
    .name, .flag, p, .effect { overflow-wrap: anywhere; }
    .call {
      padding: 6px 10px; border-left: 5px solid var(--nb-accent); background: var(--nb-raised);
      box-shadow: inset 0 -1px var(--nb-line);
    }
    /* The offset covers the padding of whatever scrolls, through which rows would show. */
    .foot { position: sticky; bottom: -12px; z-index: 2; margin: -6px 0 -10px; padding: 6px 0 10px; background: inherit; }
    input, select { scroll-margin-bottom: 64px; }
    /* In a list, the labels of the fields at its head serve for every row. */
    .list .field > label:not(.flag) > .label { position: absolute; clip-path: inset(50%); }
    .list .field { position: relative; }
    button.more[aria-expanded="true"] { background: var(--nb-sunken); }
  `;

  get table(): Table {
    return this.client.table as Table;
  }

  get game(): GameView {
    return this.client.game as GameView;
  }

  /** The player characters and NPCs who are not archived. */
  get activeCharacters(): CharacterView[] {
    const all = [...this.table.characters.values()];
    return all.filter(({ kind, archived }) => kind !== "template" && !archived);
  }

  /** Sends a command, unless the same one is under way: an impatient click does nothing twice. */
  protected submit<Sent extends Request>(request: Sent): Promise<Reply<Sent> | null> {
    return this.play.sender.sendOnce(request);
  }

  /** What this element shows, given a table. */
  protected draw(): unknown {
    return null;
  }

  protected override render(): unknown {
    return this.client.table && this.client.game ? this.draw() : null;
  }

  /** Focuses an element after the next rendering, which may remove the control that has the focus. */
  protected async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }

  /** A button named by its message, whose key is also its `name`. */
  protected button(key: string, picture: IconName | null, click: () => unknown, look = "") {
    return html`<button type="button" name=${key} class=${look} @click=${click}>
      ${picture && icon(picture)}${this.t(key)}
    </button>`;
  }

  /** The button that opens and closes the menu of further actions on `name`. */
  protected moreButton(name: string, open: boolean, click: () => void): TemplateResult {
    const label = this.t("ui-more-actions", { name });
    return html`<button type="button" class="quiet square more" aria-expanded=${open}
      title=${label} aria-label=${label} @click=${click}>${icon("more")}</button>`;
  }

  /** A form that Enter sends and Escape leaves, which fires `done`. */
  protected form(fields: unknown, accept: string, send: () => unknown, ready = true) {
    const submitted = (event: Event) => {
      event.preventDefault();
      if (ready) send();
    };
    const pressed = (event: KeyboardEvent) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.fire("done");
    };
    return html`<form class="box stack" @submit=${submitted} @keydown=${pressed}>
      ${fields}
      <div class="row foot">
        <button class="primary grow" ?disabled=${!ready}>${accept}</button>
        ${this.button("ui-cancel", null, () => this.fire("done"))}
      </div>
    </form>`;
  }

  protected nameField(
    value: string,
    change: (name: string) => void,
    { label = "ui-name", placeholder = "" } = {},
  ) {
    return html`<div class="field named"><label>
      <span class="label">${this.t(label)}</span>
      <input name="name" autocomplete="off" maxlength=${NAME_LENGTH} pattern=".*\\S.*"
        ?required=${!placeholder} placeholder=${placeholder} .value=${value}
        @input=${(event: Event) => change(typed(event))} />
    </label></div>`;
  }

  protected names(characters: readonly { name: string }[]): string {
    const list = new Intl.ListFormat(this.client.translator.language);
    return list.format(characters.map(({ name }) => name));
  }
}

export function typed(event: Event): string {
  return (event.target as HTMLInputElement).value;
}
