import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { Link } from "../../../core/link";
import { Refusal } from "../../../core/refusal";
import { icon } from "../../../ui/widgets/icons";
import { type Finding, runChecks } from "../checks";
import { OTHER_TABLE, pair } from "../pairing";
import { storeLink } from "../settings";
import { SYSTEM } from "../system";
import { createActor, withoutActor } from "../writer/actors";
import { mountOnce, SessionElement } from "./element";

const ICONS = { passed: "check", failed: "warning", skipped: "minus" } as const;

/** The test of the set-up; and for a GM, the link and the NPCs that have no actor. */
@customElement("nb-foundry-setup")
export class NbFoundrySetup extends SessionElement {
  static override styles = css`
    :host { flex: 1; padding: 14px; overflow-y: auto; background: var(--nb-paper); }
    .findings li { display: flex; gap: 8px; padding: 3px 0; }
    .passed .icon { color: var(--nb-success); }
    .failed { color: var(--nb-failure); }
    .skipped { color: var(--nb-muted); }
  `;

  @state() private findings: readonly Finding[] = [];
  @state() private testing = false;

  protected override render() {
    return html`<div class="stack">
      <nb-status .play=${this.play}></nb-status>
      <button class="primary" ?disabled=${this.testing} @click=${this.#test}>${this.t("foundry-test")}</button>
      <ol class="findings" aria-live="polite" aria-busy=${this.testing}>
        ${this.findings.map(
          ({ step, outcome, detail }) => html`<li class=${outcome} data-step=${step}>
            ${icon(ICONS[outcome])}
            <p>${this.t(`foundry-check-${step}`)}<span class="unseen"> (${this.t(`foundry-check-${outcome}`)})</span>
              ${detail ? html`<br /><span class="small">${detail}</span>` : nothing}</p>
          </li>`,
        )}
      </ol>
      ${game.user.isGM ? [this.#npcs(), this.#link()] : nothing}
    </div>`;
  }

  #npcs() {
    const npcs = this.session.seated
      ? withoutActor(this.client).filter(({ kind }) => kind !== "pc")
      : [];
    if (!npcs.length) return nothing;
    const add = (npc: (typeof npcs)[number]) =>
      createActor(this.client, npc).catch((error) => this.play.toasts.error(error));
    return html`<h3 class="heading">${this.t("foundry-npcs")}</h3>
      <p class="hint">${this.t("foundry-npcs-hint")}</p>
      <p class="row">${npcs.map((npc) => html`<button @click=${() => add(npc)}>${icon("plus")}${npc.name}</button>`)}</p>`;
  }

  #link() {
    const { link } = this.session;
    return html`<h3 class="heading">${this.t("foundry-link")}</h3>
      ${
        link
          ? html`<p class="row">
              <span class="grow">${this.t("foundry-link-kept", { address: link.address })}</span>
              <button @click=${() => storeLink(null)}>${this.t("foundry-link-forget")}</button>
            </p>`
          : html`<nb-foundry-link></nb-foundry-link>`
      }`;
  }

  async #test(): Promise<void> {
    this.testing = true;
    this.findings = [];
    for await (const finding of runChecks(this.session))
      this.findings = [...this.findings, finding];
    this.testing = false;
  }
}

class SetupWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["nocturne"],
    position: { width: 480, height: 640 },
    window: { title: "NOCTURNE.Setup", resizable: true },
  };

  protected override async _renderHTML(): Promise<HTMLElement> {
    return new NbFoundrySetup();
  }

  protected override _replaceHTML(element: HTMLElement, content: HTMLElement): void {
    mountOnce(content, element);
  }

  protected _canDetach(): boolean {
    return false;
  }
}

let opened: SetupWindow | undefined;

export function openSetup(): void {
  opened ??= new SetupWindow();
  void opened.render({ force: true });
}

export function registerSetup(): void {
  game.settings.registerMenu(SYSTEM, "setup", {
    name: "NOCTURNE.Setup",
    label: "NOCTURNE.SetupOpen",
    hint: "NOCTURNE.SetupHint",
    icon: "fa-solid fa-link",
    type: SetupWindow,
    restricted: false,
  });
}

/** Asks the GM for their link, and says why one will not do. */
@customElement("nb-foundry-link")
export class NbFoundryLink extends SessionElement {
  @state() private refused: { link: Link; error: Error } | null = null;
  @state() private trying = false;

  protected override render() {
    const { link, error } = this.refused ?? {};
    const other = link && error instanceof Refusal && error.code === OTHER_TABLE;
    return html`<div class="stack" aria-busy=${this.trying}>
      <p>${this.t("foundry-paste")}</p>
      <nb-link-prompt hint="foundry-paste-hint" .translator=${this.client.translator}
        @link=${({ detail }: CustomEvent<Link>) => this.#try(detail, false)}></nb-link-prompt>
      ${error ? html`<p class="warning" role="alert">${error.message}</p>` : nothing}
      ${other ? html`<button class="danger" @click=${() => this.#try(link, true)}>${this.t("foundry-switch")}</button>` : nothing}
    </div>`;
  }

  async #try(link: Link, switching: boolean): Promise<void> {
    if (this.trying) return;
    this.trying = true;
    this.refused = null;
    await pair(link, { switching }).catch((error) => {
      this.refused = { link, error };
    });
    this.trying = false;
  }
}
