import type { Card } from "../../core/cards";
import { actorOf, resultsOf } from "../../core/cards";
import type { Client } from "../../core/client";
import type { ActionCard, Line, NoteCard, RollCard, Verdict } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";
import { resultWords } from "../../ui/log/outcome";
import { nameOf, speakerOf } from "../../ui/state/format";
import type { Api } from "./api";
import { gmLocationsBefore } from "./board";

const AUTHOR = "Nocturne";
const TURN_MS = 1500;
const LATEST = 20;

/** The entries that the latest messages tell of. */
export function latestEntries(api: Api): string[] {
  const messages = api.systemsState.chat.raw.messages.slice(-LATEST);
  return messages.flatMap(({ id }) => /^nocturne:(.+):/.exec(id)?.[1] ?? []);
}

/** Posts a roll or a note that every player may see, or that it was undone. */
export function post(api: Api, card: Card, client: Client): void {
  if (card.subject !== "action" && card.subject !== "roll" && card.subject !== "note") return;
  const entry = `nocturne:${card.id}:`;
  const id = entry + (card.undone ? "undone" : "done");
  const send = () => {
    const latest = api.systemsState.chat.raw.messages.findLast((each) => each.id.startsWith(entry));
    // The server fetches any part that starts with "http": this one starts with emphasis.
    if (latest?.id !== id) api.systems.chat.addMessage(id, AUTHOR, [markdown(card, client)], true);
  };
  // Each location with a GM in it has a writer, and they all share one chat: they take turns.
  const wait = gmLocationsBefore(api) * TURN_MS;
  if (wait) setTimeout(send, wait);
  else send();
}

function markdown(card: ActionCard | RollCard | NoteCard, client: Client): string {
  const { translator } = client;
  const verdict = (said?: Verdict | null) =>
    said ? `**${escapeMarkdown(translator.translate(said.text))}**` : "";
  const joined = (...parts: (string | null | undefined)[]) => parts.filter(Boolean).join(" · ");
  const actor = actorOf(card);
  const heading = joined(actor && nameOf(translator, actor), translator.translate(card.title));
  if (card.undone) return `*${escapeMarkdown(translator.t("pa-chat-undone", { what: heading }))}*`;
  if (card.subject === "note") {
    if (card.note.heading) return `**${escapeMarkdown(heading)}**`;
    const author = speakerOf(translator, card);
    return joined(
      `**${escapeMarkdown(author)}**`,
      escapeMarkdown(translator.translate(card.title)),
    );
  }
  const dice = (lines: readonly Line[] = []) =>
    lines
      .filter((line) => line.dice?.length)
      .map((line) => escapeMarkdown(rolled(line, translator)));
  return [
    joined(`**${escapeMarkdown(heading)}**`, escapeMarkdown(card.label ?? "")),
    joined(...dice(card.lines), verdict(card.verdict)),
    ...resultsOf(card).map((result) =>
      joined(
        `→ ${escapeMarkdown(nameOf(translator, result.target))}`,
        ...resultWords(client, card, result).map((word) => `**${escapeMarkdown(word)}**`),
        result.damage
          ? escapeMarkdown(translator.t("ui-card-damage", { damage: result.damage }))
          : null,
      ),
    ),
  ]
    .filter(Boolean)
    .join("  \n");
}

function rolled({ label, dice = [], score, total }: Line, translator: Translator): string {
  const figures = {
    label: translator.translate(label),
    faces: dice.map(({ face }) => face).join(", "),
  };
  if (typeof score === "number") return translator.t("pa-chat-under", { ...figures, score });
  if (typeof total === "number") return translator.t("pa-chat-total", { ...figures, total });
  return translator.t("pa-chat-faces", figures);
}

/** Text that Markdown makes nothing of: no emphasis, picture or link, not even a bare address. */
function escapeMarkdown(text: string): string {
  return text
    .replace(/[^\S\u00a0\u202f]+/g, " ")
    .trim()
    .replace(/[!-/:-@[-`{-~]/g, "\\$&");
}
