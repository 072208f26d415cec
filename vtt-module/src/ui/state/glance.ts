import type { Client } from "../../core/client";
import type { CharacterView } from "../../core/protocol/received";

/** The character, not their own, whom a player has tapped to see who it is. */
export class Glance {
  #id: string | null = null;

  constructor(
    private readonly client: Client,
    private readonly changed: () => void,
  ) {}

  get character(): CharacterView | undefined {
    const character = this.client.character(this.#id);
    return character?.mine ? undefined : character;
  }

  at(id: string | null): void {
    this.#id = this.client.isGm ? null : id;
    this.changed();
  }
}
