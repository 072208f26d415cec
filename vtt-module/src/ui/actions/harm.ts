import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { CharacterView } from "../../core/protocol/received";
import { characterChecks, checkAll } from "../widgets/controls";
import { realDiceControl } from "../widgets/roll-controls";
import { ActionDialog } from "./action-dialog";

/** Harm from the world and healing by a number: dice or a figure, a reason, and those concerned. */
@customElement("nb-harm")
export class NbHarm extends ActionDialog {
  static override styles = css`.victims { max-height: 34dvh; overflow-y: auto; }`;

  @state() private victims: readonly string[] = [];

  protected override start(): void {
    this.victims = this.subjects;
  }

  protected override draw() {
    return this.dialog(this.t("harm-title"), () => this.#form());
  }

  /** The amount is all that is left to type, and it comes only with the bridge's answer. */
  protected override updated(): void {
    super.updated();
    const amount = this.renderRoot.querySelector<HTMLElement>("[type=text]:not([data-seen])");
    amount?.toggleAttribute("data-seen", true);
    amount?.focus();
  }

  #form() {
    const forms = this.gmActions.filter(({ gift }) => !gift);
    const form = this.chosen(forms);
    const listed = this.activeCharacters.filter(
      ({ id, dead, elsewhere }) => this.subjects.includes(id) || !(dead || elsewhere),
    );
    const targets = this.victims.filter((victim) => listed.some(({ id }) => id === victim));
    const options = this.valuesOf(form?.options ?? []);
    const ready = targets.length && Object.values(options).every((value) => String(value).trim());
    const fields = [
      this.kinds(forms, this.t("harm-title")),
      form?.options.map((option) => this.control(option)),
      realDiceControl(this.play),
      this.#victims(listed),
    ];
    const accept = this.t("harm-accept", { count: targets.length });
    const attempt = form && ready ? { action: form.id, targets, options } : null;
    return this.actForm(fields, accept, this.t("harm-example"), attempt);
  }

  #victims(listed: readonly CharacterView[]) {
    const choose = (victims: string[]) => {
      this.victims = victims;
      this.refusal = null;
    };
    const of = (kind: string) => listed.filter((each) => each.kind === kind);
    const party = of("pc").map(({ id }) => id);
    return html`<div class="victims stack">
      ${characterChecks(this.t("roster-pcs"), of("pc"), this.victims, choose)}
      ${party.length > 1 ? checkAll(this.t("harm-party"), party, this.victims, choose) : nothing}
      ${characterChecks(this.t("roster-npcs"), of("npc"), this.victims, choose)}
    </div>`;
  }
}
