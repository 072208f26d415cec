import { Board } from "../../core/board";
import type { Client } from "../../core/client";
import type { Host } from "../../core/host";
import type { Offer, ServerMessage } from "../../core/protocol/received";
import type { Refusal } from "../../core/refusal";
import { Signal } from "../../core/signal";
import { fightersOf, fightingIds, type Table } from "../../core/table";
import { Aiming } from "./aiming";
import { Dialogs } from "./dialogs";
import { Documents } from "./documents";
import { guardDoubleClicks } from "./double-click";
import { Drafts, sheetKey } from "./drafts";
import { Glance } from "./glance";
import { History } from "./history";
import { Outbox, type Unsent } from "./outbox";
import { RollOptions } from "./roll-options";
import { Rolls } from "./rolls";
import { Sender } from "./sender";
import { Sheets } from "./sheets";
import { Toasts } from "./toasts";

/** The state that one user's elements share. Each part owns its own state, and none knows `Play`. */
export class Play {
  /** A part, or anything that the client holds, has changed. */
  readonly changed = new Signal();
  readonly board: Board;
  readonly toasts: Toasts;
  readonly outbox: Outbox;
  readonly sender: Sender;
  readonly sheets: Sheets;
  readonly drafts: Drafts;
  readonly rollOptions: RollOptions;
  readonly rolls: Rolls;
  readonly aiming: Aiming;
  readonly history: History;
  readonly documents: Documents;
  readonly glance: Glance;
  readonly dialogs: Dialogs;
  readonly #stop: (() => void)[];
  #started = false;

  constructor(
    readonly client: Client,
    host: Host,
    HostAiming = Aiming,
  ) {
    const changed = () => this.changed.emit();
    this.board = new Board(client, host);
    this.toasts = new Toasts(changed);
    this.history = new History(client, this.toasts);
    this.outbox = new Outbox(client, changed);
    this.sender = new Sender(client, this.outbox, this.toasts, this.history);
    this.sheets = new Sheets(client, changed);
    this.drafts = new Drafts(client, this.outbox, changed);
    this.rollOptions = new RollOptions(() => {
      this.aiming.optionsChanged();
      changed();
    });
    this.rolls = new Rolls(client, this, changed);
    this.aiming = new HostAiming(client, this.board, this.rolls, changed);
    this.documents = new Documents(client, changed);
    this.glance = new Glance(client, changed);
    this.dialogs = new Dialogs(changed);
    this.#stop = [
      client.received.listen((message) => this.documents.receive(message)),
      client.received.listen((message) => this.sheets.receive(message)),
      client.received.listen((message) => this.#tellLapses(message)),
      client.changed.listen(() => this.#clientChanged()),
      this.board.watchPointer({
        picked: (character) => {
          this.glance.at(this.aiming.armed ? null : character);
          this.aiming.pick(character);
        },
        pickedGround: (spot) => this.aiming.pickGround(spot),
        selected: (characters) => this.aiming.pickAll(characters),
        pointed: (character) => this.aiming.point(character),
      }),
      this.outbox.returned.listen(({ command, refusal }) => this.#takeBack(command, refusal)),
      watchStorage(this),
      listenToKeys(this),
      guardDoubleClicks(),
    ];
    this.#clientChanged();
  }

  /** The page is another tabletop's, and so are its keys and clicks. */
  get embedded(): boolean {
    return this.board.host.embedded;
  }

  /** Brings a sheet to the front. The next click is then no longer expected to be an attack. */
  openSheet(character: string | null, { editing = false } = {}): void {
    if (character) this.aiming.stop();
    if (character && editing) this.drafts.open(sheetKey(character));
    this.sheets.open(character);
  }

  /** Handles a double click on a character: opens its sheet, unless the click was aimed at it. */
  inspect(character: string | undefined): void {
    if (character === this.aiming.actor && !this.aiming.armed) this.openSheet(character);
  }

  /** The attacks that are a character's own, such as a monster's claws. A token's menu lists them. */
  ownAttacks(character: string): Offer[] {
    const offers = this.sheets.get(character)?.form.offers ?? [];
    return offers.filter(({ action, anchor }) => anchor && action === this.aiming.attack.action);
  }

  passTurn(): Promise<unknown> {
    const { table } = this.client;
    if (this.#typesInitiative && table && isLastTurn(table)) return this.nextRound();
    return this.sender.sendOnce({
      type: "next_turn",
      after: this.client.table?.fight?.current ?? null,
    });
  }

  /** Opens a new round. With real dice, it first asks for each fighter's initiative. */
  async nextRound(): Promise<unknown> {
    const { client } = this;
    const { fight } = client.table ?? {};
    const initiative = client.game?.initiative_throw;
    if (!this.#typesInitiative || !fight || !initiative) {
      return this.sender.sendOnce({ type: "next_round" });
    }
    const fighters = [...fightingIds({ fight })].filter((id) => !client.character(id)?.dead);
    const typed = await this.rolls.ask(
      fighters.map((roller) => ({ throws: [initiative], roller })),
    );
    if (!typed) return null;
    if (client.table?.fight?.round !== fight.round) {
      return this.toasts.error(client.translator.t("ui-round-opened"));
    }
    const faces = fighters.flatMap((id, index) =>
      (typed[index]?.[initiative.purpose] ?? []).map((face) => [id, face]),
    );
    return this.sender.sendOnce({ type: "next_round", faces: Object.fromEntries(faces) });
  }

  /** Stops everything, the connection included. */
  close(): void {
    for (const stop of this.#stop) stop();
    this.aiming.close();
    this.history.close();
    this.client.close();
  }

  get #typesInitiative(): boolean {
    const { isGm, game } = this.client;
    return isGm && this.rollOptions.realDice && game?.initiative_each_round === true;
  }

  #tellLapses(message: ServerMessage): void {
    const lapsed = (message.type === "update" && message.lapsed_requests) || [];
    if (!lapsed[0]) return;
    const { translator } = this.client;
    const title = translator.translate(lapsed[0].title);
    this.toasts.notify(translator.t("requests-lapsed", { count: lapsed.length, title }));
  }

  /** Puts a form's edits back in it. A sheet that has changed meanwhile is merged and saved again,
   * unless there is more typing in it. */
  async #takeBack({ request, form }: Unsent, refusal: Refusal | null): Promise<void> {
    if (!form) return;
    const typedSince = this.drafts.unsaved(form.key);
    this.drafts.takeBack(form.key, form.edits);
    if (!refusal) return;
    const character = "character" in request ? request.character : null;
    if (character && form.key === sheetKey(character)) {
      const stale = refusal.code === "stale_value" && !typedSince;
      if (stale && (await (await import("./sheet-draft")).saveMerged(this, character))) return;
      this.sheets.open(character);
    }
    this.toasts.error(refusal);
  }

  #clientChanged(): void {
    if (this.client.table && !this.#started) {
      this.#started = true;
      const unfinished = this.drafts.unsavedIn("sheet").at(-1)?.split("/")[2];
      if (unfinished) this.sheets.open(unfinished);
    }
    this.outbox.flush();
    this.aiming.tableChanged();
    this.rolls.tableChanged();
    this.toasts.tableChanged();
    this.changed.emit();
  }
}

/** Whether nobody standing is left to play after the current turn. */
function isLastTurn(table: Table): boolean {
  const left =
    table.fight?.turns.filter(({ id, played }) => !played && id !== table.fight?.current) ?? [];
  return left.flatMap((turn) => fightersOf(table, turn)).every(({ down }) => down);
}

/** Follows what the seat's other tabs keep, and warns on leaving if the browser refused to keep
 * something. Returns the function that stops listening. */
function watchStorage({ client, outbox, changed }: Play): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  const follow = ({ key }: StorageEvent) => {
    if (!client.kept.reread(key)) return;
    outbox.flush();
    changed.emit();
  };
  addEventListener("storage", follow, { signal });
  addEventListener("beforeunload", (event) => client.kept.complete || event.preventDefault(), {
    signal,
  });
  return () => stopped.abort();
}

const TYPING = "textarea, input:not([type=checkbox], [type=radio]), [contenteditable]";

/** Keyboard shortcuts: Escape, help, next turn, undo and redo. Returns the function that stops listening. */
function listenToKeys(play: Play): () => void {
  const pressed = (event: KeyboardEvent) => {
    const path = event.composedPath().filter((each) => each instanceof Element);
    if (path.some((each) => each.matches("dialog:modal"))) return;
    if (event.key === "Escape") play.aiming.cancel();
    if (path[0]?.matches(TYPING)) return;
    if (event.key === "?") play.dialogs.openHelp();
    if (play.embedded && !path.some((each) => each.localName.startsWith("nb-"))) return;
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey)) {
      const meant = key === "n" && !event.altKey && !event.repeat && !path[0]?.matches("select");
      if (meant && play.client.isGm && play.client.table?.fight) void play.passTurn();
      return;
    }
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (event.repeat) return;
    void (key === "y" || event.shiftKey ? play.history.redoLatest() : play.history.undoLatest());
  };
  addEventListener("keydown", pressed, true);
  return () => removeEventListener("keydown", pressed, true);
}
