import type { Card } from "./cards";

/** Why a request was not met. Its message is for a person, in their language. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly conflicts: readonly Card[] = [],
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
