import { current } from "../current";
import { isOurs, SYSTEM } from "../system";
import { NbFoundryCard } from "../views/card";

export function registerMessages(): void {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    const entry = entryOf(message);
    const content = html.querySelector(".message-content");
    if (!entry || !content) return;
    const card = Object.assign(new NbFoundryCard(), { entry });
    card.append(...content.childNodes);
    content.append(card);
  });

  // Foundry's own "Reveal to everyone".
  Hooks.on("preUpdateChatMessage", (message, { whisper }, options) => {
    const entry = entryOf(message);
    const opened = message.whisper.length > 0 && Array.isArray(whisper) && !whisper.length;
    if (!entry || !opened || isOurs(options)) return true;
    void current.session?.play.sender.send({ type: "reveal", entry });
    return false;
  });
}

/** The entry that a GM's message stands for. A player's is ignored: they can put any flag on it,
 * and so show an old success as a new one. */
function entryOf(message: ChatMessage.Implementation): string | undefined {
  return message.author?.isGM ? message.getFlag(SYSTEM, "entry") : undefined;
}
