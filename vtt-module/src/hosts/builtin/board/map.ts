import { html, nothing, svg, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Circle } from "../../../core/host";
import type { FogRectangle, SceneView } from "../../../core/protocol/received";
import type { Translator } from "../../../core/translator";
import { styled } from "../../../ui/widgets/styled";
import { type Box, clamp, distance, midpoint, type Point, type Size } from "./geometry";
import { placed } from "./token";

/** The map's image, its grid and its fog. */
export function renderGround(
  scene: SceneView,
  image: unknown,
  translucent: boolean,
): TemplateResult {
  const { map, rows, fog = [], pieces } = scene;
  const size = { width: map.columns, height: rows };
  const classes = { bare: !map.image && !pieces?.length, fogged: fog.length > 0, translucent };
  const grid = () =>
    svg`<path class="light" d=${gridLines(size)}></path><path d=${gridLines(size)}></path>`;
  return html`<div class="ground ${classMap(classes)}" ${boxed({ x: 0, y: 0, ...size })}>
    ${image}
    <svg viewBox="0 0 ${size.width} ${size.height}" preserveAspectRatio="none" aria-hidden="true">
      <g class="grid">${map.grid ? grid() : nothing}</g>
      <path class="fog" d=${fogPath(fog, size)}></path>
    </svg>
  </div>`;
}

/** The outline of covered rectangles, as far as they are on the map. */
export function fogPath(fog: readonly FogRectangle[], { width, height }: Size): string {
  const [across, down] = [(x: number) => clamp(x, 0, width), (y: number) => clamp(y, 0, height)];
  const path = ({ left, top, right, bottom }: FogRectangle) =>
    `M${across(left)} ${down(top)}H${across(right)}V${down(bottom)}H${across(left)}z`;
  return fog.map(path).join("");
}

/** Gives an element the place and the size of a box of cells, for its styles to use. */
export function boxed({ x, y, width, height }: Box) {
  return styled({ "--x": `${x}`, "--y": `${y}`, "--columns": `${width}`, "--rows": `${height}` });
}

function gridLines({ width, height }: Size): string {
  const upTo = (end: number) =>
    Array.from({ length: Math.min(Math.ceil(end) - 1, 2000) }, (_, i) => i + 1);
  return [
    ...upTo(width).map((x) => `M${x} 0V${height}`),
    ...upTo(height).map((y) => `M0 ${y}H${width}`),
  ].join("");
}

/** The circle of the area that is being aimed. */
export function renderArea({ x, y, cells }: Circle): TemplateResult {
  return html`<div class="blast" ${styled({ "--x": `${x}`, "--y": `${y}`, "--radius": `${cells}` })}></div>`;
}

export interface Ruler {
  readonly from: Point;
  readonly to: Point;
}

/** A line with its length: to the target that is pointed at, or from where a token was picked up. */
export function renderRuler(
  { from, to }: Ruler,
  cell: number,
  metresPerCell: number,
  translator: Translator,
): TemplateResult {
  const metres = Math.round(distance(from, to) * metresPerCell * 10) / 10;
  const path = `M${from.x * cell} ${from.y * cell}L${to.x * cell} ${to.y * cell}`;
  return html`<svg class="ruler" aria-hidden="true">${svg`<path class="under" d=${path}></path><path d=${path}></path>`}</svg>
    <span class="length" ${placed(midpoint(from, to))}>${translator.t("board-metres", { metres })}</span>`;
}
