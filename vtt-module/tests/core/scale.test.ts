import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { scaleOf } from "../../src/core/scale";

describe("a grid's scale", () => {
  it("is in metres, whatever its unit", () => {
    const cells: [number, string, number][] = [
      [5, "ft", 1.5],
      [10, "Pieds", 3],
      [2, " Mètres", 2],
      [10, "yd.", 9],
      [1, "km", 1000],
    ];
    for (const [size, unit, metresPerCell] of cells)
      assert.deepEqual(scaleOf(size, unit), { metresPerCell });
  });

  it("names a cell that it cannot measure", () => {
    assert.deepEqual(scaleOf(3, "pas"), { metresPerCell: 1.5, unknownCell: "3 pas" });
    assert.deepEqual(scaleOf(0, "m"), { metresPerCell: 1.5, unknownCell: "0 m" });
    assert.deepEqual(scaleOf(5, ""), { metresPerCell: 1.5, unknownCell: "5" });
  });
});
