import type { Card } from "../../core/cards";
import type { Client } from "../../core/client";
import { JobQueue } from "../../core/queue";
import { documentId } from "./system";
import { belongsInChat, messageData } from "./writer/chat";

/** Shows in this browser's chat the cards that this seat sees and not every player does. Their
 * messages are drawn, and never sent to Foundry's server. */
export class PrivateChat {
  readonly close: () => void;
  readonly #shown = new Set<string>();
  readonly #jobs = new JobQueue(console.error);

  constructor(
    private readonly client: Client,
    private readonly publicClient: Client | null,
  ) {
    this.close = client.received.listen((message) => {
      if (message.type !== "update") return;
      const cards = [...(message.log ?? []), ...(message.card ? [message.card] : [])];
      for (const card of cards.filter(belongsInChat)) void this.#jobs.add(() => this.#follow(card));
    });
  }

  async #follow(card: Card): Promise<void> {
    const _id = documentId(`private.${card.id}`);
    const log = ui.chat as unknown as Generation14.ChatLog;
    if (await this.#isPublic(card)) {
      if (this.#shown.delete(_id)) await log.deleteMessage(_id);
    } else if (!card.undone && !this.#shown.has(_id)) {
      this.#shown.add(_id);
      const { id } = game.user;
      const data = { ...messageData(this.client, card), _id, author: id, whisper: [id], rolls: [] };
      await log.postOne(new ChatMessage.implementation(data), { notify: true });
    }
  }

  /** Even a public roll is the GM's alone if players know nobody in it. */
  async #isPublic({ id, secrecy = "public" }: Card): Promise<boolean> {
    if (secrecy !== "public") return false;
    const seen = await this.publicClient?.request({ type: "get_cards", entries: [id] });
    return seen?.cards.length !== 0;
  }
}
