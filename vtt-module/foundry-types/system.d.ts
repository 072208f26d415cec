// What our system registers.
import type { RelayMessage } from "../src/core/relay/peer-channel";
import type { ActorBars } from "../src/hosts/foundry/bars";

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
      "nocturne-bridge.relay": Generation14.Query<RelayMessage, true>;
      "nocturne-bridge.ping": Generation14.Query<object, "seated" | "waiting" | "anonymous">;
    }
  }
}
