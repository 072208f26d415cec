import assert from "node:assert/strict";
import { test } from "node:test";
import type { Sheet } from "../../src/core/protocol/received";
import { Draft } from "../../src/ui/play/drafts";

const sheet = (values: Sheet["values"]) => ({ values }) as Sheet;

test("typing on after a change at the table does not hide the conflict", () => {
  const draft = new Draft();
  draft.edit(sheet({ cash: 10 }), "cash", 1);
  draft.edit(sheet({ cash: 50 }), "cash", 12);
  assert.deepEqual(draft.replaces, { cash: 10 });
  assert.deepEqual(draft.conflicts(sheet({ cash: 50 })), ["cash"]);
});

test("a value that is put back is no edit", () => {
  const draft = new Draft();
  draft.edit(sheet({ cash: 10 }), "cash", 11);
  draft.edit(sheet({ cash: 10 }), "cash", 10);
  assert.ok(draft.empty);
});

test("what is typed while a save is under way is kept", () => {
  const before = sheet({ notes: "", cash: 10 });
  const draft = new Draft();
  draft.edit(before, "notes", "Lyon");
  draft.edit(before, "cash", 5);
  const sent = { name: undefined, values: draft.values };
  draft.edit(before, "notes", "Lyon, 1942");
  draft.stored(sent);
  assert.deepEqual(draft.values, { notes: "Lyon, 1942" });
  assert.deepEqual(draft.replaces, { notes: "Lyon" });
});
