import type { SceneView } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import type { Play } from "./play";

/** A scene's name. A table's first scene has none of its own until it is renamed. */
export function sceneName(translator: Translator, { name }: SceneView): string {
  return name || translator.t("scenes-first");
}

/** Whether the GM is looking at a scene of the built-in table that the players are not on. */
export function isPreparing({ board, client }: Play): boolean {
  return !board.host.embedded && board.host.scene()?.id !== client.table?.board.shown;
}
