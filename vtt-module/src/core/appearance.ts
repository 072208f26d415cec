import type { Client } from "./client";
import type { Band, CharacterView } from "./protocol/received";
import { currentTurn } from "./table";

export interface Bar {
  /** A gauge's id, or `BAND_BAR`. */
  readonly id: string;
  readonly label: string;
  readonly colour: string;
  readonly value: number;
  readonly maximum: number;
}

export interface Mark {
  readonly id: string;
  readonly label: string;
  /** SVG path data on a 24 by 24 grid, to be stroked. */
  readonly icon: string;
  /** A figure or a remark that goes with the label, such as the time left. */
  readonly note?: string;
}

/** A character as its token shows it, translated. */
export interface Appearance {
  readonly name: string;
  /** For a GM: the name that players get instead. */
  readonly publicName?: string | undefined;
  readonly portrait: string | null;
  /** Its gauges; or, where they are secret, its health band alone. */
  readonly bars: readonly Bar[];
  readonly marks: readonly Mark[];
  readonly down: boolean;
  /** It is this character's turn. */
  readonly current: boolean;
}

export const BAND_BAR = "band";
/** What a free marker's id starts with. Its text follows. */
export const MARKER_PREFIX = "marker-";
export const MARKER_ICON = "M6 21V4h12l-3 4.5 3 4.5H6";
/** The only mark of a character who is archived, and so out of play. */
export const ARCHIVED_MARK = "archived";
export const ARCHIVE_ICON = "M3 4h18v5H3zM5 9v11h14V9M10 13h4";
const BANDS: readonly Band[] = ["out", "critical", "wounded", "hurt", "unhurt"];

export function appearanceOf(client: Client, id: string): Appearance | null {
  const { table, game } = client;
  const character = table?.characters.get(id);
  if (!table || !game || !character) return null;
  return {
    name: character.name,
    publicName: character.public_name,
    portrait: character.portrait ?? null,
    bars: character.archived ? [] : barsOf(client, character),
    marks: character.archived
      ? [{ id: ARCHIVED_MARK, label: client.translator.t("mark-archived"), icon: ARCHIVE_ICON }]
      : marksOf(client, character),
    down: character.down ?? false,
    current: !character.down && (currentTurn(table)?.fighters.includes(id) ?? false),
  };
}

/** A character's conditions, the gravest first, each with its figure; then their free markers. */
export function marksOf({ game, translator }: Client, character: CharacterView): Mark[] {
  const conditions = (character.conditions ?? []).flatMap((id) => {
    const kind = game?.conditions.find((each) => each.id === id);
    if (!kind) return [];
    const note = character.condition_notes?.[id];
    const label = translator.translate(kind.label);
    return { id, label, icon: kind.icon, ...(note && { note: translator.translate(note) }) };
  });
  const markers = (character.markers ?? []).map(({ text, gm_only }) => ({
    id: MARKER_PREFIX + text,
    label: text,
    icon: MARKER_ICON,
    ...(gm_only && { note: translator.t("marker-gm-only") }),
  }));
  return [...conditions, ...markers];
}

function barsOf({ game, translator }: Client, { gauges, band }: CharacterView): Bar[] {
  const kinds = game?.gauges ?? [];
  if (!gauges?.length) {
    return kinds.slice(0, 1).map(({ colour }) => ({
      id: BAND_BAR,
      label: translator.t(`band-${band}`),
      colour,
      value: BANDS.indexOf(band),
      maximum: BANDS.length - 1,
    }));
  }
  return kinds.flatMap(({ id, label, colour }) =>
    gauges
      .filter((gauge) => gauge.id === id)
      .map((gauge) => ({ ...gauge, label: translator.translate(label), colour })),
  );
}
