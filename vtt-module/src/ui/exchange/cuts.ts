import type { Reading, SourceLine } from "../../core/protocol/received";

/** What can be done at a line of a typed sheet. Each name ends the key of its message. */
export type Cut = "up" | "down" | "split" | "join";

function typed(lines: readonly SourceLine[] = []) {
  return lines.flatMap(({ position, text }) => (position === null ? [] : [{ position, text }]));
}

/** The cuts that can be made at a line of a sheet, each with the `starts` that ask for it. */
export function cutsAt(reading: Reading, sheet: number, position: number): [Cut, number[]][] {
  const [before, own, after] = [-1, 0, 1].map((step) =>
    typed(reading.characters[sheet + step]?.lines).map((line) => line.position),
  ) as [number[], number[], number[]];
  const between = (above: number[], below: number[]) =>
    reading.starts.find((at) => at > (above.at(-1) ?? at) && at <= (below[0] ?? -1));
  const [start, end] = [between(before, own), between(own, after)];
  const without = (cut?: number) => reading.starts.filter((at) => at !== cut);
  const [first, next] = [position === own[0], own.find((at) => at > position)];
  const cuts: [Cut, number[]][] = [];
  if (start !== undefined && next !== undefined) cuts.push(["up", [...without(start), next]]);
  if (end !== undefined && !first) cuts.push(["down", [...without(end), position]]);
  if (!first) cuts.push(["split", [...reading.starts, position]]);
  else if (start !== undefined) cuts.push(["join", without(start)]);
  return cuts;
}

/** Where to cut a text that was edited after it was cut by hand. The hand's cuts stay, outside the
 * lines that changed; within those, the reader's own hold. */
export function followCuts(byHand: Reading, edited: Reading): number[] {
  const [old, now] = [byHand, edited].map(({ characters, starts }) => {
    const lines = characters.flatMap((each) => typed(each.lines));
    const firsts = starts.map((start) => lines.find(({ position }) => position >= start));
    return lines.map((line) => ({ ...line, starts: firsts.includes(line) }));
  }) as [Marked[], Marked[]];
  const most = Math.min(old.length, now.length);
  let [top, bottom] = [0, 0];
  while (top < most && old[top]?.text === now[top]?.text) top++;
  while (top + bottom < most && old.at(-1 - bottom)?.text === now.at(-1 - bottom)?.text) bottom++;
  const earlier = (index: number) => {
    if (index >= now.length - bottom) return old[index + old.length - now.length];
    // A single line that was corrected is still the same line.
    const corrected = old.length === now.length && top + bottom === most - 1;
    return index < top || corrected ? old[index] : undefined;
  };
  return now.filter((line, index) => (earlier(index) ?? line).starts).map((line) => line.position);
}

interface Marked {
  readonly position: number;
  readonly text: string;
  readonly starts: boolean;
}
