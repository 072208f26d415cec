import type { Client } from "../../../core/client";
import type { HostToken } from "../../../core/host";
import type { Play } from "../../../ui/state/play";
import type { BuiltinHost } from "../host";
import type { BoardTokens } from "./board-tokens";
import type { BoxSelection } from "./box-selection";
import type { Point } from "./geometry";
import { Gestures } from "./gestures";
import type { Moves } from "./moves";
import type { PointerTools } from "./pointer-tools";
import type { NbSceneMarks } from "./scene-marks";
import type { Viewport } from "./viewport";

/** The element that the controls act on. */
interface Surface {
  readonly client: Client;
  readonly play: Play;
  readonly host: BuiltinHost;
  readonly boardTokens: BoardTokens;
  readonly moves: Moves;
  readonly viewport: Viewport;
  readonly box: BoxSelection;
  readonly tools: PointerTools;
  readonly marks: NbSceneMarks | null;
  readonly boxing: boolean;
  locate(token: HostToken): Point;
  focusToken(token: string | null): void;
  fire(type: "token-menu" | "boxed", token?: string): void;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAN_STEP = 60;
export const ZOOM_STEP = 1.25;

function tokenAt(target: EventTarget | null): string | null {
  return (
    (target instanceof Element && target.closest<HTMLElement>("[data-token]")?.dataset.token) ||
    null
  );
}

/** The board's pointer and keyboard handlers. */
export class Controls {
  readonly #gestures: Gestures;

  constructor(
    private readonly surface: Surface,
    window: HTMLElement,
  ) {
    const { host, moves, viewport, box, tools } = surface;
    this.#gestures = new Gestures(window, {
      grab: (target) => this.#movedWith(tokenAt(target)),
      drag: (tokens, { x, y }) =>
        moves.drag(tokens, { x: x / viewport.camera.cell, y: y / viewport.camera.cell }),
      drop: (snap) => moves.drop(snap && this.#gridded),
      startsBox: ({ shiftKey, target }) =>
        !!this.#fog || surface.boxing || (shiftKey && !tokenAt(target)),
      stretchBox: (from, to) => {
        const { camera } = viewport;
        (this.#fog ?? box).stretch(camera.toBoard(from), camera.toBoard(to), camera.cell);
      },
      closeBox: () => {
        (this.#fog ?? box).close();
        surface.fire("boxed");
      },
      abandon: () => {
        moves.abandon();
        box.abandon();
        this.#fog?.abandon();
      },
      hold: (point, { shiftKey }) => tools.ping(viewport.camera.toBoard(point), shiftKey),
      pan: (right, down) => viewport.pan(right, down),
      zoom: (factor, pivot) => viewport.zoom(factor, pivot),
    });
    window.addEventListener("click", (event) => this.#click(event));
    window.addEventListener("dblclick", ({ target }) =>
      surface.play.inspect(this.#characterAt(target)),
    );
    window.addEventListener("contextmenu", (event) => this.#askForMenu(event));
    window.addEventListener("keydown", (event) => this.#key(event));
    window.addEventListener("pointerover", ({ target, pointerType }) => {
      // A finger would bring a crosshair out under itself, and its tap would land there.
      if (pointerType !== "touch") host.point(tokenAt(target));
    });
    window.addEventListener("pointermove", (event) => surface.marks?.hover(this.#pointOf(event)));
    window.addEventListener("pointerleave", () => surface.marks?.hover(null));
    window.addEventListener("focusin", ({ target }) => this.#focus(target as Element));
    for (const type of ["pointerleave", "focusout"])
      window.addEventListener(type, () => host.point(null));
  }

  /** What takes drags while the fog is being edited. */
  get #fog(): NbSceneMarks | null {
    return this.surface.host.tool?.kind === "fog" ? this.surface.marks : null;
  }

  get #gridded(): boolean {
    return this.surface.host.viewed?.map.grid ?? false;
  }

  #movedWith(token: string | null): string[] {
    const { boardTokens } = this.surface;
    return token && boardTokens.mayMove(token)
      ? boardTokens.groupOf(token).filter((id) => boardTokens.mayMove(id))
      : [];
  }

  #characterAt(target: EventTarget | null): string | undefined {
    return this.surface.boardTokens.characterOf(tokenAt(target) ?? "")?.id;
  }

  #pointOf(event: MouseEvent): Point {
    return this.surface.viewport.camera.toBoard(this.#gestures.placeOf(event));
  }

  #click(event: MouseEvent): void {
    const [target, { shiftKey }] = [this.#gestures.targetOf(event), event];
    const { host, tools, boxing } = this.surface;
    const token = tokenAt(target);
    const character = this.#characterAt(target);
    if (host.tool) tools.use(this.#pointOf(event));
    else if (character && target.closest(".crosshair"))
      void this.surface.play.aiming.confirm([character]);
    else if (token && (shiftKey || boxing)) this.surface.boardTokens.toggleSelected(token);
    else if (token) host.pick(token);
    else if (!shiftKey) host.pickGround(this.#pointOf(event));
  }

  #askForMenu(event: MouseEvent): void {
    const token = tokenAt(event.target);
    if (!token || !this.surface.boardTokens.mayMove(token)) return;
    event.preventDefault();
    this.surface.fire("token-menu", token);
  }

  #focus(target: Element): void {
    const token = this.surface.boardTokens.find(tokenAt(target));
    this.surface.host.point(token?.id ?? null);
    // Under a mouse, the token would slip away between the press and the release.
    if (token && target.matches(":focus-visible")) this.surface.viewport.show(token);
  }

  #key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = this.#actionFor(event.key, tokenAt(event.target));
    if (!action) return;
    event.preventDefault();
    action();
  }

  #actionFor(key: string, token: string | null): (() => void) | null {
    const { host, viewport, boardTokens, client } = this.surface;
    const arrow = ARROWS[key];
    if (arrow) return () => this.#step(token, arrow);
    switch (key.toLowerCase()) {
      case "+":
      case "=":
        return () => this.#zoom(ZOOM_STEP, token);
      case "-":
        return () => this.#zoom(1 / ZOOM_STEP, token);
      case "0":
      case "home":
        return () => viewport.fit();
      case "escape":
        return () => this.#gestures.abandon() || (host.tool ? host.setTool(null) : host.pick(null));
      case "h":
        return token && client.isGm ? () => boardTokens.toggleHidden(token) : null;
      case "delete":
        return token && client.isGm ? () => this.#remove(token) : null;
      default:
        return null;
    }
  }

  #zoom(factor: number, token: string | null): void {
    const focused = this.surface.boardTokens.find(token);
    this.surface.viewport.zoom(factor, focused && this.surface.locate(focused));
  }

  #step(token: string | null, { x, y }: Point): void {
    const { moves, boardTokens, viewport } = this.surface;
    const [moved, focused] = [this.#movedWith(token), boardTokens.find(token)];
    if (focused && moved.length) {
      moves.drag(moved, { x, y });
      moves.drop(this.#gridded);
      viewport.show(moves.placeOf(focused));
    } else {
      viewport.pan(-x * PAN_STEP, -y * PAN_STEP);
    }
  }

  #remove(token: string): void {
    this.surface.boardTokens.remove(token);
    this.surface.focusToken(null);
  }
}
