import assert from "node:assert/strict";
import { test } from "node:test";
import { Batcher } from "../../src/core/batcher";

test("a few messages pass at once, and a flood in order and in one go", ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const delivered: number[] = [];
  const bursts = new Batcher((item: number) => delivered.push(item));
  const flood = Array.from({ length: 1000 }, (_, index) => index);
  for (const item of flood) bursts.add(item);
  assert.equal(delivered.length, 20);
  mock.timers.tick(4);
  assert.deepEqual(delivered, flood);

  mock.timers.tick(500);
  bursts.add(1000);
  assert.equal(delivered.at(-1), 1000);
});
