import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import type { Client } from "../../src/core/client";
import { LiveQuery } from "../../src/ui/widgets/live-query";

const about = (character: string) => ({ type: "get_sheet" as const, character });

function slowBridge() {
  const asked: string[] = [];
  const waiting: (() => void)[] = [];
  const request = ({ character }: { character: string }) =>
    new Promise((resolve, reject) => {
      asked.push(character);
      waiting.push(() => (character ? resolve({ character }) : reject(new Error("Nobody"))));
    });
  const client = { request } as unknown as Client;
  const answer = new LiveQuery<ReturnType<typeof about>>({ client, requestUpdate() {} });
  const reply = () => setImmediate(waiting.shift()?.());
  return { answer, asked, reply };
}

test("an answer to an earlier query is never given, and queries do not pile up", async () => {
  const { answer, asked, reply } = slowBridge();
  for (const name of ["Anna", "Bruno", "Carl"]) answer.get(about(name));
  await reply();
  assert.equal(answer.get(about("Carl")), null);
  await reply();
  assert.equal(answer.get(about("Carl"))?.character, "Carl");
  assert.deepEqual(asked, ["Anna", "Carl"]);
});

test("a new source asks again, while the last answer stands", async () => {
  const { answer, asked, reply } = slowBridge();
  answer.get(about("Anna"), 1);
  await reply();
  assert.equal(answer.get(about("Anna"), 2)?.character, "Anna");
  assert.deepEqual(asked, ["Anna", "Anna"]);
});

test("a refused query is not asked over and over", async () => {
  const { answer, asked, reply } = slowBridge();
  answer.get(about(""));
  await reply();
  assert.equal(answer.get(about("")), null);
  assert.equal(answer.error, "Nobody");
  assert.equal(asked.length, 1);
});
