/** The seats that read something besides the GMs; null for everyone. */
export type Readers = readonly string[] | null;

/** A player whom a whisper can name: by their own name, or by a character's. */
export interface Addressee {
  readonly id: string;
  readonly names: readonly string[];
}

/** What a line of the composer asks for. One that is `held` is not sent, for the reason given. */
export type ChatLine =
  | { readonly kind: "note"; readonly text: string; readonly to: Readers }
  | { readonly kind: "roll"; readonly text: string; readonly to: Readers; readonly blind: boolean }
  | { readonly kind: "held"; readonly reason: Reason; readonly word: string };

type Reason = "unknown-command" | "unknown-reader" | "late-command";

const ROLL = /^(r|roll|lancer|jet)$/;
const PRIVATE_ROLL = /^(gmroll|gmr|gr|selfroll|sr|mjroll|jetmj)$/;
const BLIND_ROLL = /^(blindroll|broll|br)$/;
const WHISPER = /^(w|whisper|msg|tell|pm|mp|chuchoter)$/;
const GM = ["gm", "mj", "dm"];
/** A command and what follows. The dice may touch it: `/r2d6`. */
const COMMAND = /^[/\\](\p{L}*)\s*(.*)$/su;
const LATE_COMMAND = /\n\s*([/\\]\p{L}+)/u;
const BARE_DICE = /^\d*d\d+(\s*[-+]\s*\d*d?\d+)*$/i;

/** Reads a line. `to` are the readers chosen beside the field, which only a command overrides. */
export function readLine(typed: string, to: Readers, players: readonly Addressee[]): ChatLine {
  const text = typed.trim();
  const late = LATE_COMMAND.exec(text)?.[1];
  if (late) return { kind: "held", reason: "late-command", word: late };
  const [, word, rest = ""] = COMMAND.exec(text) ?? [];
  if (word === undefined) {
    return BARE_DICE.test(text)
      ? { kind: "roll", text, to, blind: false }
      : { kind: "note", text, to };
  }
  const command = word.toLowerCase();
  if (ROLL.test(command)) return { kind: "roll", text: rest, to, blind: false };
  if (PRIVATE_ROLL.test(command)) return { kind: "roll", text: rest, to: [], blind: false };
  if (BLIND_ROLL.test(command)) return { kind: "roll", text: rest, to: [], blind: true };
  if (GM.includes(command)) return readLine(rest, [], players);
  if (WHISPER.test(command)) return readWhisper(rest, players);
  return { kind: "held", reason: "unknown-command", word: text.slice(0, word.length + 1) };
}

/** Reads `Alice text`, `"Alice Martin" text` or `[Alice, Bob] text`. A name must fit one seat. */
function readWhisper(typed: string, players: readonly Addressee[]): ChatLine {
  const [, list, after = ""] = /^["[«]([^"\]»]*)["\]»](.*)$/s.exec(typed) ?? [];
  const words = typed.split(/(?<=\S)(?=\s)/);
  // The longest name goes first: "Jean Luc" is not Jean being told "Luc".
  const readings: [string[], string][] = list
    ? [[list.split(","), after]]
    : [4, 3, 2, 1].map((n) => [[words.slice(0, n).join("")], words.slice(n).join("")]);
  for (const [names, rest] of readings) {
    const seats = names.map((name) => seatsCalled(name, players));
    if (seats.every(Boolean))
      return readLine(rest, [...new Set(seats.flat() as string[])], players);
  }
  return { kind: "held", reason: "unknown-reader", word: list ?? words[0] ?? "" };
}

/** The seat that has this name or first name; none for the GM. Null in any doubt. */
function seatsCalled(typed: string, players: readonly Addressee[]): string[] | null {
  const name = typed.trim().replace(/\s*:$/, "");
  const is = (other = "") => name.localeCompare(other, "fr", { sensitivity: "base" }) === 0;
  if (GM.some(is)) return [];
  const exact = players.filter(({ names }) => names.some(is));
  const found = exact.length
    ? exact
    : players.filter(({ names }) => names.some((each) => is(each.split(" ")[0])));
  return found.length === 1 ? found.map(({ id }) => id) : null;
}

/** A roll with one more die: `1d6 fouille` becomes `2d6 fouille`. */
export function withDie(roll: string, sides: number): string {
  const [dice] = /\d*d\d+(\s*\+\s*\d*d\d+)*/i.exec(roll) ?? [];
  if (!dice) return `1d${sides}${/^([-+]|$)/.test(roll) ? "" : " "}${roll}`;
  const same = new RegExp(`(\\d*)d${sides}\\b`, "i");
  const more = same.test(dice)
    ? dice.replace(same, (_, count) => `${Number(count || 1) + 1}d${sides}`)
    : `${dice}+1d${sides}`;
  return roll.replace(dice, more);
}
