import type { Client } from "../../core/client";
import { isOwn } from "./latest";

/** In the seat's storage: the time of the last whisper that the log has shown. */
const READ = "log/whispers-read";

function lastWhisperAt(client: Client): number {
  const whisper = client.table?.log.findLast(
    (card) =>
      (card.subject === "note" || card.subject === "roll") &&
      card.secrecy === "private" &&
      !card.undone &&
      !isOwn(client, card),
  );
  return whisper?.at ?? 0;
}

/** Whether someone has written to this seat in private since it last saw the log. */
export function hasUnreadWhisper(client: Client): boolean {
  return lastWhisperAt(client) > (client.kept.read<number>(READ) ?? 0);
}

export function markWhispersRead(client: Client): void {
  if (hasUnreadWhisper(client)) client.kept.write(READ, lastWhisperAt(client));
}
