import type { Request } from "../../../core/messages";
import type { FightView } from "../../../core/protocol/received";
import { current } from "../current";
import { FIGHT_ID, isOurs, SYSTEM } from "../system";
import { characterOf } from "../tokens";

/** Foundry's encounter, whose buttons send commands. It changes only when the fight has. */
export class NocturneCombat extends Combat {
  /** Sorts by the bridge's order. Foundry calls this method without its object. */
  protected override _sortCombatants(
    a: Combatant.Implementation,
    b: Combatant.Implementation,
  ): number {
    const place = (each: Combatant.Implementation) => each.getFlag(SYSTEM, "place") ?? 0;
    return place(a) - place(b) || (a.name ?? "").localeCompare(b.name ?? "");
  }

  override async startCombat(): Promise<this> {
    const characters = new Set(this.combatants.contents.flatMap((each) => fighterOf(each) ?? []));
    if (this.combatants.some((each) => !fighterOf(each))) {
      current.session?.reportMessage("foundry-combat-uncast");
      return this;
    }
    const fighters = [...characters].map((character) => ({ character }));
    if (await send({ type: "start_fight", fighters })) await this.delete();
    return this;
  }

  override async rollInitiative(): Promise<this> {
    current.session?.reportMessage("foundry-combat-initiative");
    return this;
  }

  override async nextTurn(): Promise<this> {
    await send({ type: "next_turn", after: fight()?.current ?? null });
    return this;
  }

  override async nextRound(): Promise<this> {
    await send({ type: "next_round" });
    return this;
  }

  override async previousTurn(): Promise<this> {
    const turns = fight()?.turns ?? [];
    const before = turns[turns.findIndex(({ id }) => id === fight()?.current) - 1];
    if (!before) return this.previousRound();
    await send({ type: "set_turn", turn: before.id });
    return this;
  }

  override async previousRound(): Promise<this> {
    current.session?.reportMessage("foundry-combat-rewind");
    return this;
  }
}

export function registerCombat(): void {
  CONFIG.Combat.documentClass = NocturneCombat as typeof CONFIG.Combat.documentClass;
  Hooks.on("preCreateCombatant", (combatant, _data, options) =>
    redirectToBridge(combatant.parent, options, () => {
      const character = fighterOf(combatant);
      return character ? { type: "join_fight", fighters: [{ character }] } : null;
    }),
  );
  Hooks.on("preDeleteCombatant", (combatant, options) =>
    redirectToBridge(combatant.parent, options, () => {
      const character = combatant.getFlag(SYSTEM, "character");
      return character ? { type: "leave_fight", character } : null;
    }),
  );
  Hooks.on("preDeleteCombat", (combat, options) =>
    redirectToBridge(combat, options, () => ({ type: "end_fight" })),
  );
}

/** Stops a user's change to the fight's documents, and asks the bridge for it. */
function redirectToBridge(
  combat: { id: string | null } | null,
  options: object,
  request: () => Request | null,
): boolean {
  if (combat?.id !== FIGHT_ID || isOurs(options) || !fight()) return true;
  const wanted = request();
  if (wanted) void send(wanted);
  else current.session?.reportMessage("foundry-combat-uncast");
  return false;
}

/** Sends a command once: a double click, or a fighter's two combatants, ask for it twice. */
async function send(request: Request): Promise<boolean> {
  return Boolean(await current.session?.play.sender.sendOnce(request));
}

function fight(): FightView | null {
  return current.session?.client.table?.fight ?? null;
}

function fighterOf({ actor }: Combatant.Implementation): string | null {
  return actor && current.session ? characterOf(current.session.client, actor) : null;
}
