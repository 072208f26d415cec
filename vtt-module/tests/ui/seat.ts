import { setImmediate } from "node:timers/promises";
import { Client } from "../../src/core/client";
import type { Receipt, Snapshot, Update, Welcome } from "../../src/core/protocol/received";
import { addCatalogue } from "../../src/core/translator";
import { BuiltinAiming } from "../../src/hosts/builtin/aiming";
import { BuiltinHost } from "../../src/hosts/builtin/host";
import en from "../../src/ui/locales/en.ftl";
import { Play } from "../../src/ui/state/play";
import { FakeTransport, snapshot, welcome } from "../core/fakes";

addCatalogue({ en });
// Node has no page to listen to.
Object.assign(globalThis, { addEventListener() {}, removeEventListener() {} });

/** A user's `Play`, on a bridge whose part the test plays. */
export class Seat {
  readonly transport = new FakeTransport();
  readonly play: Play;

  constructor(table: Partial<Snapshot> = {}, greeting: Partial<Welcome> = {}) {
    const client = new Client(this.transport, "en");
    this.play = new Play(client, new BuiltinHost(client), BuiltinAiming);
    this.transport.last.deliver(
      welcome({ catalogue: "roll = Roll", ...greeting }),
      snapshot(table),
    );
  }

  /** The commands sent so far, without their ids. */
  get commands(): Record<string, unknown>[] {
    return this.#sent().map(({ id: _, ...command }) => JSON.parse(JSON.stringify(command)));
  }

  get toast(): string | undefined {
    return this.play.toasts.shown.at(-1)?.message;
  }

  /** Someone else changes the table. */
  update(changes: Omit<Update, "type">): void {
    this.transport.last.deliver({ type: "update", ...changes });
  }

  /** The bridge carries out a command, by default the last one sent. */
  async answer(changes: Omit<Update, "type">, receipt: Partial<Receipt> = {}, at = -1) {
    await setImmediate();
    const id = this.#sent().at(at)?.id ?? "";
    this.transport.last.deliver(
      { type: "update", ...changes },
      { type: "receipt", id, ...receipt },
    );
    await setImmediate();
  }

  #sent() {
    return this.transport.last.sent.flatMap((each) =>
      "id" in each && !each.type.startsWith("get_") ? each : [],
    );
  }
}
