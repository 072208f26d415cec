import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { addCatalogue, pickLanguage, Translator } from "../../src/core/translator";

const BRIDGE = `
verbatim = { $value }
strength = Force
test = Test de { $what }
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
`;
const french = new Translator("fr", BRIDGE);

describe("wording", () => {
  it("words a text within a text", () => {
    const text = { key: "test", args: { what: { key: "strength" } } };
    assert.equal(french.translate(text), "Test de Force");
  });

  it("follows each language's plurals", () => {
    assert.equal(french.t("points", { count: 0 }), "0 point");
    assert.equal(new Translator("en", BRIDGE).t("points", { count: 0 }), "0 points");
  });

  it("leaves what a user typed as it is", () => {
    const value = "<b>{ strength }</b> 1941";
    assert.equal(french.translate({ key: "verbatim", args: { value } }), value);
  });

  it("reports a missing message or argument, and still gives something to read", (test) => {
    const logged = test.mock.method(console, "error", () => undefined);
    assert.equal(french.t("no-such-key"), "no-such-key");
    assert.match(french.t("test"), /^Test de/);
    assert.equal(logged.mock.callCount(), 2);
  });

  it("knows the messages that a part of the module added", () => {
    addCatalogue({ fr: "dice = Dés", en: "dice = Dice" });
    assert.deepEqual(
      [new Translator("fr").t("dice"), new Translator("en").t("dice")],
      ["Dés", "Dice"],
    );
  });
});

it("the language is the first of a person's that we have, or French", () => {
  assert.equal(pickLanguage(["de-DE", "EN-gb", "fr"]), "en");
  assert.equal(pickLanguage(["fr-CA", "en"]), "fr");
  assert.equal(pickLanguage(["de"]), "fr");
});
