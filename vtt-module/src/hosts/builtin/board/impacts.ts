import type { Card } from "../../../core/cards";
import type { Client } from "../../../core/client";
import type { Text } from "../../../core/protocol/received";
import { sufferedBy } from "../../../ui/log/outcome";

/** An action's result for one character, which its token shows for a moment. */
export interface Impact {
  readonly card: string;
  readonly verdict: Text;
  readonly struck: boolean;
  /** The damage taken. Null where the seat may not know it. */
  readonly damage: number | null;
}

const SHOWN_MS = 3000;

export class Impacts {
  readonly #shown = new Map<string, Impact>();

  constructor(private readonly changed: () => void) {}

  on(character: string | undefined): Impact | undefined {
    return this.#shown.get(character ?? "");
  }

  /** Shows each target's worst result on its token; without a target, the result on the actor's. */
  add(client: Client, card: Card): void {
    if (card.subject !== "action") return;
    const { id, action, actor, verdict, results } = card;
    const own = actor && verdict ? [{ target: actor, verdict, damage: null }] : [];
    for (const { target, verdict, damage = null } of results?.length ? results : own) {
      const struck = !!damage || (action === client.game?.attack && verdict.tone === "success");
      const { worst } = sufferedBy(client, card, { target });
      if (target.id)
        this.#show(target.id, { card: id, verdict: worst?.label ?? verdict.text, struck, damage });
    }
    this.changed();
  }

  #show(character: string, impact: Impact): void {
    this.#shown.set(character, impact);
    setTimeout(() => {
      if (this.#shown.get(character) === impact) this.#shown.delete(character);
      this.changed();
    }, SHOWN_MS);
  }
}
