import type { Section } from "../../core/protocol/received";
import type { Translator } from "../../core/translator";

export type Field = Section["fields"][number];
export type SimpleField = Exclude<Field, { widget: "rows" | "figure" }>;
export type Values = Readonly<Record<string, unknown>>;

/** A form's edited fields, and the value that each of them started from. */
export type Edits = { readonly values: Values; readonly replaces: Values };

export interface FieldState {
  /** Undefined stands for the field's default. */
  readonly value: unknown;
  /** Called at each keystroke that leaves a valid value. */
  change(value: unknown): void;
  readonly disabled?: boolean;
  /** Shown while a text is blank. */
  readonly placeholder?: string | undefined;
  /** A remark under the field. */
  readonly note?: string | undefined;
  /** Leaves the hint to a tooltip, where room is short. */
  readonly compact?: boolean;
}

/** A value as it is read. Blank for one that says nothing, such as an unticked box. */
export function formatValue(translator: Translator, field: SimpleField, value: unknown): string {
  switch (field.widget) {
    case "flag":
      return value ? translator.translate(field.label) : "";
    case "choice":
    case "choices":
      return field.choices
        .filter((choice) => [value].flat().includes(choice.value))
        .map(({ label }) => translator.translate(label))
        .join(", ");
    default:
      return String(value ?? "");
  }
}

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
