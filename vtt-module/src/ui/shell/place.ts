/** Where a floating panel stands, in pixels. */
export interface Place {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly folded: boolean;
}

type Size = Pick<Place, "width" | "height">;

const SMALLEST: Size = { width: 300, height: 200 };
const TITLE_BAR = 40;

/** What was stored, if it is a place. */
export function parsePlace(text: string | null): Place | null {
  try {
    const { left, top, width, height, folded } = JSON.parse(text ?? "");
    if (![left, top, width, height].every(Number.isFinite)) return null;
    return { left, top, width, height, folded: folded === true };
  } catch {
    return null;
  }
}

/** The nearest place that a window of this size shows whole. Near its foot, the panel shortens. */
export function fit(place: Place, window: Size): Place {
  const within = (value: number, least: number, most: number) =>
    Math.min(Math.max(value, least), Math.max(most, 0));
  const width = within(place.width, SMALLEST.width, window.width);
  const top = within(place.top, 0, window.height - (place.folded ? TITLE_BAR : SMALLEST.height));
  return {
    left: within(place.left, 0, window.width - width),
    top,
    width,
    height: within(place.height, SMALLEST.height, window.height - top),
    folded: place.folded,
  };
}
