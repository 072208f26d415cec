import assert from "node:assert/strict";
import { test } from "node:test";
import { readLine, withDie } from "../../src/ui/log/chat-line";

const PLAYERS = [
  { id: "a", names: ["Alice", "Hélène Roux"] },
  { id: "j", names: ["Jean"] },
  { id: "l", names: ["Jean Luc", "Hélène Petit"] },
];
const note = (text: string, to: string[] | null) => ({ kind: "note", text, to });
const roll = (text: string, to: string[] | null, blind = false) => ({
  kind: "roll",
  text,
  to,
  blind,
});
const held = (reason: string, word: string) => ({ kind: "held", reason, word });

test("a private command stays private, and a doubtful one is held back", () => {
  const lines: [string, unknown][] = [
    ["Bonsoir, 1/2 heure de retard", note("Bonsoir, 1/2 heure de retard", null)],
    [" /W GM je vole\nla montre", note("je vole\nla montre", [])],
    ["/mj je vole", note("je vole", [])],
    ["\\w mj: je vole", note("je vole", [])],
    ["/w alice viens", note("viens", ["a"])],
    ["/w helene roux viens", note("viens", ["a"])],
    ["/w Jean Luc viens", note("viens", ["l"])],
    ["/w Jean viens", note("viens", ["j"])],
    ["/w [Alice, Jean] venez", note("venez", ["a", "j"])],
    ["/w Hélène viens", held("unknown-reader", "Hélène")],
    ["/w [Alice, Zoé] venez", held("unknown-reader", "Alice, Zoé")],
    ["/r2d6 fouille", roll("2d6 fouille", null)],
    ["2d6 + 3", roll("2d6 + 3", null)],
    ["/gmroll 1d20", roll("1d20", [])],
    ["/br 1d20", roll("1d20", [], true)],
    ["/w Alice /r 1d20", roll("1d20", ["a"])],
    ["/wgm je vole", held("unknown-command", "/wgm")],
    ["/ w gm je vole", held("unknown-command", "/")],
    ["Bonsoir\n/w gm je vole", held("late-command", "/w")],
  ];
  for (const [line, read] of lines) assert.deepEqual(readLine(line, null, PLAYERS), read, line);
});

test("a plain roll goes to the chosen readers", () => {
  assert.deepEqual(readLine("/r 1d6", ["a"], PLAYERS), roll("1d6", ["a"]));
});

test("a die joins those of the line, before its bonus and reason", () => {
  assert.equal(withDie("", 6), "1d6");
  assert.equal(withDie("fouille", 6), "1d6 fouille");
  assert.equal(withDie("+3", 6), "1d6+3");
  assert.equal(withDie("d6+3 fouille", 6), "2d6+3 fouille");
  assert.equal(withDie("1d100-1", 10), "1d100+1d10-1");
});
