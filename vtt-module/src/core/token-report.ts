import { floorNumber } from "./board";
import type { ReportedToken } from "./host";
import type { Request } from "./messages";
import type { TokenState } from "./protocol/sent";
import type { Table } from "./table";

/** The commands that bring the bridge's record of a scene in line with the tabletop's. */
export function reportScene(
  table: Table,
  scene: string,
  tokens: readonly ReportedToken[],
  { current = [scene], playersMoved = false } = {},
): Request[] {
  const commands: Request[] = [];
  const recorded = [...table.tokens.values()].filter((token) => token.scene === scene);
  const same = ({ id, x, y, hidden, fogged = false, floor }: ReportedToken) => {
    const known = table.tokens.get(id);
    const unmoved = known?.x === x && known.y === y && (known.floor ?? 0) === floorNumber(floor);
    // In the fog, `hidden` is the bridge's conclusion rather than what was reported.
    const asReported = known?.fogged
      ? fogged && !hidden
      : known?.hidden === hidden && (hidden || !fogged);
    return unmoved && known.scene === scene && asReported;
  };
  if (playersMoved || recorded.length !== tokens.length || !tokens.every(same)) {
    commands.push({ type: "report_tokens", scene, tokens: tokens.map(stateOf), current });
  }
  const placed = placedCharacters(table, scene, tokens);
  for (const { id, character, copyOf, origin } of tokens) {
    const linked = table.tokens.get(id)?.character;
    if (character && character !== linked && table.characters.has(character)) {
      commands.push({ type: "link_token", token: id, character });
    } else if (copyOf && !linked && table.characters.has(copyOf)) {
      commands.push({ type: "copy_to_token", token: id, copy_of: copyOf });
    } else if (copyOf && linked === copyOf) {
      // It stood for the character itself until the tabletop made it a copy.
      commands.push({ type: "copy_to_token", token: id, copy_of: copyOf, replace: true });
    } else if (origin && !linked && table.characters.has(origin)) {
      const same = table.characters.get(origin)?.kind === "pc" || !placed.has(origin);
      placed.add(origin);
      commands.push(
        same
          ? { type: "link_token", token: id, character: origin }
          : { type: "copy_to_token", token: id, copy_of: origin },
      );
    }
  }
  return commands;
}

/** A token as `report_tokens` takes it. */
export function stateOf({ id, x, y, hidden, fogged, floor }: ReportedToken): TokenState {
  return {
    id,
    x,
    y,
    hidden,
    ...(fogged && { fogged }),
    ...(floor && { floor: floorNumber(floor) }),
  };
}

/** The characters that will have a token somewhere, once this scene is reported. */
function placedCharacters(
  table: Table,
  scene: string,
  tokens: readonly ReportedToken[],
): Set<string> {
  const present = new Set(tokens.map(({ id }) => id));
  return new Set(
    [...table.tokens.values()]
      .filter((token) => token.scene !== scene || present.has(token.id))
      .flatMap(({ character }) => character ?? []),
  );
}
