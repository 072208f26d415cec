// Matches tokens to characters, and users to seats, by name.
import type { CharacterView } from "../../core/protocol/received";
import type { Table } from "../../core/table";
import { type Api, DM_ROLE, EVERYWHERE, propertiesOf } from "./api";
import { people, type TokenShape } from "./board";

export interface Match {
  readonly token: string;
  readonly character: CharacterView;
}

/** A name without its case, its accents or the spaces around it. */
export function plain(name: string): string {
  return name.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();
}

/** The tokens without a character, that bear the name, public name or first name of a single character who
 * has none here. */
export function matchByName(api: Api, table: Table, shapes: readonly TokenShape[]): Match[] {
  const characterOf = ({ id }: TokenShape) => table.tokens.get(id)?.character;
  const placed = new Set(shapes.map(characterOf));
  const free = [...table.characters.values()].filter(
    ({ id, kind, archived }) => !placed.has(id) && !archived && kind !== "template",
  );
  const matches = shapes
    .filter((token) => table.tokens.has(token.id) && !characterOf(token))
    .flatMap(({ id: token, shape }) => {
      const label = plain(propertiesOf(api, shape.id)?.name ?? "");
      const exact = free.filter(({ name, public_name }) =>
        [name, public_name || name].map(plain).includes(label),
      );
      const near = free.filter(({ name }) => plain(name).split(/\s/)[0] === label);
      const [character, ...others] = exact.length ? exact : near;
      return character && !others.length ? { token, character } : [];
    });
  return matches.filter(
    (match) => !matches.some((other) => other !== match && other.character === match.character),
  );
}

/** Gives each user the tokens of their characters, if their seat bears their PlanarAlly name. An
 * access that the GM has already set, even to nothing, is left as it is. */
export function grantAccess(api: Api, table: Table, shapes: readonly TokenShape[]): void {
  const { access } = api.systems;
  for (const user of people(api).filter(({ role }) => role !== DM_ROLE)) {
    const seats = table.seats.filter(
      ({ name, role }) => role === "player" && plain(name) === plain(user.name),
    );
    for (const { id, shape } of shapes) {
      const character = table.characters.get(table.tokens.get(id)?.character ?? "");
      const theirs =
        character?.kind === "pc" && seats.some((seat) => seat.characters.includes(character.id));
      if (theirs && !access.getAccess(shape.id, user.name)) {
        access.addAccess(
          shape.id,
          user.name,
          { edit: true, movement: true, vision: true },
          EVERYWHERE,
        );
      }
    }
  }
}
