import { css, html, nothing } from "lit";
import { initials } from "../../../ui/state/format";
import type { Play } from "../../../ui/state/play";
import type { BuiltinHost, Placement } from "../host";
import { freeCells, onGrid, onMap, type Point, type Size } from "./geometry";
import { placed } from "./token";

/** The element that the tools act on. */
interface Surface {
  readonly play: Play;
  readonly host: BuiltinHost;
  readonly map: Size;
  requestUpdate(): void;
}

export const pointerToolStyles = css`
  .window.armed, .armed #world { cursor: crosshair; }
  /* A click is for the tool, whatever stands there. */
  .armed #world :is(.token, .token *, .crosshair) { pointer-events: none; }
  .ghost {
    position: absolute; z-index: 5; left: calc(var(--x) * var(--cell)); top: calc(var(--y) * var(--cell));
    display: grid; place-items: center; width: var(--cell); height: var(--cell); translate: -50% -50%;
    border: 2px dashed #fff; box-shadow: 0 0 0 1px #000a; pointer-events: none;
    border-radius: 22%; background: #14151a99; color: #fff; font-size: calc(var(--cell) * 0.38); font-weight: 700;
  }
`;

/** The tools used by a click on the map: placing tokens or the arrival point, and pinging. Points are in cells. */
export class PointerTools {
  #pointer: Point | null = null;

  constructor(private readonly surface: Surface) {}

  /** Follows the pointer, to show where tokens would land. */
  hover(point: Point | null): void {
    this.#pointer = point;
    if (this.surface.host.tool?.kind === "place") this.surface.requestUpdate();
  }

  /** Uses the active tool at a point, and deactivates it. */
  use(point: Point): void {
    const { host } = this.surface;
    const { tool } = host;
    host.setTool(null);
    if (tool?.kind === "ping") this.ping(point, tool.focus);
    if (tool?.kind === "place") void this.#place(tool.placements, point);
    if (tool?.kind === "arrival" && host.viewed) {
      const arrival = onGrid(onMap(point, this.surface.map));
      void this.surface.play.sender.send({ type: "edit_scene", scene: host.viewed.id, arrival });
    }
  }

  /** Pings a point. Offline it does nothing, since the ping would come too late to mean anything. */
  ping({ x, y }: Point, focus: boolean): void {
    const { client, sender } = this.surface.play;
    if (client.status.state !== "online") return;
    const scene = this.surface.host.viewed?.id ?? null;
    void sender.send({ type: "ping_board", scene, x, y, focus: focus && client.isGm });
  }

  render(): unknown {
    const { tool } = this.surface.host;
    if (tool?.kind !== "place" || !this.#pointer) return nothing;
    const { client } = this.surface.play;
    return this.#spread(tool.placements, this.#pointer).map(
      (ghost) => html`<span class="ghost" aria-hidden="true" ${placed(ghost)}>
        ${initials(client.character(ghost.character)?.name ?? "")}
      </span>`,
    );
  }

  /** Gives each placement a free cell around a point. */
  #spread(placements: readonly Placement[], point: Point): (Placement & Point)[] {
    const { host, map } = this.surface;
    const cells = freeCells(placements.length, point, host.tokens(), map);
    return placements.map((placement, index) => ({ ...placement, ...(cells[index] ?? point) }));
  }

  async #place(placements: readonly Placement[], point: Point): Promise<void> {
    const { host, play } = this.surface;
    const scene = host.viewed?.id ?? null;
    await Promise.all(
      this.#spread(placements, point).map((each) =>
        play.sender.send({ type: "place_token", scene, ...each }),
      ),
    );
  }
}
