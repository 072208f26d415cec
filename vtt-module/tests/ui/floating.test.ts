import assert from "node:assert/strict";
import { test } from "node:test";
import { fit, parsePlace } from "../../src/ui/shell/place";

const place = { left: 900, top: 100, width: 380, height: 600, folded: false };

test("a place that fits is left alone", () => {
  assert.deepEqual(fit(place, { width: 1400, height: 900 }), place);
});

test("a place from a larger screen comes back into view", () => {
  const small = { width: 800, height: 500 };
  assert.deepEqual(fit(place, small), { ...place, left: 420, height: 400 });
  assert.deepEqual(fit({ ...place, left: -50, top: 2000 }, small), {
    ...place,
    left: 0,
    top: 300,
    height: 200,
  });
  assert.equal(fit({ ...place, top: 2000, folded: true }, small).top, 460);
  assert.equal(fit(place, { width: 280, height: 500 }).width, 280);
});

test("what is stored is not trusted to be a place", () => {
  assert.deepEqual(parsePlace(JSON.stringify(place)), place);
  for (const text of [null, "", "null", "[]", '{"left":"1","top":1,"width":1,"height":1}']) {
    assert.equal(parsePlace(text), null);
  }
});
