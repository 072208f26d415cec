import { SYSTEM } from "../system";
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
}

/** The entry that a GM's message stands for, or one of `PrivateChat`. A player's is ignored: they can
 * put any flag on it, and so show an old success as a new one. */
function entryOf(message: ChatMessage.Implementation): string | undefined {
  const trusted = message.author?.isGM || !game.messages.has(message.id ?? "");
  return trusted ? message.getFlag(SYSTEM, "entry") : undefined;
}
