import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Reading } from "../../src/core/protocol/received";
import { cutsAt, followCuts } from "../../src/ui/exchange/cuts";

/** A reading of sheets whose lines are letters. A space is a blank line. */
function reading(...sheets: string[]): Reading {
  let position = 0;
  const starts: number[] = [];
  const characters = sheets.map((sheet) => {
    starts.push(position);
    const lines = [...sheet].map((text) => ({ text, position: position++ }));
    return { lines: lines.filter(({ text }) => text !== " ") };
  });
  return { characters, starts: starts.slice(1) } as unknown as Reading;
}

describe("cutting an import by hand", () => {
  it("offers at each line what its neighbours allow", () => {
    const at = (sheet: number, line: number) =>
      Object.fromEntries(cutsAt(reading("ab ", "cd e"), sheet, line));
    assert.deepEqual(at(0, 0), {});
    assert.deepEqual(at(0, 1), { down: [1], split: [3, 1] });
    assert.deepEqual(at(1, 3), { up: [4], join: [] });
    assert.deepEqual(at(1, 4), { up: [6], split: [3, 4] });
    assert.deepEqual(at(1, 6), { split: [3, 6] });
  });

  it("keeps those cuts while the text is edited, and finds new ones in what is added", () => {
    const byHand = reading("abc", "def");
    assert.deepEqual(followCuts(byHand, reading("ab", "cXef")), [3]);
    assert.deepEqual(followCuts(byHand, reading("aXb", "cdef")), [4]);
    assert.deepEqual(followCuts(byHand, reading("ab", "cdef ", "gh")), [3, 7]);
    assert.deepEqual(followCuts(byHand, reading("uv", "wxyz")), [2]);
  });
});
