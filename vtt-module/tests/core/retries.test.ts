import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it, mock } from "node:test";
import { Client } from "../../src/core/client";
import { FakeTransport, snapshot, welcome } from "./fakes";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

let transport: FakeTransport;
let client: Client;
let page: EventTarget & { hidden: boolean };

/** Lets time pass with the bridge away, and counts the tries. */
function triesIn(duration: number, step = SECOND, meanwhile = () => {}): number {
  const before = transport.channels.length;
  for (let passed = 0; passed < duration; passed += step) {
    meanwhile();
    mock.timers.tick(step);
    if (!transport.last.closed) transport.last.drop();
  }
  return transport.channels.length - before;
}

const fire = (type: string) => page.dispatchEvent(new Event(type));

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  page = Object.assign(new EventTarget(), { hidden: false });
  Object.assign(globalThis, { document: page, addEventListener: page.addEventListener.bind(page) });
  transport = new FakeTransport();
  client = new Client(transport, "en");
  transport.last.deliver(welcome(), snapshot());
});

afterEach(() => mock.timers.reset());

describe("a page whose bridge is away", () => {
  beforeEach(() => transport.last.drop());

  it("tries every few seconds at first, even hidden", () => {
    page.hidden = true;
    triesIn(50 * SECOND);
    assert.ok(triesIn(7 * SECOND) > 0);
  });

  it("spends about a hundred tries, then none until it is touched", () => {
    const tries = triesIn(4 * HOUR);
    assert.ok(tries > 50 && tries < 110, `${tries}`);
    assert.equal(triesIn(30 * 24 * HOUR, HOUR), 0);
    fire("pointerdown");
    assert.equal(triesIn(1, 1), 1);
  });

  it("rests while hidden, and tries when it is shown", () => {
    page.hidden = true;
    triesIn(3 * MINUTE);
    assert.equal(triesIn(HOUR), 0);
    page.hidden = false;
    fire("visibilitychange");
    assert.equal(triesIn(1, 1), 1);
  });

  it("tries twice a minute under a hand that never stops", () => {
    triesIn(HOUR);
    const tries = triesIn(10 * MINUTE, SECOND, () => fire("keydown"));
    assert.ok(tries >= 19 && tries <= 21, `${tries}`);
  });
});

it("an archived table is asked for again on a touch alone, and a dead link never", () => {
  for (const [code, onTouch] of [
    ["table_archived", 1],
    ["revoked", 0],
  ] as const) {
    transport.last.deliver({ type: "error", code, message: "No.", final: true });
    const before = transport.channels.length;
    assert.deepEqual([triesIn(24 * HOUR, HOUR), client.status.state], [0, "refused"]);
    fire("pointerdown");
    mock.timers.tick(1);
    assert.equal(transport.channels.length - before, onTouch);
  }
});
