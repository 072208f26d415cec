import { actorOf, type Card, effectsOf, resultsOf, verdictOf } from "../../../core/cards";
import type { Client } from "../../../core/client";
import type { Announcement } from "../../../core/host";
import type { Die } from "../../../core/protocol/received";
import { resultWords } from "../../../ui/log/outcome";
import { headline } from "../../../ui/state/format";
import { documentId, ours, SYSTEM } from "../system";
import { seatKey } from "./seats";

/** Whether a card goes in the chat: a roll, time that hurt or healed someone, or a note for all. */
function isOutcome(card: Card): boolean {
  const { subject, secrecy = "public" } = card;
  if (subject === "note") return secrecy === "public";
  return (
    subject === "action" ||
    subject === "roll" ||
    (subject === "clock" && effectsOf(card).length > 0)
  );
}

export async function postMessage(client: Client, announcement: Announcement): Promise<void> {
  const _id = documentId(announcement.own.id);
  if (!isOutcome(announcement.own) || game.messages.has(_id)) return;
  const data = messageData(client, announcement);
  const sound = data.rolls.length ? CONFIG.sounds.dice : null;
  await ChatMessage.implementation.create({ ...data, _id, sound }, { keepId: true });
}

/** Updates a card's message, after an undo, a redo or a change of audience. */
export async function reviseMessage(client: Client, announcement: Announcement): Promise<void> {
  const message = game.messages.get(documentId(announcement.own.id));
  if (message) await message.update(messageData(client, announcement), ours());
  else if (announcement.own.subject === "note" && !announcement.own.undone)
    await postMessage(client, announcement);
}

/** A card's chat message. Even a whisper reaches every browser, so it holds only `shared`. */
export function messageData(client: Client, { own, shared }: Announcement) {
  const { translator } = client;
  const undone = shared?.undone ? ` (${translator.t("ui-card-undone")})` : "";
  const data = {
    content: paragraph(
      shared ? wordsOf(client, shared) + undone : translator.t("foundry-secret-roll"),
    ),
    speaker: { alias: (shared && actorOf(shared)?.name) ?? shared?.author ?? "Nocturne Bridge" },
    rolls: shared ? rollsOf(shared) : [],
    whisper: shared ? [] : whisperRecipients(client, own),
    flags: { [SYSTEM]: { entry: own.id } },
  };
  // Left unsaid, the mode would be whatever this GM last chose for their own messages.
  const mode = shared ? "public" : own.secrecy === "blind" ? "blind" : "gm";
  (ChatMessage.implementation as unknown as Generation14.Messages).applyMode(data, mode);
  return data;
}

function wordsOf(client: Client, card: Card): string {
  const { translator } = client;
  const said = verdictOf(card);
  const verdict = said ? [translator.translate(said.text)] : [];
  const results = resultsOf(card).flatMap((result) => resultWords(client, card, result));
  return [headline(translator, card), ...verdict, ...results].join(". ");
}

/** The users in whose chat a secret roll has a place. The bridge decides what they read there. */
function whisperRecipients({ table }: Client, card: Card): string[] {
  const [{ secrecy = "public", author }, actor] = [card, actorOf(card)];
  const concerned = (user: User.Stored) => {
    const seat = table?.seats.find(({ key }) => key === seatKey(user.id));
    if (!seat || secrecy === "public") return false;
    return (
      seat.name === author || (secrecy === "private" && seat.characters.includes(actor?.id ?? ""))
    );
  };
  return game.users.filter((user) => user.isGM || concerned(user)).map(({ id }) => id);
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
