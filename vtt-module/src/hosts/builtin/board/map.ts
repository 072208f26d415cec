import { html, nothing, svg, type TemplateResult } from "lit";
import type { Circle } from "../../../core/host";
import type { Translator } from "../../../core/translator";
import { styled } from "../../../ui/widgets/styled";
import { distance, midpoint, type Point, type Size } from "./geometry";
import { placed } from "./token";

/** The map's image, and its grid. */
export function renderGround(
  map: Size,
  image: string | null,
  grid: boolean,
  loaded: (image: HTMLImageElement) => void,
): TemplateResult {
  const size = styled({ "--columns": `${map.width}`, "--rows": `${map.height}` });
  const load = ({ target }: Event) => loaded(target as HTMLImageElement);
  return html`<div class="ground ${image ? "" : "bare"}" ${size}>
    ${image ? html`<img src=${image} alt="" draggable="false" @load=${load}>` : nothing}
    ${
      grid
        ? html`<svg class="grid" viewBox="0 0 ${map.width} ${map.height}" aria-hidden="true">
            <path class="light" d=${gridLines(map)}></path><path d=${gridLines(map)}></path>
          </svg>`
        : nothing
    }
  </div>`;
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
