/** A request for the dialog of gifts or that of harm, about these characters. Each is a new object. */
export interface OpenDialog {
  readonly kind: "give" | "harm";
  readonly characters: readonly string[];
}

/** Which of the dialogs that sheets, menus and the roster share is open. */
export class Dialogs {
  opened: OpenDialog | null = null;

  constructor(private readonly changed: () => void) {}

  open(kind: OpenDialog["kind"], characters: readonly string[] = []): void {
    this.opened = { kind, characters };
    this.changed();
  }

  close(): void {
    this.opened = null;
    this.changed();
  }
}
