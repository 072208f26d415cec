import type { HostToken } from "../../../core/host";
import { onGrid, onMap, type Point, type Size } from "./geometry";

export interface MovesBoard {
  tokens(): readonly HostToken[];
  map(): Size;
  /** Resolves once the bridge has answered, whatever it said. */
  send(token: string, to: Point): Promise<unknown>;
  changed(): void;
}

/** The positions of tokens that are being dragged, or whose move the bridge has yet to confirm. */
export class Moves {
  readonly #held = new Map<string, Point>();
  readonly #sent = new Map<string, Point>();

  constructor(private readonly board: MovesBoard) {}

  holds(token: string): boolean {
    return this.#held.has(token);
  }

  placeOf(token: HostToken): Point {
    return this.#held.get(token.id) ?? this.restOf(token);
  }

  /** Where a token stands when it is not being dragged. */
  restOf({ id, x, y }: HostToken): Point {
    return this.#sent.get(id) ?? { x, y };
  }

  /** Holds these tokens at `offset` cells from where they rest. */
  drag(tokens: readonly string[], offset: Point): void {
    for (const token of this.board.tokens().filter(({ id }) => tokens.includes(id))) {
      const { x, y } = this.restOf(token);
      this.#held.set(
        token.id,
        onMap({ x: x + offset.x, y: y + offset.y }, this.board.map(), token.size),
      );
    }
    this.board.changed();
  }

  drop(snap: boolean): void {
    for (const { id, size } of this.board.tokens()) {
      const place = this.#held.get(id);
      if (place) void this.#send(id, snap ? onGrid(place, size) : place);
    }
    this.abandon();
  }

  abandon(): void {
    this.#held.clear();
    this.board.changed();
  }

  async #send(token: string, to: Point): Promise<void> {
    this.#sent.set(token, to);
    await this.board.send(token, to);
    if (this.#sent.get(token) === to) this.#sent.delete(token);
    this.board.changed();
  }
}
