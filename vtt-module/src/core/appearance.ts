import type { Client } from "./client";
import type { Band, CharacterView } from "./protocol/received";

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
}

/** A character as its token shows it, translated. */
export interface Appearance {
  readonly name: string;
  readonly portrait: string | null;
  /** Its gauges; or, where they are secret, its health band alone. */
  readonly bars: readonly Bar[];
  readonly marks: readonly Mark[];
  readonly down: boolean;
  /** It is this character's turn. */
  readonly current: boolean;
}

export const BAND_BAR = "band";
const BANDS: readonly Band[] = ["out", "critical", "wounded", "hurt", "unhurt"];

export function appearanceOf(client: Client, id: string): Appearance | null {
  const { table, game, translator } = client;
  const character = table?.characters.get(id);
  if (!table || !game || !character) return null;
  const turn = table.fight?.turns.find((each) => each.id === table.fight?.current);
  return {
    name: character.name,
    portrait: character.portrait ?? null,
    bars: barsOf(client, character),
    marks: game.conditions
      .filter((kind) => character.conditions?.includes(kind.id))
      .map((kind) => ({ id: kind.id, label: translator.translate(kind.label), icon: kind.icon })),
    down: character.down ?? false,
    current: turn?.character === id,
  };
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
