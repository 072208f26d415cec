import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import {
  type Appearance,
  ARCHIVED_MARK,
  BAND_BAR,
  type Bar,
  type Mark,
} from "../../../core/appearance";
import type { Translator } from "../../../core/translator";
import { initials, stemOf } from "../../../ui/state/format";
import { icon } from "../../../ui/widgets/icons";
import { styled } from "../../../ui/widgets/styled";
import type { CrosshairPlace } from "./crosshairs";
import type { Point } from "./geometry";
import type { Impact } from "./impacts";

/** A token, as this browser draws it at this moment. */
export interface TokenDrawing {
  readonly id: string;
  readonly place: Point;
  /** How wide its name may be, in cells. */
  readonly room: number;
  readonly appearance: Appearance | null;
  readonly portrait: string | null;
  readonly impact: Impact | undefined;
  /** The width of its body, in pixels. */
  readonly width: number;
  /** The button that attacks it. A discreet one shows only once the token is pointed at. */
  readonly crosshair: (CrosshairPlace & { readonly discreet: boolean }) | null;
  readonly is: Readonly<
    Record<
      | "npc"
      | "veiled"
      | "covered"
      | "large"
      | "held"
      | "acting"
      | "targeted"
      | "clickable"
      | "grouped",
      boolean
    >
  >;
}

/** With fewer cells than this for its name, a numbered copy goes by its number alone. */
const NARROWEST_NAME = 2;

export function placed({ x, y }: Point) {
  return styled({ "--x": `${x}`, "--y": `${y}` });
}

export function renderToken(drawing: TokenDrawing, translator: Translator): TemplateResult {
  const { id, place, room, appearance, portrait, impact, is } = drawing;
  const name = appearance?.name ?? translator.t("board-nobody");
  const archived = !!appearance?.marks.some(({ id }) => id === ARCHIVED_MARK);
  const number = name.slice(stemOf(name).length).trim();
  const crowded = !!number && room < NARROWEST_NAME;
  const classes = {
    ...is,
    archived,
    crowded,
    down: !!appearance?.down,
    current: !!appearance?.current,
  };
  const style = { "--x": `${place.x}`, "--y": `${place.y}`, "--size": `${drawing.width}px` };
  return html`<div class="token ${classMap(classes)}" data-token=${id} ${styled(style)}>
    <button class="disc" aria-label=${describe(name, drawing, translator)} aria-pressed=${is.acting || is.grouped}>
      ${
        portrait
          ? html`<img src=${portrait} alt="" draggable="false">`
          : html`<span class="initials" data-text=${appearance ? initials(name) : "?"}></span>`
      }
    </button>
    ${portrait && number ? html`<b class="copy" aria-hidden="true" data-text=${number}></b>` : nothing}
    <div class="marks" aria-hidden="true">${appearance?.marks.map(renderMark)}</div>
    <div class="plate" aria-hidden="true" ${styled({ "--room": `${room}` })}>
      <span class="bars">${appearance?.bars.map(renderBar)}</span>
      <span class="name">${name}</span>
    </div>
    ${impact ? keyed(impact.card, renderImpact(impact, translator)) : nothing}
  </div>
  ${renderCrosshair(name, drawing, translator)}`;
}

function renderCrosshair(
  name: string,
  { id, place, crosshair, is }: TokenDrawing,
  translator: Translator,
) {
  if (!crosshair) return nothing;
  const { x, y, width, inside, discreet } = crosshair;
  const label = `${translator.t("ui-take-target")} ${name}`;
  const style = styled({
    "--x": `${place.x}`,
    "--y": `${place.y}`,
    "--size": `${width}px`,
    "--towards": `${Math.atan2(-y, -x)}rad`,
    margin: `${y}px 0 0 ${x}px`,
  });
  return html`<button class="crosshair ${classMap({ inside, discreet, lit: is.targeted })}" data-token=${id} ${style}
    title=${label} aria-label=${label}>${icon("target")}</button>`;
}

function renderMark({ id, label, icon }: Mark): TemplateResult {
  return html`<span class="mark" data-mark=${id} title=${label}>
    <svg viewBox="0 0 24 24"><path d=${icon}></path></svg>
  </span>`;
}

function renderBar({ id, colour, value, maximum }: Bar): TemplateResult {
  const style = styled({ "--colour": colour, "--share": `${maximum > 0 ? value / maximum : 0}` });
  const figures = id === BAND_BAR ? "" : `${value}/${maximum}`;
  return html`<span class="bar" data-bar=${id} data-value=${value} data-maximum=${maximum}
    data-text=${figures} ${style}></span>`;
}

function renderImpact({ verdict, damage, struck }: Impact, translator: Translator): TemplateResult {
  return html`<div class="impact ${struck ? "blow" : ""}" aria-hidden="true">
    ${damage ? html`<b>−${damage}</b>` : nothing}<span>${translator.translate(verdict)}</span>
  </div>`;
}

/** A token's label for screen readers. */
function describe(name: string, { appearance, is }: TokenDrawing, translator: Translator): string {
  const bars = (appearance?.bars ?? []).map(({ id, label, value, maximum }) =>
    id === BAND_BAR ? label : translator.t("board-gauge", { label, value, maximum }),
  );
  const marks = (appearance?.marks ?? []).map(({ label }) => label);
  const notes = [
    appearance?.current && "board-current",
    is.veiled && "board-hidden",
    is.covered && "board-covered",
  ];
  return [name, ...bars, ...marks, ...notes.flatMap((key) => (key ? translator.t(key) : []))].join(
    ", ",
  );
}
