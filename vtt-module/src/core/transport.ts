import { Batcher } from "./batcher";
import { KeptWelcome } from "./kept-welcome";
import type { Link } from "./link";
import { PROTOCOL_VERSION } from "./messages";
import type { ServerMessage } from "./protocol/received";
import type { ClientMessage, Hello } from "./protocol/sent";
import type { Language } from "./translator";

export interface ChannelEvents {
  receive(message: ServerMessage): void;
  /** Called at most once, with the key of the message that names the cause and the cure. */
  lost(cause: string): void;
}

export interface Channel {
  send(message: ClientMessage): void;
  /** Closes the channel. No event follows. */
  close(): void;
}

/** A way to one seat of the bridge: a websocket, or a relay through someone else's browser. */
export interface Transport {
  /** Makes one attempt. The first message received is the welcome, or an error. A relay gives the
   * `protocol` of the browser that it speaks for. */
  open(language: Language, events: ChannelEvents, protocol?: number): Channel;
  /** A failed attempt sends nothing towards the bridge, so it spends no tunnel's quota. */
  readonly free?: boolean;
  /** An HTTP request with the seat's rights, where the bridge can be reached directly. */
  fetch?(path: string, init?: RequestInit): Promise<Response>;
}

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;
const HOME_NETWORK =
  /^((10|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+|[^.:]+|.+\.(local|lan|home|internal))$/;

/** Without it, ngrok answers a browser's request with its warning page. */
export const SKIP_WARNING = { "ngrok-skip-browser-warning": "1" };

export function socketUrl(address: string): string {
  return new URL("ws", address).href.replace(/^http/, "ws");
}

/** Rejects unless a bridge answers: a tunnel whose bridge is away answers with a page of its own. */
export async function fetchHealth(
  address: string,
  signal?: AbortSignal,
): Promise<{ readonly instance?: string; readonly ngrok?: boolean }> {
  const response = await fetch(new URL("health", address), {
    cache: "no-store",
    credentials: "omit",
    headers: SKIP_WARNING,
    signal,
  });
  const health = await response.json();
  if (!("protocol" in health)) throw new Error("Not a bridge");
  return health;
}

export class WebSocketTransport implements Transport {
  constructor(
    readonly link: Link,
    readonly asSeat: string | null = null,
  ) {}

  open(language: Language, events: ChannelEvents, protocol = PROTOCOL_VERSION): Channel {
    const { address, secret, table } = this.link;
    const kept = new KeptWelcome(address);
    const hello: Hello = {
      type: "hello",
      protocol,
      secret,
      language,
      table,
      as_seat: this.asSeat,
      digest: kept.digest,
    };
    let socket: WebSocket | undefined;
    let closed = false;
    const inbox = new Batcher((data: string) => {
      const message: ServerMessage = JSON.parse(data);
      if (!closed) events.receive(message.type === "welcome" ? kept.complete(message) : message);
    });
    const lose = (cause: string) => {
      inbox.flush();
      if (closed) return;
      closed = true;
      events.lost(cause);
    };
    const connect = ({ ngrok = false }) => {
      if (closed) return;
      let cause = ngrok ? this.#ngrokWarning() : "connection-no-websocket";
      socket = new WebSocket(socketUrl(address));
      socket.onopen = () => {
        cause = "connection-dropped";
        socket?.send(JSON.stringify(hello));
      };
      socket.onmessage = ({ data }) => inbox.add(data);
      socket.onclose = () => lose(cause);
    };
    // Some browsers ask for permission to reach a local address only when a fetch comes first.
    fetchHealth(address)
      .then(connect)
      .catch(() => lose(this.#whyUnreachable()));
    return {
      send: (message) => {
        // A socket that is closing would log an error. The request leaves again on the next.
        if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
      },
      close: () => {
        closed = true;
        socket?.close();
      },
    };
  }

  fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const url = new URL(path, this.link.address);
    if (this.asSeat) url.searchParams.set("as_seat", this.asSeat);
    const headers = { ...SKIP_WARNING, Authorization: `Bearer ${this.link.secret}` };
    return fetch(url, { ...init, headers, credentials: "omit" });
  }

  /** A websocket cannot ask to skip ngrok's warning page. It needs the cookie that the page gives. */
  #ngrokWarning(): string {
    const own = new URL(this.link.address).origin === location.origin;
    return own ? "connection-ngrok-expired" : "connection-ngrok-elsewhere";
  }

  #whyUnreachable(): string {
    const bridge = new URL(this.link.address);
    const local = LOOPBACK.test(bridge.hostname);
    if (location.protocol === "https:" && bridge.protocol === "http:") {
      return local ? "connection-local-blocked" : "connection-needs-https";
    }
    if (!local || LOOPBACK.test(location.hostname)) return "connection-unreachable";
    const inTheOpen = location.protocol === "http:" && !HOME_NETWORK.test(location.hostname);
    return inTheOpen ? "connection-public-http" : "connection-local-only";
  }
}
