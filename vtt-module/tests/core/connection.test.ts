import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it, mock } from "node:test";
import { Client } from "../../src/core/client";
import { card, FakeTransport, snapshot, welcome } from "./fakes";

const LONGEST_RETRY = 3000;
const SILENCE = 20_000;
const ROLL = { type: "roll", expression: "2d6" } as const;

let transport: FakeTransport;
let client: Client;

function greet(epoch = "first"): void {
  transport.last.deliver(welcome({ epoch }), snapshot());
}

function reconnect(epoch?: string): void {
  transport.last.drop();
  mock.timers.tick(LONGEST_RETRY);
  greet(epoch);
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  transport = new FakeTransport();
  client = new Client(transport, "en");
});

afterEach(() => mock.timers.reset());

describe("a request", () => {
  it("waits for the snapshot before it is sent", () => {
    client.request(ROLL);
    transport.last.deliver(welcome());
    assert.deepEqual([client.status.state, transport.last.sent], ["connecting", []]);
    transport.last.deliver(snapshot());
    assert.deepEqual([client.status.state, transport.last.sent.length], ["online", 1]);
  });

  it("gets its own reply, whatever the order", async () => {
    greet();
    const replies = Promise.all([client.request(ROLL), client.request(ROLL)]);
    const [first = "", second = ""] = transport.last.ids;
    transport.last.deliver(
      { type: "receipt", id: second, entry: "b" },
      { type: "receipt", id: first, entry: "a" },
    );
    assert.deepEqual(
      (await replies).map(({ entry }) => entry),
      ["a", "b"],
    );
  });

  it("is sent again once after a reconnection, under the same id, unless it was answered", () => {
    greet();
    for (let count = 0; count < 3; count++) client.request(ROLL);
    const [answered = "", ...unanswered] = transport.last.ids;
    transport.last.deliver({ type: "receipt", id: answered });
    reconnect();
    transport.last.deliver(snapshot());
    assert.deepEqual(transport.last.ids, unanswered);
  });

  it("is sent once when a listener makes it on hearing the snapshot", () => {
    client.received.listen(({ type }) => type === "snapshot" && client.request(ROLL));
    greet();
    assert.equal(transport.last.sent.length, 1);
  });

  it("is refused with the bridge's code, sentence and conflicts", async () => {
    greet();
    const reply = client.request({ type: "undo", entry: "a" });
    const refusal = { code: "conflict", message: "In the way.", conflicts: [card("b", 2)] };
    transport.last.deliver({ type: "error", id: transport.last.ids[0], ...refusal });
    await assert.rejects(reply, refusal);
    assert.equal(client.status.state, "online");
  });

  it("is dropped when a backup was restored meanwhile", async () => {
    greet();
    const reply = client.request(ROLL);
    reconnect("restored");
    await assert.rejects(reply, { code: "connection-restored", message: /backup/ });
    assert.deepEqual([client.status.state, transport.last.sent], ["online", []]);
  });

  it("is refused unsent when the bridge would hang up on it", async () => {
    greet();
    const reply = client.request({ type: "roll", expression: "1".repeat(5_000_000) });
    await assert.rejects(reply, { code: "request-too-large" });
    assert.deepEqual(transport.last.sent, []);
  });

  it("is not sent again when the bridge could not read it", async () => {
    greet();
    const reply = client.request(ROLL);
    transport.last.deliver({ type: "error", code: "too_big", message: "Too big." });
    await assert.rejects(reply, { code: "too_big" });
    reconnect();
    assert.deepEqual(transport.last.sent, []);
  });
});

describe("an update", () => {
  const update = (id: string, at: number) => ({ type: "update", card: card(id, at) }) as const;
  const shown = () => client.table?.log.map(({ id }) => id);

  it("is shown with the receipt of the command under way, in the order sent", () => {
    greet();
    client.request(ROLL);
    transport.last.deliver(update("theirs", 1), update("mine", 2));
    assert.deepEqual(shown(), []);
    transport.last.deliver({ type: "receipt", id: transport.last.ids[0] ?? "" });
    assert.deepEqual(shown(), ["theirs", "mine"]);
  });

  it("is shown when that command is refused", async () => {
    greet();
    const reply = client.request(ROLL);
    const refusal = { id: transport.last.ids[0], code: "forbidden", message: "No." };
    transport.last.deliver(update("theirs", 1), { type: "error", ...refusal });
    assert.deepEqual(shown(), ["theirs"]);
    await assert.rejects(reply, { code: "forbidden" });
  });

  it("does not wait for a query", () => {
    greet();
    client.request({ type: "get_sheet", character: "anna" });
    transport.last.deliver(update("theirs", 1));
    assert.deepEqual(shown(), ["theirs"]);
  });

  it("gives way to the snapshot when the line drops before the receipt", () => {
    greet();
    client.request(ROLL);
    transport.last.deliver(update("stale", 1));
    const heard: string[] = [];
    client.received.listen(({ type }) => heard.push(type));
    reconnect();
    assert.deepEqual(heard, ["welcome", "snapshot"]);
  });
});

describe("the connection", () => {
  it("says why it is offline, and keeps the table on show", () => {
    greet();
    transport.last.deliver({ type: "presence", online: ["gm"], desk: null, writer: false });
    transport.last.drop();
    const reason = client.translator.t("connection-dropped");
    assert.deepEqual(client.status, { state: "offline", code: "connection-dropped", reason });
    assert.deepEqual([client.table?.table.id, client.presence], ["table", null]);
  });

  it("waits longer after each failure, up to a limit, and afresh after a success", () => {
    const nextWait = () => {
      const dropped = transport.last;
      dropped.drop();
      let waited = 0;
      for (; transport.last === dropped && waited < SILENCE; waited += 100) mock.timers.tick(100);
      return waited;
    };
    assert.deepEqual(Array.from({ length: 6 }, nextWait), [200, 500, 1000, 2000, 3000, 3000]);
    greet();
    assert.equal(nextWait(), 200);
  });

  it("gives up, and forgets the table, on a final error", async () => {
    greet();
    const reply = client.request(ROLL);
    transport.last.deliver({ type: "error", code: "revoked", message: "Void.", final: true });
    await assert.rejects(reply, { code: "revoked" });
    await assert.rejects(client.request(ROLL), { code: "revoked", message: "Void." });
    mock.timers.tick(10 * SILENCE);
    assert.deepEqual([client.status.state, client.table], ["refused", null]);
    assert.deepEqual([transport.channels.length, transport.last.closed], [1, true]);
  });

  it("tries again when it is turned away for the time being", () => {
    client.request(ROLL);
    transport.last.deliver({ type: "error", code: "busy", message: "Too many." });
    assert.deepEqual(client.status, { state: "offline", code: "busy", reason: "Too many." });
    mock.timers.tick(LONGEST_RETRY);
    greet();
    assert.equal(transport.last.sent.length, 1);
  });

  it("pings a quiet line, and stays on it if the bridge answers", () => {
    greet();
    mock.timers.tick(SILENCE);
    transport.last.deliver({ type: "pong" });
    mock.timers.tick(SILENCE);
    assert.deepEqual(transport.last.sent, [{ type: "ping" }, { type: "ping" }]);
    assert.equal(client.status.state, "online");
  });

  it("hangs up when a ping gets no answer", () => {
    greet();
    mock.timers.tick(SILENCE);
    mock.timers.tick(SILENCE);
    assert.deepEqual([client.status.state, transport.last.closed], ["offline", true]);
  });

  it("hangs up when no welcome comes", () => {
    mock.timers.tick(SILENCE);
    assert.deepEqual([client.status.state, transport.last.closed], ["offline", true]);
  });

  it("changes language with the bridge's catalogue, losing no request", () => {
    greet();
    client.request(ROLL);
    const { ids } = transport.last;
    client.setLanguage("fr");
    assert.deepEqual([transport.last.language, client.translator.language], ["fr", "en"]);
    transport.last.deliver(welcome({ catalogue: "life = Vie" }), snapshot());
    assert.deepEqual([client.translator.t("life"), transport.last.ids], ["Vie", ids]);
  });

  it("stays closed", async () => {
    const reply = client.request(ROLL);
    transport.last.drop();
    client.close();
    await assert.rejects(reply, { code: "connection-closed" });
    client.setLanguage("fr");
    mock.timers.tick(10 * SILENCE);
    assert.deepEqual([client.status.state, transport.channels.length], ["closed", 1]);
  });

  it("stays closed when a listener closes it on hearing the snapshot", () => {
    client.received.listen(({ type }) => type === "snapshot" && client.close());
    greet();
    assert.equal(client.status.state, "closed");
  });

  it("is not online yet when a listener changes language on hearing the snapshot", () => {
    client.request(ROLL);
    client.received.listen(({ type }) => type === "snapshot" && client.setLanguage("fr"));
    greet();
    assert.deepEqual([client.status.state, transport.last.sent], ["connecting", []]);
  });
});
