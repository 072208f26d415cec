import { type Board, distanceBetween } from "../../core/board";
import { TARGETS } from "../../core/protocol/limits";
import type { CharacterView } from "../../core/protocol/received";
import type { Table } from "../../core/table";

/** For each attacker, the standing characters of the other side, nearest first. Where tokens do not
 * tell who is near, the attackers are shared out evenly. */
export function nearestFoes(
  { characters, fight }: Pick<Table, "characters" | "fight">,
  board: Pick<Board, "tokenOf">,
  attackers: readonly string[],
): string[][] {
  const side = characters.get(attackers[0] ?? "")?.kind;
  const isFoe = ({ kind, down, archived }: CharacterView) =>
    kind !== side && kind !== "template" && !down && !archived;
  const foes = [...characters.values()]
    .filter(isFoe)
    .map((foe) => ({ ...foe, token: board.tokenOf(foe.id) }));
  const fighting = foes.filter(({ id }) =>
    fight?.turns.some(({ fighters }) => fighters.includes(id)),
  );
  const present = fighting.length ? fighting : foes.filter(({ elsewhere }) => !elsewhere);

  return attackers.map((attacker, index) => {
    const own = board.tokenOf(attacker);
    const near = foes
      .map(({ id, token }) => ({
        id,
        cells: own && token ? distanceBetween(own, token) : Infinity,
      }))
      .filter(({ cells }) => cells < Infinity)
      .sort((a, b) => a.cells - b.cells);
    const first = index % present.length;
    const ranked = near.length ? near : [...present.slice(first), ...present.slice(0, first)];
    return ranked.slice(0, TARGETS).map(({ id }) => id);
  });
}
