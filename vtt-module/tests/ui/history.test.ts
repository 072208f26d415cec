import assert from "node:assert/strict";
import { afterEach, beforeEach, it, mock } from "node:test";
import { setImmediate } from "node:timers/promises";
import type { Request } from "../../src/core/messages";
import type { History } from "../../src/ui/state/history";
import { card, character, token } from "../core/fakes";
import { Seat } from "./seat";

const anna = (x: number, id = "a") => token(id, { character: "anna", x });
const bruno = (x: number) => token("b", { character: "bruno", x });
const table = {
  characters: [character("anna", { mine: true }), character("bruno", { mine: true })],
  tokens: [anna(1), bruno(5)],
  log: [card("someone's", 1)],
};
const move = (id: string, x: number) => ({ type: "move_token", token: id, x, y: 0 }) as const;
const roll = { type: "roll", expression: "1d6" } as const;

let seat: Seat;
let history: History;

function sit(role: "gm" | "player"): void {
  seat = new Seat(table, { role });
  history = seat.play.history;
}

function gesture(...requests: Request[]): void {
  history.startGesture();
  for (const request of requests) void seat.play.sender.send(request);
}

async function rolled(entry: string, at: number): Promise<void> {
  gesture(roll);
  await seat.answer({ log: [card(entry, at)] }, { entry });
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  sit("gm");
});

afterEach(() => mock.timers.reset());

it("never undoes someone else's entry", async () => {
  await history.undoLatest();
  assert.deepEqual(seat.commands, []);
  assert.match(seat.toast ?? "", /Nothing of yours/);
});

it("undoes two entries with two quick keys, and redoes the last with a third", async () => {
  await rolled("first", 2);
  await rolled("second", 3);
  seat.update({ log: [card("another's", 4)] });
  history.undoLatest();
  history.undoLatest();
  history.redoLatest();
  await seat.answer({ log: [card("second", 3, { undone: true })] }, { entry: "undo of second" });
  await seat.answer({ log: [card("first", 2, { undone: true })] }, { entry: "undo of first" });
  assert.deepEqual(
    seat.commands.slice(2).map(({ type, entry }) => [type, entry]),
    [
      ["undo", "second"],
      ["undo", "first"],
      ["redo", "undo of first"],
    ],
  );
});

it("moves a whole group back, even if the key comes before the bridge's answer", async () => {
  await rolled("mine", 2);
  gesture(move("a", 2), move("b", 6));
  history.undoLatest();
  await seat.answer({ tokens: [anna(2)] }, {}, -2);
  await seat.answer({ tokens: [bruno(6)] });
  await seat.answer({ tokens: [bruno(5)] });
  await seat.answer({ tokens: [anna(1)] });
  assert.deepEqual(seat.commands.slice(3), [move("b", 5), move("a", 1)]);
});

it("puts a removed token back, and then finds it under its new id", async () => {
  gesture(move("a", 2));
  await seat.answer({ tokens: [anna(2)] });
  gesture({ type: "remove_token", token: "a" });
  await seat.answer({ removed_tokens: ["a"] });
  history.undoLatest();
  await seat.answer({ tokens: [anna(2, "new")] }, { created: ["new"] });
  history.undoLatest();
  await setImmediate();
  assert.deepEqual(seat.commands.slice(2), [
    { type: "place_token", character: "anna", scene: "street", x: 2, y: 0, hidden: false },
    move("new", 1),
  ]);
});

it("leaves alone a token that someone has moved since, and what came before", async () => {
  await rolled("mine", 2);
  gesture(move("a", 2));
  await seat.answer({ tokens: [anna(2)] });
  seat.update({ tokens: [anna(9)] });
  await history.undoLatest();
  await history.undoLatest();
  assert.equal(seat.commands.length, 2);
  assert.match(seat.toast ?? "", /Someone has moved/);
});

it("does not reach past a change that has no undo", async () => {
  await rolled("mine", 2);
  gesture({ type: "revoke", seat: "lea", remove: true });
  await seat.answer({ seats: [] });
  await history.undoLatest();
  assert.equal(seat.commands.length, 2);
  assert.match(seat.toast ?? "", /cannot be undone/);
});

it("takes back a player's move, and refers their roll to the GM", async () => {
  sit("player");
  await rolled("mine", 2);
  gesture(move("a", 2));
  await seat.answer({ tokens: [anna(2)] });
  history.undoLatest();
  await seat.answer({ tokens: [anna(1)] });
  await history.undoLatest();
  assert.deepEqual(seat.commands.slice(2), [move("a", 1)]);
  assert.match(seat.toast ?? "", /only the GM/);
});

it("goes back only through the entries that it has listed", async () => {
  history.undo("someone's");
  await setImmediate();
  const id = seat.transport.last.ids.at(-1) ?? "";
  const conflicts = [card("later", 2)];
  seat.transport.last.deliver({
    type: "error",
    id,
    code: "undo_conflict",
    message: "No",
    conflicts,
  });
  await setImmediate();
  seat.play.toasts.shown[0]?.offer?.accept();
  await setImmediate();
  assert.deepEqual(seat.commands[1], {
    type: "undo",
    entry: "someone's",
    through: true,
    listed: ["later"],
  });
});
