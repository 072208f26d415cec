import type { Client } from "../../../core/client";
import { JobQueue } from "../../../core/queue";
import type { TokenSync } from "../../../core/token-sync";
import { BOARD_HOOKS } from "../host";
import { worldChanged } from "../settings";
import { watch } from "../system";
import { followActors } from "./actors";
import { followLog } from "./chat";
import { followUsers } from "./seats";
import { followFight } from "./tracker";

const HOOKS = [
  ...BOARD_HOOKS,
  "createUser",
  "updateUser",
  "deleteUser",
  "updateCombat",
  "deleteCombat",
  "updateCombatant",
  "deleteCombatant",
] as const;

/** In the one tab that writes, keeps actors, seats, the chat and the tracker in step with the bridge. Each
 * pass starts from how things stand, so another tab can take over at any moment. */
export class DocumentSync {
  readonly #stop: (() => void)[];
  /** Earlier cards of the public log have come since the chat was last compared with it. */
  #newLog = true;
  readonly #passes = new JobQueue((error) => this.tokenSync.failed(error));

  constructor(
    private readonly tokenSync: TokenSync,
    private readonly publicClient: Client,
  ) {
    const { client } = tokenSync;
    const wake = () => tokenSync.writing && this.#passes.addRefresh(() => this.#pass());
    this.#stop = [
      watch(HOOKS, wake),
      publicClient.received.listen((message) => {
        this.#newLog ||= "log" in message && !!message.log?.length;
      }),
      ...[client.changed, publicClient.changed, worldChanged].map((signal) => signal.listen(wake)),
    ];
  }

  close(): void {
    for (const stop of this.#stop) stop();
  }

  async #pass(): Promise<void> {
    const { tokenSync, publicClient } = this;

    const steps = [
      () => followActors(tokenSync.client, publicClient),
      () => followUsers(tokenSync.client),
      () => followFight(publicClient),
      () => this.#followLog(),
    ];
    for (const step of steps) {
      if (tokenSync.writing)
        await step().catch((error) => tokenSync.writing && tokenSync.failed(error));
    }
  }

  async #followLog(): Promise<void> {
    if (!this.#newLog) return;
    this.#newLog = false;
    await followLog(this.publicClient);
  }
}
