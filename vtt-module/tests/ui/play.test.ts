import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it, mock } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Client } from "../../src/core/client";
import type { Update } from "../../src/core/protocol/received";
import { TokenSync } from "../../src/core/token-sync";
import { BuiltinHost } from "../../src/hosts/builtin/host";
import { Play } from "../../src/ui/play";
import { card, character, FakeTransport, snapshot, welcome } from "../core/fakes";

const catalogue = "roll = Roll\nui-undone-notice = Undone";
const turns = ["anna", "bruno"].map((id) => ({ id, character: id, second: false, initiative: 1 }));
const fightAt = (current: string) => ({ round: 1, turns, current });

let transport: FakeTransport;
let play: Play;

function commands() {
  return transport.last.sent.filter(({ type }) => !type.startsWith("get_"));
}

/** The bridge carries out the last command sent. */
async function answer(changes: Omit<Update, "type">, entry = "entry"): Promise<void> {
  await setImmediate();
  const { id } = commands().at(-1) as { id: string };
  transport.last.deliver({ type: "update", ...changes }, { type: "receipt", id, entry });
  await setImmediate();
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  transport = new FakeTransport();
  const client = new Client(transport, "en");
  play = new Play(client, new TokenSync(client, new BuiltinHost(client)));
  const characters = ["anna", "bruno", "carl"].map((id) => character(id, { mine: true }));
  const log = [card("first", 1), card("second", 2)];
  transport.last.deliver(
    welcome({ catalogue }),
    snapshot({ characters, log, fight: fightAt("anna") }),
  );
});

afterEach(() => mock.timers.reset());

describe("a user who is quicker than the line", () => {
  it("undoes two entries with two keys, and redoes the last with a third", async () => {
    play.history.undoLatest();
    play.history.undoLatest();
    play.history.redoLatest();
    await answer({ log: [card("second", 2, { undone: true })] }, "undo of second");
    await answer({ log: [card("first", 1, { undone: true })] }, "undo of first");
    assert.deepEqual(
      commands().map((command) => [command.type, "entry" in command && command.entry]),
      [
        ["undo", "second"],
        ["undo", "first"],
        ["redo", "undo of first"],
      ],
    );
  });

  it("keeps an option set for the next roll, while those of the last are spent", async () => {
    play.rollOptions.choose("anna", "cover", "wall");
    play.rollOptions.choose("anna", "modifier", 1);
    play.rolls.make("anna", { action: "attack", preset: { cover: "none", modifier: 0 } });
    play.rollOptions.choose("anna", "modifier", -2);
    await answer({});
    assert.deepEqual(play.rollOptions.of("anna"), { modifier: -2 });
  });

  it("keeps the attacker chosen after passing the turn", async () => {
    play.passTurn();
    play.aiming.pick("carl");
    await answer({ fight: fightAt("bruno") });
    assert.equal(play.aiming.actor, "carl");
  });

  it("is otherwise given the next fighter", async () => {
    play.aiming.pick("anna");
    play.passTurn();
    await answer({ fight: fightAt("bruno") });
    assert.equal(play.aiming.actor, "bruno");
  });
});
