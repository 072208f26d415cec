// Generated from schemas/client-message.json by `make schemas`.

export type ClientMessage =
  | Hello
  | Ping
  | Act
  | ActTogether
  | Roll
  | AskRoll
  | AnswerRoll
  | CancelRoll
  | Reveal
  | Undo
  | Redo
  | PostNote
  | SaveDocument
  | ShowDocument
  | WithdrawDocument
  | MoveDocument
  | DeleteDocument
  | CreateCharacter
  | EditCharacter
  | ForgetPerson
  | SetGauge
  | AdjustGauge
  | SetMarker
  | ImportCharacters
  | StartFight
  | JoinFight
  | LeaveFight
  | MoveTurn
  | NextTurn
  | SetTurn
  | NextRound
  | EndFight
  | AdvanceClock
  | SetClock
  | ReportTokens
  | LinkToken
  | CopyToToken
  | PlaceToken
  | MoveToken
  | ResizeToken
  | HideToken
  | RemoveToken
  | SetMap
  | SetFog
  | RestoreFog
  | CreateScene
  | EditScene
  | ShowScene
  | PingBoard
  | AddSeat
  | EditSeat
  | Invite
  | Revoke
  | EditSettings
  | RenameTable
  | CopyTemplates
  | GetTemplates
  | GetSheet
  | GetGmActions
  | GetPreviews
  | GetJointOdds
  | GetThrows
  | GetAskedRoll
  | GetClockPreview
  | GetSettings
  | GetHouseValues
  | GetLog
  | GetCards
  | GetMatches
  | GetDocuments
  | GetReading
  | GetSheetExport
  | GetLogExport
  | GetDesk
  | GetReach
  | GetBackups
  | GetForecast
  | CancelForecast
  | CreateTable
  | ArchiveTable
  | RestoreBackup
  | SetSecondFolder
  | BackUp
  | RestoreFolder
  | GetFolders
  | SetAccess
  | ReplaceOwnerLink;
export type Secrecy = "blind" | "private" | "public";
export type Secrecy1 = "blind" | "private" | "public";
export type Kind = "npc" | "pc" | "template";
export type Kind1 = "npc" | "pc" | "template";
export type Kind2 = "npc" | "pc" | "template";
/**
 * What a new table can take from another. Players, seats, links and the log never come.
 */
export type ReusablePart = "documents" | "scenes" | "settings" | "templates";

/**
 * A client's first frame.
 */
export interface Hello {
  type: "hello";
  protocol: number;
  secret: string;
  language?: "en" | "fr";
  table?: string | null;
  as_seat?: string | null;
  digest?: string | null;
}
/**
 * Tests a quiet connection, for clients that cannot send a websocket ping.
 */
export interface Ping {
  type: "ping";
}
/**
 * The short spelling of `act_together`, for one attempt.
 */
export interface Act {
  type: "act";
  id: string;
  actor?: string | null;
  action: string;
  /**
   * @maxItems 50
   */
  targets?: string[];
  options?: {
    [k: string]: unknown;
  };
  dice?: {
    [k: string]: number[];
  };
  area?: Area | null;
  secrecy?: Secrecy | null;
  /**
   * The reason for the roll.
   */
  label?: string;
}
/**
 * A circle on the ground.
 */
export interface Area {
  point: Point;
  cells: number;
}
/**
 * A spot on the ground, in cells.
 */
export interface Point {
  scene: string;
  x: number;
  y: number;
  floor?: number;
}
/**
 * Roll attempts in order, all or nothing, as one entry with one card.
 */
export interface ActTogether {
  type: "act_together";
  id: string;
  /**
   * @minItems 1
   * @maxItems 50
   */
  acts: Attempt[];
  secrecy?: Secrecy | null;
  /**
   * The reason for the roll.
   */
  label?: string;
}
/**
 * One character doing one of the game's actions. An act is a list of these.
 */
export interface Attempt {
  /**
   * Left out for harm, or for a GM's gift.
   */
  actor?: string;
  action: string;
  /**
   * @maxItems 50
   */
  targets?: string[];
  options?: {
    [k: string]: unknown;
  };
  dice?: {
    [k: string]: number[];
  };
  area?: Area | null;
  /**
   * @maxItems 50
   */
  fallbacks?: string[];
  nearest_foe?: boolean;
}
/**
 * Roll a dice expression. Typed faces go under `roll`, `roll.2`... for each group of dice.
 */
export interface Roll {
  type: "roll";
  id: string;
  expression: string;
  actor?: string | null;
  dice?: {
    [k: string]: number[];
  };
  secrecy?: Secrecy1;
  /**
   * @maxItems 100
   */
  to?: string[];
  /**
   * The reason for the roll.
   */
  label?: string;
}
/**
 * Ask the players of these characters for a roll, on the GM's terms.
 */
export interface AskRoll {
  type: "ask_roll";
  id: string;
  /**
   * @minItems 1
   * @maxItems 50
   */
  characters: string[];
  action: string;
  options?: {
    [k: string]: unknown;
  };
  secrecy?: Secrecy | null;
  /**
   * The reason for the roll.
   */
  label?: string;
}
/**
 * Answer a question. With the last answer that it waits for, the act is rolled.
 */
export interface AnswerRoll {
  type: "answer_roll";
  id: string;
  request: string;
  options?: {
    [k: string]: unknown;
  };
  dice?: {
    [k: string]: number[];
  };
}
/**
 * Withdraw the act that a question is about. A player may only decline an opposed test.
 */
export interface CancelRoll {
  type: "cancel_roll";
  id: string;
  request: string;
}
/**
 * Make a secret roll public.
 */
export interface Reveal {
  type: "reveal";
  id: string;
  entry: string;
}
export interface Undo {
  type: "undo";
  id: string;
  entry: string;
  through?: boolean;
  listed?: string[] | null;
}
export interface Redo {
  type: "redo";
  id: string;
  entry: string;
}
/**
 * Write in the log. Undoing the entry withdraws the note, which its author may do too.
 */
export interface PostNote {
  type: "post_note";
  id: string;
  text?: string;
  heading?: boolean;
  actor?: string | null;
  to?: string[] | null;
}
/**
 * Make a document, or change what is given of one. Those who have it get the change.
 */
export interface SaveDocument {
  type: "save_document";
  id: string;
  document?: string | null;
  title?: string;
  text?: string;
  image?: string | null;
  replaces?: {
    [k: string]: unknown;
  };
}
/**
 * Give a document to players, who keep it. It opens for them, even if they had it already.
 */
export interface ShowDocument {
  type: "show_document";
  id: string;
  document: string;
  to?: string[] | null;
}
/**
 * Take a document back from players.
 */
export interface WithdrawDocument {
  type: "withdraw_document";
  id: string;
  document: string;
  seats?: string[] | null;
}
export interface MoveDocument {
  type: "move_document";
  id: string;
  document: string;
  before?: string | null;
}
export interface DeleteDocument {
  type: "delete_document";
  id: string;
  document: string;
}
/**
 * Make a character from nothing, from a game's template, or as a fresh copy of another.
 *
 * A player's is theirs. Several are numbered, and so is a copy whose name is taken.
 */
export interface CreateCharacter {
  type: "create_character";
  id: string;
  name: string;
  kind?: Kind;
  template?: string | null;
  copy_of?: string | null;
  values?: {
    [k: string]: unknown;
  };
  count?: number;
}
/**
 * Change what is given and leave the rest. Players may give name, portrait and values.
 */
export interface EditCharacter {
  type: "edit_character";
  id: string;
  character: string;
  values?: {
    [k: string]: unknown;
  };
  replaces?: {
    [k: string]: unknown;
  };
  name?: string;
  public_name?: string;
  public_description?: string;
  portrait?: string | null;
  kind?: Kind1;
  gm_notes?: string;
  archived?: boolean;
  revealed?: boolean;
  open?: boolean;
}
/**
 * Take an NPC off the list of the people met, until the players see it again.
 */
export interface ForgetPerson {
  type: "forget_person";
  id: string;
  character: string;
}
export interface SetGauge {
  type: "set_gauge";
  id: string;
  character: string;
  gauge: string;
  value: number;
  replaces?: number | null;
}
/**
 * Add to a gauge, or take from it. It is relative, so two at once both count.
 */
export interface AdjustGauge {
  type: "adjust_gauge";
  id: string;
  character: string;
  gauge: string;
  by: number;
}
/**
 * Put a free marker on a character, such as "prone", or take it off. No rule reads it.
 */
export interface SetMarker {
  type: "set_marker";
  id: string;
  character: string;
  text: string;
  present?: boolean;
  gm_only?: boolean;
}
/**
 * Make characters, in one entry of the log.
 *
 * A player's are theirs, and leave out what only a GM may set: the entry's card lists it.
 */
export interface ImportCharacters {
  type: "import_characters";
  id: string;
  /**
   * @minItems 1
   * @maxItems 200
   */
  characters: Newcomer[];
}
export interface Newcomer {
  name: string;
  kind?: Kind2;
  values?: {
    [k: string]: unknown;
  };
  public_name?: string;
  public_description?: string;
  gm_notes?: string;
  gauges?: {
    [k: string]: number;
  };
}
export interface StartFight {
  type: "start_fight";
  id: string;
  /**
   * @maxItems 200
   */
  fighters?: Entrant[];
  share_initiative?: boolean;
}
export interface Entrant {
  character: string;
  options?: {
    [k: string]: unknown;
  };
  face?: number | null;
}
export interface JoinFight {
  type: "join_fight";
  id: string;
  /**
   * @maxItems 200
   */
  fighters: Entrant[];
}
export interface LeaveFight {
  type: "leave_fight";
  id: string;
  character: string;
}
export interface MoveTurn {
  type: "move_turn";
  id: string;
  turn: string;
  before?: string | null;
}
/**
 * Pass to the next fighter who is standing. A player may end their own turn.
 */
export interface NextTurn {
  type: "next_turn";
  id: string;
  after?: string | null;
}
export interface SetTurn {
  type: "set_turn";
  id: string;
  turn: string;
}
export interface NextRound {
  type: "next_round";
  id: string;
  faces?: {
    [k: string]: number;
  };
}
export interface EndFight {
  type: "end_fight";
  id: string;
}
export interface AdvanceClock {
  type: "advance_clock";
  id: string;
  minutes: number;
  regimens?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}
/**
 * Correct the date. No time passes for the characters.
 */
export interface SetClock {
  type: "set_clock";
  id: string;
  date: string;
}
/**
 * Tell the bridge of a tabletop's scene. A token that leaves and returns keeps its link.
 */
export interface ReportTokens {
  type: "report_tokens";
  id: string;
  scene: string;
  /**
   * @maxItems 5000
   */
  tokens: TokenState[];
  /**
   * @maxItems 300
   */
  current: string[];
  complete?: boolean;
}
export interface TokenState {
  id: string;
  x: number;
  y: number;
  hidden: boolean;
  fogged?: boolean;
  floor?: number;
}
export interface LinkToken {
  type: "link_token";
  id: string;
  token: string;
  character: string | null;
}
/**
 * Give a token a fresh NPC of its own, from a character or from a game's template.
 *
 * Unless told to `replace`, this does nothing for a token that has had a character.
 */
export interface CopyToToken {
  type: "copy_to_token";
  id: string;
  token: string;
  copy_of?: string | null;
  template?: string | null;
  name?: string | null;
  replace?: boolean;
}
/**
 * Put a character on a scene of the built-in table.
 */
export interface PlaceToken {
  type: "place_token";
  id: string;
  character: string;
  x: number;
  y: number;
  hidden?: boolean;
  size?: number;
  scene?: string | null;
}
export interface MoveToken {
  type: "move_token";
  id: string;
  token: string;
  x: number;
  y: number;
}
export interface ResizeToken {
  type: "resize_token";
  id: string;
  token: string;
  size: number;
}
/**
 * Hide or show a token of the built-in table, or a fogged one of another tabletop.
 */
export interface HideToken {
  type: "hide_token";
  id: string;
  token: string;
  hidden: boolean;
}
export interface RemoveToken {
  type: "remove_token";
  id: string;
  token: string;
}
/**
 * Change what is given of a scene's map. Tokens that would be left off it move onto it.
 *
 * When the image's scale changes, any fog stays on the same part of it, and then so do tokens.
 */
export interface SetMap {
  type: "set_map";
  id: string;
  image?: string | null;
  columns?: number;
  metres_per_cell?: number;
  grid?: boolean;
  scene?: string | null;
}
/**
 * Cover or uncover a rectangle of a scene, from its top left corner; or else its whole map.
 */
export interface SetFog {
  type: "set_fog";
  id: string;
  covered: boolean;
  x?: number | null;
  y?: number | null;
  width?: number | null;
  height?: number | null;
  patch?: string | null;
  scene?: string | null;
}
/**
 * Put back a scene's fog as a GM's view gave it, which is how `set_fog` is taken back.
 */
export interface RestoreFog {
  type: "restore_fog";
  id: string;
  scene: string;
  /**
   * @maxItems 500
   */
  fog: FogRectangle[];
}
/**
 * A covered rectangle. Those of a scene never overlap.
 */
export interface FogRectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
  patch?: string;
}
/**
 * Add an empty scene to the built-in table. Players learn nothing of it until it is shown.
 */
export interface CreateScene {
  type: "create_scene";
  id: string;
  name: string;
}
export interface EditScene {
  type: "edit_scene";
  id: string;
  scene: string;
  name?: string;
  archived?: boolean;
  arrival?: Position | null;
}
export interface Position {
  x: number;
  y: number;
}
/**
 * Show a scene to the players. Those of the party who have no token there are given one.
 */
export interface ShowScene {
  type: "show_scene";
  id: string;
  scene: string;
  bring_fighters?: boolean;
}
/**
 * Point at a spot, for those who see that scene. Nothing is stored, not even the receipt.
 */
export interface PingBoard {
  type: "ping_board";
  id: string;
  x: number;
  y: number;
  scene?: string | null;
  focus?: boolean;
}
export interface AddSeat {
  type: "add_seat";
  id: string;
  name: string;
  role?: "gm" | "player";
  /**
   * @maxItems 2000
   */
  characters?: string[];
  key?: string | null;
}
export interface EditSeat {
  type: "edit_seat";
  id: string;
  seat: string;
  name?: string;
  /**
   * @maxItems 2000
   */
  characters?: string[];
  replaces?: {
    [k: string]: unknown;
  };
}
/**
 * Issue a link to a seat. Its other links stay valid.
 */
export interface Invite {
  type: "invite";
  id: string;
  seat: string;
}
/**
 * Void every link to a seat, and close its connections.
 */
export interface Revoke {
  type: "revoke";
  id: string;
  seat: string;
  remove?: boolean;
}
export interface EditSettings {
  type: "edit_settings";
  id: string;
  page: "rules" | "table";
  values: {
    [k: string]: unknown;
  };
  replaces?: {
    [k: string]: unknown;
  };
}
export interface RenameTable {
  type: "rename_table";
  id: string;
  name: string;
  replaces?: string | null;
}
/**
 * Bring another table's templates into this one, with their portraits and weapons.
 */
export interface CopyTemplates {
  type: "copy_templates";
  id: string;
  source: string;
  templates?: string[] | null;
}
/**
 * The other tables of this table's game, and the templates of one of them.
 */
export interface GetTemplates {
  type: "get_templates";
  id: string;
  source?: string | null;
}
export interface GetSheet {
  type: "get_sheet";
  id: string;
  character: string;
  draft?: {
    [k: string]: unknown;
  };
}
/**
 * What a GM can do with an `act` that has no actor: harm, healing and gifts.
 */
export interface GetGmActions {
  type: "get_gm_actions";
  id: string;
}
/**
 * The dice and the odds of each of these attempts, as if it were the only one.
 */
export interface GetPreviews {
  type: "get_previews";
  id: string;
  /**
   * @maxItems 150
   */
  attempts: Attempt[];
}
/**
 * What these attacks may do to everyone whom they may strike, if rolled as one act.
 */
export interface GetJointOdds {
  type: "get_joint_odds";
  id: string;
  /**
   * @minItems 1
   * @maxItems 50
   */
  attempts: Attempt[];
}
/**
 * The dice of a free roll that this seat may type in.
 */
export interface GetThrows {
  type: "get_throws";
  id: string;
  expression: string;
}
/**
 * The terms of a question, and the ways to answer it.
 */
export interface GetAskedRoll {
  type: "get_asked_roll";
  id: string;
  request: string;
}
export interface GetClockPreview {
  type: "get_clock_preview";
  id: string;
  minutes: number;
  regimens?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}
export interface GetSettings {
  type: "get_settings";
  id: string;
}
/**
 * The game's settings at this table, for any seat. Lists, such as weapons, are left out.
 */
export interface GetHouseValues {
  type: "get_house_values";
  id: string;
}
export interface GetLog {
  type: "get_log";
  id: string;
  before?: string | null;
  limit?: number;
}
export interface GetCards {
  type: "get_cards";
  id: string;
  /**
   * @maxItems 200
   */
  entries: string[];
}
/**
 * Find the latest cards that meet all the conditions given. One request reads only so many.
 */
export interface GetMatches {
  type: "get_matches";
  id: string;
  words?: string;
  character?: string | null;
  kind?: ("clock" | "document" | "fight" | "note" | "roll" | "sheet") | null;
  language?: "en" | "fr";
  before?: string | null;
  limit?: number;
}
/**
 * The documents that this seat has, with their text.
 */
export interface GetDocuments {
  type: "get_documents";
  id: string;
  only?: string[] | null;
}
/**
 * Read typed sheets, a spreadsheet (CSV) or exported JSON, in any common encoding.
 */
export interface GetReading {
  type: "get_reading";
  id: string;
  content: string;
  starts?: number[] | null;
}
export interface GetSheetExport {
  type: "get_sheet_export";
  id: string;
  character: string;
  format: "bbcode" | "html" | "json";
  language?: "en" | "fr";
}
/**
 * One evening of the log: the latest run of entries without a long pause.
 */
export interface GetLogExport {
  type: "get_log_export";
  id: string;
  format: "bbcode" | "markdown";
  public?: boolean;
  dice?: boolean;
  recap?: boolean;
  before?: string | null;
  language?: "en" | "fr";
  utc_offset?: number;
}
/**
 * Queue to be the one GM connection that writes to a tabletop, leaving any other queue.
 */
export interface GetDesk {
  type: "get_desk";
  id: string;
  name: string | null;
}
export interface GetReach {
  type: "get_reach";
  id: string;
}
export interface GetBackups {
  type: "get_backups";
  id: string;
  table: string;
}
/**
 * Forecast a fight. Progress messages come first, and other requests are served meanwhile.
 */
export interface GetForecast {
  type: "get_forecast";
  id: string;
  /**
   * @maxItems 30
   */
  first: Contingent[];
  /**
   * @maxItems 30
   */
  second: Contingent[];
  ambush?: ("first" | "second") | null;
}
/**
 * A character as they now stand, or one of the game's templates, once or several times.
 */
export interface Contingent {
  character?: string | null;
  template?: string | null;
  count?: number;
}
/**
 * Stop the forecast under way, whose query is then refused with `forecast_cancelled`.
 */
export interface CancelForecast {
  type: "cancel_forecast";
  id: string;
}
export interface CreateTable {
  type: "create_table";
  id: string;
  name: string;
  game: string;
  demo?: boolean;
  copy_from?: string | null;
  parts?: ReusablePart[] | null;
}
/**
 * Put a table away, or bring it back. An archived table keeps everything and admits nobody.
 */
export interface ArchiveTable {
  type: "archive_table";
  id: string;
  table: string;
  archived?: boolean;
}
/**
 * Take a table back to one of its backups, having backed it up as it is. Its seats stay.
 */
export interface RestoreBackup {
  type: "restore_backup";
  id: string;
  table: string;
  backup: string;
}
/**
 * Keeps the copy in this folder from now on. A blank keeps none, and declines the offer.
 */
export interface SetSecondFolder {
  type: "set_second_folder";
  id: string;
  path: string;
}
/**
 * Backs up each table that has changed, then starts copying to the second folder.
 */
export interface BackUp {
  type: "back_up";
  id: string;
}
/**
 * Brings back each table of a copy that this bridge does not have, with its backups.
 */
export interface RestoreFolder {
  type: "restore_folder";
  id: string;
  path: string;
}
export interface GetFolders {
  type: "get_folders";
  id: string;
  path?: string;
}
/**
 * Opens or closes a way in, and remembers it. What is left out stays as it is.
 */
export interface SetAccess {
  type: "set_access";
  id: string;
  tunnel?: boolean | null;
  network?: boolean | null;
  own_address?: string | null;
  forget_former_address?: boolean;
}
/**
 * Voids the owner's link and closes its other connections. The receipt has the new `link`.
 */
export interface ReplaceOwnerLink {
  type: "replace_owner_link";
  id: string;
}
