import type {
  Card,
  CharacterView,
  ServerMessage,
  Snapshot,
  TokenView,
  Welcome,
} from "../../src/core/protocol/received";
import type { ClientMessage } from "../../src/core/protocol/sent";
import type { Language } from "../../src/core/translator";
import type { Channel, ChannelEvents, Transport } from "../../src/core/transport";

/** One attempt to connect, whose far end the test plays. */
export class FakeChannel implements Channel {
  readonly sent: ClientMessage[] = [];
  closed = false;

  constructor(
    readonly language: Language,
    private readonly events: ChannelEvents,
    readonly protocol?: number,
  ) {}

  /** The ids of the requests sent. */
  get ids(): string[] {
    return this.sent.flatMap((message) => ("id" in message ? message.id : []));
  }

  send(message: ClientMessage): void {
    this.sent.push(message);
  }

  close(): void {
    this.closed = true;
  }

  deliver(...messages: ServerMessage[]): void {
    for (const message of messages) if (!this.closed) this.events.receive(message);
  }

  drop(): void {
    this.events.lost("connection-dropped");
  }
}

export class FakeTransport implements Transport {
  readonly channels: FakeChannel[] = [];

  get last(): FakeChannel {
    return this.channels.at(-1) as FakeChannel;
  }

  open(language: Language, events: ChannelEvents, protocol?: number): Channel {
    this.channels.push(new FakeChannel(language, events, protocol));
    return this.last;
  }
}

export function welcome(changes: Partial<Welcome> = {}): Welcome {
  return {
    type: "welcome",
    protocol: 2,
    version: "1.0",
    epoch: "first",
    seat: "gm",
    name: "MJ",
    role: "gm",
    game: null,
    catalogue: "",
    ...changes,
  };
}

export function snapshot(changes: Partial<Snapshot> = {}): Snapshot {
  const rights = { type_dice: true, edit_gauges: true, choose_defence: true };
  return {
    type: "snapshot",
    table: { id: "table", name: "Le réseau", rights },
    clock: "1941-06-01T08:00:00",
    characters: [],
    tokens: [],
    board: { shown: "builtin", scenes: [], current: [] },
    fight: null,
    requests: [],
    seats: [],
    log: [],
    more_log: false,
    ...changes,
  };
}

export function character(id: string, changes: Partial<CharacterView> = {}): CharacterView {
  return { id, name: id, kind: "pc", band: "unhurt", ...changes };
}

export function token(id: string, changes: Partial<TokenView> = {}): TokenView {
  return { id, scene: "street", x: 0, y: 0, hidden: false, character: null, ...changes };
}

export function card(id: string, at: number, changes: Partial<Card> = {}): Card {
  return { id, at, subject: "roll", title: { key: "roll" }, ...changes };
}
