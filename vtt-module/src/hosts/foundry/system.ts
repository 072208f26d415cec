import { NAME_LENGTH } from "../../core/protocol/limits";
import { stopAll } from "../../core/signal";

export const SYSTEM = "nocturne-bridge";
export const GENERATION = 14;

export function assetPath(path: string): string {
  return `systems/${SYSTEM}/${path}`;
}

/** This world, among all that the bridge hears of. */
export function worldKey(): string {
  return `foundry:${game.world.id}`;
}

/** A document id that follows from what the document stands for, so that a second tab, or a second
 * attempt, finds it instead of making another. It is the text's 64-bit FNV-1a hash. */
export function documentId(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/** The encounter that shows the bridge's fight. Any other is a GM's list of who will take part. */
export const FIGHT_ID = documentId("fight");

/** Marks an operation as the bridge's, for the hooks that turn a user's into commands. Foundry
 * writes into an operation's options, so each needs its own. */
export function ours(): object {
  return { nocturne: true };
}

export function isOurs(options: object): boolean {
  return "nocturne" in options;
}

/** Listens to a hook. Returns the function that stops. */
export function onHook<Name extends Hooks.HookName>(
  hook: Name,
  listener: Hooks.Function<Name>,
): () => void {
  const id = Hooks.on(hook, listener);
  return () => Hooks.off(hook, id);
}

/** Calls `listener` on each of these hooks. Returns the function that stops. */
export function watch(hooks: readonly Hooks.HookName[], listener: () => void): () => void {
  // A hook's `false` would cancel what Foundry is doing.
  return stopAll(hooks.map((hook) => onHook(hook, () => void listener())));
}

/** A name cut to the bridge's limit, which is lower than Foundry's. */
export function shortName(name: string): string {
  return [...name.trim()].slice(0, NAME_LENGTH).join("").trim();
}
