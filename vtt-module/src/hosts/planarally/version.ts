import type { Api } from "./api";

export const TESTED_VERSION = "2026.1.2";

/** The tested version, and those whose source the mod was written from. */
const KNOWN = /^2026\.[123](\.|$)/;

/** What the mod calls or reads in PlanarAlly's interface. */
const NEEDED = [
  ...["getShape", "getGlobalId", "ui.shape.registerContextMenuEntry"],
  ...[
    ...["access.getDefault", "access.getAccess", "access.addAccess", "chat.addMessage"],
    ...["floors.getLayers", "players.getCurrentPlayer"],
    ...["properties.setIsDefeated", "properties.setName", "properties.setNameVisible"],
    ...["trackers.getAll", "trackers.add", "trackers.update", "trackers.remove"],
  ].map((path) => `systems.${path}`),
  ...[
    ...["chat.raw.messages", "floors.raw.floors", "game.raw", "players.raw.players"],
    ...[
      "locationSettings.raw.unitSize",
      "locationSettings.raw.fullFow",
      "locationSettings.raw.fowLos",
    ],
    ...["position.readonly.zoom", "properties.readonly.data", "selected.raw.selected"],
  ].map((path) => `systemsState.${path}`),
];

/** The server's version, if the mod was not written for it. */
export async function untestedVersion(server: URL): Promise<string | null> {
  try {
    const { release } = await (await fetch(new URL("api/version", server))).json();
    return typeof release === "string" && !KNOWN.test(release) ? release : null;
  } catch {
    // A server that cannot tell its version gets the benefit of the doubt.
    return null;
  }
}

/** What the mod needs, and this PlanarAlly lacks. */
export function missingCalls(api: Api): string[] {
  const step = (holder: unknown, name: string) =>
    (holder as Record<string, unknown> | undefined)?.[name];
  return NEEDED.filter((path) => path.split(".").reduce<unknown>(step, api) === undefined);
}
