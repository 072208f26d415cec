// What our system registers.

import type { ActorBars } from "../src/hosts/foundry/bars";
import type { Piece } from "../src/hosts/foundry/peer-channel";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: { pc: typeof ActorBars; npc: typeof ActorBars };
  }

  interface FlagConfig {
    ChatMessage: { "nocturne-bridge": { entry: string } };
    Combatant: { "nocturne-bridge": { character: string; place: number } };
  }

  interface SettingConfig {
    "nocturne-bridge.links": Record<string, string>;
    "nocturne-bridge.language": string;
    "nocturne-bridge.table": string;
    "nocturne-bridge.cast": Record<string, string>;
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      "nocturne-bridge.relay": Generation14.Query<Piece, true>;
      "nocturne-bridge.seen": Generation14.Query<{ tokens: string[] }, true>;
      "nocturne-bridge.ping": Generation14.Query<object, "seated" | "waiting" | "anonymous">;
    }
  }
}
