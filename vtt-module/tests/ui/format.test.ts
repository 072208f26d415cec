import assert from "node:assert/strict";
import { test } from "node:test";
import { Translator } from "../../src/core/translator";
import { percent } from "../../src/ui/state/format";

test("only a certainty reads as one", () => {
  const said = [0, 0.001, 0.405, 0.999, 1].map((chance) => percent(new Translator("en"), chance));
  assert.deepEqual(said, ["0%", "<\u00a01%", "41%", ">\u00a099%", "100%"]);
});
