import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it, mock } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Draft, textField } from "../../src/ui/state/draft";
import type { Unsent } from "../../src/ui/state/outbox";
import { card, snapshot, welcome } from "../core/fakes";
import { Seat } from "./seat";

const NOTE = { type: "post_note", text: "Je guette" } as const;
const ROLL = { type: "roll", expression: "2d6" } as const;

let seat: Seat;

/** Lets the connection come back after this many milliseconds. */
async function rejoin(after = 1000, epoch = "first"): Promise<void> {
  await setImmediate();
  mock.timers.tick(after);
  seat.transport.last.deliver(welcome({ epoch }), snapshot());
  await setImmediate();
}

async function reload(epoch = "first"): Promise<void> {
  seat.play.close();
  await setImmediate();
  seat = new Seat({}, { epoch });
  await setImmediate();
}

async function refuse(): Promise<void> {
  const id = seat.transport.last.ids.at(-1);
  seat.transport.last.deliver({ type: "error", id, code: "forbidden", message: "No." });
  await setImmediate();
}

const withdraw = () => seat.play.outbox.withdraw(seat.play.outbox.shown[0] as Unsent);

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(items, { [key]: value }),
    removeItem: (key: string) => delete items[key],
  });
  Object.assign(globalThis, { localStorage: items });
  seat = new Seat();
});

afterEach(() => mock.timers.reset());

describe("a note", () => {
  it("that left without an answer goes again after a reload, under the same id", async () => {
    void seat.play.sender.send(NOTE);
    const { ids } = seat.transport.last;
    await reload();
    assert.deepEqual(seat.transport.last.ids, ids);
    await seat.answer({});
    await reload();
    assert.deepEqual(seat.commands, []);
  });

  it("keeps its place before those written offline", async () => {
    void seat.play.sender.send(NOTE);
    seat.transport.last.drop();
    void seat.play.sender.send({ ...NOTE, text: "Rien" });
    await rejoin();
    assert.deepEqual(seat.commands, [NOTE, { ...NOTE, text: "Rien" }]);
  });

  it("is never sent once withdrawn", async () => {
    seat.transport.last.drop();
    const reply = seat.play.sender.request(NOTE);
    withdraw();
    await assert.rejects(reply, { code: "withdrawn" });
    await rejoin();
    assert.deepEqual(seat.commands, []);
  });

  it("is not undone on its arrival by a key pressed offline", async () => {
    seat.transport.last.drop();
    void seat.play.sender.send(NOTE);
    void seat.play.history.undoLatest();
    await rejoin();
    await seat.answer({ card: card("note", 1) }, { entry: "note" });
    assert.deepEqual(seat.commands, [NOTE]);
  });

  it("is another seat's business in no way", async () => {
    void seat.play.sender.send(NOTE);
    assert.deepEqual(new Seat({}, { seat: "other" }).commands, []);
  });

  it("stays readable, and unsent, if a backup was restored meanwhile", async () => {
    void seat.play.sender.send(NOTE);
    await reload("restored");
    const [shown] = seat.play.outbox.shown;
    assert.deepEqual([seat.commands, shown?.request], [[], NOTE]);
    assert.match(shown?.refusal ?? "", /backup/);
  });
});

describe("a roll", () => {
  it("is refused offline, however many times it is asked for", async () => {
    seat.transport.last.drop();
    for (let click = 0; click < 3; click++) await seat.play.sender.sendOnce(ROLL);
    assert.match(seat.toast ?? "", /nothing was done/);
    await rejoin();
    assert.deepEqual(seat.commands, []);
  });

  for (const [cut, sent] of [
    [1000, [ROLL]],
    [6000, []],
  ] as const) {
    it(`caught in a cut of ${cut} ms leaves ${sent.length} more time`, async () => {
      for (let click = 0; click < 3; click++) void seat.play.sender.sendOnce(ROLL);
      seat.transport.last.drop();
      await rejoin(cut);
      assert.deepEqual(seat.commands, sent);
    });
  }
});

describe("a form saved offline", () => {
  const draft = () =>
    new Draft(seat.play, "table/test", [textField("name", "roll", 20)], { name: "A" });
  const save = (name: string) => {
    draft().edit("name", name);
    return draft().save(({ values, replaces }, submit) =>
      submit({ type: "rename_table", name: `${values.name}`, replaces: `${replaces.name}` }),
    );
  };

  beforeEach(async () => {
    seat.transport.last.drop();
    await save("B");
    await save("C");
  });

  it("sends its latest values once, over those that it started from", async () => {
    await rejoin();
    assert.deepEqual(seat.commands, [{ type: "rename_table", name: "C", replaces: "A" }]);
    assert.equal(seat.play.drafts.unsaved("table/test"), undefined);
  });

  const edits = { values: { name: "C" }, replaces: { name: "A" } };

  it("gets its edits back when they are withdrawn", () => {
    withdraw();
    assert.deepEqual(seat.play.drafts.unsaved("table/test"), edits);
  });

  it("keeps edits that another tab has taken back, while the command is still here", async () => {
    seat.play.drafts.takeBack("table/test", edits);
    draft();
    await setImmediate();
    assert.deepEqual(seat.play.drafts.unsaved("table/test"), edits);
  });

  it("gets them back when they are refused, after a reload", async () => {
    await reload();
    await refuse();
    assert.deepEqual([seat.play.drafts.unsaved("table/test"), seat.toast], [edits, "No."]);
  });
});
