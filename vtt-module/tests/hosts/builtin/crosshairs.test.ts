import assert from "node:assert/strict";
import { it } from "node:test";
import { bodyWidth, placeCrosshairs } from "../../../src/hosts/builtin/board/crosshairs";

function bodiesAt(cell: number, cells: readonly (readonly [number, number])[]) {
  const width = bodyWidth(cell);
  return new Map(cells.map(([x, y]) => [`${x} ${y}`, { x: x * cell, y: y * cell, width }]));
}

const BLOCK = [0, 1, 2].flatMap((x) => [0, 1, 2].map((y) => [x, y] as const));

for (const cell of [6, 12, 20, 28, 40, 90]) {
  it(`keeps every crosshair off the other tokens, with cells of ${cell} pixels`, () => {
    const bodies = bodiesAt(cell, [...BLOCK, [3.4, 0.6], [5, 1], [20, 20]]);
    const places = placeCrosshairs(bodies, [...bodies.keys()]);
    assert.equal(places.get("20 20")?.inside, false);
    for (const [id, own] of bodies) {
      const place = places.get(id);
      if (!place) continue;
      const [x, y] = [own.x + place.x, own.y + place.y];
      assert.ok(Math.hypot(place.x, place.y) > place.width / 2, "It covers its token's centre.");
      const stack = [...bodies.values()];
      const seen = stack.slice(place.inside ? stack.indexOf(own) : 0);
      for (const other of seen.filter((each) => each !== own)) {
        const apart = [x - other.x, y - other.y].map((each) => Math.abs(each) - other.width / 2);
        assert.ok(Math.hypot(...apart.map((each) => Math.max(each, 0))) >= place.width / 2);
      }
    }
  });
}

it("gives a token that is hemmed in a crosshair within its own corner", () => {
  const places = placeCrosshairs(bodiesAt(40, BLOCK), ["1 1", "0 0"]);
  assert.deepEqual([places.get("1 1")?.inside, places.get("0 0")?.inside], [true, false]);
});

it("gives the crosshair of a cell to the token on top", () => {
  const body = { x: 0, y: 0, width: 37 };
  const stack = new Map(Object.entries({ corpse: { ...body }, looter: { ...body } }));
  assert.deepEqual([...placeCrosshairs(stack, ["corpse", "looter"]).keys()], ["looter"]);
});
