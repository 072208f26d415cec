import type { Client } from "../../../core/client";
import { activeFighter, type FighterRow, fighterRows } from "../../../core/table";
import { actorCharacters } from "../settings";
import { documentId, FIGHT_ID, ours, SYSTEM } from "../system";
import { worldTokens } from "../tokens";

type Row = ReturnType<typeof rowOf>;

/** Makes Foundry's tracker show the fight as every player sees it: even a hidden combatant would
 * reach their browsers. */
export async function followFight(publicClient: Client): Promise<void> {
  const { table } = publicClient;
  const combat = game.combats.get(FIGHT_ID);
  if (!table?.fight) {
    await combat?.delete(ours());
    return;
  }
  const { fight } = table;
  const turns = fighterRows(fight);
  const rows = turns.map((each, place) => rowOf(publicClient, each, turns.slice(0, place)));
  const active = activeFighter(table)?.id;
  const place = turns.findIndex(
    ({ id, character }) => id === fight.current && character === active,
  );
  const progress = { round: fight.round, turn: place < 0 ? null : place };
  if (!combat) {
    const data = { _id: FIGHT_ID, scene: null, active: true, combatants: rows, ...progress };
    await Combat.implementation.create(data, { ...ours(), keepId: true });
    return;
  }
  await setRows(combat, rows);
  if (combat.round !== progress.round || combat.turn !== progress.turn) {
    await combat.update(progress, ours());
  }
}

/** A turn's combatant. A second action is a second combatant on the same token. */
function rowOf(
  { table, translator }: Client,
  { character, second, initiative }: FighterRow,
  above: readonly FighterRow[],
) {
  const { name = "", down = false } = table?.characters.get(character) ?? {};
  const tokens = worldTokens().filter(
    ({ uuid }) => table?.tokens.get(uuid)?.character === character,
  );
  const token = tokens.find(({ parent }) => parent?.active) ?? tokens[0];
  const earlier = above.filter((turn) => turn.character === character);
  return {
    _id: documentId(`${character}.${earlier.length}`),
    name: second ? translator.t("foundry-second-action", { name }) : name,
    actorId:
      token?.actorId ??
      game.actors.find(({ id }) => actorCharacters()[id] === character)?.id ??
      null,
    tokenId: token?.id ?? null,
    sceneId: token?.parent?.id ?? null,
    initiative,
    hidden: false,
    defeated: down,
    flags: { [SYSTEM]: { character, place: above.length } },
  };
}

async function setRows(combat: Combat.Stored, rows: readonly Row[]): Promise<void> {
  const { combatants } = combat;
  const gone = combatants
    .filter(({ id }) => !rows.some(({ _id }) => _id === id))
    .flatMap(({ id }) => id ?? []);
  const added = rows.filter(({ _id }) => !combatants.has(_id));
  const changed = rows.filter((row) => {
    const combatant = combatants.get(row._id);
    return combatant && differs(combatant, row);
  });
  if (gone.length) await combat.deleteEmbeddedDocuments("Combatant", gone, ours());
  if (changed.length) await combat.updateEmbeddedDocuments("Combatant", changed, ours());
  if (added.length)
    await combat.createEmbeddedDocuments("Combatant", added, { ...ours(), keepId: true });
}

function differs(combatant: Combatant.Implementation, { flags, ...fields }: Row): boolean {
  const stored: Record<string, unknown> = { ...combatant._source };
  return (
    combatant.getFlag(SYSTEM, "place") !== flags[SYSTEM].place ||
    Object.entries(fields).some(([key, value]) => stored[key] !== value)
  );
}
