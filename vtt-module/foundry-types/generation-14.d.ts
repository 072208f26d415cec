// What generation 14 adds or changes, which the published community types (13) do not know.
import type {} from "fvtt-types/configuration";

declare global {
  namespace Generation14 {
    type MessageMode = "public" | "gm" | "blind" | "self" | "ic";

    interface Messages {
      applyMode<Data extends object>(data: Data, mode: MessageMode): Data;
    }

    /** An array until 13. */
    type StatusEffects = Record<string, CONFIG.StatusEffect & { showIcon?: number }>;

    interface Token {
      readonly level?: string | null;
      readonly bar1: object;
      readonly bar2: object;
      readonly object: { hasActiveHUD: boolean; animate(to: object): Promise<void> } | null;
      _prepareBars(): void;
    }

    interface Scene {
      readonly levels?: { readonly size: number };
    }

    interface User {
      readonly viewedLevel?: string | null;
    }

    interface ChatLog {
      isAtBottom?: boolean;
      scrollBottom(): Promise<void>;
      postOne(message: ChatMessage.Implementation, options: { notify: boolean }): Promise<void>;
      deleteMessage(id: string): Promise<void>;
    }

    interface Constants {
      ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0; CONDITIONAL: 1; ALWAYS: 2 };
    }

    type Query<Data, Result> = (data: Data, context?: { user?: User.Stored }) => Promise<Result>;
  }
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "core.messageMode": Generation14.MessageMode;
  }
}
