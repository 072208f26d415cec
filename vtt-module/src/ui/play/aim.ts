import type { TokenSync } from "../../core/token-sync";
import type { Intent } from "./intent";

/** An action that is waiting for its targets. */
export class Aim {
  /** Proposed, not yet struck: the last one pointed at, or an area's victims. */
  targets: readonly string[] = [];
  /** The character at the middle of an area. */
  centre: string | null = null;

  constructor(
    readonly intent: Intent,
    readonly many: boolean,
    /** It was left ready by the previous attack or by the turn order, rather than asked for. */
    readonly standing = false,
  ) {}

  surround(centre: string, metres: number, tokenSync: TokenSync | null): void {
    const alive = (id: string) =>
      id === centre || !tokenSync?.client.table?.characters.get(id)?.dead;
    this.centre = centre;
    this.targets = tokenSync?.around(centre, metres).filter(alive) ?? [centre];
  }
}
