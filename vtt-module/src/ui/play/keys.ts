import type { Client } from "../../core/client";
import type { Aiming } from "./aiming";
import type { History } from "./history";

/** What the shortcuts act on. */
interface Parts {
  readonly client: Client;
  readonly aiming: Aiming;
  readonly history: History;
  readonly embedded: boolean;
  passTurn(): Promise<void>;
}

const TYPING = "textarea, input:not([type=checkbox], [type=radio]), [contenteditable]";

/** Keyboard shortcuts: Escape, next turn, undo and redo. Returns the function that stops listening. */
export function listenToKeys(play: Parts): () => void {
  const pressed = (event: KeyboardEvent) => {
    const path = event.composedPath().filter((each) => each instanceof Element);
    if (path.some((each) => each.matches("dialog:modal"))) return;
    if (event.key === "Escape") play.aiming.cancel();
    if (!play.client.isGm || path[0]?.matches(TYPING)) return;
    if (play.embedded && !path.some((each) => each.localName.startsWith("nb-"))) return;
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey)) {
      const meant = key === "n" && !event.altKey && !event.repeat && !path[0]?.matches("select");
      if (meant && play.client.table?.fight) void play.passTurn();
      return;
    }
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (event.repeat) return;
    void (key === "y" || event.shiftKey ? play.history.redoLatest() : play.history.undoLatest());
  };
  globalThis.addEventListener?.("keydown", pressed, true);
  return () => globalThis.removeEventListener?.("keydown", pressed, true);
}
