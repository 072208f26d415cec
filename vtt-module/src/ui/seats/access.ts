import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { AccessView } from "../../core/protocol/received";
import type { SetAccess } from "../../core/protocol/sent";
import type { Refusal } from "../../core/refusal";
import { checkbox, warning } from "../widgets/controls";
import { DialogElement } from "../widgets/dialog";
import { icon } from "../widgets/icons";
import "./link-test";

const SIGN_UP = "https://dashboard.ngrok.com/signup";
const TOKEN_PAGE = "https://dashboard.ngrok.com/get-started/your-authtoken";
const ADDRESS_CHANGED = "tunnel_address_changed";
const BAD_TOKEN = "tunnel_bad_token";

type Section = "tunnel" | "network" | "own";

const ICONS = {
  closed: "people",
  opening: "more",
  open: "check",
  network: "check",
  problem: "warning",
} as const;

/** The state in one word, for the button that is always in sight. */
function summaryOf({ tunnel, exposure, problems }: AccessView): keyof typeof ICONS {
  if (problems.length) return "problem";
  if (tunnel === "opening") return "opening";
  return ({ computer: "closed", network: "network", public: "open" } as const)[exposure];
}

/** "Open to players", for the owner: a button that shows the state, and the screen behind it. */
@customElement("nb-access")
export class NbAccess extends DialogElement {
  static override styles = css`
    .summary { display: flex; gap: 2px; }
    .summary > button { white-space: nowrap; }
    .summary > :is([data-state="open"], [data-state="network"]) .icon { color: var(--nb-success); }
    .summary > [data-state="problem"] { border-color: var(--nb-failure); color: var(--nb-failure); font-weight: 700; }
    section.stack, details > .stack { gap: 6px; }
    details > .stack { margin-top: 6px; }
    ol { display: grid; gap: 4px; padding-left: 22px; list-style: decimal; }
    code { display: inline-block; user-select: all; }
    .row > p.grow { flex-basis: 260px; }
    summary h3 { display: inline; }
    @media (max-width: 799px) {
      :host([compact]) .summary > button:not([data-state="problem"], :hover) { border-color: transparent; background: none; color: var(--nb-on-desk); }
      :host([compact]) .summary > :is([data-state="open"], [data-state="network"]) .icon { color: #7fd79b; }
      :host([compact]) .summary > .square { display: none; }
      :host([compact]) .summary span { position: absolute; clip-path: inset(50%); width: 1px; overflow: hidden; }
    }
  `;

  @state() private changingToken = false;
  /** The last refusal, shown in its section: a toast would be under the dialog. */
  @state() private refusal: { section: Section; message: string } | null = null;

  protected override render() {
    const { access, status } = this.client;
    if (!access) return nothing;
    const summary = status.state === "online" ? summaryOf(access) : "closed";
    const close = this.t("access-tunnel-close");
    return html`<div class="summary">
        <button type="button" data-state=${summary} aria-haspopup="dialog" @click=${() => this.show()}>
          ${icon(ICONS[summary])}<span aria-live="polite">${this.t(`access-${summary}`)}</span>
        </button>
        <button type="button" class="square" ?hidden=${access.tunnel === "closed" || summary === "closed"}
          title=${close} aria-label=${close} @click=${() => this.#set("tunnel", { tunnel: false })}>${icon("close")}</button>
      </div>
      ${this.dialog(this.t("access-closed"), () => [
        warning("reason" in status ? status.reason : null),
        this.#state(access),
        this.#tunnel(access),
        this.#network(access),
        this.#ownAddress(access),
      ])}`;
  }

  #state(access: AccessView) {
    const { exposure, address, problems } = access;
    const changed = problems.some(({ code }) => code === ADDRESS_CHANGED);
    const acknowledge = () => this.#set("tunnel", { forget_former_address: true });
    return html`${problems.map(({ message }) => warning(message))}
      ${changed ? html`<div>${this.button("access-understood", "check", acknowledge)}</div>` : nothing}
      <div class="row">
        <p class="grow">${this.t(`access-links-${exposure}`)} ${exposure === "computer" ? nothing : html`<code>${address}</code>`}</p>
        ${exposure === "computer" ? nothing : html`<nb-link-test .play=${this.play} .access=${access}></nb-link-test>`}
      </div>`;
  }

  #tunnel({ tunnel, has_token, problems }: AccessView) {
    const needsToken = !has_token || problems.some(({ code }) => code === BAD_TOKEN);
    return html`<section class="box stack">
      <div class="line">
        <h3 class="grow">${this.t("access-tunnel")}</h3>
        <span class="chip" role="status">${this.t(`access-tunnel-state-${tunnel}`)}</span>
      </div>
      <p>${this.t(tunnel === "open" ? "access-tunnel-next" : "access-tunnel-about")}</p>
      ${needsToken || this.changingToken ? this.#tokenGuide(has_token) : nothing}
      ${this.#refusalIn("tunnel")}
      <div class="row" ?hidden=${!has_token && tunnel === "closed"}>${this.#tunnelButtons(tunnel, needsToken)}</div>
      <p class="small muted">${this.t("access-tunnel-privacy")}</p>
    </section>`;
  }

  #tunnelButtons(tunnel: AccessView["tunnel"], needsToken: boolean) {
    const set = (wanted: boolean) => () => this.#set("tunnel", { tunnel: wanted });
    const changeToken = () => {
      this.changingToken = true;
      void this.focusOn("#token");
    };
    const isClosed = tunnel === "closed";
    // One button both opens and closes, so that it keeps the keyboard's focus.
    return html`
      ${this.button(isClosed ? "access-tunnel-open" : "access-tunnel-close", null, set(isClosed), isClosed ? "primary" : "")}
      ${tunnel === "failing" && !needsToken ? this.button("access-tunnel-retry", "redo", set(true)) : nothing}
      ${needsToken || this.changingToken ? nothing : this.button("access-token-change", null, changeToken, "quiet")}`;
  }

  #tokenGuide(hasToken: boolean) {
    const link = (href: string, key: string) =>
      html`<a href=${href} target="_blank" rel="noreferrer">${this.t(key)}</a>`;
    return html`<form class="stack" @submit=${this.#submitToken}>
      <ol>
        <li>${link(SIGN_UP, "access-step-account")}${this.t("access-step-account-more")}</li>
        <li>${link(TOKEN_PAGE, "access-step-copy")}${this.t("access-step-copy-more")}</li>
        <li><label for="token">${this.t("access-step-paste")}</label></li>
      </ol>
      <div class="row">
        <input id="token" name="token" class="grow" type="password" autocomplete="off" required />
        <button class="primary">${this.t("access-token-save")}</button>
        ${hasToken ? this.button("access-token-forget", null, () => this.#saveToken(""), "danger") : nothing}
      </div>
    </form>`;
  }

  #network({ network }: AccessView) {
    const set = (wanted: boolean) => this.#set("network", { network: wanted });
    return html`<section class="box stack">
      <h3>${this.t("access-wifi")}</h3>
      <fieldset ?disabled=${network === "always"}>${checkbox(this.t("access-wifi-switch"), network !== "closed", set)}</fieldset>
      ${this.#refusalIn("network")}
      <p class="small muted">${this.t(network === "always" ? "access-wifi-always" : "access-wifi-hint")}</p>
    </section>`;
  }

  #ownAddress({ own_address }: AccessView) {
    return html`<details class="box" ?open=${Boolean(own_address)}>
      <summary><h3>${this.t("access-own")}</h3></summary>
      <form class="stack" @submit=${this.#submitAddress}>
        <label for="url">${this.t("access-own-label")}</label>
        <div class="line">
          <input id="url" name="url" class="grow" inputmode="url" autocomplete="off"
            placeholder="https://…" .value=${own_address} />
          <button>${this.t("ui-save")}</button>
        </div>
        ${this.#refusalIn("own")}
        <p class="small muted">${this.t("access-own-hint")}</p>
      </form>
    </details>`;
  }

  #refusalIn(section: Section) {
    return warning(this.refusal?.section === section ? this.refusal.message : null);
  }

  async #submitToken(event: SubmitEvent): Promise<void> {
    if (!(await this.#saveToken(submitted(event, "token")))) return;
    if (this.client.access?.tunnel === "closed") await this.#set("tunnel", { tunnel: true });
    void this.focusOn('[name="access-tunnel-close"]');
  }

  /** A blank has the bridge forget the token. */
  async #saveToken(token: string): Promise<boolean> {
    const saved = await this.#attempt(
      "tunnel",
      this.client.call("tunnel/token", new Blob([token])),
    );
    if (saved) this.changingToken = false;
    return saved;
  }

  #submitAddress(event: SubmitEvent): void {
    void this.#set("own", { own_address: submitted(event, "url") });
  }

  #set(section: Section, changes: Omit<SetAccess, "id" | "type">): Promise<boolean> {
    return this.#attempt(section, this.client.request({ type: "set_access", ...changes }));
  }

  async #attempt(section: Section, call: Promise<unknown>): Promise<boolean> {
    this.refusal = null;
    this.refusal = await call.then(
      () => null,
      ({ message }: Refusal) => ({ section, message }),
    );
    return !this.refusal;
  }
}

/** The text of one field of a form that has just been submitted. */
function submitted(event: SubmitEvent, field: string): string {
  event.preventDefault();
  return String(new FormData(event.target as HTMLFormElement).get(field));
}
