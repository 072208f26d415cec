import { appearanceOf } from "./appearance";
import type { Card } from "./cards";
import type { Client } from "./client";
import { type GaugeEdit, gaugeRequest } from "./gauge-edit";
import type { ReportedToken, SharedHost, TokenDisplay } from "./host";
import type { Request } from "./messages";
import { JobQueue } from "./queue";
import { Signal } from "./signal";
import { reportScene, stateOf } from "./token-report";

/** A token that was pasted from another scene, and the entry that gave it a copy of its character. */
export interface Copied {
  readonly token: string;
  readonly original: string;
  readonly entry: string;
}

type Copy = Extract<Request, { type: "copy_to_token" }>;

/** How long the bridge may take to notice that the writing tab is gone. */
const HANDOVER_MS = 90_000;

/** Recent cards that another tab should have posted, and that have not been seen in the chat. */
class UnpostedCards {
  #held: { card: Card; at: number }[] = [];

  add(card: Card): void {
    this.#held = [...this.#recent(), { card, at: Date.now() }];
  }

  forget(entry: string): void {
    this.#held = this.#held.filter(({ card }) => card.id !== entry);
  }

  take(): Card[] {
    const cards = this.#recent().map(({ card }) => card);
    this.#held = [];
    return cards;
  }

  #recent() {
    return this.#held.filter(({ at }) => Date.now() - at < HANDOVER_MS);
  }
}

/** Keeps a shared tabletop and the bridge in step: reports its tokens and bar edits, and writes
 * characters and cards back to it. */
export class TokenSync {
  readonly copied = new Signal<Copied>();

  readonly #stop: (() => void)[];
  readonly #copiesAsked = new Set<string>();
  readonly #unposted = new UnpostedCards();
  #desk: string | null = null;
  /** The players' scenes as this tab last reported them: two GMs who disagree cannot quarrel. */
  #reportedScenes = "";
  /** Writes follow one another, since a tabletop may take a while over each. */
  readonly #writes = new JobQueue((error) => this.#closed || this.failed(error));
  #closed = false;

  constructor(
    readonly client: Client,
    private readonly host: SharedHost,
    /** Connected as the public seat, in a GM's tab that may come to write. It is closed with this. */
    readonly publicClient: Client | null,
    /** Hears when something that was done on the user's behalf has failed. */
    readonly failed: (error: unknown) => void,
  ) {
    this.#stop = [
      client.changed.listen(() => this.#refresh()),
      client.received.listen((message) => {
        if (message.type === "welcome") this.#desk = null;
        if (message.type !== "update") return;
        if (message.card && publicClient && !this.writing) this.#unposted.add(message.card);
        if (message.card) this.#announce("announce", message.card);
        for (const card of message.log ?? []) this.#announce("revise", card);
      }),
      host.watchBoard({
        boardChanged: () => this.#refresh(),
        seen: (tokens) => this.writing && void this.#writes.add(() => this.#reportSeen(tokens)),
        barEdited: (token, gauge, edit, replaced) => this.#editBar(token, gauge, edit, replaced),
        announced: (entry) => this.#unposted.forget(entry),
      }),
    ];
    if (publicClient) this.#stop.push(publicClient.changed.listen(() => this.#refresh()));
    this.#refresh();
  }

  /** Whether this browser is the one that writes to the tabletop. */
  get writing(): boolean {
    return (
      !this.#closed &&
      this.client.presence?.desk === this.host.scene()?.id &&
      this.client.presence?.writer === true &&
      this.publicClient?.status.state === "online"
    );
  }

  /** Reports a few tokens at once, from any GM's tab. Returns those that are still on the scene. */
  async reportNow(ids: readonly string[]): Promise<ReportedToken[]> {
    const scene = this.host.scene()?.id;
    const found = this.host.tokens().filter(({ id }) => ids.includes(id));
    if (!scene || !found.length) return [];
    const [tokens, current] = [found.map(stateOf), this.host.playedScenes()];
    await this.client
      .request({ type: "report_tokens", scene, tokens, current, complete: false })
      .catch(this.failed);
    return found;
  }

  close(): void {
    this.#closed = true;
    for (const stop of this.#stop) stop();
    this.publicClient?.close();
  }

  #characterOf(token: string): string | null {
    return this.client.table?.tokens.get(token)?.character ?? null;
  }

  #refresh(): void {
    this.#joinDesk();
    if (this.writing) for (const card of this.#unposted.take()) this.#announce("announce", card);
    // The queue may be waiting for the bridge to come back.
    if (this.client.status.state !== "online") this.#overlay();
    this.#writes.addRefresh(async () => {
      // A token that appears during the report waits for the next one, or it would be wiped of
      // what tells its origin.
      const tokens = this.host.tokens();
      if (this.writing) await this.#report(tokens);
      for (const token of tokens) {
        if (this.writing && this.client.table) await this.host.show(token.id, this.#display(token));
      }
      this.#overlay();
    });
  }

  #overlay(): void {
    if (this.#closed) return;
    const online = this.client.status.state === "online";
    for (const token of this.host.tokens()) {
      this.host.overlay(token.id, online ? this.#display(token) : null);
    }
  }

  #joinDesk(): void {
    const name = this.host.scene()?.id ?? null;
    const { status, isGm, table } = this.client;
    if (!this.publicClient || status.state !== "online" || !isGm || !table) return;
    if (name === this.#desk) return;
    this.#desk = name;
    this.client.request({ type: "get_desk", name }).catch((error) => this.failed(error));
  }

  async #report(tokens: readonly ReportedToken[]): Promise<void> {
    const scene = this.host.scene();
    const { table } = this.client;
    if (!scene || !table) return;
    const current = this.host.playedScenes();
    const playersMoved = `${current}` !== this.#reportedScenes;
    for (const command of reportScene(table, scene.id, tokens, { current, playersMoved })) {
      if (command.type === "copy_to_token" && !command.replace) {
        await this.#copyOnce(command, tokens);
      } else if (command.type === "report_tokens") {
        await this.client.request(command);
        this.#reportedScenes = `${current}`;
      } else {
        await this.client.request(command).catch((error) => this.#carryOn(error));
      }
    }
  }

  async #reportSeen(tokens: readonly string[]): Promise<void> {
    for (const token of tokens) {
      const { fogged, hidden, character } = this.client.table?.tokens.get(token) ?? {};
      if (fogged && hidden && character)
        await this.client.request({ type: "hide_token", token, hidden: false });
    }
  }

  async #copyOnce(command: Copy, tokens: readonly ReportedToken[]): Promise<void> {
    const { token, copy_of: original } = command;
    if (this.#copiesAsked.has(token)) return;
    this.#copiesAsked.add(token);
    const pasted = tokens.some(({ id, origin }) => id === token && origin);
    const receipt = await this.client.request(command).catch((error) => this.#carryOn(error));
    const here = tokens.some(({ id }) => this.#characterOf(id) === original);
    if (pasted && original && receipt?.entry && !here) {
      this.copied.emit({ token, original, entry: receipt.entry });
    }
  }

  /** One token's trouble must not freeze the bars of all the others. */
  #carryOn(error: unknown): null {
    if (this.#closed) throw error;
    this.failed(error);
    return null;
  }

  #display({ id, hidden }: ReportedToken): TokenDisplay | null {
    const character = this.#characterOf(id);
    const own = character && appearanceOf(this.client, character);
    if (!character || !own) return null;
    const secret = hidden || this.client.table?.tokens.get(id)?.hidden;
    const shared = this.publicClient && !secret ? appearanceOf(this.publicClient, character) : null;
    return { character, own, shared };
  }

  #announce(how: "announce" | "revise", own: Card): void {
    if (!this.writing) return;
    void this.#writes.add(async () => {
      const seen = await this.publicClient?.request({ type: "get_cards", entries: [own.id] });
      await this.host[how]({ own, shared: seen?.cards[0] ?? null });
    });
  }

  #editBar(token: string, gauge: string, edit: GaugeEdit, replaces: number): void {
    const character = this.#characterOf(token);
    if (!character) return;
    this.client
      .request(gaugeRequest(character, gauge, edit, replaces))
      .catch((error) => this.failed(error))
      .finally(() => this.#refresh());
  }
}
