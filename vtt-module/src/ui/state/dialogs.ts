/** Where a device keeps the help's house values, for when the bridge is away. */
export const HOUSE_VALUES = "help/house-values";

/** A line of a card's arithmetic, and the action that it is part of. */
export interface Rule {
  readonly line: string;
  readonly action: string | null;
}

/** A request for a dialog. Each is a new object. */
export interface OpenDialog {
  readonly kind: "give" | "harm" | "help";
  /** Whom a gift or harm is about. */
  readonly characters: readonly string[];
  /** What the help opens on. */
  readonly rule?: Rule | undefined;
}

/** Which of the dialogs that sheets, menus and the roster share is open. */
export class Dialogs {
  opened: OpenDialog | null = null;

  constructor(private readonly changed: () => void) {}

  open(kind: OpenDialog["kind"], characters: readonly string[] = []): void {
    this.opened = { kind, characters };
    this.changed();
  }

  openHelp(rule?: Rule): void {
    this.opened = { kind: "help", characters: [], rule };
    this.changed();
  }

  close(): void {
    this.opened = null;
    this.changed();
  }
}
