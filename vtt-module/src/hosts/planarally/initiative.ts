import { activeFighter, fighterRows, fightingIds } from "../../core/table";
import type { Play } from "../../ui/state/play";
import type {
  Api,
  InitiativeButtons as Buttons,
  InitiativeState,
  InitiativeSystem,
  InitiativeOrder as Order,
  InitiativeRow as Row,
} from "./api";

/**
 * Makes PlanarAlly's initiative window show the fight, and its buttons command it.
 *
 * Each browser fills its own window from its seat's view, and tells PlanarAlly's server nothing:
 * even a hidden row stored there would reach the players.
 */
export class Initiative {
  /** PlanarAlly's own list, set aside during a fight. */
  #own: Order | null = null;
  readonly #buttons: Buttons;

  constructor(
    api: Api,
    private readonly system: InitiativeSystem,
    private readonly state: InitiativeState,
    private readonly play: Play,
  ) {
    const explain = () => play.toasts.notify(play.client.translator.t("pa-initiative-is-ours"));
    this.#buttons = {
      nextTurn: () => void play.passTurn(),
      nextRound: () => void play.nextRound(),
      previousTurn: explain,
      previousRound: explain,
      addInitiative: (shape) => {
        const character = play.board.characterOf(api.getGlobalId(shape) ?? null);
        if (!character) explain();
        else if (!fightingIds({ fight: play.client.table?.fight ?? null }).has(character))
          void play.sender.send({ type: "join_fight", fighters: [{ character }] });
      },
    };
  }

  /** Brings the window in line with the fight. */
  follow(): void {
    const [wanted, shown] = [this.#fight(), this.#shown()];
    if (!wanted) {
      this.stop();
      return;
    }
    if (!this.#own) {
      this.#own = shown;
      // These hide the system's methods, which are its prototype's.
      Object.assign(this.system, this.#buttons);
    }
    if (summary(wanted) !== summary(shown)) this.#show(wanted);
  }

  /** Gives the window back to PlanarAlly. */
  stop(): void {
    if (!this.#own) return;
    for (const name of Object.keys(this.#buttons)) delete this.system[name as keyof Buttons];
    const here = new Set(this.play.board.host.tokens().map(({ id }) => id));
    this.#show({ ...this.#own, data: this.#own.data.filter(({ shape }) => here.has(shape)) });
    this.#own = null;
  }

  /** The fight, with one row a token: a second action comes back to its fighter's row. */
  #fight(): Order | null {
    const { client, board } = this.play;
    const { table } = client;
    if (!table?.fight) return null;
    const tokens = new Map(board.host.tokens().map(({ id }) => [board.characterOf(id), id]));
    const rows = new Map<string, Row & { shape: string }>();
    for (const { character, initiative } of fighterRows(table.fight)) {
      const shape = tokens.get(character);
      if (!shape || rows.has(character)) continue;
      const isVisible = !client.character(character)?.hidden;
      rows.set(character, {
        shape,
        initiative: initiative ?? undefined,
        isVisible,
        isGroup: false,
        effects: [],
      });
    }
    const turn = [...rows.keys()].indexOf(activeFighter(table)?.id ?? "");
    // Past the last row, none is marked.
    return {
      data: [...rows.values()],
      round: table.fight.round,
      turn: turn < 0 ? rows.size : turn,
    };
  }

  #shown(): Order {
    const { locationData, roundCounter: round, turnCounter: turn } = this.state;
    return {
      data: locationData.map(({ globalId, ...row }) => ({ ...row, shape: globalId })),
      round,
      turn,
    };
  }

  #show(order: Order): void {
    const { isActive, sort } = this.state;
    this.system.setData({ ...order, isActive, sort });
  }
}

function summary({ data, round, turn }: Order): string {
  return `${[round, turn, data.map(({ shape, initiative, isVisible }) => [shape, initiative, isVisible])]}`;
}
