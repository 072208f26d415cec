import { actorOf, type Card, effectsOf, resultsOf, verdictOf } from "../../../core/cards";
import type { Client } from "../../../core/client";
import type { Announcement } from "../../../core/host";
import type { Die } from "../../../core/protocol/received";
import { resultWords } from "../../../ui/log/outcome";
import { headline } from "../../../ui/state/format";
import { documentId, ours, SYSTEM } from "../system";

/** Whether a card goes in the chat: a roll, time that hurt or healed someone, or a note. */
export function belongsInChat(card: Card): boolean {
  const { subject } = card;
  return (
    subject === "action" ||
    subject === "roll" ||
    subject === "note" ||
    (subject === "clock" && effectsOf(card).length > 0)
  );
}

/** Makes the world's chat hold a card as every player sees it, or nothing. Even a whisper would
 * reach every browser. */
export async function writeMessage(client: Client, { own, shared }: Announcement): Promise<void> {
  const _id = documentId(own.id);
  const message = game.messages.get(_id);
  if (!shared) {
    await message?.delete(ours());
  } else if (message) {
    await message.update(messageData(client, shared), ours());
  } else if (belongsInChat(shared) && !shared.undone) {
    const data = messageData(client, shared);
    const sound = data.rolls.length ? CONFIG.sounds.dice : null;
    await ChatMessage.implementation.create({ ...data, _id, sound }, { keepId: true });
  }
}

/** Rewrites the latest messages whose card has changed for players alone, as when a name has been
 * made secret, or while no tab was writing. */
export async function followLog(publicClient: Client): Promise<void> {
  for (const card of publicClient.table?.log ?? []) {
    const message = game.messages.get(documentId(card.id));
    const data = message && messageData(publicClient, card);
    if (!data || (data.content === message.content && data.speaker.alias === message.speaker.alias))
      continue;
    await message.update(data, ours());
  }
}

export function messageData(client: Client, card: Card) {
  const undone = card.undone ? ` (${client.translator.t("ui-card-undone")})` : "";
  const data = {
    content: paragraph(wordsOf(client, card) + undone),
    speaker: { alias: actorOf(card)?.name ?? card.author ?? "Nocturne Bridge" },
    rolls: rollsOf(card),
    flags: { [SYSTEM]: { entry: card.id } },
  };
  // Left unsaid, the mode would be whatever this GM last chose for their own messages.
  (ChatMessage.implementation as unknown as Generation14.Messages).applyMode(data, "public");
  return data;
}

function wordsOf(client: Client, card: Card): string {
  const { translator } = client;
  // The message's header names the speaker.
  if (card.subject === "note") return translator.translate(card.title);
  const said = verdictOf(card);
  const verdict = said ? [translator.translate(said.text)] : [];
  const results = resultsOf(card).flatMap((result) => resultWords(client, card, result));
  return [headline(translator, card), ...verdict, ...results].join(". ");
}

/** Text as an HTML paragraph. Word joiners stop Foundry from reading `@UUID[…]` and `[[…]]`. */
function paragraph(text: string): string {
  const element = document.createElement("p");
  element.textContent = text.replace(/[@[]/g, "$&\u2060");
  return element.outerHTML;
}

/** One evaluated roll for each throw, for dice modules to animate. */
function rollsOf(card: Card): Roll[] {
  if (card.subject === "action" && card.acts?.length) return card.acts.flatMap(rollsOf);
  const lines = ("lines" in card && card.lines) || [];
  return [...lines, ...resultsOf(card).flatMap((result) => result.lines ?? [])].flatMap(
    ({ dice = [] }) =>
      [...new Set(dice.map(({ sides }) => sides))].map((sides) =>
        evaluated(
          sides,
          dice.filter((die) => die.sides === sides),
        ),
      ),
  );
}

function evaluated(faces: number, dice: readonly Die[]): Roll {
  const results = dice.map(({ face }) => ({ result: face, active: true }));
  const term = {
    class: "Die",
    number: dice.length,
    faces,
    modifiers: [],
    options: {},
    results,
    evaluated: true,
  };
  const data = {
    class: "Roll",
    formula: `${dice.length}d${faces}`,
    terms: [term],
    total: dice.reduce((sum, { face }) => sum + face, 0),
    evaluated: true,
  };
  return foundry.dice.Roll.fromData(data as unknown as Roll.Data) as Roll;
}
