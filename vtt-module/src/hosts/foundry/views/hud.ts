import { css, html, nothing, render } from "lit";
import { customElement } from "lit/decorators.js";
import { parseGaugeEdit } from "../../../core/gauge-edit";
import type { Offer } from "../../../core/protocol/received";
import { statusChips } from "../../../ui/widgets/character-parts";
import { icon } from "../../../ui/widgets/icons";
import type { FoundryAiming } from "../aiming";
import { current } from "../current";
import { SessionElement } from "./element";

/** Beside a token's HUD: every gauge of its character, where the bars hold only two; its own
 * attacks, gifts and harm. */
@customElement("nb-foundry-gauges")
export class NbFoundryGauges extends SessionElement {
  static override styles = css`
    :host { position: absolute; top: 0; right: calc(100% + 64px); width: 200px; pointer-events: auto; }
    section { gap: 4px; padding: 8px 10px; border-radius: var(--nb-radius); box-shadow: var(--nb-shadow); }
  `;

  token = "";

  protected override render() {
    const character = this.client.character(this.play.board.characterOf(this.token));
    if (!character?.gauges?.length) return nothing;
    const { game, isGm } = this.client;
    const opener = (kind: "give" | "harm") =>
      html`<button type="button" @click=${() => this.play.dialogs.open(kind, [character.id])}>${this.t(`ui-${kind}`)}</button>`;
    return html`<section class="paper stack" aria-label=${character.name}>
      <h3>${character.name}</h3>
      ${character.gauges.map(
        (gauge) =>
          html`<nb-gauge .play=${this.play} .character=${character.id} .gauge=${gauge}></nb-gauge>`,
      )}
      <p class="row">${statusChips(this.client, character)}</p>
      ${this.play
        .ownAttacks(character.id)
        .map(
          (offer) =>
            html`<button type="button" @click=${() => attack(this.token, offer)}>${icon("target")}${this.t(offer.label)}</button>`,
        )}
      ${character.mine && game?.gifts.length ? opener("give") : nothing}
      ${isGm && game?.harm ? opener("harm") : nothing}
    </section>`;
  }
}

export function registerHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    for (const stale of element.querySelectorAll(".nocturne")) stale.remove();
    const token = hud.object?.document;
    if (!token?.actor || !current.session) return;
    for (const input of element.querySelectorAll<HTMLInputElement>("[name=bar1], [name=bar2]"))
      input.addEventListener("change", checkBarInput, { capture: true });
    element.querySelector(".col.left")?.append(attackButton(token));
    element.append(
      Object.assign(new NbFoundryGauges(), { token: token.uuid, className: "nocturne" }),
    );
  });
}

/** Lets Foundry read only what a gauge takes: it would read a blank as 0, and junk as NaN. */
function checkBarInput(event: Event): void {
  const input = event.target as HTMLInputElement;
  const edit = parseGaugeEdit(input.value);
  if (!edit) {
    event.stopImmediatePropagation();
    input.value = input.defaultValue;
    current.session?.reportMessage("gauge-syntax");
  } else if ("by" in edit) {
    input.value = edit.by < 0 ? `${edit.by}` : `+${edit.by}`;
  } else {
    input.value = edit.value < 0 ? `=${edit.value}` : `${edit.value}`;
  }
}

function attackButton(token: TokenDocument.Implementation): HTMLElement {
  const label = current.session?.client.translator.t("foundry-attack") ?? "";
  const holder = document.createElement("div");
  render(
    html`<button type="button" class="control-icon nocturne" data-keyboard-focus="false" title=${label} aria-label=${label}
      @click=${() => attack(token.uuid)}>${icon("target")}</button>`,
    holder,
  );
  return holder.firstElementChild as HTMLElement;
}

function attack(token: string, offer?: Offer): void {
  const { session } = current;
  if (!session) return;
  const { play, client } = session;
  const actor = client.character(play.board.characterOf(token));
  const strangers = play.board.host.selection().some((target) => !play.board.characterOf(target));
  if ("reason" in client.status) play.toasts.error(client.status.reason);
  else if (!actor?.mine) session.reportMessage("foundry-token-uncast");
  else if (strangers) session.reportMessage("foundry-target-uncast");
  else void (play.aiming as FoundryAiming).attackTargets(actor.id, offer);
}
