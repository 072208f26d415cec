import type { Client } from "../../core/client";
import type { Request } from "../../core/messages";
import type { Receipt } from "../../core/protocol/received";
import type { Table } from "../../core/table";
import { same } from "./field";
import type { Step } from "./step";

/** Undo for the board, which is outside the log: a command is taken back by the opposite command. */
export class BoardSteps {
  /** The new id of each token that was put back, by its old one. */
  readonly #successors = new Map<string, string>();

  constructor(private readonly client: Client) {}

  /** The undo step of a command. Null for one that has no opposite. */
  stepFor(request: Request, { created }: Receipt, before: Table): Step | null {
    const { client } = this;
    const id = "token" in request ? request.token : (created?.[0] ?? "");
    const opposite = oppositeOf(request, id, before);
    if (!opposite) return null;
    const left = client.table?.tokens.get(id);
    const character = client.character((left ?? before.tokens.get(id))?.character);
    const name = client.translator.t(`ui-step-${request.type}`, { name: character?.name ?? "?" });
    const fogLeft = opposite.type === "restore_fog" && fogOf(client.table, opposite.scene);
    const present = () => client.table?.tokens.get(this.#current(id));
    return {
      name,
      obsolete: () => left !== undefined && present() === undefined,
      revert: async () => {
        const now = present();
        if (request.type === "move_token" && !same([now?.x, now?.y], [left?.x, left?.y])) {
          throw new Error(
            client.translator.t("ui-undo-moved-since", { name: character?.name ?? "?" }),
          );
        }
        if (opposite.type === "restore_fog" && fogOf(client.table, opposite.scene) !== fogLeft) {
          throw new Error(client.translator.t("ui-undo-fog-since"));
        }
        const start = client.table ?? before;
        const sent = "token" in opposite ? { ...opposite, token: this.#current(id) } : opposite;
        const receipt = (await client.requestNow(sent)) as Receipt;
        if (receipt.created?.[0]) this.#successors.set(this.#current(id), receipt.created[0]);
        const step = this.stepFor(sent, receipt, start);
        return step && { ...step, name };
      },
    };
  }

  #current(token: string): string {
    const successor = this.#successors.get(token);
    return successor ? this.#current(successor) : token;
  }
}

/** A scene's fog as text, without the rounding errors that a change of scale and its undo leave. */
function fogOf(table: Table | null, scene: string): string {
  const { fog = [] } = table?.board.scenes.find(({ id }) => id === scene) ?? {};
  return JSON.stringify(fog, (_, value) => (typeof value === "number" ? value.toFixed(3) : value));
}

/** The same request, with each value that it changes as `record` has it. */
function formerValues<Sent extends Request>(request: Sent, record: object): Sent {
  const former = Object.entries(record).filter(([key]) => key in request);
  return { ...request, ...Object.fromEntries(former) };
}

function oppositeOf(request: Request, token: string, { tokens, board }: Table): Request | null {
  const old = tokens.get(token);
  switch (request.type) {
    case "place_token":
      return { type: "remove_token", token };
    case "move_token":
      return old ? { type: "move_token", token, x: old.x, y: old.y } : null;
    case "hide_token":
      return old ? { type: "hide_token", token, hidden: old.hidden } : null;
    case "resize_token":
      return old ? { type: "resize_token", token, size: old.size ?? 1 } : null;
    case "remove_token": {
      if (!old?.character) return null;
      const { character, scene, x, y, hidden, size } = old;
      return { type: "place_token", character, scene, x, y, hidden, ...(size && { size }) };
    }
    case "show_scene":
      return board.shown ? { type: "show_scene", scene: board.shown } : null;
    case "set_map": {
      const scene = board.scenes.find(({ id }) => id === (request.scene ?? board.shown));
      return scene ? { ...formerValues(request, scene.map), scene: scene.id } : null;
    }
    case "set_fog":
    case "restore_fog": {
      const scene = board.scenes.find(({ id }) => id === (request.scene ?? board.shown));
      return scene ? { type: "restore_fog", scene: scene.id, fog: scene.fog ?? [] } : null;
    }
    case "edit_scene": {
      const scene = board.scenes.find(({ id }) => id === request.scene);
      return scene ? formerValues(request, { arrival: null, ...scene }) : null;
    }
    default:
      return null;
  }
}
