import { css, html, nothing, type PropertyValues } from "lit";
import { state } from "lit/decorators.js";
import type { Request } from "../../core/messages";
import { LABEL_LENGTH } from "../../core/protocol/limits";
import type { ActionForm } from "../../core/protocol/received";
import type { Attempt } from "../../core/protocol/sent";
import { messageOf } from "../../core/refusal";
import type { SimpleField, Values } from "../state/field";
import { fitting } from "../state/intent";
import { warning } from "../widgets/controls";
import { DialogElement } from "../widgets/dialog";
import { widget } from "../widgets/field-widget";
import { LiveQuery } from "../widgets/live-query";
import { typed } from "../widgets/table-element";

/** The base of the dialogs that `Play.dialogs` opens: a choice of actions, the options of one, and
 * a reason. It stays open until its act is done, so a refusal loses nothing. */
export class ActionDialog extends DialogElement {
  static override styles = css`
    dialog { width: min(460px, 100vw - 16px); pointer-events: auto; }
    .field :is(select, input[type="text"], [name="label"]) { width: 100%; }
    .kinds button { flex: 1; }
    .foot { background: var(--nb-paper); }
  `;

  @state() private action = "";
  @state() private values: Values = {};
  @state() private reason = "";
  /** Why the bridge would not do what was last asked. */
  @state() protected refusal: string | null = null;

  readonly #gmActions = new LiveQuery<Extract<Request, { type: "get_gm_actions" }>>(this);
  #busy = false;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.hasUpdated) return;
    this.start();
    this.show();
  }

  /** Sets the dialog's first choices, from its `subjects`. */
  protected start(): void {}

  protected override updated(): void {
    if (this.open) super.updated();
    else if (this.isConnected) this.play.dialogs.close();
  }

  /** The characters for whom the dialog was opened. */
  protected get subjects(): readonly string[] {
    return this.play.dialogs.opened?.characters ?? [];
  }

  protected get gmActions(): ActionForm[] {
    return this.#gmActions.get({ type: "get_gm_actions" }, this.table.table)?.actions ?? [];
  }

  protected chosen(forms: readonly ActionForm[]): ActionForm | undefined {
    return forms.find(({ id }) => id === this.action) ?? this.usual(forms);
  }

  /** The action on show until another is chosen. */
  protected usual(forms: readonly ActionForm[]): ActionForm | undefined {
    return forms[0];
  }

  /** A button for each action, of which one is pressed. */
  protected kinds(forms: readonly ActionForm[], label: string) {
    const choose = (id: string) => () => {
      this.action = id;
      this.refusal = null;
    };
    return html`<div class="row kinds" role="group" aria-label=${label}>
      ${forms.map(
        (
          form,
        ) => html`<button type="button" name=${form.id} aria-pressed=${form === this.chosen(forms)}
          @click=${choose(form.id)}>${this.t(form.label)}</button>`,
      )}
    </div>`;
  }

  protected set(option: string, value: unknown): void {
    this.values = { ...this.values, [option]: value };
    this.refusal = null;
  }

  /** The values of these options as they are on show. */
  protected valuesOf(options: readonly SimpleField[]): Values {
    const defaults = Object.fromEntries(options.map((each) => [each.id, each.default]));
    return { ...defaults, ...fitting(options, this.values) };
  }

  protected control(option: SimpleField) {
    return widget(this.client.translator, option, {
      value: this.valuesOf([option])[option.id],
      change: (value) => this.set(option.id, value),
    });
  }

  /** The form around these fields, which does the attempt. With none, something is still missing. */
  protected actForm(fields: unknown, accept: string, example: string, attempt: Attempt | null) {
    const submitted = (event: Event) => {
      event.preventDefault();
      if (attempt && !this.#busy) void this.#act(attempt);
    };
    const explain = (event: Event) => {
      this.reason = typed(event);
    };
    const offline = this.client.status.state === "offline" ? this.t("connection-needed") : null;
    return html`<form class="stack" @submit=${submitted}>
      ${fields}
      <div class="field"><label>
        <span class="label">${this.t("action-reason")}</span>
        <input name="label" autocomplete="off" maxlength=${LABEL_LENGTH} placeholder=${example || nothing}
          .value=${this.reason} @input=${explain} />
      </label></div>
      ${warning(offline ?? this.refusal ?? this.#gmActions.error)}
      <div class="row foot">
        <button class="primary grow" data-confirm ?disabled=${!attempt || !!offline}>${accept}</button>
        ${this.button("ui-cancel", null, () => this.close())}
      </div>
    </form>`;
  }

  /** A toast would lie behind the dialog, so the bridge is asked first whether it would refuse. */
  async #act(attempt: Attempt): Promise<void> {
    this.#busy = true;
    this.refusal = await this.client
      .requestNow({ type: "get_previews", attempts: [attempt] })
      .then(
        ({ previews: [preview] }) => (preview?.refusal ? this.t(preview.refusal) : null),
        messageOf,
      );
    const terms = { label: this.reason, secrecy: null };
    if (this.open && !this.refusal && (await this.play.rolls.act([attempt], terms))) this.close();
    this.#busy = false;
  }
}
