import type { Welcome } from "./protocol/received";
import { browserStorage } from "./storage";

const KEY = "nocturne.welcome";

interface Parts {
  readonly address: string;
  readonly digest: string;
  readonly catalogue: string;
  readonly style: string;
}

/** For whoever forgets their link: nothing of that bridge is to stay on the device. */
export function forgetWelcome(): void {
  browserStorage.write(KEY, null);
}

/** The catalogue and the style of the last welcome, which are most of its weight and hold nothing of
 * a table. A bridge that is given their digest leaves them out. */
export class KeptWelcome {
  readonly #parts: Parts | null;

  constructor(private readonly address: string) {
    const parts: Parts | null = JSON.parse(browserStorage.read(KEY) ?? "null");
    this.#parts = parts?.address === address ? parts : null;
  }

  get digest(): string | undefined {
    return this.#parts?.digest;
  }

  /** The welcome with the parts that the bridge left out. New parts are kept for the next time. */
  complete(welcome: Welcome): Welcome {
    const { game, digest, catalogue } = welcome;
    const kept = this.#parts;
    if (kept && kept.digest === digest) {
      return {
        ...welcome,
        catalogue: kept.catalogue,
        game: game && { ...game, style: kept.style },
      };
    }
    const parts = { address: this.address, digest, catalogue, style: game?.style ?? "" };
    browserStorage.write(KEY, JSON.stringify(parts));
    return welcome;
  }
}
