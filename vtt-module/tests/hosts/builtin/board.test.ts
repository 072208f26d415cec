import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Camera } from "../../../src/hosts/builtin/board/camera";
import { freeCells } from "../../../src/hosts/builtin/board/free-cells";
import { distance, labelWidth, onMap } from "../../../src/hosts/builtin/board/geometry";
import { Moves } from "../../../src/hosts/builtin/board/moves";
import { initials } from "../../../src/ui/state/format";

const map = { x: 0, y: 0, width: 24, height: 16 };
const window = { width: 960, height: 800 };

describe("the camera", () => {
  it("fits a map to the window's tighter side", () => {
    const camera = Camera.fitting(map, window);
    assert.deepEqual([camera.cell, camera.x, camera.y], [40, 0, 80]);
  });

  it("zooms around the pointer, within bounds", () => {
    const [camera, pointer] = [new Camera(10, 20, 40), { x: 330, y: 180 }];
    assert.deepEqual(camera.zoomed(2, pointer, 5).toBoard(pointer), { x: 8, y: 4 });
    assert.equal(camera.zoomed(0.001, pointer, 5).cell, 5);
    assert.equal(camera.zoomed(1000, pointer, 5).cell, 220);
  });

  it("never loses the map", () => {
    const lost = new Camera(-9000, 9000, 40).keepingInView(map, window);
    assert.deepEqual(lost.toWindow({ x: 24, y: 0 }), { x: 80, y: 720 });
  });

  it("pans to a token only if it is out of sight", () => {
    const camera = new Camera(0, 0, 100);
    assert.deepEqual(camera.showing({ x: 4, y: 4 }, window), camera);
    assert.deepEqual(camera.showing({ x: 20, y: 4 }, window), new Camera(-1140, 0, 100));
  });
});

describe("new tokens", () => {
  it("stand apart, on the map, even from a corner", () => {
    const taken = [{ x: 0.5, y: 0.5 }];
    const all = [...taken, ...freeCells(10, { x: -50, y: -50 }, taken, map)];
    assert.equal(all.length, 11);
    for (const [index, cell] of all.entries()) {
      assert.deepEqual(onMap(cell, map), cell);
      for (const other of all.slice(0, index)) assert.ok(distance(cell, other) >= 2);
    }
  });

  it("close ranks on a small map, and pile up only when it is full", () => {
    const cells = freeCells(11, { x: 1, y: 1 }, [], { width: 3, height: 3 });
    assert.equal(cells.length, 11);
    assert.equal(new Set(cells.map(({ x, y }) => `${x} ${y}`)).size, 9);
  });
});

describe("a token", () => {
  const names = {
    "Simone Vasseur": "SV",
    "e\u0301tienne de la Tour": "ÉT",
    "Soldat 12": "S12",
    "« Le Boucher »": "LB",
    Moïra: "M",
    "🙂": "?",
  };
  for (const [name, letters] of Object.entries(names)) {
    it(`of ${name} reads ${letters}`, () => assert.equal(initials(name), letters));
  }

  it("has a name as wide as its row allows", () => {
    const token = { x: 5, y: 5 };
    assert.equal(labelWidth(token, [token, { x: 5, y: 6 }], 3.5), 3.5);
    assert.equal(labelWidth(token, [token, { x: 3, y: 5 }], 3.5), 2);
  });

  it("stays where it was dropped until the bridge answers, and goes back if refused", async () => {
    const token = { id: "t", x: 1.5, y: 1.5, hidden: false };
    const answers: (() => void)[] = [];
    const moves = new Moves({
      tokens: () => [token],
      map: () => map,
      send: () => new Promise<void>((answer) => answers.push(answer)),
      changed: () => undefined,
    });
    for (const offset of [
      { x: 1.2, y: 0 },
      { x: 0, y: 99 },
    ]) {
      moves.drag(["t"], offset);
      moves.drop(true);
    }
    await answers[0]?.();
    assert.deepEqual(moves.placeOf(token), { x: 2.5, y: 15.5 });
    await answers[1]?.();
    assert.deepEqual(moves.placeOf(token), { x: 1.5, y: 1.5 });
  });
});
