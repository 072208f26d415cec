import type { Client } from "../../core/client";
import type { ServerMessage, Sheet } from "../../core/protocol/received";

const RETRY_MS = 2000;

/** A request to bring a sheet to the front. Each is a new object. */
export interface OpenSheet {
  readonly character: string;
}

/** The sheets fetched from the bridge, and which one was last opened. An outdated one is kept until its successor has come. */
export class Sheets {
  readonly #held = new Map<string, Sheet>();
  readonly #asked = new Map<string, Promise<Sheet | null>>();

  #opened: OpenSheet | null = null;

  constructor(
    private readonly client: Client,
    private readonly changed: () => void,
  ) {}

  get opened(): OpenSheet | null {
    return this.client.character(this.#opened?.character)?.mine ? this.#opened : null;
  }

  open(character: string | null): void {
    this.#opened = character ? { character } : null;
    this.changed();
  }

  /** A character's sheet. Null until `changed` has been called for it, and for a character who is not this seat's. */
  get(character: string | null): Sheet | null {
    if (!character || !this.client.table?.characters.get(character)?.mine) return null;
    void this.current(character);
    return this.#held.get(character) ?? null;
  }

  /** Takes a sheet from a stored copy. It is outdated from the start. */
  hold(sheet: Sheet): void {
    this.#held.set(sheet.character, sheet);
  }

  current(character: string): Promise<Sheet | null> {
    let asked = this.#asked.get(character);
    if (!asked) {
      asked = this.client.request({ type: "get_sheet", character }).then(
        (sheet) => {
          this.#held.set(character, sheet);
          this.changed();
          return sheet;
        },
        () => {
          // Whoever still shows it will ask again.
          setTimeout(() => {
            this.#asked.delete(character);
            this.changed();
          }, RETRY_MS);
          return null;
        },
      );
      this.#asked.set(character, asked);
    }
    return asked;
  }

  receive(message: ServerMessage): void {
    if (message.type === "snapshot" || (message.type === "update" && message.table)) {
      this.#asked.clear();
    } else if (message.type === "update") {
      for (const { id } of message.characters ?? []) this.#asked.delete(id);
    }
  }
}
