import type { Client } from "../../core/client";
import type { NoteCard, ServerMessage } from "../../core/protocol/received";

/** The hand-out that is open large on this screen. */
export class HandOuts {
  opened: NoteCard | null = null;

  constructor(
    private readonly client: Client,
    private readonly changed: () => void,
  ) {}

  open(card: NoteCard | null): void {
    this.opened = card;
    this.changed();
  }

  /** A picture opens by itself when it reaches a player, and closes when it is withdrawn. */
  receive(message: ServerMessage): void {
    if (message.type !== "update") return;
    for (const card of [...(message.log ?? []), message.card]) {
      if (card?.subject !== "note") continue;
      if (card.undone && card.id === this.opened?.id) this.open(null);
      if (card.note.image && !card.undone && !this.client.isGm) this.open(card);
    }
  }
}
