import type { Scale } from "./host";

const USUAL_METRES_PER_CELL = 1.5;
/** Metres in each unit, rounded as games do, so that two cells of 5 ft are within 3 m. */
const METRES: readonly (readonly [RegExp, number])[] = [
  [/^(m|m[eè]t(re|er)s?)$/, 1],
  [/^(ft|foot|feet|pi|pieds?|['’′])$/, 0.3],
  [/^(yds?|yards?|vg|verges?)$/, 0.9],
  [/^(cm|centim[eè]t(re|er)s?)$/, 0.01],
  [/^(kms?|kilom[eè]t(re|er)s?)$/, 1000],
  [/^(mi|miles?)$/, 1600],
];

/** The scale of a tabletop's grid, from a cell's size and its unit, which is free text. */
export function scaleOf(size: number, unit: string): Scale {
  const name = unit.trim().toLowerCase().replace(/\.$/, "");
  const metres = (METRES.find(([names]) => names.test(name))?.[1] ?? 0) * size;
  return metres > 0
    ? { metresPerCell: metres }
    : { metresPerCell: USUAL_METRES_PER_CELL, unknownCell: `${size} ${unit}`.trim() };
}
