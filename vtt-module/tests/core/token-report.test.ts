import assert from "node:assert/strict";
import { describe, it } from "node:test";
import type { HostToken } from "../../src/core/host";
import { fromSnapshot } from "../../src/core/table";
import { reportScene } from "../../src/core/token-report";
import { character, snapshot, token } from "./fakes";

const table = fromSnapshot(
  snapshot({
    characters: [character("anne"), character("guard")],
    tokens: [token("a", { character: "anne" }), token("b"), token("c", { scene: "cellar" })],
  }),
);
const at = (id: string, changes: Partial<HostToken> = {}): HostToken => ({
  id,
  x: 0,
  y: 0,
  hidden: false,
  ...changes,
});
const report = (...tokens: HostToken[]) => reportScene(table, "street", tokens);

describe("a scene's report", () => {
  it("is empty when the bridge knows it all", () => {
    assert.deepEqual(report(at("b"), at("a", { character: "anne" })), []);
  });

  const changes = {
    moved: [at("a", { y: 2 }), at("b")],
    hidden: [at("a", { hidden: true }), at("b")],
    fogged: [at("a", { fogged: true }), at("b")],
    removed: [at("a")],
    added: [at("a"), at("b"), at("new")],
    "swapped for one of another scene": [at("a"), at("c")],
  };
  for (const [change, tokens] of Object.entries(changes)) {
    it(`gives every token when one was ${change}`, () => {
      assert.deepEqual(report(...tokens), [
        { type: "report_tokens", current: ["street"], scene: "street", tokens },
      ]);
    });
  }

  it("links a new token after reporting it", () => {
    assert.deepEqual(report(at("new", { character: "guard" })), [
      { type: "report_tokens", current: ["street"], scene: "street", tokens: [at("new")] },
      { type: "link_token", token: "new", character: "guard" },
    ]);
  });

  it("asks for a copy only for a token without a character", () => {
    assert.deepEqual(report(at("a", { copyOf: "guard" }), at("b", { copyOf: "guard" })), [
      { type: "copy_to_token", token: "b", copy_of: "guard" },
    ]);
  });

  it("gives a copy to a token that has stopped standing for the original", () => {
    assert.deepEqual(report(at("a", { copyOf: "anne" }), at("b")), [
      { type: "copy_to_token", token: "a", copy_of: "anne", replace: true },
    ]);
  });

  it("passes over the characters of another table", () => {
    assert.deepEqual(report(at("a", { character: "other" }), at("b", { copyOf: "other" })), []);
  });
});

describe("a token made from another", () => {
  const manned = fromSnapshot(
    snapshot({
      characters: ["guard", "cook"]
        .map((id) => character(id, { kind: "npc" }))
        .concat(character("anne")),
      tokens: [
        token("a", { character: "anne" }),
        token("g", { character: "guard" }),
        token("c", { character: "cook", scene: "cellar" }),
      ],
    }),
  );
  const links = (...tokens: HostToken[]) => reportScene(manned, "street", tokens).slice(1);

  it("is a copy of an NPC who still has a token, here or elsewhere", () => {
    assert.deepEqual(links(at("g"), at("1", { origin: "guard" }), at("2", { origin: "cook" })), [
      { type: "copy_to_token", token: "1", copy_of: "guard" },
      { type: "copy_to_token", token: "2", copy_of: "cook" },
    ]);
  });

  it("takes over, once, an NPC whose token has gone", () => {
    assert.deepEqual(links(at("1", { origin: "guard" }), at("2", { origin: "guard" })), [
      { type: "link_token", token: "1", character: "guard" },
      { type: "copy_to_token", token: "2", copy_of: "guard" },
    ]);
  });

  it("is the same player character", () => {
    assert.deepEqual(links(at("a"), at("1", { origin: "anne" })), [
      { type: "link_token", token: "1", character: "anne" },
    ]);
  });

  it("keeps the character that it has, and gets none that is unknown", () => {
    assert.deepEqual(links(at("g", { origin: "cook" }), at("1", { origin: "other" })), []);
  });
});

describe("a token in the fog", () => {
  for (const hidden of [true, false]) {
    const held = fromSnapshot(snapshot({ tokens: [token("a", { fogged: true, hidden })] }));
    const reports = (facts: Partial<HostToken>) => reportScene(held, "street", [at("a", facts)]);

    it(`that the bridge ${hidden ? "hides" : "shows"} is reported only when the facts change`, () => {
      assert.deepEqual(reports({ fogged: true }), []);
      assert.equal(reports({ fogged: false }).length, 1);
      assert.equal(reports({ fogged: true, hidden: true }).length, 1);
    });
  }
});
