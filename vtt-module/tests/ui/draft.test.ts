import assert from "node:assert/strict";
import { afterEach, beforeEach, describe, it, mock } from "node:test";
import type { NumberField, RowsField } from "../../src/core/protocol/received";
import { Draft, textField, ticksField } from "../../src/ui/state/draft";
import type { Values } from "../../src/ui/state/field";
import { merge } from "../../src/ui/state/merge";
import type { Play } from "../../src/ui/state/play";
import { rowsOf } from "../../src/ui/state/rows";
import { Seat } from "./seat";

const number = (id: string) =>
  ({ widget: "number", id, label: { key: "roll" }, minimum: 0, maximum: 999 }) as NumberField;
const cash = { ...number("cash"), amount: true };
const notes = textField("notes", "roll", 100, true);
const skills = {
  widget: "rows",
  id: "skills",
  label: { key: "roll" },
  columns: [textField("name", "roll", 20), number("score")],
} as RowsField;
const rows = (scores: Record<string, number>) =>
  Object.entries(scores).map(([name, score]) => ({ name, score, id: name }));

let play: Play;
const over = (stored: Values) => new Draft(play, "table/test", [cash, notes, skills], stored);

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  play = new Seat().play;
});

afterEach(() => mock.timers.reset());

describe("a draft", () => {
  it("keeps a conflict in view while typing goes on, and does not save it", async () => {
    over({ cash: 10 }).edit("cash", 1);
    over({ cash: 50 }).edit("cash", 12);
    const [conflict] = over({ cash: 50 }).conflicts[0]?.conflicts ?? [];
    assert.deepEqual([conflict?.base, conflict?.mine, conflict?.theirs], [10, 12, 50]);
    assert.equal(await over({ cash: 50 }).save(async () => assert.fail("sent")), false);
  });

  it("takes a value that is put back for no edit", () => {
    over({ cash: 10 }).edit("cash", 11);
    over({ cash: 10 }).edit("cash", 10);
    assert.ok(over({ cash: 10 }).empty);
  });

  it("keeps what is typed while a save is under way", async () => {
    const draft = over({ notes: "", cash: 10 });
    draft.edit("notes", "Lyon");
    draft.edit("cash", 5);
    await draft.save(async () => {
      draft.edit("notes", "Lyon, 1942");
      return true;
    });
    assert.deepEqual(play.drafts.get("table/test"), {
      values: { notes: "Lyon, 1942" },
      replaces: { notes: "Lyon" },
    });
  });

  it("asks when two people each spend 20, and can count both", () => {
    over({ cash: 700 }).edit("cash", 680);
    assert.equal(over({ cash: 680 }).conflicts[0]?.conflicts[0]?.both, 660);
    over({ cash: 680 }).settle(cash, "theirs");
    assert.ok(over({ cash: 680 }).empty);
  });

  it("counts both a purchase and the pay that came meanwhile, if asked", () => {
    over({ cash: 100 }).edit("cash", 70);
    over({ cash: 600 }).settle(cash, "both");
    assert.deepEqual(over({ cash: 600 }).changes, { cash: 570 });
    assert.deepEqual(over({ cash: 600 }).conflicts, []);
  });

  it("brings a removed row back on undo, beside one that was added at the table", async () => {
    over({ skills: rows({ Tir: 3, Nage: 2 }) }).edit("skills", rows({ Nage: 2 }));
    const stored = { skills: rows({ Tir: 3, Nage: 2, Radio: 1 }) };
    assert.deepEqual(over(stored).values.skills, rows({ Nage: 2, Radio: 1 }));
    await play.history.undoLatest();
    assert.ok(over(stored).empty);
    await play.history.redoLatest();
    assert.deepEqual(over(stored).values.skills, rows({ Nage: 2, Radio: 1 }));
  });

  it("undoes a word at once, and not letter by letter", async () => {
    for (const text of ["L", "Ly", "Lyon"]) {
      play.history.startGesture();
      over({ notes: "" }).edit("notes", text);
    }
    await play.history.undoLatest();
    assert.ok(over({ notes: "" }).empty);
  });
});

describe("a merge", () => {
  type Scores = Record<string, number>;
  const base = rows({ Médecine: 3, Tir: 2 });
  const cases: [string, Scores, Scores, Scores, number][] = [
    [
      "a raise and a new row",
      { Médecine: 3, Tir: 2, Radio: 1 },
      { Médecine: 4, Tir: 2 },
      { Médecine: 4, Tir: 2, Radio: 1 },
      0,
    ],
    ["a removal above a raise", { Tir: 2 }, { Médecine: 3, Tir: 5 }, { Tir: 5 }, 0],
    [
      "two new rows",
      { Médecine: 3, Tir: 2, Radio: 1 },
      { Médecine: 3, Tir: 2, Nage: 1 },
      { Médecine: 3, Tir: 2, Radio: 1, Nage: 1 },
      0,
    ],
    [
      "the same new row",
      { Médecine: 3, Tir: 2, Radio: 1 },
      { Médecine: 3, Tir: 2, Radio: 1 },
      { Médecine: 3, Tir: 2, Radio: 1 },
      0,
    ],
    [
      "two raises of one row",
      { Médecine: 5, Tir: 2 },
      { Médecine: 4, Tir: 6 },
      { Médecine: 5, Tir: 6 },
      1,
    ],
    ["the removal of a raised row", { Tir: 2 }, { Médecine: 4, Tir: 2 }, { Tir: 2 }, 1],
  ];
  for (const [name, mine, theirs, merged, conflicts] of cases) {
    it(`of ${name} has ${conflicts} conflict`, () => {
      const result = merge(skills, { base, mine: rows(mine), theirs: rows(theirs) });
      assert.deepEqual([result.value, result.conflicts.length], [rows(merged), conflicts]);
    });
  }

  it("of ticks keeps what each side ticked and cleared", () => {
    const versions = { base: ["a", "b"], mine: ["b", "c"], theirs: ["a", "b", "d"] };
    assert.deepEqual(merge(ticksField("held", "roll"), versions).value, ["b", "d", "c"]);
  });

  it("follows a renamed row, and tells twins apart, with no stored id", () => {
    const stored = [1, 2, 3].map((score) => ({ name: "Langue", score }));
    const [first, second, third] = rowsOf(skills, stored);
    const mine = [first, second, { ...third, name: "Latin" }];
    const { value, conflicts } = merge(skills, { base: stored, mine, theirs: [second, third] });
    assert.deepEqual([value, conflicts], [mine.slice(1), []]);
  });

  it("keeps two new rows of one name and different details", () => {
    const columns = [textField("name", "roll", 20), textField("kind", "roll", 20)];
    const [mine, theirs] = ["Anglais", "Latin"].map((kind) => [{ name: "Langue", kind, id: kind }]);
    const result = merge({ ...skills, columns, details: ["kind"] }, { base: [], mine, theirs });
    assert.deepEqual(result, { value: [mine, theirs].flat(), conflicts: [] });
  });

  for (const [mine, theirs, merged, conflicts] of [
    ["A b c d e", "a b c d E", "A b c d E", 0],
    ["A b c d e", "a B c d e", "A B c d e", 0],
    ["a c d e", "a b c d e f", "a c d e f", 0],
    ["A b X d e", "a b Y d E", "A b Y X d E", 1],
  ] as const) {
    it(`of the lines ${mine} and ${theirs} doubles none`, () => {
      const text = (letters: string) => letters.replaceAll(" ", "\n");
      const versions = { base: text("a b c d e"), mine: text(mine), theirs: text(theirs) };
      const result = merge(notes, versions, "both");
      assert.deepEqual([result.value, result.conflicts.length], [text(merged), conflicts]);
    });
  }

  it("of two texts can keep the lines of both", () => {
    const versions = { base: "Lyon", mine: "Lyon\nTraître", theirs: "Lyon\nBlessé" };
    assert.equal(merge(notes, versions, "both").value, "Lyon\nBlessé\nTraître");
  });
});
