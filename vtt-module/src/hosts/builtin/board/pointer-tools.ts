import { css } from "lit";
import type { Play } from "../../../ui/state/play";
import type { BuiltinHost } from "../host";
import type { Point } from "./geometry";
import type { NbSceneMarks } from "./scene-marks";

/** The element that the tools act on. */
interface Surface {
  readonly play: Play;
  readonly host: BuiltinHost;
  readonly marks: NbSceneMarks | null;
}

export const pointerToolStyles = css`
  .window.armed, .armed #world { cursor: crosshair; }
  /* A click is for the tool, whatever stands there. */
  .armed #world :is(.token, .token *, .crosshair) { pointer-events: none; }
`;

/** Passes a click on the map to the active tool: the ping, or one of the GM's. Points are in cells. */
export class PointerTools {
  constructor(private readonly surface: Surface) {}

  use(point: Point): void {
    const { host, marks } = this.surface;
    const { tool } = host;
    if (tool?.kind === "ping") this.ping(point, tool.focus);
    else marks?.use(point);
    if (tool?.kind !== "fog") host.setTool(null);
  }

  /** Pings a point. Offline it does nothing, since the ping would come too late to mean anything. */
  ping({ x, y }: Point, focus: boolean): void {
    const { client, sender } = this.surface.play;
    if (client.status.state !== "online") return;
    const scene = this.surface.host.viewed?.id ?? null;
    void sender.send({ type: "ping_board", scene, x, y, focus: focus && client.isGm });
  }
}
