import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { appearanceOf } from "../../../core/appearance";
import type { HostToken } from "../../../core/host";
import type { BoardPing, TokenView } from "../../../core/protocol/received";
import { byId, NbElement } from "../../../ui/widgets/element";
import { styled } from "../../../ui/widgets/styled";
import type { BuiltinHost } from "../host";
import { BoardTokens } from "./board-tokens";
import { BoxSelection, boxSelectionStyles } from "./box-selection";
import { Controls } from "./controls";
import { bodyWidth, placeCrosshairs } from "./crosshairs";
import { boxAround, labelWidth, type Point, type Size } from "./geometry";
import { Impacts } from "./impacts";
import { type Ruler, renderArea, renderGround, renderRuler } from "./map";
import { MapImage } from "./map-image";
import { Moves } from "./moves";
import { Pings, pingStyles } from "./pings";
import { PointerTools, pointerToolStyles } from "./pointer-tools";
import type { NbSceneMarks } from "./scene-marks";
import { renderToken, type TokenDrawing } from "./token";
import { impactStyles, tokenStyles } from "./token-styles";
import { Viewport } from "./viewport";

const surfaceStyles = css`
  :host {
    --gold: #ffd25e;
    --blood: #ff5340;
    --plate: #14151aee;
    --fog: #262b38;
    position: absolute;
    inset: 0;
    isolation: isolate;
  }
  .window {
    position: absolute;
    inset: 0;
    /* Unlike "hidden", this cannot be scrolled by a token that takes the focus. */
    overflow: clip;
    background: radial-gradient(#fff1, #0004) var(--nb-desk);
    cursor: grab;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .window:active { cursor: grabbing; }
  .window:focus-visible::after {
    content: "";
    position: absolute;
    inset: 0;
    box-shadow: inset 0 0 0 2px #fff, inset 0 0 0 4px #000;
    pointer-events: none;
  }
  /* If it inherited the window's cursor, each press would have every token styled again. */
  #world { position: absolute; cursor: grab; }
  #world .clickable .disc { cursor: crosshair; }

  .ground {
    position: absolute;
    width: calc(var(--columns) * var(--cell));
    height: calc(var(--rows) * var(--cell));
    background: var(--nb-texture), var(--nb-sunken);
    box-shadow: 0 0 0 1px #000, 0 6px 30px #000a;
    pointer-events: none;
  }
  /* With no picture to frame, the paper runs on to the window's edges. */
  .ground.bare { box-shadow: 0 0 0 1px var(--nb-edge), 0 0 0 100vmax var(--nb-line); }
  .ground > * { position: absolute; width: 100%; height: 100%; }
  /* A hair too large, so that rounding never opens a seam between two pieces. */
  .ground > img {
    left: calc(var(--x) * var(--cell)); width: calc(var(--columns) * var(--cell) + 0.05px);
    top: calc(var(--y) * var(--cell)); height: calc(var(--rows) * var(--cell) + 0.05px);
  }
  .ground.fogged:not(.bare, .translucent) { background: var(--fog); }
  .fog { fill: var(--fog); }
  .translucent .fog { opacity: 0.65; }
  .grid path { fill: none; stroke: #0003; vector-effect: non-scaling-stroke; shape-rendering: crispEdges; }
  .grid .light { stroke: #fff2; stroke-width: 2; }

  .blast {
    position: absolute; left: calc(var(--x) * var(--cell)); top: calc(var(--y) * var(--cell));
    width: calc(2 * var(--radius) * var(--cell)); min-width: 10px; aspect-ratio: 1; translate: -50% -50%;
    border: 2px solid var(--blood); border-radius: 50%; box-shadow: 0 0 0 1px #000a; pointer-events: none;
    background: radial-gradient(circle, var(--blood) 4px, #000 4px 5px, #ff534038 5px);
  }
  .window.centring, .centring #world { cursor: crosshair; }

  .ruler { position: absolute; width: 1px; height: 1px; overflow: visible; pointer-events: none; }
  .ruler path { stroke: var(--gold); stroke-width: 2; stroke-dasharray: 7 5; }
  .ruler .under { stroke: #000a; stroke-width: 4; stroke-dasharray: none; }
  .length {
    position: absolute;
    left: calc(var(--x) * var(--cell));
    top: calc(var(--y) * var(--cell));
    z-index: 4;
    padding: 0 6px;
    translate: -50% -50%;
    border-radius: 9px;
    background: var(--plate);
    color: var(--gold);
    font-size: 12px;
    font-weight: 700;
    white-space: nowrap;
    pointer-events: none;
  }
`;

const WIDEST_NAME = 3.5;
const SMALLEST_CELL_WITH_NAMES = 26;

// A custom property can glide, or be read once computed, only if it is known as a number.
for (const name of ["--x", "--y", "--covered"]) {
  const inherits = name === "--covered";
  CSS.registerProperty?.({ name, syntax: "<number>", inherits, initialValue: "0" });
}

/** The map and its tokens. Fires `token-menu` with a token's id, and `boxed` after a box selection. */
@customElement("nb-surface")
export class NbSurface extends NbElement {
  static override styles = [
    surfaceStyles,
    tokenStyles,
    impactStyles,
    boxSelectionStyles,
    pingStyles,
    pointerToolStyles,
  ];

  @property({ attribute: false }) host!: BuiltinHost;
  /** A drag draws a selection box, and a click adds to the selection, as they do with Shift. */
  @property({ type: Boolean }) boxing = false;
  @query("nb-scene-marks") marks!: NbSceneMarks | null;

  readonly viewport = new Viewport(this, {
    everything: () =>
      boxAround([{ x: 0, y: 0 }, { x: this.map.width, y: this.map.height }, ...this.host.tokens()]),
    tokens: () => this.host.tokens(),
    own: () => (this.client.isGm ? undefined : this.play.board.tokenOf(this.play.aiming.actor)),
  });
  readonly moves = new Moves({
    tokens: () => this.host.tokens(),
    map: () => this.map,
    send: (token, { x, y }) => this.play.sender.send({ type: "move_token", token, x, y }),
    changed: () => this.requestUpdate(),
  });
  readonly box = new BoxSelection(this);
  readonly tools = new PointerTools(this);
  readonly #image = new MapImage(() => this.requestUpdate());
  readonly #pings = new Pings(() => this.requestUpdate());
  readonly #impacts = new Impacts(() => this.requestUpdate());

  get boardTokens(): BoardTokens {
    return new BoardTokens(this.play, this.host);
  }

  get map(): Size {
    const { viewed } = this.host;
    return { width: viewed?.map.columns ?? 1, height: viewed?.rows ?? 1 };
  }

  /** Where a token is in the window. */
  locate(token: HostToken): Point {
    return this.viewport.camera.toWindow(this.moves.placeOf(token));
  }

  /** Gives the keyboard to a token, or else to the map. */
  focusToken(token: string | null): void {
    const disc =
      token &&
      this.renderRoot.querySelector<HTMLElement>(`[data-token="${CSS.escape(token)}"] .disc`);
    (disc || this.renderRoot.querySelector<HTMLElement>(".window"))?.focus();
  }

  protected override firstUpdated(_: PropertyValues): void {
    new Controls(this, this.renderRoot.querySelector(".window") as HTMLElement);
    this.host.changed.listen(() => this.requestUpdate());
    this.client.received.listen((message) => {
      if (message.type === "board_ping") this.#pinged(message);
      if (message.type === "update" && message.card) this.#impacts.add(this.client, message.card);
    });
  }

  protected override render(): TemplateResult {
    const { translator, isGm } = this.client;
    const { viewed, area } = this.host;
    const { metres_per_cell = 1 } = viewed?.map ?? {};
    this.viewport.frame(`${viewed?.id} ${this.map.width} ${this.map.height}`);
    const { x, y, cell } = this.viewport.camera;
    const tokens = this.host.tokens();
    const ruler = this.#ruler();
    const crosshairs = this.#crosshairs(tokens);
    const modes = {
      boxing: this.boxing,
      centring: !!this.play.aiming.aim?.many,
      armed: !!this.host.tool,
    };
    return html`<div class="window ${classMap(modes)}" role="application" tabindex="0" aria-label=${this.t("board-label")}
        aria-description=${this.t("board-keys")}>
      <div id="world" class="${cell < SMALLEST_CELL_WITH_NAMES ? "far" : ""}"
        ${styled({ "--cell": `${cell}px`, left: `${x}px`, top: `${y}px` })}>
        ${viewed ? renderGround(viewed, this.#image.render(this.client, viewed), isGm) : nothing}
        ${area ? renderArea(area) : nothing} ${this.box.render()}
        ${ruler ? renderRuler(ruler, cell, metres_per_cell, translator) : nothing}
        ${byId(tokens, (token) => renderToken({ ...this.#drawingOf(token, tokens), crosshair: crosshairs.get(token.id) ?? null }, translator))}
        ${isGm && viewed ? html`<nb-scene-marks .play=${this.play} .host=${this.host} .scene=${viewed} .tool=${this.host.tool} @focused=${({ detail }: CustomEvent<Point>) => this.viewport.show(detail)}></nb-scene-marks>` : nothing}
      </div>
      ${this.#pings.render(viewed?.id, this.viewport, translator)}
    </div>`;
  }

  #pinged(ping: BoardPing): void {
    this.#pings.add(ping);
    if (ping.focus && ping.scene === this.host.viewed?.id) this.viewport.centreOn(ping);
  }

  #drawingOf(token: TokenView, all: readonly HostToken[]): Omit<TokenDrawing, "crosshair"> {
    const { id, hidden, covered = false, size = 1 } = token;
    const { boardTokens, play } = this;
    const character = boardTokens.characterOf(id);
    const appearance = character ? appearanceOf(this.client, character.id) : null;
    const acting = !!character && play.aiming.isActing(character.id);
    const group = boardTokens.groupOf(id);
    return {
      id,
      place: this.moves.placeOf(token),
      room: Math.max(size, labelWidth(token, all, WIDEST_NAME)),
      appearance,
      portrait: this.client.imageUrl(character?.portrait),
      impact: this.#impacts.on(character?.id),
      width: bodyWidth(this.viewport.camera.cell, size),
      is: {
        npc: character?.kind !== "pc",
        veiled: hidden,
        covered,
        large: size > 1,
        held: this.moves.holds(id),
        acting,
        clickable: !!character && play.aiming.isClickTarget(character.id),
        targeted: play.aiming.aim?.targets.includes(character?.id ?? "") ?? false,
        grouped: group.length > 1 || this.box.holds(token),
      },
    };
  }

  /** The crosshairs, by token. The attacker's own side has them only in a fight, and discreetly. */
  #crosshairs(tokens: readonly HostToken[]): Map<string, TokenDrawing["crosshair"]> {
    const { client, boardTokens, play, viewport } = this;
    const side = client.character(play.aiming.actor)?.kind;
    const [plain, discreet]: [string[], string[]] = [[], []];
    for (const { id } of tokens) {
      const character = boardTokens.characterOf(id);
      if (!character || !play.aiming.hasCrosshair(character.id)) continue;
      if (character.kind !== side) (character.dead ? discreet : plain).push(id);
      else if (client.table?.fight) discreet.push(id);
    }
    const low = ({ id, size = 1 }: HostToken) =>
      Number(size > 1 || !!boardTokens.characterOf(id)?.down);
    const bodies = tokens
      .toSorted((a, b) => low(b) - low(a))
      .map((token) => {
        const centre = viewport.camera.toWindow(this.moves.restOf(token));
        return [
          token.id,
          { ...centre, width: bodyWidth(viewport.camera.cell, token.size) },
        ] as const;
      });
    const places = [...placeCrosshairs(new Map(bodies), [...plain, ...discreet])];
    return new Map(places.map(([id, at]) => [id, { ...at, discreet: discreet.includes(id) }]));
  }

  #ruler(): Ruler | null {
    const { moves, play } = this;
    const held = this.host.tokens().find(({ id }) => moves.holds(id));
    if (held) return { from: moves.restOf(held), to: moves.placeOf(held) };
    if (play.aiming.group.length) return null;
    const [actor, target] = [
      play.board.tokenOf(play.aiming.actor),
      play.board.tokenOf(play.aiming.pointed),
    ];
    if (actor && this.host.area) return { from: moves.placeOf(actor), to: this.host.area };
    if (!play.aiming.aim || !actor || !target || actor.id === target.id) return null;
    return { from: moves.placeOf(actor), to: moves.placeOf(target) };
  }
}
