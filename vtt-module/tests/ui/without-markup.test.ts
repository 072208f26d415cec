import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutMarkup } from "../../src/ui/exchange/without-markup";

test("a Markdown post loses its markup, and keeps what was typed", () => {
  const post = "## Le \\#3\n\n- **Anne** · \\*2\\* @\u2060tous\n\n\\- Oui.\n";
  assert.equal(withoutMarkup(post, "markdown"), "Le #3\n\n• Anne · *2* @tous\n\n- Oui.");
});
