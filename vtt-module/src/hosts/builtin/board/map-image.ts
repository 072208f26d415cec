import { html, nothing } from "lit";
import type { Client } from "../../../core/client";
import type { PieceView, SceneView } from "../../../core/protocol/received";
import { byId } from "../../../ui/widgets/element";
import { boxed } from "./map";

/** Draws a map's image: whole for a GM, and in pieces for a player. */
export class MapImage {
  /** The last pieces that were all on screen. They stay under new ones until those are too. */
  #complete: readonly PieceView[] = [];
  #painted = new Set<string>();
  #frame = "";

  constructor(private readonly changed: () => void) {}

  render(client: Client, { id, map, rows, pieces = [] }: SceneView): unknown {
    const frame = `${id} ${map.columns} ${rows}`;
    const whole = { x: 0, y: 0, width: map.columns, height: rows };
    const wanted = map.image ? [{ id: map.image, ...whole }] : pieces;
    if (frame !== this.#frame) [this.#frame, this.#complete] = [frame, []];
    const ready = () => wanted.every((each) => this.#painted.has(each.id));
    if (ready()) this.#complete = wanted;
    const drawn = new Map([...this.#complete, ...wanted].map((each) => [each.id, each]));
    this.#painted = new Set([...this.#painted].filter((each) => drawn.has(each)));
    return byId([...drawn.values()], (piece) => {
      const url = client.imageUrl(piece.id);
      const painted = () => {
        this.#painted.add(piece.id);
        if (ready()) this.changed();
      };
      return url
        ? html`<img src=${url} alt="" draggable="false" ${boxed(piece)} @load=${painted}>`
        : nothing;
    });
  }
}
