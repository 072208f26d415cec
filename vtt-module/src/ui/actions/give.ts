import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { ActionForm, CharacterView, Choice } from "../../core/protocol/received";
import type { SimpleField } from "../state/field";
import { choiceOptions } from "../widgets/field-widget";
import { typed } from "../widgets/table-element";
import { ActionDialog } from "./action-dialog";

const GM = "";
const NO_SHEET = "*";
const SHORTCUTS = 24;

/** Gives an object, a weapon or whatever else the game lets change hands. */
@customElement("nb-give")
export class NbGive extends ActionDialog {
  @state() private giver = GM;
  @state() private recipient = "";

  /** A GM who starts from a player character gives to it, and from an NPC takes from it. */
  protected override start(): void {
    const [subject = GM] = this.subjects;
    const receives = this.client.isGm && this.client.character(subject)?.kind === "pc";
    [this.giver, this.recipient] = receives ? [GM, subject] : [subject, ""];
  }

  protected override draw() {
    return this.dialog(this.t("give-title"), () => this.#form());
  }

  #form() {
    const { giver } = this;
    const offered = giver === GM ? this.gmActions : this.play.sheets.get(giver)?.form.actions;
    const forms = (offered ?? []).filter(({ gift }) => gift);
    const form = this.chosen(forms);
    const recipients = this.#recipients();
    const recipient = recipients.find(({ value }) => value === this.recipient)?.value ?? "";
    const [what, name] = form?.options ?? [];
    const asked = [what, recipient === NO_SHEET && name].flatMap((each) => each || []);
    const options = this.valuesOf(asked);
    const ready = recipient && Object.values(options).every((value) => String(value).trim());
    const fields = [
      this.#select("giver", this.#givers(), giver),
      this.kinds(forms, this.t("give-what")),
      what && [this.control(what), this.#shortcuts(what)],
      this.#select("recipient", recipients, recipient),
      asked[1] && this.control(asked[1]),
    ];
    const attempt = form && ready ? this.#attempt(form, recipient, options) : null;
    return this.actForm(fields, this.t("give-title"), "", attempt);
  }

  /** A character who lists no object is first offered to give the next thing, such as its weapon. */
  protected override usual(forms: readonly ActionForm[]): ActionForm | undefined {
    const listed = ({ options: [what] }: ActionForm) =>
      what?.widget !== "text" || what.suggestions.length;
    return (this.giver !== GM && forms.find(listed)) || forms[0];
  }

  #attempt({ id }: ActionForm, recipient: string, options: Record<string, unknown>) {
    const targets = recipient === NO_SHEET ? [] : [recipient];
    return { actor: this.giver, action: id, targets, options };
  }

  #givers(): Choice[] {
    const gm = { value: GM, label: { key: "give-gm" }, group: null };
    const own = this.#choices(this.activeCharacters.filter(({ mine }) => mine));
    return this.client.isGm ? [gm, ...own] : own;
  }

  #recipients(): Choice[] {
    const others = this.activeCharacters.filter(({ id, dead }) => id !== this.giver && !dead);
    const unlisted = { value: NO_SHEET, label: { key: "give-no-sheet" }, group: null };
    const none = { value: "", label: { key: "give-choose" }, group: null };
    return [none, ...(this.giver === GM ? [] : [unlisted]), ...this.#choices(others)];
  }

  #choices(characters: readonly CharacterView[]): Choice[] {
    return characters
      .toSorted((a, b) => Number(b.kind === "pc") - Number(a.kind === "pc"))
      .map(({ id, name, kind }) => ({
        value: id,
        label: { key: "verbatim", args: { value: name } },
        group: { key: `roster-${kind}s` },
      }));
  }

  #select(side: "giver" | "recipient", choices: readonly Choice[], value: string) {
    const choose = (event: Event) => {
      this[side] = typed(event);
      this.refusal = null;
    };
    return html`<div class="field"><label>
      <span class="label">${this.t(`give-${side}`)}</span>
      <select name=${side} @change=${choose}>${choiceOptions(this.client.translator, choices, value)}</select>
    </label></div>`;
  }

  /** What the giver carries, each a tap away. */
  #shortcuts(what: SimpleField) {
    if (what.widget !== "text" || !what.suggestions.length) return nothing;
    const current = this.valuesOf([what])[what.id];
    return html`<div class="row small" data-carried>
      ${what.suggestions.slice(0, SHORTCUTS).map((text) => {
        const item = String(text.args?.value ?? this.t(text));
        return html`<button type="button" aria-pressed=${item === current} @click=${() => this.set(what.id, item)}>${item}</button>`;
      })}
    </div>`;
  }
}
