import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { Client } from "../../src/core/client";
import { addCatalogue, Translator } from "../../src/core/translator";
import type { Api } from "../../src/hosts/planarally/api";
import { playedScenes, tokenShapes } from "../../src/hosts/planarally/board";
import { post } from "../../src/hosts/planarally/chat";
import { card } from "../core/fakes";

addCatalogue({ fr: "roll = Jet", en: "roll = Roll" });

const gm = (location: number) => ({ name: `gm${location}`, role: 1, location });
const player = (location: number) => ({ name: "camille", role: 0, location });

/** One token on each floor, whose id is the floor's number plus one. */
function tabletop({
  people = [gm(1), player(1)],
  here = 1,
  floors = [false],
  owned = [] as number[],
  center = { x: 125, y: 75 },
  messages = [] as { id: string }[],
} = {}): Api {
  const storeys = floors.map((playerVisible, index) => ({ playerVisible, id: index + 1 }));
  return {
    getGlobalId: String,
    systems: {
      access: {
        getDefault: () => ({ vision: false }),
        getAccess: (shape: number) => ({ vision: owned.includes(shape) }),
      },
      chat: { addMessage: (id: string) => messages.push({ id }) },
      floors: {
        getLayers: ({ id }: { id: number }) => [
          { name: "tokens", getShapes: () => [{ id, center, options: {} }] },
        ],
      },
    },
    systemsState: {
      chat: { raw: { messages } },
      floors: { raw: { floors: storeys } },
      game: { raw: { roomCreator: "gm", roomName: "Maquis" } },
      locationSettings: {
        raw: {
          activeLocation: here,
          fullFow: { value: false },
          fowLos: { value: false },
        },
      },
      players: { raw: { players: new Map(people.entries()) } },
      properties: {
        readonly: { data: new Map(storeys.map(({ id }) => [id, { isInvisible: false }])) },
      },
    },
  } as unknown as Api;
}

const hidden = (api: Api) => tokenShapes(api, () => false).map((tokenShape) => tokenShape.hidden);

describe("PlanarAlly's board", () => {
  it("hides the floors above those that players may pick or stand on", () => {
    assert.deepEqual(hidden(tabletop({ floors: [false, false, false] })), [false, true, true]);
    assert.deepEqual(hidden(tabletop({ floors: [false, true, false] })), [false, false, true]);
    assert.deepEqual(hidden(tabletop({ floors: [false, false], owned: [2] })), [false, false]);
  });

  it("is played where the players are, or where the GM is while there are none", () => {
    assert.deepEqual(playedScenes(tabletop({ people: [gm(1), player(2)] })), [
      "planarally:2:gm/Maquis",
    ]);
    assert.deepEqual(playedScenes(tabletop({ people: [gm(1)] })), ["planarally:1:gm/Maquis"]);
  });

  it("gives a place that the bridge accepts to a shape that has none", () => {
    const [tokenShape] = tokenShapes(
      tabletop({ center: { x: Number.NaN, y: -1e12 } }),
      () => false,
    );
    assert.deepEqual([tokenShape?.x, tokenShape?.y], [0, -1_000_000]);
  });
});

describe("PlanarAlly's chat", () => {
  const client = { translator: new Translator("fr") } as Client;
  const people = [gm(1), gm(2)];

  it("gets a roll once from GMs in two locations, even if the first has no link", (test) => {
    test.mock.timers.enable({ apis: ["setTimeout"] });
    const messages: { id: string }[] = [];
    for (const here of [2, 1]) post(tabletop({ people, here, messages }), card("a", 0), client);
    post(tabletop({ people, here: 2, messages }), card("b", 0), client);
    test.mock.timers.runAll();
    assert.deepEqual(messages, [{ id: "nocturne:a:done" }, { id: "nocturne:b:done" }]);
  });

  it("gets nothing of a sheet's edit", () => {
    const messages: { id: string }[] = [];
    post(tabletop({ messages }), card("a", 0, { subject: "sheet" }), client);
    assert.deepEqual(messages, []);
  });
});
