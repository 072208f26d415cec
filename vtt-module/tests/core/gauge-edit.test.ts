import assert from "node:assert/strict";
import { test } from "node:test";
import { parseGaugeEdit } from "../../src/core/gauge-edit";

test("a signed figure adjusts, with any dash", () => {
  const edits = ["+2", "-3", " − 3 ", "–3"].map((text) => parseGaugeEdit(text));
  assert.deepEqual(edits, [{ by: 2 }, { by: -3 }, { by: -3 }, { by: -3 }]);
});

test("a bare figure, or one after an equals sign, sets", () => {
  const edits = ["7", "=-3", "= +2", "=0"].map((text) => parseGaugeEdit(text));
  assert.deepEqual(edits, [{ value: 7 }, { value: -3 }, { value: 2 }, { value: 0 }]);
});

test("nothing else is guessed at", () => {
  for (const text of ["", "-", "2.5", "1e1", "8-3", "--3", "-=3", "50%", "3 pv", "99999", "²"])
    assert.equal(parseGaugeEdit(text), null, text);
});
