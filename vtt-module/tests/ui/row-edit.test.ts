import assert from "node:assert/strict";
import { test } from "node:test";
import type { RowsField } from "../../src/core/protocol/received";
import { withCell } from "../../src/ui/widgets/row-edit";

const skills = {
  columns: [
    { id: "name", default: "" },
    { id: "uses", default: "intelligence" },
  ],
  usual: { uses: { dexterity: "discretion,tir,armes a feu", knowledge: "medecine" } },
} as unknown as RowsField;

const aptitudes = {
  columns: [
    { id: "aptitude", default: "brawl" },
    { id: "speciality", default: "" },
  ],
  details: ["speciality"],
} as unknown as RowsField;

function renamed(name: string, uses: string, typed: string): unknown {
  return withCell(skills, { name, uses }, "name", typed).uses;
}

test("a known name brings its usual value, however it is spelt", () => {
  for (const typed of ["Discrétion", "DISCRETION ", "Arme à feu", "Tir de précision"])
    assert.equal(renamed("", "intelligence", typed), "dexterity", typed);
  assert.equal(renamed("Tir", "dexterity", "Médecine"), "knowledge");
  assert.equal(renamed("Tir", "dexterity", "Tirage"), "intelligence");
});

test("a value that someone picked stays", () => {
  assert.equal(renamed("", "courage", "Discrétion"), "courage");
  assert.equal(renamed("Pilotage d'avoin", "dexterity", "Pilotage d'avion"), "dexterity");
});

test("another name clears the details of the old one, and only then", () => {
  const edit = (aptitude: string, column: string, cell: string) =>
    withCell(aptitudes, { aptitude, speciality: "Anglais" }, column, cell).speciality;
  assert.equal(edit("language", "aptitude", "science"), "");
  assert.equal(edit("brawl", "aptitude", "language"), "Anglais");
  assert.equal(edit("language", "speciality", "Latin"), "Latin");
});
