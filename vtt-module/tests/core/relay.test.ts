import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it, mock } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { Client } from "../../src/core/client";
import { PROTOCOL_VERSION } from "../../src/core/messages";
import type { PeerChannel, RelayMessage } from "../../src/core/relay/peer-channel";
import { Relay } from "../../src/core/relay/relay";
import { RelayTransport } from "../../src/core/relay/transport";
import { character, FakeTransport, snapshot, welcome } from "./fakes";

type Events = Parameters<PeerChannel["listen"]>[0];

class Tabletop {
  readonly tabs = new Set<{ user: string; events: Events }>();
  readonly letters: { to: string; envelope: RelayMessage }[] = [];
  /** While it is set, letters wait here. */
  held: (() => void)[] | null = null;
  unreachable = "";

  postOf(user: string): PeerChannel {
    return {
      send: async (to, envelope) => {
        if (to === this.unreachable) throw new Error("Timed out");
        this.letters.push({ to, envelope });
        const deliver = () => {
          for (const tab of [...this.tabs]) if (tab.user === to) tab.events.receive(user, envelope);
        };
        if (this.held) this.held.push(deliver);
        else queueMicrotask(deliver);
      },
      listen: (events) => {
        const tab = { user, events };
        this.tabs.add(tab);
        return () => this.tabs.delete(tab);
      },
    };
  }

  leave(user: string): void {
    for (const { events } of [...this.tabs]) events.left(user);
  }
}

class Bridge extends FakeTransport {
  readonly seated: string[] = [];
  readonly fetched: string[] = [];

  async fetch(path: string, init?: RequestInit): Promise<Response> {
    this.fetched.push(path);
    return new Response(init?.body ?? new Uint8Array([0, 200, 255]));
  }
}

describe("a relay", () => {
  let tabletop: Tabletop;
  let bridge: Bridge;
  const relay = (ready = true) =>
    new Relay(tabletop.postOf("gm"), {
      ready: () => ready,
      transportFor: async (user) => {
        bridge.seated.push(user);
        return bridge;
      },
    });
  const call = async (relays = ["gm"]) => {
    const transport = new RelayTransport(tabletop.postOf("anne"), () => relays);
    const client = new Client(transport, "en");
    await settled();
    return { client, transport };
  };
  const join = async () => {
    const called = await call();
    bridge.last.deliver(welcome({ role: "player" }), snapshot());
    await settled();
    return { ...called, line: tabletop.letters.at(-1)?.envelope.line ?? "" };
  };
  const pass = async (milliseconds: number) => {
    mock.timers.tick(milliseconds);
    await settled();
  };
  const cause = ({ status }: Client) => ("code" in status ? status.code : status.state);

  beforeEach(() => {
    mock.timers.enable({ apis: ["setTimeout"] });
    tabletop = new Tabletop();
    bridge = new Bridge();
  });
  afterEach(() => mock.timers.reset());

  it("carries a request once, though the GM has three tabs and one has no bridge", async () => {
    for (const ready of [false, true, true]) relay(ready);
    const { client } = await join();
    const reply = client.request({ type: "end_fight" });
    await pass(2000);
    assert.deepEqual(bridge.seated, ["anne"]);
    assert.equal(bridge.last.language, "en");
    assert.equal(bridge.last.sent.length, 1);
    bridge.last.deliver({ type: "receipt", id: bridge.last.ids[0] ?? "", entry: "done" });
    assert.equal((await reply).entry, "done");
  });

  it("puts letters that overtook one another back in order", async () => {
    relay();
    const { client } = await join();
    tabletop.held = [];
    for (const name of ["first", "last"]) {
      bridge.last.deliver({ type: "update", characters: [character("a", { name })] });
    }
    for (const deliver of tabletop.held.reverse()) deliver();
    assert.equal(client.table?.characters.get("a")?.name, "last");
  });

  it("lets nobody else write on a line, in either direction", async () => {
    relay();
    const { client, line } = await join();
    const other = tabletop.postOf("bruno");
    await other.send("gm", { line, kind: "send", message: { type: "end_fight", id: "1" } });
    await other.send("anne", { line, kind: "lost" });
    await settled();
    assert.deepEqual(bridge.last.sent, []);
    assert.equal(cause(client), "online");
  });

  it("names the reason when nobody relays", async () => {
    const alone = await call([]);
    await pass(0);
    assert.equal(cause(alone.client), "relay-no-gm");
    const unanswered = await call();
    await pass(5000);
    assert.equal(cause(unanswered.client), "relay-silent");
    relay(false);
    const turnedDown = await call();
    await pass(1000);
    assert.equal(cause(turnedDown.client), "relay-no-bridge");
  });

  it("sends an unanswered request again, under its id, once the GM is back", async () => {
    relay();
    const { client } = await join();
    void client.request({ type: "end_fight" });
    await settled();
    const first = bridge.last;
    tabletop.leave("gm");
    assert.equal(cause(client), "relay-no-gm");
    await pass(200);
    bridge.last.deliver(welcome({ role: "player" }), snapshot());
    await settled();
    assert.notEqual(bridge.last, first);
    assert.deepEqual(bridge.last.ids, first.ids);
  });

  it("moves to the GM's other tab within seconds when the relaying one has crashed", async () => {
    relay();
    const [crashed] = tabletop.tabs;
    const { client } = await join();
    relay();
    if (crashed) tabletop.tabs.delete(crashed);
    client.request({ type: "end_fight" });
    for (const milliseconds of [2000, 5000, 200]) await pass(milliseconds);
    assert.equal(bridge.channels.length, 2);
    bridge.last.deliver(welcome({ role: "player" }), snapshot());
    await settled();
    assert.deepEqual([cause(client), bridge.last.sent.length], ["online", 1]);
  });

  it("stays with a tab that is there, while the bridge takes its time", async () => {
    relay();
    const { client } = await join();
    client.request({ type: "end_fight" });
    for (const milliseconds of [2000, 5000, 200]) await pass(milliseconds);
    assert.deepEqual([cause(client), bridge.channels.length], ["online", 1]);
  });

  it("keeps a caller trying when the GM's own link is refused", async () => {
    relay();
    const { client } = await join();
    bridge.last.deliver({ type: "error", code: "revoked", message: "Revoked", final: true });
    await settled();
    assert.deepEqual([client.status.state, cause(client)], ["offline", "relay-no-bridge"]);
  });

  it("has the bridge judge the caller's version, and passes its refusal on", async () => {
    relay();
    const { client } = await call();
    assert.equal(bridge.last.protocol, PROTOCOL_VERSION);
    bridge.last.deliver({ type: "error", code: "client_too_old", message: "Update", final: true });
    await settled();
    assert.deepEqual(client.status, { state: "refused", code: "client_too_old", reason: "Update" });
    assert.ok(bridge.last.closed);
  });

  it("hangs up on a user who has left, or whom letters do not reach", async () => {
    relay();
    await join();
    tabletop.leave("anne");
    assert.ok(bridge.last.closed);
    await join();
    tabletop.unreachable = "anne";
    bridge.last.deliver({ type: "pong" });
    await settled();
    assert.ok(bridge.last.closed);
  });

  it("seats a user afresh once their rights have changed", async () => {
    const running = relay();
    await join();
    running.drop("anne");
    await settled();
    await pass(200);
    assert.deepEqual(
      bridge.channels.map(({ closed }) => closed),
      [true, false],
    );
  });

  it("holds at most four lines for one user", async () => {
    relay();
    for (let tab = 0; tab < 5; tab++) await join();
    assert.deepEqual(
      bridge.channels.map(({ closed }) => closed),
      [true, false, false, false, false],
    );
  });

  it("carries images both ways, and fetches nothing else", async () => {
    relay();
    const { transport } = await join();
    const image = await transport.fetch("tables/t/images/i");
    assert.deepEqual([...new Uint8Array(await image.arrayBuffer())], [0, 200, 255]);
    const upload = "tables/t/images?use=portrait&language=fr";
    assert.equal(await (await transport.fetch(upload, { body: new Blob(["é"]) })).text(), "é");
    for (const path of [
      "health",
      "/tables/t/images/i",
      "tables/t/images/../../..",
      `${upload}&as_seat=`,
    ]) {
      assert.equal((await transport.fetch(path)).status, 502);
    }
    assert.deepEqual(bridge.fetched, ["tables/t/images/i", upload]);
  });
});
