import type { CharacterView } from "../../core/protocol/received";
import type { Table } from "../../core/table";
import type { Translator } from "../../core/translator";
import { sceneName } from "../state/scenes";

export interface SceneGroup {
  readonly id: string;
  readonly title: string;
  /** Whether it starts unfolded: it is where the GM is looking, where the players are, or nowhere. */
  readonly near: boolean;
  readonly members: CharacterView[];
}

/** Characters by the scene where they stand. One who stands on several is listed once, on the first:
 * the scene that is `viewed`, then that of the players, then the others in their order. */
export function byScene(
  characters: readonly CharacterView[],
  { board, tokens }: Pick<Table, "board" | "tokens">,
  viewed: string | undefined,
  translator: Translator,
): SceneGroup[] {
  const builtin = new Map(board.scenes.map((each) => [each.id, sceneName(translator, each)]));
  // Another tabletop tells us no name for its scenes.
  const groupOf = (scene: string) => (builtin.has(scene) || scene === viewed ? scene : "elsewhere");
  const near = [...(viewed ? [viewed] : []), ...board.current.filter((id) => builtin.has(id)), ""];
  const order = [...new Set([...near, ...builtin.keys(), "elsewhere"])];
  const ranks = new Map<string | null, number>();
  for (const { character, scene } of tokens.values()) {
    const rank = order.indexOf(groupOf(scene));
    ranks.set(character, Math.min(rank, ranks.get(character) ?? rank));
  }
  const keys: Record<string, string> = { "": "roster-no-token", elsewhere: "roster-other-scenes" };
  const groups = order.map((id) => ({
    id,
    title: builtin.get(id) ?? translator.t(keys[id] ?? "roster-this-scene"),
    near: near.includes(id),
    members: [] as CharacterView[],
  }));
  for (const each of characters)
    groups[ranks.get(each.id) ?? order.indexOf("")]?.members.push(each);
  return groups.filter(({ members }) => members.length);
}
