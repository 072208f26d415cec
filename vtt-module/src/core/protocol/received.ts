// Generated from schemas/server-message.json by `make schemas`.

export type ServerMessage =
  | Welcome
  | Snapshot
  | Update
  | BoardPing
  | Presence
  | Lobby
  | AccessView
  | Receipt
  | Error
  | Pong
  | ForecastProgress
  | Sheet
  | GmActions
  | Previews
  | JointOdds
  | Throws
  | AskedRoll
  | ClockPreview
  | Settings
  | HouseValues
  | Log
  | Cards
  | Matches
  | Documents
  | Desk
  | Reach
  | Reading
  | SheetExport
  | LogExport
  | Forecast
  | Backups
  | Templates
  | Folders;
export type Role = "gm" | "owner" | "player";
export type Kind = "npc" | "pc" | "template";
export type Band = "critical" | "hurt" | "out" | "unhurt" | "wounded";
/**
 * What a character's player is asked, before an act is rolled.
 */
export type QuestionKind = "confirmation" | "defence" | "opposition" | "roll";
export type Secrecy = "blind" | "private" | "public";
export type Secrecy1 = "blind" | "private" | "public";
/**
 * How a verdict went, from the actor's side.
 */
export type Tone = "failure" | "neutral" | "partial" | "success";
/**
 * Whose figures a line gives away. A seat gets the line only if it may see them.
 */
export type Reveals = "actor" | "both" | "nobody" | "target";
export type Secrecy2 = "blind" | "private" | "public";
export type Secrecy3 = "blind" | "private" | "public";
export type Secrecy4 = "blind" | "private" | "public";
export type Secrecy5 = "blind" | "private" | "public";
export type Secrecy6 = "blind" | "private" | "public";
export type Secrecy7 = "blind" | "private" | "public";
export type Secrecy8 = "blind" | "private" | "public";
export type Secrecy9 = "blind" | "private" | "public";
export type Secrecy10 = "blind" | "private" | "public";
export type Secrecy11 = "blind" | "private" | "public";
export type Layout = "grid" | "scores" | "stack";
export type Targets = "many" | "none" | "one" | "optional";

/**
 * The bridge's first frame. A snapshot follows, or the lobby.
 */
export interface Welcome {
  type: "welcome";
  protocol: number;
  version: string;
  epoch: string;
  seat: string;
  name: string;
  role: Role;
  game: GameView | null;
  catalogue: string;
  digest: string;
}
export interface GameView {
  id: string;
  label: Text;
  gauges: GaugeKind[];
  conditions: ConditionKind[];
  attack: string;
  secret_actions: string[];
  templates: Choice[];
  portraits: string[];
  entry_fields: (NumberField | TextField | FlagField | ChoiceField | ChoicesField)[];
  initiative_throw: Throw;
  initiative_each_round: boolean;
  regimen_fields: (NumberField | TextField | FlagField | ChoiceField | ChoicesField)[];
  night_regimen: {
    [k: string]: string | number | boolean | string[] | null;
  };
  style: string;
  line_order: string[];
  gifts: string[];
  harm: boolean;
}
/**
 * A message of the catalogues. It never names a character: views decide who may be named.
 */
export interface Text {
  key: string;
  args?: {
    [k: string]: string | number | Text;
  } | null;
}
export interface GaugeKind {
  id: string;
  label: Text;
  colour: string;
}
export interface ConditionKind {
  id: string;
  label: Text;
  icon: string;
  visible: boolean;
  down: boolean;
}
export interface Choice {
  value: string;
  label: Text;
  group: Text | null;
}
export interface NumberField {
  widget: "number";
  id: string;
  label: Text;
  hint: Text | null;
  house: boolean;
  gm_only: boolean;
  rare: boolean;
  minimum: number;
  maximum: number;
  default: number | null;
  presets: Preset[];
  amount: boolean;
}
/**
 * A named number, proposed beside a field where any other can be typed.
 */
export interface Preset {
  value: number;
  label: Text;
  hint: Text | null;
}
export interface TextField {
  widget: "text";
  id: string;
  label: Text;
  hint: Text | null;
  house: boolean;
  gm_only: boolean;
  rare: boolean;
  max_length: number;
  default: string;
  multiline: boolean;
  suggestions: Text[];
}
export interface FlagField {
  widget: "flag";
  id: string;
  label: Text;
  hint: Text | null;
  house: boolean;
  gm_only: boolean;
  rare: boolean;
  default: boolean;
}
export interface ChoiceField {
  widget: "choice";
  id: string;
  label: Text;
  hint: Text | null;
  house: boolean;
  gm_only: boolean;
  rare: boolean;
  choices: Choice[];
  default: string;
  shows_default: boolean;
}
/**
 * Any number of the choices, as a list.
 */
export interface ChoicesField {
  widget: "choices";
  id: string;
  label: Text;
  hint: Text | null;
  house: boolean;
  gm_only: boolean;
  rare: boolean;
  choices: Choice[];
  default: string[];
}
/**
 * Dice that an action may need, announced beforehand so that their faces can be typed in.
 */
export interface Throw {
  purpose: string;
  label: Text;
  count: number;
  sides: number;
  target: number | null;
}
/**
 * All that the seat sees. It replaces whatever the client held.
 */
export interface Snapshot {
  type: "snapshot";
  table: TableView;
  clock: string;
  characters: CharacterView[];
  tokens: TokenView[];
  board: BoardView;
  fight: FightView | null;
  requests: QuestionView[];
  seats: SeatView[];
  documents: DocumentView[];
  people: PersonView[];
  log: (
    | ActionCard
    | RollCard
    | QuestionCard
    | NoteCard
    | DocumentCard
    | SheetCard
    | FightCard
    | TurnCard
    | ClockCard
    | SceneCard
    | SettingsCard
  )[];
  more_log: boolean;
}
export interface TableView {
  id: string;
  name: string;
  rights: Rights;
}
/**
 * What this seat may do, of the things that a table can allow its players.
 */
export interface Rights {
  type_dice: boolean;
  edit_gauges: boolean;
  choose_defence: boolean;
}
export interface CharacterView {
  id: string;
  name: string;
  kind: Kind;
  band: Band;
  portrait?: string | null;
  public_description?: string;
  gauges?: Gauge[];
  conditions?: string[];
  condition_notes?: {
    [k: string]: Text;
  };
  markers?: Marker[];
  down?: boolean;
  dead?: boolean;
  mine?: boolean;
  hidden?: boolean;
  public_name?: string;
  elsewhere?: boolean;
  revealed?: boolean;
  open?: boolean;
  archived?: boolean;
  prompts?: Offer[];
}
export interface Gauge {
  id: string;
  value: number;
  maximum: number;
}
/**
 * A few words of the GM's on a character, shown like a condition.
 */
export interface Marker {
  text: string;
  gm_only?: boolean;
}
/**
 * A button: an action, with some of its options already chosen.
 */
export interface Offer {
  action: string;
  label: Text;
  preset: {
    [k: string]: string | number | boolean | string[] | null;
  };
  anchor: string | null;
  incomplete: boolean;
}
export interface TokenView {
  id: string;
  scene: string;
  x: number;
  y: number;
  hidden: boolean;
  character: string | null;
  floor?: number;
  fogged?: boolean;
  size?: number;
  covered?: boolean;
}
export interface BoardView {
  shown: string;
  scenes: SceneView[];
  current: string[];
}
export interface SceneView {
  id: string;
  name: string;
  map: MapView;
  archived: boolean;
  rows: number;
  fog?: FogRectangle[];
  pieces?: PieceView[];
  arrival?: Position | null;
  default_arrival?: Position | null;
}
export interface MapView {
  image: string | null;
  columns: number;
  metres_per_cell: number;
  grid: boolean;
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
 * A part of a map's image, transparent where it is covered.
 */
export interface PieceView {
  id: string;
  x: number;
  y: number;
  width: number;
  height: number;
}
export interface Position {
  x: number;
  y: number;
}
export interface FightView {
  round: number;
  turns: TurnView[];
  current: string | null;
}
export interface TurnView {
  id: string;
  fighters: string[];
  second: boolean;
  initiative: number | null;
  played: boolean;
}
/**
 * What an act waits for. `get_asked_roll` lists the ways to answer.
 */
export interface QuestionView {
  id: string;
  kind: QuestionKind;
  character: string;
  title: Text;
  secrecy: Secrecy;
  attackers?: (string | null)[];
  label?: string;
}
export interface SeatView {
  id: string;
  name: string;
  role: Role;
  characters: string[];
  key: string | null;
  links: number;
}
export interface DocumentView {
  id: string;
  title: string;
  image: string | null;
  revision: string;
  readers: string[];
}
/**
 * An NPC, as the players last saw it.
 */
export interface PersonView {
  id: string;
  name: string;
  portrait?: string | null;
  public_description?: string;
}
/**
 * An act, once it is rolled.
 */
export interface ActionCard {
  subject: "action";
  id: string;
  at: number;
  title: Text;
  author: string | null;
  secrecy: Secrecy1;
  undone: boolean;
  action: string | null;
  actor: Who | null;
  label: string;
  verdict: Verdict | null;
  lines: Line[];
  results: TargetResult[];
  acts: ActionCard[];
  effects: Effect[];
  asked: Asked | null;
  unseen: boolean;
}
/**
 * A character by the name it had then. With neither id nor name: "someone".
 */
export interface Who {
  id: string | null;
  name: string | null;
}
/**
 * The result at a glance. Anyone who sees the card sees it, so it holds no secret figure.
 */
export interface Verdict {
  id: string;
  text: Text;
  tone: Tone;
}
/**
 * One step of the arithmetic: a roll under `score`, or a sum that comes to `total`.
 */
export interface Line {
  id: string;
  label: Text;
  reveals: Reveals;
  dice?: Die[];
  terms?: Term[];
  score?: number | null;
  total?: number | null;
  margin?: number | null;
  success?: boolean | null;
  note?: Text | null;
}
export interface Die {
  sides: number;
  face: number;
  minus?: boolean;
  typed?: boolean;
}
export interface Term {
  label: Text;
  value: number;
}
export interface TargetResult {
  target: Who;
  verdict: Verdict;
  lines?: Line[];
  damage?: number | null;
  unseen?: boolean;
}
export interface Effect {
  character: Who;
  gauges?: GaugeMove[];
  gained?: string[];
  lost?: string[];
  notes?: Text[];
}
export interface GaugeMove {
  id: string;
  before: number;
  after: number;
}
/**
 * The fields of the `ask_roll` that would ask for a card's roll again, with its label.
 */
export interface Asked {
  characters: string[];
  action: string;
  options: {
    [k: string]: unknown;
  };
  secrecy: Secrecy | null;
}
/**
 * A free roll. Its fields mean what an action's do.
 */
export interface RollCard {
  subject: "roll";
  id: string;
  at: number;
  title: Text;
  author: string | null;
  secrecy: Secrecy2;
  undone: boolean;
  actor: Who | null;
  label: string;
  verdict: Verdict | null;
  lines: Line[];
  unseen: boolean;
  to: string[];
}
/**
 * A step of an act that waits: it was announced, partly answered or withdrawn.
 */
export interface QuestionCard {
  subject: "request";
  id: string;
  at: number;
  title: Text;
  author: string | null;
  secrecy: Secrecy3;
  undone: boolean;
  actor: Who | null;
  label: string;
  asked: Asked | null;
}
/**
 * Something that was written in the log. Its text is the `title`.
 */
export interface NoteCard {
  subject: "note";
  id: string;
  at: number;
  title: Text;
  author: string | null;
  secrecy: Secrecy4;
  undone: boolean;
  note: Note;
  actor: Who | null;
}
/**
 * What a note has besides its text.
 */
export interface Note {
  heading?: boolean;
  to?: string[];
}
/**
 * A document was shown.
 */
export interface DocumentCard {
  subject: "document";
  id: string;
  at: number;
  title: Text;
  author: string | null;
  secrecy: Secrecy5;
  undone: boolean;
  document: string | null;
  to: string[];
}
/**
 * A character was created or changed by hand.
 */
export interface SheetCard {
  subject: "sheet";
  id: string;
  at: number;
  title: Text;
  author: string | null;
  secrecy: Secrecy6;
  undone: boolean;
  actor: Who | null;
  edits: Edit[];
  effects: Effect[];
  warnings: Text[];
  results: TargetResult[];
}
/**
 * A field that was edited; with its values if they are short and the seat may read them.
 */
export interface Edit {
  label: Text;
  before?: Text | null;
  after?: Text | null;
  gm_only?: boolean;
}
/**
 * A fight or a round began or ended, or someone joined it or left.
 */
export interface FightCard {
  subject: "fight";
  id: string;
  at: number;
  title: Text;
  author: string | null;
  secrecy: Secrecy7;
  undone: boolean;
  actor: Who | null;
  results: TargetResult[];
  effects: Effect[];
}
/**
 * The turn passed, or the order changed.
 */
export interface TurnCard {
  subject: "turn";
  id: string;
  at: number;
  title: Text;
  author: string | null;
  secrecy: Secrecy8;
  undone: boolean;
}
/**
 * Time passed, or the date was corrected.
 */
export interface ClockCard {
  subject: "clock";
  id: string;
  at: number;
  title: Text;
  author: string | null;
  secrecy: Secrecy9;
  undone: boolean;
  effects: Effect[];
}
/**
 * A scene of the built-in table was shown. Its name is the `name` of the `title`.
 */
export interface SceneCard {
  subject: "scene";
  id: string;
  at: number;
  title: Text;
  author: string | null;
  secrecy: Secrecy10;
  undone: boolean;
}
/**
 * Something of the table's own was edited.
 */
export interface SettingsCard {
  subject: "settings";
  id: string;
  at: number;
  title: Text;
  author: string | null;
  secrecy: Secrecy11;
  undone: boolean;
  edits: Edit[];
}
/**
 * What one command changed for the seat. It comes before that command's receipt.
 */
export interface Update {
  type: "update";
  characters?: CharacterView[];
  gone_characters?: string[];
  tokens?: TokenView[];
  gone_tokens?: string[];
  requests?: QuestionView[];
  gone_requests?: string[];
  lapsed_requests?: QuestionView[];
  card?:
    | (
        | ActionCard
        | RollCard
        | QuestionCard
        | NoteCard
        | DocumentCard
        | SheetCard
        | FightCard
        | TurnCard
        | ClockCard
        | SceneCard
        | SettingsCard
      )
    | null;
  log?: (
    | ActionCard
    | RollCard
    | QuestionCard
    | NoteCard
    | DocumentCard
    | SheetCard
    | FightCard
    | TurnCard
    | ClockCard
    | SceneCard
    | SettingsCard
  )[];
  table?: TableView;
  clock?: string;
  board?: BoardView;
  fight?: FightView | null;
  seats?: SeatView[];
  documents?: DocumentView[];
  people?: PersonView[];
}
/**
 * Someone is pointing at a scene that this seat sees.
 */
export interface BoardPing {
  type: "board_ping";
  scene: string;
  x: number;
  y: number;
  author: string | null;
  focus: boolean;
}
/**
 * Who is connected. It is sent to GMs, and again when the address in invitations changes.
 */
export interface Presence {
  type: "presence";
  online: string[];
  desk: string | null;
  writer: boolean;
}
/**
 * The list of tables, for the owner away from any table; sent again whenever it changes.
 */
export interface Lobby {
  type: "lobby";
  games: Choice[];
  tables: TableSummary[];
  second_folder: SecondFolderView;
}
export interface TableSummary {
  id: string;
  name: string;
  game: string;
  archived: boolean;
  restored?: number | null;
}
export interface SecondFolderView {
  state: "away" | "copying" | "failing" | "none" | "offered" | "ready";
  path: string;
  copied: number | null;
  problem: string | null;
}
/**
 * The state of each way in. The owner is sent it on connecting, and whenever it changes.
 */
export interface AccessView {
  type: "access";
  address: string;
  exposure: "computer" | "network" | "public";
  tunnel: "closed" | "failing" | "open" | "opening";
  has_token: boolean;
  network: "always" | "closed" | "open";
  own_address: string;
  problems: Problem[];
  instance: string;
}
export interface Problem {
  code: string;
  message: string;
}
/**
 * The command is stored.
 */
export interface Receipt {
  type: "receipt";
  id: string;
  entry?: string | null;
  created?: string[];
  link?: string | null;
  missing_images?: number;
  repeat?: boolean;
}
/**
 * A refusal. Nothing has changed.
 */
export interface Error {
  type: "error";
  code: string;
  message: string;
  id?: string | null;
  conflicts?: (
    | ActionCard
    | RollCard
    | QuestionCard
    | NoteCard
    | DocumentCard
    | SheetCard
    | FightCard
    | TurnCard
    | ClockCard
    | SceneCard
    | SettingsCard
  )[];
  final?: boolean;
}
export interface Pong {
  type: "pong";
}
export interface ForecastProgress {
  type: "forecast_progress";
  played: number;
  fights: number;
}
/**
 * A character's sheet, good until an update lists the character or the table.
 */
export interface Sheet {
  type: "sheet";
  id: string;
  character: string;
  form: Form;
  values: {
    [k: string]: unknown;
  };
  gm_notes: string | null;
}
/**
 * Each field's id is that of the attribute which holds its value.
 */
export interface Form {
  sections: Section[];
  notes: {
    [k: string]: Text;
  };
  budgets: Budget[];
  warnings: Text[];
  actions: ActionForm[];
  offers: Offer[];
}
export interface Section {
  id: string;
  label: Text;
  layout: Layout;
  fields: (NumberField | TextField | FlagField | ChoiceField | ChoicesField | RowsField | FigureField)[];
  folded: boolean;
}
/**
 * A list of records. A new row takes its columns' defaults; other keys pass through.
 *
 * Each record has an `id`, such as a `RowId`, by which two people's edits are merged.
 */
export interface RowsField {
  widget: "rows";
  id: string;
  label: Text;
  hint: Text | null;
  house: boolean;
  gm_only: boolean;
  rare: boolean;
  columns: (NumberField | TextField | FlagField | ChoiceField | ChoicesField)[];
  add_label: Text;
  max_rows: number;
  details: string[];
  summed_up: boolean;
  usual: {
    [k: string]: {
      [k: string]: string;
    };
  };
}
/**
 * A value worked out by the rules, which cannot be edited.
 */
export interface FigureField {
  widget: "figure";
  id: string;
  label: Text;
  hint: Text | null;
  house: boolean;
  gm_only: boolean;
  rare: boolean;
  value: Text;
}
/**
 * Points to share out at creation or on gaining a level. Overspending is only warned of.
 */
export interface Budget {
  id: string;
  label: Text;
  spent: number;
  allowed: number;
  section: string;
  ceiling: boolean;
}
/**
 * The options of one action, with their choices and defaults for one character.
 *
 * A client sends only an offer's preset and the options that its user changed. Options that
 * share an id across actions (a difficulty, a modifier) mean the same, and are drawn once.
 */
export interface ActionForm {
  id: string;
  label: Text;
  targets: Targets;
  options: (NumberField | TextField | FlagField | ChoiceField | ChoicesField)[];
  test: boolean;
  party: boolean;
  replaces_attack: {
    [k: string]: string;
  };
  quick: boolean;
  target_choices: {
    [k: string]: string;
  };
  gift: boolean;
}
export interface GmActions {
  type: "gm_actions";
  id: string;
  actions: ActionForm[];
}
export interface Previews {
  type: "previews";
  id: string;
  previews: Preview[];
}
export interface Preview {
  targets: string[];
  throws: Throw[];
  odds: (Odds | null)[];
  refusal: Text | null;
  secret: boolean;
}
export interface Odds {
  chances: Chance[];
  damage: DamageChance[];
  mean_damage: Ratio | null;
}
export interface Chance {
  id: string;
  label: Text;
  probability: Ratio;
}
export interface Ratio {
  exact: string;
  value: number;
}
export interface DamageChance {
  amount: number;
  probability: number;
}
export interface JointOdds {
  type: "joint_odds";
  id: string;
  victims: VictimOdds[];
}
export interface VictimOdds {
  target: string;
  aimed: number;
  odds: Odds | null;
}
export interface Throws {
  type: "throws";
  id: string;
  throws: Throw[];
}
/**
 * A player gets neither the difficulty nor the chances of a blind roll.
 */
export interface AskedRoll {
  type: "asked_roll";
  id: string;
  difficulty: Text | null;
  choices: AnswerChoice[];
}
export interface AnswerChoice {
  label: Text | null;
  options: {
    [k: string]: unknown;
  };
  hint: Text | null;
  chance: Chance | null;
  odds: Odds | null;
  throws: Throw[];
}
export interface ClockPreview {
  type: "clock_preview";
  id: string;
  clock: string;
  prospects: Prospect[];
}
export interface Prospect {
  character: string;
  regimen: {
    [k: string]: unknown;
  };
  effect: Effect | null;
  dies: boolean;
  notes: Text[];
}
export interface Settings {
  type: "settings";
  id: string;
  pages: SettingsPage[];
}
export interface SettingsPage {
  id: "rules" | "table";
  form: Form;
  values: {
    [k: string]: unknown;
  };
}
export interface HouseValues {
  type: "house_values";
  id: string;
  values: {
    [k: string]: Text;
  };
}
export interface Log {
  type: "log";
  id: string;
  cards: (
    | ActionCard
    | RollCard
    | QuestionCard
    | NoteCard
    | DocumentCard
    | SheetCard
    | FightCard
    | TurnCard
    | ClockCard
    | SceneCard
    | SettingsCard
  )[];
  more: boolean;
}
export interface Cards {
  type: "cards";
  id: string;
  cards: (
    | ActionCard
    | RollCard
    | QuestionCard
    | NoteCard
    | DocumentCard
    | SheetCard
    | FightCard
    | TurnCard
    | ClockCard
    | SceneCard
    | SettingsCard
  )[];
}
export interface Matches {
  type: "matches";
  id: string;
  cards: (
    | ActionCard
    | RollCard
    | QuestionCard
    | NoteCard
    | DocumentCard
    | SheetCard
    | FightCard
    | TurnCard
    | ClockCard
    | SceneCard
    | SettingsCard
  )[];
  earlier: string | null;
}
export interface Documents {
  type: "documents";
  id: string;
  documents: DocumentText[];
}
export interface DocumentText {
  id: string;
  title: string;
  image: string | null;
  revision: string;
  readers: string[];
  text: string;
}
export interface Desk {
  type: "desk";
  id: string;
  writer: boolean;
}
export interface Reach {
  type: "reach";
  id: string;
  exposure: "computer" | "network" | "public";
  address: string;
  chosen: boolean;
}
export interface Reading {
  type: "reading";
  id: string;
  characters: Candidate[];
  remarks: Remark[];
  fields: (NumberField | TextField | FlagField | ChoiceField | ChoicesField | RowsField | FigureField)[];
  starts: number[];
}
export interface Candidate {
  name: string;
  kind: Kind | null;
  values: {
    [k: string]: unknown;
  };
  public_name: string;
  public_description: string;
  gm_notes: string;
  summary: Text[];
  remarks: Remark[];
  origins: {
    [k: string]: Origin;
  };
  lines: SourceLine[];
  gauges: NumberField[];
  own_fields: ChoiceField[];
}
export interface Remark {
  line: number | null;
  text: Text;
  doubt: boolean;
  field: string | null;
}
/**
 * The piece of the file that a value was read from.
 */
export interface Origin {
  line: number;
  text: string;
}
/**
 * A line of a typed sheet, or a cell of a character's row, and what became of it.
 */
export interface SourceLine {
  number: number;
  text: string;
  fields: string[];
  position: number | null;
  unsure: boolean;
}
export interface SheetExport {
  type: "sheet_export";
  id: string;
  file_name: string;
  content: string;
}
export interface LogExport {
  type: "log_export";
  id: string;
  file_name: string;
  content: string;
  earlier: string | null;
}
export interface Forecast {
  type: "forecast";
  id: string;
  fights: number;
  first: SideForecast;
  second: SideForecast;
  draws: Estimate;
  unfinished: Estimate;
  round_limit: number;
  duration: Duration | null;
  risks: Text[];
  tactic: Text[];
}
export interface SideForecast {
  wins: Estimate;
  risks: Estimate[][];
}
export interface Estimate {
  value: number;
  margin: number;
}
/**
 * A fight's length, in rounds. Four fights in five last from `short` to `long`.
 */
export interface Duration {
  mean: Estimate;
  short: number;
  long: number;
}
export interface Backups {
  type: "backups";
  id: string;
  backups: Backup[];
}
export interface Backup {
  id: string;
  number: number;
  at: number;
  before_restore?: boolean;
}
export interface Templates {
  type: "templates";
  id: string;
  tables: TableSummary[];
  templates: OfferedTemplate[];
}
export interface OfferedTemplate {
  id: string;
  name: string;
  replaces: boolean;
}
export interface Folders {
  type: "folders";
  id: string;
  path: string;
  parent: string | null;
  folders: Folder[];
  more: boolean;
  same_disk: boolean;
  places: Folder[];
  tables: CopiedTable[];
  problems: string[];
}
export interface Folder {
  name: string;
  path: string;
}
export interface CopiedTable {
  name: string;
  at: number;
  present: boolean;
}
