import type { Translator } from "../../core/translator";

export const MINUTES = { minute: 1, hour: 60, day: 24 * 60, week: 7 * 24 * 60 } as const;
export type Unit = keyof typeof MINUTES;

export interface Span {
  readonly count: number;
  readonly unit: Unit;
}

/** A span in whole minutes, which is how the clock counts. */
export function minutesOf({ count, unit }: Span): number {
  return Math.round(count * MINUTES[unit]);
}

/** The span that a user typed, or null if it is none. Half a day is one, and half a minute is not. */
export function readSpan(typed: string, unit: Unit): Span | null {
  const count = /^\s*\d{0,9}[.,]?\d{1,2}\s*$/.test(typed) ? Number(typed.replace(",", ".")) : 0;
  const whole = unit !== "minute" || Number.isInteger(count);
  return count > 0 && whole ? { count, unit } : null;
}

export function formatSpan(translator: Translator, { count, unit }: Span): string {
  return count.toLocaleString(translator.language, { style: "unit", unit, unitDisplay: "long" });
}

/** The game's date and time, as text. The clock has no zone, so it is read as UTC. */
export function formatDate({ language }: Translator, clock: string): { day: string; time: string } {
  const date = new Date(`${clock}Z`);
  const locale = language === "en" ? "en-GB" : language;
  const day = date.toLocaleDateString(locale, { dateStyle: "full", timeZone: "UTC" });
  const time = date.toLocaleTimeString(locale, { timeStyle: "short", timeZone: "UTC" });
  if (language !== "fr") return { day, time };
  return { day: day.replace(" 1 ", " 1er "), time: time.replace(":", "\u00a0h\u00a0") };
}
