import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it, mock } from "node:test";
import type { Play } from "../../src/ui/state/play";
import { character } from "../core/fakes";
import { Seat } from "./seat";

const turns = ["anna", "bruno"].map((id) => ({
  id,
  fighters: [id],
  second: false,
  initiative: 1,
  played: false,
}));
const fightAt = (current: string) => ({ round: 1, turns, current });

let seat: Seat;
let play: Play;

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const characters = ["anna", "bruno", "carl"].map((id) => character(id, { mine: true }));
  seat = new Seat({ characters, fight: fightAt("anna") });
  play = seat.play;
});

afterEach(() => mock.timers.reset());

describe("a user who is quicker than the line", () => {
  it("keeps an option set for the next roll, while those of the last are spent", async () => {
    play.rollOptions.choose("anna", "cover", "wall");
    play.rollOptions.choose("anna", "modifier", 1);
    play.rolls.make("anna", { action: "attack", preset: { cover: "none", modifier: 0 } });
    play.rollOptions.choose("anna", "modifier", -2);
    await seat.answer({});
    assert.deepEqual(play.rollOptions.of("anna"), { modifier: -2 });
  });

  it("keeps the attacker chosen after passing the turn", async () => {
    play.passTurn();
    play.aiming.pick("carl");
    await seat.answer({ fight: fightAt("bruno") });
    assert.equal(play.aiming.actor, "carl");
  });

  it("is otherwise given the next fighter", async () => {
    play.aiming.pick("anna");
    play.passTurn();
    await seat.answer({ fight: fightAt("bruno") });
    assert.equal(play.aiming.actor, "bruno");
  });
});
