import type { Candidate, Kind } from "../../core/protocol/received";
import type { Newcomer } from "../../core/protocol/sent";
import { same, type Values } from "../state/field";

/** A character of an import's preview: what was read, and what the user has corrected. */
export interface Pick {
  readonly candidate: Candidate;
  readonly wanted: boolean;
  /** By the paths of `Remark.field`: a field's id, `@name`, `@kind`, `@gm_notes`, `@life`. */
  readonly edits: Values;
}

/** All that was read of a character, by path. */
function readValues({ name, kind, gm_notes, values, gauges }: Candidate): Values {
  const levels = Object.fromEntries(gauges.map((gauge) => [`@${gauge.id}`, gauge.default]));
  return { ...values, ...levels, "@name": name, "@kind": kind, "@gm_notes": gm_notes };
}

export function valuesOf({ candidate, edits }: Pick): Values {
  return { ...readValues(candidate), ...edits };
}

export const nameOf = (pick: Pick) => valuesOf(pick)["@name"] as string;
export const kindOf = (pick: Pick) => (valuesOf(pick)["@kind"] ?? "pc") as Kind;

export function newcomerOf(pick: Pick): Newcomer {
  const all = valuesOf(pick);
  const gauges = pick.candidate.gauges.filter(({ id }) => `@${id}` in pick.edits);
  return {
    name: nameOf(pick),
    kind: kindOf(pick),
    public_name: pick.candidate.public_name,
    public_description: pick.candidate.public_description,
    gm_notes: all["@gm_notes"] as string,
    values: Object.fromEntries(Object.entries(all).filter(([path]) => !path.startsWith("@"))),
    gauges: Object.fromEntries(gauges.map(({ id }) => [id, all[`@${id}`] as number])),
  };
}

/** The picks of a new reading. A correction follows its character, unless the text now gives
 * another value there. What a newly loaded file says of PC or NPC always holds. */
export function carryOver(
  earlier: readonly Pick[],
  candidates: readonly Candidate[],
  { loaded }: { loaded: boolean },
): Pick[] {
  const read = candidates.map(readValues);
  const picks: Pick[] = candidates.map((candidate) => ({ candidate, wanted: true, edits: {} }));
  const before = earlier.map(({ candidate }) => readValues(candidate));
  for (const [place, { wanted, edits }] of earlier.entries()) {
    const was = before[place] ?? {};
    if (wanted && !Object.keys(edits).length) continue;
    const index = closest(was, read, place);
    const [now, candidate] = [read[index], candidates[index]];
    if (!now || !candidate || closest(now, before, index) !== place) continue;
    const stands = ([path]: [string, unknown]) =>
      same(was[path], now[path]) && !(loaded && path === "@kind" && now[path]);
    const kept = Object.fromEntries(Object.entries(edits).filter(stands));
    picks[index] = { candidate, wanted, edits: kept };
  }
  return picks;
}

/** Which of these readings is of the same character: it has its name, or failing that most of its
 * values. Of twins, it is the one in the same place. -1 if there is none. */
function closest(one: Values, others: readonly Values[], place: number): number {
  const paths = Object.keys(one).filter((path) => !path.startsWith("@"));
  const likeness = others.map((other) => {
    const named = one["@name"] !== "?" && one["@name"] === other["@name"];
    return paths.filter((path) => same(one[path], other[path])).length + (named ? paths.length : 0);
  });
  const best = Math.max(...likeness);
  if (best <= paths.length / 2) return -1;
  return likeness[place] === best ? place : likeness.indexOf(best);
}
