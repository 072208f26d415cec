import { appearanceOf } from "./appearance";
import type { Client } from "./client";
import { type GaugeEdit, gaugeRequest } from "./gauge-edit";
import type { Circle, Host, HostToken, Spot, TokenDisplay } from "./host";
import type { Request } from "./messages";
import { COORDINATE } from "./protocol/limits";
import type { Card } from "./protocol/received";
import type { Area } from "./protocol/sent";
import { JobQueue } from "./queue";
import { Signal } from "./signal";
import { floorNumber, reportScene, stateOf } from "./token-report";

/** A token that was pasted from another scene, and the entry that gave it a copy of its character. */
export interface Copied {
  readonly token: string;
  readonly original: string;
  readonly entry: string;
}

type Copy = Extract<Request, { type: "copy_to_token" }>;

/** How long the bridge may take to notice that the writing tab is gone. */
const HANDOVER_MS = 90_000;

/** The distance in cells, which is infinite from one floor to another. */
export function distanceBetween(a: Spot, b: Spot): number {
  return floorNumber(a.floor) === floorNumber(b.floor)
    ? Math.hypot(a.x - b.x, a.y - b.y)
    : Infinity;
}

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

/** Keeps a tabletop in step with the bridge, and turns its tokens into characters for the UI. */
export class TokenSync {
  /** The character whose token the user chose; null for an empty spot or a token without one. */
  readonly picked = new Signal<string | null>();
  readonly pickedGround = new Signal<Spot>();
  /** The characters whose tokens the user selected together. */
  readonly selected = new Signal<readonly string[]>();
  readonly pointed = new Signal<string | null>();
  readonly copied = new Signal<Copied>();
  /** Something that was done on the user's behalf has failed. */
  readonly failed = new Signal<unknown>();

  readonly #stop: (() => void)[];
  readonly #copiesAsked = new Set<string>();
  readonly #unposted = new UnpostedCards();
  #desk: string | null = null;
  /** The players' scenes as this tab last reported them: two GMs who disagree cannot quarrel. */
  #reportedScenes = "";
  /** Writes follow one another, since a tabletop may take a while over each. */
  readonly #writes = new JobQueue((error) => this.#closed || this.failed.emit(error));
  #closed = false;

  /** `publicClient` is connected as the public seat. A GM has one on a shared host. */
  constructor(
    readonly client: Client,
    readonly host: Host,
    readonly publicClient: Client | null = null,
  ) {
    this.#stop = [
      client.changed.listen(() => this.#refresh()),
      client.received.listen((message) => {
        if (message.type === "welcome") this.#desk = null;
        if (message.type !== "update") return;
        if (message.card && publicClient && !this.writing) this.#unposted.add(message.card);
        if (message.card) this.#announce("announce", message.card);
        if (host.revise) for (const card of message.log ?? []) this.#announce("revise", card);
      }),
      host.listen({
        boardChanged: () => this.#refresh(),
        picked: (token) => this.picked.emit(this.characterOf(token)),
        pickedGround: (spot) => this.pickedGround.emit(spot),
        selected: (tokens) => this.selected.emit(this.#charactersOf(tokens)),
        pointed: (token) => this.pointed.emit(this.characterOf(token)),
        seen: (tokens) => this.writing && void this.#writes.add(() => this.#reportSeen(tokens)),
        barEdited: (token, gauge, edit, replaced) => this.#editBar(token, gauge, edit, replaced),
        announced: (entry) => this.#unposted.forget(entry),
      }),
    ];
    if (publicClient) this.#stop.push(publicClient.changed.listen(() => this.#refresh()));
    this.#refresh();
  }

  /** Whether the module runs inside another tabletop's page. */
  get embedded(): boolean {
    return this.host.shared;
  }

  /** Whether this browser is the one that writes to the tabletop. */
  get writing(): boolean {
    if (this.#closed) return false;
    if (!this.host.shared) return true;
    return (
      this.client.presence?.desk === this.host.scene()?.id &&
      this.client.presence?.writer === true &&
      this.publicClient?.status.state === "online"
    );
  }

  characterOf(token: string | null): string | null {
    return (token && this.client.table?.tokens.get(token)?.character) || null;
  }

  selectedCharacters(): string[] {
    return this.#charactersOf(this.host.selection());
  }

  /** Selects these characters' tokens, on a tabletop that allows it. */
  select(characters: readonly string[]): void {
    this.host.select?.(characters.flatMap((each) => this.tokenOf(each)?.id ?? []));
  }

  /** Reports a few tokens at once, from any GM's tab. */
  async reportSome(tokens: readonly HostToken[]): Promise<void> {
    const scene = this.host.scene()?.id;
    if (!scene || !tokens.length) return;
    await this.client.request({
      type: "report_tokens",
      scene,
      tokens: tokens.map(stateOf),
      complete: false,
      current: this.#playedScenes(scene),
    });
  }

  /** A character's token on the scene, if it has one. */
  tokenOf(character: string): HostToken | undefined {
    return this.host.tokens().find(({ id }) => this.characterOf(id) === character);
  }

  /** The circle of `metres` around a spot or a character. Null for a character without a token. */
  circle(centre: Spot | string, metres: number): Circle | null {
    const spot = typeof centre === "string" ? this.tokenOf(centre) : centre;
    const scene = this.host.scene();
    if (!spot || !scene) return null;
    const cells = Math.min(metres / scene.metresPerCell, COORDINATE);
    return { x: spot.x, y: spot.y, cells, ...(spot.floor !== undefined && { floor: spot.floor }) };
  }

  /** The characters whose tokens stand in a circle. */
  within(circle: Circle): string[] {
    const inside = (token: Spot) => distanceBetween(token, circle) <= circle.cells + 1e-6;
    return this.#charactersOf(
      this.host
        .tokens()
        .filter(inside)
        .map(({ id }) => id),
    );
  }

  /** A circle as the bridge takes it. */
  areaOf({ x, y, floor, cells }: Circle): Area {
    return {
      point: { scene: this.host.scene()?.id ?? "", x, y, floor: floorNumber(floor) },
      cells,
    };
  }

  close(): void {
    this.#closed = true;
    for (const stop of this.#stop) stop();
  }

  #charactersOf(tokens: readonly string[]): string[] {
    return [...new Set(tokens.flatMap((token) => this.characterOf(token) ?? []))];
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
      if (this.host.shared && this.writing) await this.#report(tokens);
      for (const token of tokens) {
        if (this.writing && this.client.table) await this.host.show(token.id, this.#display(token));
      }
      this.#overlay();
    });
  }

  #overlay(): void {
    if (this.#closed || !this.host.overlay) return;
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
    this.client.request({ type: "get_desk", name }).catch((error) => this.failed.emit(error));
  }

  async #report(tokens: readonly HostToken[]): Promise<void> {
    const scene = this.host.scene();
    const { table } = this.client;
    if (!scene || !table) return;
    const current = this.#playedScenes(scene.id);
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

  #playedScenes(scene: string): string[] {
    return [...(this.host.playedScenes?.() ?? [scene])];
  }

  async #copyOnce(command: Copy, tokens: readonly HostToken[]): Promise<void> {
    const { token, copy_of: original } = command;
    if (this.#copiesAsked.has(token)) return;
    this.#copiesAsked.add(token);
    const pasted = tokens.some(({ id, origin }) => id === token && origin);
    const receipt = await this.client.request(command).catch((error) => this.#carryOn(error));
    if (pasted && original && receipt?.entry && !this.tokenOf(original)) {
      this.copied.emit({ token, original, entry: receipt.entry });
    }
  }

  /** One token's trouble must not freeze the bars of all the others. */
  #carryOn(error: unknown): null {
    if (this.#closed) throw error;
    this.failed.emit(error);
    return null;
  }

  #display({ id, hidden }: HostToken): TokenDisplay | null {
    const character = this.characterOf(id);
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
      await this.host[how]?.({ own, shared: seen?.cards[0] ?? null });
    });
  }

  #editBar(token: string, gauge: string, edit: GaugeEdit, replaces: number): void {
    const character = this.characterOf(token);
    if (!character) return;
    this.client
      .request(gaugeRequest(character, gauge, edit, replaces))
      .catch((error) => this.failed.emit(error))
      .finally(() => this.#refresh());
  }
}
