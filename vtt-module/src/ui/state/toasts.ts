import { messageOf } from "../../core/refusal";

export interface Toast {
  readonly kind: "error" | "notice";
  readonly message: string;
  readonly details?: readonly string[];
  readonly offer?: { readonly label: string; accept(): void } | undefined;
  /** Whether the table has made it untrue. */
  readonly outdated?: () => boolean;
}

const SHOWN = 3;
const MILLISECONDS = { error: 10_000, notice: 6000, offer: 20_000 };
/** The time to read one character, so that a long message stays longer. */
const READING_MS = 70;

/** The toasts on show, each for a few seconds. An error that asks for a decision stays while
 * it is true. */
export class Toasts {
  shown: readonly Toast[] = [];

  constructor(private readonly changed: () => void) {}

  show(toast: Toast): void {
    const others = this.shown.filter(({ message }) => message !== toast.message);
    this.shown = [...others, toast].slice(-SHOWN);
    if (toast.kind === "notice" || !toast.offer) {
      const usual = MILLISECONDS[toast.offer ? "offer" : toast.kind];
      setTimeout(() => this.dismiss(toast), Math.max(usual, toast.message.length * READING_MS));
    }
    this.changed();
  }

  /** Shows an error, or a message as one. */
  error(error: unknown): void {
    this.show({ kind: "error", message: messageOf(error) });
  }

  notify(message: string): void {
    this.show({ kind: "notice", message });
  }

  /** Dismisses the errors now on show, if the user's next attempt succeeds. */
  async dismissErrorsAfter(attempt: Promise<unknown>): Promise<void> {
    const errors = this.shown.filter(({ kind }) => kind === "error");
    const [{ status }] = await Promise.allSettled([attempt]);
    if (status === "fulfilled") for (const error of errors) this.dismiss(error);
  }

  tableChanged(): void {
    this.shown = this.shown.filter(({ outdated }) => !outdated?.());
  }

  dismiss(toast: Toast): void {
    this.shown = this.shown.filter((each) => each !== toast);
    this.changed();
  }
}
