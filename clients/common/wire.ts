// Generated from the server's Python types by `make generate`. Do not edit.

/** Chosen by the client, and echoed in the `ack` or `error` that answers its message. */
export type MessageId = string | number;
export type Admission = "open" | "approve" | "locked";
/** Decoration on the map, which no rule reads. */
export type Annotation = LineAnnotation | TextAnnotation | CircleAnnotation;
/** One part of a panel. */
export type Block = Paragraph | Table | Picture;
/** What an extension draws. Lengths are metres, and a point is `[east, north]`. */
export type Drawn = Polygon | Line | Circle | Label;
export type Scalar = string | number | boolean | null;
/** A member of a secret team writes to it on `secret`, and to the team that they appear to be on with `team`. Both are delivered as `team`. */
export type Channel = "all" | "team" | "gm" | "secret";
/** Polygons, each an outer ring followed by its holes. Leaflet takes this as it is. */
export type Shape = LatLng[][][];
export type TargetKind = "player" | "worldItem" | "heldItem" | "zone" | "self";
export type Command =
  | Place
  | SetZone
  | AddZone
  | RemoveZone
  | DivideArea
  | SetOverlay
  | UndoMap
  | SaveAs
  | SetCourse
  | AddCheckpoint
  | SetCheckpoint
  | OrderCheckpoint
  | Kick
  | Rename
  | Assign
  | ShuffleTeams
  | Bench
  | TeamChoice
  | SetTeams
  | SetClassList
  | SetAdmission
  | Admit
  | HandOver
  | RenewPersonalLink
  | AddCohost
  | OpenBoard
  | WithdrawLink
  | Keep
  | SetSchedule
  | Say
  | AckAlert
  | MarkSafe
  | MarkBack
  | Recall
  | Close
  | TestPush
  | Correct
  | Undo
  | Judge
  | SetOptions
  | AddBots
  | RemoveBot
  | Tune
  | SpawnItems
  | Start
  | Resume
  | Stop
  | Discard
  | CloseResults
  | NextGame;
export type CommandReply = Accepted | UndoAccepted | UndoUnfinished;
/** A `correct` command, less its `type`. One that would break an invariant is refused with `invariant`. */
export type Correction =
  | ClockCorrection
  | CloseCallCorrection
  | GiveCardCorrection
  | GiveItemCorrection
  | InteractCorrection
  | JudgeCorrection
  | PlaceItemCorrection
  | PutCorrection
  | RemoveItemCorrection
  | RenewCodeCorrection
  | SetPhaseCorrection
  | SetStateCorrection
  | SetTeamCorrection
  | SkipStepCorrection
  | TakeCardCorrection;
/** Players. These are the forms that the console uses; the ruleset's other selectors are accepted too. */
export type Selector = ById | ByTeam | "any";
/** Whoever keeps state: players, the game, a team as such, or a zone. */
export type Holder = ById | ByTeam | TeamHolder | ZoneHolder | ("any" | "game");
/** Rules may send any event, with any keys. These are the ones that phones know. */
export type GameEvent = ToastEvent | CountdownEvent | AnnouncementEvent;
/** Worse than `gps.maxAccuracyMeters`; too far from the last fix to be true; or beyond a wall. */
export type FixProblem = "inaccurate" | "jump" | "wall";
/** `stopped` is the lobby, or with `paused` a pause. */
export type GameStatus = "stopped" | "started" | "ended";
/** `mistimed`: it is posting, but its fixes are too old or in the future, as when a phone's clock is wrong. */
export type TrackerStatus = "heard" | "mistimed" | "silent";
/** Why the server is about to close a socket that should not be opened again. */
export type Goodbye = "replaced" | "left" | "kicked" | "declined" | "handed_over" | "session_closed" | "withdrawn";
export type StepStatus = "played" | "undone" | "skipped";
export type ToConsole =
  | LoadingMessage
  | RosterMessage
  | ErrorMessage
  | GoodbyeMessage
  | NewChatMessage
  | ChatHistoryMessage
  | EveningMessage
  | PongMessage
  | PushCheckMessage
  | GmWelcomeMessage
  | GmSetupMessage
  | GmWorldMessage
  | LogMessage
  | GroupMessage
  | AlertMessage
  | AlertAckedMessage
  | SeenByMessage;
export type ToPhone =
  | RosterMessage
  | ErrorMessage
  | GoodbyeMessage
  | NewChatMessage
  | ChatHistoryMessage
  | EveningMessage
  | PongMessage
  | PushCheckMessage
  | WelcomeMessage
  | SetupMessage
  | WorldMessage
  | EventMessage
  | LoadingMessage
  | WaitingMessage
  | SosMessage
  | SosOverMessage
  | TrackerMessage
  | PersonalLinkMessage
  | TrackerStatusMessage
  | AckMessage
  | LateAckMessage;
export type ToServer =
  | Join
  | Spectate
  | Location
  | Action
  | Late
  | ChooseTeam
  | SetCompanions
  | Chat
  | Sos
  | Screen
  | AskTracker
  | AskPersonalLink
  | Leave
  | SeeAs
  | OnScreen
  | Ping;

/** The reply to a command. */
export interface Accepted {
  /** How many inputs the game had taken once the command was carried out. */
  seq: number;
  gameNumber: number;
  /** From `add_zone`. */
  zoneId?: string;
  /** From `handover`, `/j/CODE#token=TOKEN`, which works once; from `personal_link`, the same, for any number of times; from `cohost`, a `gmUrl`. */
  url?: string;
  /** From `cohost` and `board`, for `withdraw_link`. */
  linkId?: string;
  /** From `handover`. The player's roster entry has it for as long as the link works. */
  handoverId?: string;
  /** From `add_bots`: how many there was room for. */
  added?: number;
  /** From `set_class_list`. */
  classList?: ClassListPreview;
  /** From `board`, with the `url` of the page. */
  token?: string;
}
/** What `set_class_list` understood. */
export interface ClassListPreview {
  names: PastedName[];
  problems: PastedRowProblem[];
  /** There are several columns and no headings, so `lastColumn` decides what the last one is. */
  isGuess: boolean;
  newTeams: string[];
  removedTeams: string[];
  /** Teams that this game lacks and cannot be given now. Their members are dealt out like anyone else. */
  unknownTeams: string[];
}
export interface PastedName {
  name: string;
  team: string | null;
}
export interface PastedRowProblem {
  row: number;
  message: string;
}
/** Say that an alert has been seen, so that it stops repeating. */
export interface AckAlert {
  type: "ack_alert";
  id: string;
}
export interface AckMessage {
  type: "ack";
  id: MessageId;
  seq: number;
}
export interface Action {
  type: "action";
  actionId: string;
  payload?: ActionPayload | null;
  id?: MessageId | null;
  /** The phone's newest fix, if it has not been sent yet. It is taken before the action is judged. */
  position?: Fix | null;
  /** How old that fix was at `clockMs`. */
  ageMs?: number;
  /** When the player did it, by any clock of the phone's that never goes back. A resend keeps its first time. From these the server tells how long a message was held up on the network. */
  clockMs?: number | null;
}
export interface ActionPayload {
  targetId?: string | null;
  claimId?: string | null;
  answer?: string | null;
  params?: {
    [k: string]: string | boolean | number | Spot | null;
  };
}
/** The answer to a param of `type: spot`. */
export interface Spot {
  lat: number;
  lng: number;
}
export interface Fix {
  lat: number;
  lng: number;
  accuracyMeters?: number;
  headingDegrees?: number;
}
/** Add bots of one of the ruleset's classes: `count`, or as many as there is room for. */
export interface AddBots {
  type: "add_bots";
  classId: string;
  /** By default 1. */
  count?: number;
}
/** Add a checkpoint with no question at the end of the course. Answers with its `zoneId`. */
export interface AddCheckpoint {
  /** Commands in a row with the same number are undone together. */
  step?: number | null;
  type: "add_checkpoint";
  lat: number;
  lng: number;
  name?: string;
}
/** Get a `url` that opens this session's console, with a GM token of its own. */
export interface AddCohost {
  type: "cohost";
  name?: string;
}
/** Add a small circle, or a copy of a zone with its tags, state and shape. Answers with its `zoneId`. */
export interface AddZone {
  /** Commands in a row with the same number are undone together. */
  step?: number | null;
  type: "add_zone";
  copyOf?: string | null;
  name?: string | null;
  lat?: number | null;
  lng?: number | null;
}
/** Let in one who waits, by their waiting id; or without one, all of them. */
export interface Admit {
  type: "admit";
  playerId?: string | null;
}
export interface Alert {
  id: string;
  kind: "sos" | "stale" | "out_of_area" | "jump";
  playerId: string;
  name: string;
  /** Where their phone last said they were. */
  position: Fix | null;
  /** Milliseconds since 1970. */
  raisedAt: number;
  /** The phone is reporting again, or the player is back in the area. It still has to be acknowledged. */
  resolved: boolean;
  /** When an SOS was pressed, if it then had to wait for a signal. */
  madeAt?: number;
}
export interface AlertAckedMessage {
  type: "alert_acked";
  id: string;
}
/** After `welcome`, when it changes, and every few seconds until `alert_acked`. */
export interface AlertMessage {
  id: string;
  kind: "sos" | "stale" | "out_of_area" | "jump";
  playerId: string;
  name: string;
  /** Where their phone last said they were. */
  position: Fix | null;
  /** Milliseconds since 1970. */
  raisedAt: number;
  /** The phone is reporting again, or the player is back in the area. It still has to be acknowledged. */
  resolved: boolean;
  /** When an SOS was pressed, if it then had to wait for a signal. */
  madeAt?: number;
  type: "alert";
}
/** For `game=all`. */
export interface AllResults {
  games: Results[];
}
/** One game's result, its standings, and what each player did. */
export interface Results {
  /** The ruleset's. */
  name: string;
  /** Null for an uploaded journal. */
  gameNumber: number | null;
  /** In ISO 8601, UTC. Null if the game never started, is anonymised or is `unplayable`. */
  startedAt: string | null;
  status: "lobby" | "running" | "paused" | "ended";
  elapsedMs: number;
  result: Result | null;
  scoring: Scoring;
  teams: Team[];
  /** Best first. Empty in a game that keeps no score. */
  standings: Standing[];
  /** Winners first, then by rank, then in the order of joining. */
  players: PlayerResult[];
  /** Even with one, a finished game's result and standings are complete. */
  flaw: Flaw | null;
  /** Which of the played games this is, if a lobby that never started makes `gameNumber` higher. */
  ordinal?: number;
  /** The host has said that it does not count, so nobody has won it. */
  discarded?: boolean;
  /** For a game with punches, unless its replay failed. */
  course?: CourseResults;
  /** Phones that were out of contact at the end are still to report, so the result may change. */
  provisional?: boolean;
  /** The game took none, so it has no routes and every distance is 0. */
  noPositions?: boolean;
}
export interface Result {
  reason: string;
  winners: string[];
  teams: string[];
}
/** How the scoreboard is shown. Journals store it by these keys, in a game's outcome. */
export interface Scoring {
  label: string;
  by: "player" | "team";
  order: "high" | "low";
  /** With `time`, a score is milliseconds. */
  format: "time" | null;
}
export interface Team {
  id: string;
  name: string;
  color: string;
}
/** A row of the scoreboard: a player's, or a team's where the game ranks teams. */
export interface Standing {
  id: string;
  name: string;
  score: number;
  rank: number;
  won: boolean;
  /** Left out for a player who is in play, and for a team that has one. */
  standing?: "benched" | "left";
}
export interface PlayerResult {
  id: string;
  name: string;
  /** Those who shared their phone. An exported journal does not record them. */
  companions: string[];
  isBot: boolean;
  teamId: string | null;
  standing: "playing" | "benched" | "left";
  won: boolean;
  /** Their own, or their team's. Null in a game that keeps no score. */
  score: number | null;
  /** Null for someone who left. */
  rank: number | null;
  distanceMeters: number;
  /** Game time for which they were in play. */
  playedMs: number;
  /** How many of their actions stand, by the verb's label. */
  actions: {
    [k: string]: number;
  };
  /** The log's lines about them, less what was undone or skipped. */
  events: PlayerEvent[];
}
export interface PlayerEvent {
  elapsedMs: number;
  text: string;
}
/** Why only part of a journal, or none, could be replayed. */
export interface Flaw {
  /** `torn`: a crash cut the last write short, and nothing that was acknowledged is missing. `unplayable`: nothing could be replayed, so there are no distances, times or events. */
  kind: "damage" | "divergence" | "torn" | "unplayable";
  message: string;
  byte?: number;
  tick?: number;
}
export interface CourseResults {
  /** `line` where the score is a time. */
  kind: "line" | "score";
  /** Their names, without the start and the finish. */
  checkpoints: string[];
  /** Those that count, best first, and then the others. */
  runs: RunResult[];
}
/** One attempt at the course, or the lack of any. */
export interface RunResult {
  /** The team's or the player's. */
  id: string;
  name: string;
  /** Of a team; or those who shared a player's phone. */
  members: string[];
  /** Among their runs. Null if they never started. */
  number: number | null;
  /** It is their best, or else their latest. */
  counts: boolean;
  /** `outOfTime`: it was stopped on a course that has no finish to reach, so its score stands. */
  status: "finished" | "outOfTime" | "running" | "missingPunch" | "didNotFinish" | "didNotStart";
  rank: number | null;
  score: number | null;
  penalty: number;
  startedAt: string | null;
  finishedAt: string | null;
  /** Game time, which leaves out pauses. Null for a run that did not start or did not finish. */
  timeMs: number | null;
  /** One for each checkpoint. */
  splits: (Split | null)[];
}
export interface Split {
  /** From the start of the run. */
  atMs: number;
  /** From the run's previous punch, whichever checkpoint that was. */
  legMs: number;
  points: number;
}
export interface LineAnnotation {
  color: string | null;
  text: string;
  from: LatLng;
  to: LatLng;
  kind: "line" | "arrow";
  /** Unused. */
  position?: LatLng;
}
export interface LatLng {
  lat: number;
  lng: number;
}
export interface TextAnnotation {
  color: string | null;
  text: string;
  from?: LatLng;
  to?: LatLng;
  kind: "text";
  position: LatLng;
}
export interface CircleAnnotation {
  color: string | null;
  text: string;
  from?: LatLng;
  to?: LatLng;
  kind: "circle";
  center: LatLng;
  radiusMeters: number;
}
/** From the host. It stays on the screen until it is dismissed. */
export interface AnnouncementEvent {
  type: "announcement";
  text: string;
}
export interface AppLink {
  /** Opens the app and gives it its settings. */
  link: string;
  /** The link's QR code, black on white, as an SVG data URI. */
  qr: string;
}
/** Ask for this player's personal link. With `renew` it is a new one, and the old one stops working. */
export interface AskPersonalLink {
  type: "personal_link";
  renew?: boolean;
}
/** Ask for a `TrackerSetup`. */
export interface AskTracker {
  type: "tracker";
}
/** Move players to a team. */
export interface Assign {
  type: "assign";
  playerIds: string[];
  teamId: string;
}
/** Have a player sit out, keeping their score; or put them back in play. */
export interface Bench {
  type: "bench";
  playerId: string;
  on?: boolean;
}
export interface Paragraph {
  kind: "paragraph";
  text: string;
  heading?: boolean;
}
/** The first column names each row. */
export interface Table {
  kind: "table";
  columns: string[];
  rows: Row[];
}
export interface Row {
  cells: string[];
  /** A dot before the first cell. */
  color?: string;
  strong?: boolean;
}
/** Shapes, at whatever scale fills the panel's width. */
export interface Picture {
  kind: "picture";
  shapes: Drawn[];
  /** What it shows, for someone who cannot see it. */
  alt: string;
}
/** A closed outline. By default it has no fill and no stroke. */
export interface Polygon {
  kind: "polygon";
  points: [number, number][];
  fill?: string;
  stroke?: string;
  width?: number;
  /** Of the fill. */
  opacity?: number;
}
/** An open path through its points. */
export interface Line {
  kind: "line";
  points: [number, number][];
  stroke: string;
  width?: number;
  dashed?: boolean;
  /** From the first point to the last, bending towards those between. */
  curved?: boolean;
}
/** By default it has no fill and no stroke. */
export interface Circle {
  kind: "circle";
  at: [number, number];
  radius: number;
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
}
/** Text that is centred on a spot, and stays upright however the layer is turned. */
export interface Label {
  kind: "label";
  at: [number, number];
  text: string;
  size: number;
  fill?: string;
  bold?: boolean;
  halo?: string;
}
/** What the page for a projector shows. */
export interface Board {
  name: string;
  status: "lobby" | "running" | "paused" | "ended";
  elapsedMs: number;
  remainingMs: number | null;
  scoring: Scoring;
  /** The ruleset keeps the scores from the players until the end. */
  scoresHidden: boolean;
  /** Best first, and then those with no rank: first whoever is out on the course. */
  standings: BoardRow[];
  gameNumber: number;
  /** The host has said that the game does not count, so nobody has won it. */
  discarded: boolean;
  /** The game is running, but waits for its phones after a restart or in an outage. */
  clockStopped: boolean;
  /** Phones are still to report, so the result may change. */
  provisional: boolean;
}
/** A team, or a player where the game ranks players. */
export interface BoardRow {
  id: string;
  name: string;
  /** The team's. */
  color: string | null;
  /** Null, like `score`, for someone who has no score yet, and while the scores are hidden. */
  rank: number | null;
  score: number | null;
  won: boolean;
  standing?: "benched" | "left";
  /** Their latest, on a course. Left out while the scores are hidden. */
  run?: BoardRun;
}
export interface BoardRun {
  elapsedMs: number;
  isOpen: boolean;
  isComplete: boolean;
}
export interface BotClass {
  id: string;
  name: string;
  description: string;
  minCount: number;
  maxCount: number | null;
  tunable: Tunable[];
}
export interface Tunable {
  key: string;
  label: string;
  min: number;
  max: number;
  step: number;
  value: number | null;
}
export interface ById {
  byId: string;
}
export interface ByTeam {
  byTeam: string;
}
export interface Card {
  id: string;
  name: string;
  text: string;
  count: number;
}
export interface Challenge {
  prompt: string;
  answers: string[];
  /** Whether the zone's printed code will do. */
  qr: boolean;
  code: string | null;
  choices?: string[];
  tolerance?: number;
  attempts?: number;
  clue?: string;
  hint?: string;
  picture?: string;
  photo?: boolean;
}
export interface ChallengeRequest {
  prompt?: string;
  answers?: string[];
  /** Whether the zone's printed code will do. */
  qr?: boolean;
  /** Left out, the printed code stays as it is. */
  code?: string | null;
  /** Left out, it stays as it is. */
  choices?: string[];
  /** Left out, it stays as it is. */
  tolerance?: number | null;
  /** Left out, it stays as it is. */
  attempts?: number | null;
  /** Left out, it stays as it is. */
  clue?: string;
  /** Left out, it stays as it is. */
  hint?: string;
  /** Left out, it stays as it is. */
  picture?: string | null;
  /** Left out, it stays as it is. */
  photo?: boolean;
}
/** One thing that an undo or a redo changes. */
export interface Change {
  /** A player's, team's or zone's name, or "The game". */
  subject: string;
  /** A state key; or "team", "carrying", "status", "winners", "phase", "time left" and the like. */
  what: string;
  before: Scalar;
  after: Scalar;
  playerId?: string;
}
export interface Chat {
  type: "chat";
  text: string;
  channel?: Channel;
  /** With one, it is acknowledged, and can be sent again without being said twice. */
  id?: MessageId | null;
  /** How long it has waited on the phone. */
  ageMs?: number;
}
/** After `welcome`. */
export interface ChatHistoryMessage {
  type: "chat_history";
  messages: ChatMessage[];
}
export interface ChatMessage {
  /** A player's id, or "gm". */
  from: string;
  /** On the `team` channel. */
  teamId?: string;
  /** On the `gm` channel: the player, whichever way the message goes. */
  playerId?: string;
  number: number;
  name: string;
  text: string;
  channel: Channel;
  /** Milliseconds since 1970. */
  sentAt: number;
  /** When it was written, if it then had to wait for a signal. */
  madeAt?: number;
}
export interface Checked {
  problems: Problem[];
  /** Without errors, the host's setup of such a game, placed at its origin or else at 0, 0. */
  preview: GmGameSetup | null;
}
/** Something wrong in a ruleset. */
export interface Problem {
  file: string;
  line: number;
  column: number;
  message: string;
  severity: "error" | "warning";
}
/** What `Game.setup` gives for the host. */
export interface GmGameSetup {
  name: string;
  teams: Team[];
  itemTypes: ItemType[];
  map: GameMap;
  scoring: Scoring;
  /** By state key, where the game has a label for it. A phone gets only those of public state. */
  stateLabels?: {
    [k: string]: string;
  };
  abstract: string;
  briefing: string;
  /** Of the game's own text, such as `de`. */
  language: string;
  /** Whether a player may `choose_team` in the lobby. */
  teamChoice: boolean;
  gps: GpsLimits;
  /** The game has a deck. */
  hasCards?: boolean;
  /** The ids of the teams that begin as secret. No player can choose one. */
  secretTeams?: string[];
  /** The game counts fixes and actions that arrive late. Otherwise left out. */
  latePlay?: boolean;
  /** With `latePlay`, the verbs that may arrive late. */
  lateVerbs?: string[];
  /** Where the whole map's (0, 0) lies. */
  placement: Placement | null;
  venue: VenueParts;
  options: Option[];
  botClasses: BotClass[];
  corrections: Correctable;
  /** The catalog's range, such as "4-30". */
  suggestedPlayers: string | null;
  minPlayers: number;
  maxPlayers: number | null;
  /** Null unless the host may change the teams, with `set_teams`. */
  maxTeams: number | null;
}
export interface ItemType {
  kind: string;
  label: string;
  icon: ItemIcon;
  useLabel: string | null;
}
export interface ItemIcon {
  type: "glyph" | "mdi";
  value: string;
  color: string | null;
}
/** Empty until the host has placed it. It holds only what this viewer may see. */
export interface GameMap {
  overlay?: MapOverlay;
  zones: MapZone[];
  points: MapPoint[];
  annotations: Annotation[];
}
/** A picture that is drawn as the map. Its sides are in degrees, before it is turned. */
export interface MapOverlay {
  picture: string;
  north: number;
  south: number;
  east: number;
  west: number;
  /** Degrees anticlockwise, about its middle. */
  rotation: number;
}
export interface MapZone {
  id: string;
  name: string;
  color: string;
  playArea: boolean;
  /** Nobody may enter, or it is cut out of its parent. */
  blocked: boolean;
  shape: Shape;
}
export interface MapPoint {
  id: string;
  name: string;
  position: LatLng;
}
export interface GpsLimits {
  maxAccuracyMeters: number;
  staleMs: number;
  /** The game expects silent phones, and with `none` takes no position. Left out if phones must be live. */
  positions?: "occasional" | "none";
}
export interface Placement {
  lat: number;
  lng: number;
  /** Clockwise. */
  rotationDegrees: number;
  scale: number;
}
/** Every zone and point, placed or not. */
export interface VenueParts {
  zones: VenueZone[];
  points: VenuePoint[];
  /** True if the game's checkpoints can be set by `set_course`. */
  takesCourse?: boolean;
  /** The map was made for this place: by its ruleset, or by the host's changes to its zones and points. */
  prepared: boolean;
  /** How zones that share the play area out, such as two halves, fail to fit it. */
  misfits: string[];
  /** What `undo_map` would take back, such as "move Jail". */
  undo: string | null;
  redo: string | null;
}
/** What the host needs to edit a zone. */
export interface VenueZone {
  id: string;
  name: string;
  tags: string[];
  /** Where its centre lies, or null while it is not placed. */
  placement: Placement | null;
  areaSquareMeters: number;
  removable: boolean;
  redrawn: boolean;
  challenge: Challenge | null;
  parentId: string | null;
  /** For a zone of the game's course. */
  checkpoint?: VenueCheckpoint;
}
export interface VenueCheckpoint {
  role: "start" | "control" | "finish";
  /** In metres. Null unless it is a circle. */
  radius: number | null;
  /** Null for the game's default. */
  points: number | null;
}
export interface VenuePoint {
  id: string;
  name: string;
  position: LatLng | null;
}
/** A constant of the ruleset that the host may change before the start. */
export interface Option {
  min: number | null;
  max: number | null;
  step: number | null;
  /** True if the number must be whole. */
  whole?: boolean;
  choices: Choice[];
  id: string;
  label: string;
  type: "number" | "boolean" | "choice";
  default: Scalar;
  value: Scalar;
  unit: string | null;
  /** With a `unit` of `minutes` or `seconds`, divide by this to show the value, and multiply to send it. */
  perUnit: number;
}
export interface Choice {
  value: Scalar;
  label: string;
  /** Drawn beside the label, at whatever scale fits. */
  picture?: Drawn[];
  /** Shown under the label, as a card's text is. */
  detail?: string;
}
/** What this game's corrections can be about. */
export interface Correctable {
  stateLimits: {
    [k: string]: StateLimit;
  };
  verbs: CorrectableVerb[];
  phases: PhaseName[];
  hasClock: boolean;
  /** The rules read the `points` of a `judge` command. */
  photoPoints?: boolean;
  /** The state key of the score, if that is a time in milliseconds. */
  timeKey?: string;
}
export interface StateLimit {
  type: ("number" | "boolean" | "text") | null;
  min: number | null;
  max: number | null;
  choices: Scalar[] | null;
  /** True if the number must be whole. */
  whole?: boolean;
}
export interface CorrectableVerb {
  verb: string;
  label: string;
  target: TargetKind;
  params: Param[];
}
/** One field of the form for a verb or a correction. */
export interface Param {
  min: number | null;
  max: number | null;
  step: number | null;
  /** True if the number must be whole. */
  whole?: boolean;
  choices: Choice[];
  /** Where its choices come from. For a correction, the console lists them itself. */
  source?: "hand" | "drawn" | "players" | "zones";
  /** With `hand` and `drawn`. */
  deckId?: string;
  /** The id of the zone that a spot must be in. */
  within?: string;
  /** How near to the player a spot must be. */
  rangeMeters?: number;
  id: string;
  label: string;
  /** The answer to a `spot` is `{lat, lng}`. */
  type: "number" | "choice" | "text" | "spot";
  default: Scalar;
}
export interface PhaseName {
  id: string;
  name: string;
}
/** One place on a course, and what is asked there. */
export interface Checkpoint {
  name: string;
  lat: number;
  lng: number;
  /** By default control. */
  role?: "start" | "control" | "finish";
  /** In metres. Null is the game's. */
  radius?: number | null;
  /** Null is the game's default. */
  points?: number | null;
  clue?: string;
  question?: string;
  answers?: string[];
  choices?: string[];
  tolerance?: number | null;
  attempts?: number | null;
  hint?: string;
  /** The answer is a photograph, which the host judges. */
  photo?: boolean;
  /** Its printed code will do. */
  qr?: boolean;
  /** That printed code. */
  code?: string | null;
  picture?: string | null;
}
export interface ChooseTeam {
  type: "choose_team";
  teamId: string;
}
/** A claim that waits for its target's answer. Both sides see it, unless its target is hidden. */
export interface Claim {
  id: string;
  verb: string;
  label: string;
  initiatorId: string;
  targetId: string;
  remainingMs: number;
  /** GPS could not tell whether they touched. Unanswered, it lapses. */
  closeCall?: boolean;
}
export interface ClassListEntry {
  name: string;
  /** The name of their team. */
  team: string | null;
  /** On a phone of their own, or sharing one. */
  joined: boolean;
}
/** Move the deadline, leaving some time. A game that had run out of it is reopened, paused. */
export interface ClockCorrection {
  kind: "clock";
  addMs: number;
  /** Every player is told it. */
  reason?: string;
}
/** End a recall. */
export interface Close {
  type: "close";
}
/** Count a close call that its target denied or left unanswered. It can be counted only once. */
export interface CloseCallCorrection {
  kind: "close_call";
  /** From the log's line, or from the snapshot's `disputes`. */
  disputeId: string;
  /** Every player is told it. */
  reason?: string;
}
/** Make the results final, without the phones that are still to report. Nothing late counts after it. */
export interface CloseResults {
  type: "close_results";
}
/** Put the whole map, or one zone or point, somewhere on Earth. */
export interface Place {
  lat: number;
  lng: number;
  /** Clockwise. */
  rotationDegrees?: number | null;
  scale?: number | null;
  /** Commands in a row with the same number are undone together. */
  step?: number | null;
  type: "place";
  zoneId?: string | null;
  pointId?: string | null;
}
/** Change a zone's name, outline or challenge: all that is given, or none of it. */
export interface SetZone {
  /** Commands in a row with the same number are undone together. */
  step?: number | null;
  type: "set_zone";
  zoneId: string;
  name?: string | null;
  /** Null goes back to the ruleset's shape. */
  outline?: LatLngRequest[] | LatLngRequest[][][] | null;
  /** Null takes the challenge away. */
  challenge?: ChallengeRequest | null;
}
export interface LatLngRequest {
  lat: number;
  lng: number;
}
/** Take a zone and its children off the map. */
export interface RemoveZone {
  /** Commands in a row with the same number are undone together. */
  step?: number | null;
  type: "remove_zone";
  zoneId: string;
}
/** Redraw the zones that share the play area out, such as two halves, to fit it and their teams' bases. */
export interface DivideArea {
  /** Commands in a row with the same number are undone together. */
  step?: number | null;
  type: "divide_area";
}
/** Draw a picture as the map, as `POST /api/sessions/{code}/overlay` gives it. */
export interface SetOverlay {
  /** Commands in a row with the same number are undone together. */
  step?: number | null;
  type: "set_overlay";
  /** Null takes it away. */
  overlay: Overlay | null;
}
/** A stored picture, and the sides in degrees that it has before it is turned. */
export interface Overlay {
  picture: string;
  north: number;
  south: number;
  east: number;
  west: number;
  /** Degrees anticlockwise, about its middle. By default 0. */
  rotation?: number;
}
/** Take back the last change to the venue, or make again the last one that was taken back. */
export interface UndoMap {
  type: "undo_map" | "redo_map";
}
/** Keep the map where it lies, the options and the printed codes as a game. Needs the host key. */
export interface SaveAs {
  type: "save_as";
  id: string;
  name?: string | null;
  /** Without it, an id that is taken is refused with `exists`. */
  replace?: boolean;
  /** Replace only this revision, as in `setup.saved`. Another is refused with `stale_save`. */
  ifRevision?: string | null;
  /** List it only to its host. Left out, a game that is replaced stays as it was. */
  private?: boolean | null;
}
/** Replace all checkpoints, and fit the play area round them. It places a map that is not placed. */
export interface SetCourse {
  /** Commands in a row with the same number are undone together. */
  step?: number | null;
  type: "set_course";
  checkpoints: Checkpoint[];
  /** For the game's option `course`, if it has one. */
  kind?: ("line" | "score") | null;
}
/** Change a checkpoint. What is left out stays as it is, in `challenge` too. */
export interface SetCheckpoint {
  /** Commands in a row with the same number are undone together. */
  step?: number | null;
  type: "set_checkpoint";
  zoneId: string;
  name?: string | null;
  lat?: number | null;
  lng?: number | null;
  /** In metres. */
  radius?: number | null;
  /** Null is the game's default. */
  points?: number | null;
  /** Null takes the challenge away. */
  challenge?: ChallengeRequest | null;
}
/** Put a checkpoint ahead of another in the course, or else last. */
export interface OrderCheckpoint {
  /** Commands in a row with the same number are undone together. */
  step?: number | null;
  type: "order_checkpoint";
  zoneId: string;
  before?: string | null;
}
/** Take a person out of the session, so that their token stops working; or turn away one who waits. */
export interface Kick {
  type: "kick";
  playerId: string;
}
/** Give a player another name. */
export interface Rename {
  type: "rename";
  playerId: string;
  name: string;
}
/** Deal the people out to the teams afresh, evenly. In the lobby. */
export interface ShuffleTeams {
  type: "shuffle_teams";
}
/** Let players choose their own teams in the lobby, or not. */
export interface TeamChoice {
  type: "team_choice";
  on: boolean;
}
/** Replace the teams, in the lobby of a game whose setup's `maxTeams` is not null. */
export interface SetTeams {
  type: "set_teams";
  teams: WantedTeam[];
}
export interface WantedTeam {
  name: string;
  /** Left out, it is the team of that name, or else a new one. */
  id?: string | null;
  /** Left out, it stays as it is, or is unlike the others. */
  color?: string | null;
}
/** Set the names that invited players pick from, and make their teams. Empty text removes the list. */
export interface SetClassList {
  type: "set_class_list";
  /** A row for each person: a name, then any team. */
  text: string;
  /** For rows without headings. */
  lastColumn?: ("team" | "name") | null;
  /** Answer with `classList`, and change nothing. */
  preview?: boolean;
}
/** Choose how newcomers get in. With `auto` they wait for approval only while a game is under way. */
export interface SetAdmission {
  type: "admission";
  mode: "open" | "approve" | "locked" | "auto";
}
/** Get a `url` that moves a player to another phone. It works once. */
export interface HandOver {
  type: "handover";
  playerId: string;
}
/** Get a `url` that brings a player back in any browser, any number of times. Their last one stops. */
export interface RenewPersonalLink {
  type: "personal_link";
  playerId: string;
}
/** Get the `url` and `token` of a page that shows the standings. Each host gets the same one each time. */
export interface OpenBoard {
  type: "board";
}
/** Stop a co-host link or a board link from working, along with every link that was made with it. */
export interface WithdrawLink {
  type: "withdraw_link";
  linkId: string;
}
/** Keep the session until then, however idle it is; or with null, no longer. */
export interface Keep {
  type: "keep";
  until: (string | number) | null;
}
/** In the lobby, set when joining opens and the game starts. Null clears a time; one left out stays. */
export interface SetSchedule {
  type: "schedule";
  /** Nobody can join before then. */
  opensAt?: (string | number) | null;
  /** The game starts by itself then. */
  startsAt?: (string | number) | null;
}
/** Write to everyone, a team or one player. An announcement also takes over their screens. */
export interface Say {
  type: "chat" | "announce";
  text: string;
  teamId?: string | null;
  playerId?: string | null;
}
/** End a call for help, on every console and on its player's phone. */
export interface MarkSafe {
  type: "mark_safe";
  id: string;
}
/** Tick or untick a person in the recall's register, or account for one who left while still out. */
export interface MarkBack {
  type: "roll_call";
  playerId: string;
  back?: boolean;
}
/** Pause a running game and point every phone to a meeting place, until `close`, `start` or `resume`. */
export interface Recall {
  lat: number;
  lng: number;
  type: "recall";
  text?: string;
}
/** Send a test notification to a host's device, after long enough to lock it. */
export interface TestPush {
  type: "test_push";
  pushId: string;
  /** By default 0. */
  delaySeconds?: number;
}
/** Put something right. The other fields are those of its `kind`, such as `target`, `key` and `value`. */
export interface Correct {
  type: "correct";
  kind: string;
  reason?: string | null;
  position?: LatLngRequest | null;
  [k: string]: unknown;
}
/** Play the game again without an action or a correction; or, for `redo`, with it again. */
export interface Undo {
  type: "undo" | "redo";
  seq: number;
  /** Only say what would change. */
  preview?: boolean;
  /** Refuse if the session has moved on from this game. */
  gameNumber?: number | null;
  /** After this long, answer with `progress` and change nothing. */
  waitMs?: number | null;
}
/** Accept or reject a photo that is waiting. `undo` takes the verdict back. */
export interface Judge {
  type: "judge";
  photoId: string;
  accept: boolean;
  /** Left out, the game decides. */
  points?: number | null;
  /** The team is told it. */
  comment?: string;
}
/** Change some of the game's options, before the start. */
export interface SetOptions {
  type: "set_options";
  options: {
    [k: string]: string | number | boolean | null;
  };
}
/** Take one bot out of the game. */
export interface RemoveBot {
  type: "remove_bot";
  playerId: string;
}
/** Set one of a bot class's tunables, for the whole class or for one bot. */
export interface Tune {
  type: "tune";
  key: string;
  value: number;
  classId?: string | null;
  playerId?: string | null;
}
/** Make items: at a position, in a player's hands, or scattered over a zone (by default the play area). */
export interface SpawnItems {
  type: "spawn_items";
  kind: string;
  /** By default 1. */
  count?: number;
  position?: LatLngRequest | null;
  zoneId?: string | null;
  playerId?: string | null;
}
/** Leave the lobby. Refused with `not_ready` and every reason. */
export interface Start {
  type: "start";
}
/** Let game time run again, after a pause or while the game waits for its phones. */
export interface Resume {
  type: "resume";
}
/** Pause the game, or end it with the winners that it would have if time had run out. */
export interface Stop {
  type: "pause" | "end";
}
/** Make a game count for nobody, ending it if it is under way; or, with `on` false, count it again. */
export interface Discard {
  type: "discard";
  /** By default, the current game. */
  gameNumber?: number | null;
  on?: boolean;
}
/** Open a new lobby with the same code, people and venue. Left out, the ruleset stays the same. */
export interface NextGame {
  type: "next_game";
  ruleset?: string | null;
  options?: {
    [k: string]: string | number | boolean | null;
  };
  /** By default keep. */
  teams?: "keep" | "shuffle" | "swap";
  /** By default, the present game's if the next has it. */
  language?: string | null;
}
export interface UndoAccepted {
  /** How many inputs the game had taken once the command was carried out. */
  seq: number;
  gameNumber: number;
  /** From `add_zone`. */
  zoneId?: string;
  /** From `handover`, `/j/CODE#token=TOKEN`, which works once; from `personal_link`, the same, for any number of times; from `cohost`, a `gmUrl`. */
  url?: string;
  /** From `cohost` and `board`, for `withdraw_link`. */
  linkId?: string;
  /** From `handover`. The player's roster entry has it for as long as the link works. */
  handoverId?: string;
  /** From `add_bots`: how many there was room for. */
  added?: number;
  /** From `set_class_list`. */
  classList?: ClassListPreview;
  /** From `board`, with the `url` of the page. */
  token?: string;
  changes: Change[];
  /** No longer legal. */
  skipped: DescribedInput[];
  /** Skipped until now, and legal again. */
  restored: DescribedInput[];
  /** A game that `reopens` is left paused. */
  course: "same" | "ends" | "reopens";
}
/** A later action or correction that an undo or a redo makes illegal, or legal again. */
export interface DescribedInput {
  seq: number;
  elapsedMs: number;
  text: string;
}
/** The reply to an `undo` or a `redo` whose `waitMs` ran out. Send it again to go on. */
export interface UndoUnfinished {
  /** How many inputs the game had taken once the command was carried out. */
  seq: number;
  gameNumber: number;
  /** From `add_zone`. */
  zoneId?: string;
  /** From `handover`, `/j/CODE#token=TOKEN`, which works once; from `personal_link`, the same, for any number of times; from `cohost`, a `gmUrl`. */
  url?: string;
  /** From `cohost` and `board`, for `withdraw_link`. */
  linkId?: string;
  /** From `handover`. The player's roster entry has it for as long as the link works. */
  handoverId?: string;
  /** From `add_bots`: how many there was room for. */
  added?: number;
  /** From `set_class_list`. */
  classList?: ClassListPreview;
  /** From `board`, with the `url` of the page. */
  token?: string;
  /** How much of the game has been replayed, from 0 to 1. */
  progress: number;
}
export interface Config {
  tileUrl: string;
  tileAttribution: string;
}
/** What the reply to `undo` and `redo` adds, with `preview` or without. */
export interface Consequences {
  changes: Change[];
  /** No longer legal. */
  skipped: DescribedInput[];
  /** Skipped until now, and legal again. */
  restored: DescribedInput[];
  /** A game that `reopens` is left paused. */
  course: "same" | "ends" | "reopens";
}
/** Put a card into a player's hand, from the discards or else from the deck. */
export interface GiveCardCorrection {
  kind: "give_card";
  target: Selector;
  deckId: string;
  cardId: string;
  /** Every player is told it. */
  reason?: string;
}
/** Hand over an item that exists, or a new one to each target, within `supply` and `maxHeld`. */
export interface GiveItemCorrection {
  kind: "give_item";
  itemId?: string | null;
  itemKind?: string | null;
  target: Selector;
  /** Every player is told it. */
  reason?: string;
}
/** Have a player use a verb, if its filters allow it. The rules act on it at once, even in a pause. */
export interface InteractCorrection {
  kind: "interact";
  target: Selector;
  verb: string;
  /** The id of a player, zone or item, as the verb has it. Left out, it is the nearest that suits. */
  other?: string | null;
  params?: {
    [k: string]: string | number | boolean | LatLng | null;
  };
  /** Every player is told it. */
  reason?: string;
}
/** Accept or reject a photo that is waiting. The command `judge` is the same. */
export interface JudgeCorrection {
  kind: "judge";
  photoId: string;
  accept: boolean;
  /** For an accepted photo. The rules read it as `params.points`. */
  points?: number | null;
  /** The team is told it. */
  comment?: string;
  /** Every player is told it. */
  reason?: string;
}
/** Lay an item that exists, or a new one, at a spot or at each target's feet, outside the walls. */
export interface PlaceItemCorrection {
  kind: "place_item";
  itemId?: string | null;
  itemKind?: string | null;
  target?: Selector;
  position?: LatLng;
  /** Every player is told it. */
  reason?: string;
}
/** Put players at a spot that no wall keeps them from. A person's next good fix moves them again. */
export interface PutCorrection {
  kind: "put";
  target: Selector;
  position: LatLng;
  /** Every player is told it. */
  reason?: string;
}
/** Destroy an item; or one of a kind, from each target's hands or the nearest to a spot. */
export interface RemoveItemCorrection {
  kind: "remove_item";
  itemId?: string | null;
  itemKind?: string | null;
  target?: Selector;
  position?: LatLng;
  /** Every player is told it. */
  reason?: string;
}
/** Give players new codes, as when one has been seen. The old ones stop working. */
export interface RenewCodeCorrection {
  kind: "renew_code";
  target: Selector;
  /** Every player is told it. */
  reason?: string;
}
/** Go forward to a phase, through those between. */
export interface SetPhaseCorrection {
  kind: "set_phase";
  phase: string;
  /** Every player is told it. */
  reason?: string;
}
/** Write a value, within the key's `stateLimits`. */
export interface SetStateCorrection {
  kind: "set_state";
  target: Holder;
  key: string;
  value: Scalar;
  /** Every player is told it. */
  reason?: string;
}
export interface TeamHolder {
  team: string;
}
export interface ZoneHolder {
  zone: string;
}
/** Move players to a team that exists. */
export interface SetTeamCorrection {
  kind: "set_team";
  target: Selector;
  teamId: string;
  /** Every player is told it. */
  reason?: string;
}
/** Pass the active step, as its timeout would: of every turn under way, or of the target's. */
export interface SkipStepCorrection {
  kind: "skip_step";
  target?: Selector;
  /** Every player is told it. */
  reason?: string;
}
/** Discard a card from a player's hand. */
export interface TakeCardCorrection {
  kind: "take_card";
  target: Selector;
  deckId: string;
  cardId: string;
  /** Every player is told it. */
  reason?: string;
}
export interface CountdownEvent {
  type: "countdown";
  from: number;
}
/** Checkpoints in order. */
export interface Course {
  name?: string;
  /** Null if the file does not say. */
  kind?: ("line" | "score") | null;
  checkpoints: Checkpoint[];
}
export interface CourseColumn {
  heading: string;
  /** A checkpoint's field, or `place` for `lat` and `lng`. Null if unread. */
  field: string | null;
}
/** What was understood of a course file. */
export interface CourseFile {
  /** One or more, each with only its good checkpoints. */
  courses: Course[];
  problems: CourseProblem[];
  /** Of the first course, if the file is a spreadsheet. */
  columns: CourseColumn[];
  /** It also has a picture of a map, for the route `overlay`. */
  overlay: boolean;
}
export interface CourseProblem {
  /** Its index in `courses`. */
  course: number;
  /** As a spreadsheet numbers it. */
  row: number | null;
  /** After an error, a checkpoint is left out. */
  severity: "error" | "warning";
  message: string;
}
export interface Deck {
  id: string;
  name: string;
  /** The cards that are still to be drawn, in the ruleset's order. */
  left: Card[];
  discards: Card[];
}
/** Someone who left the session while still out. They stay listed until a host accounts for them. */
export interface DepartedPlayer {
  id: string;
  name: string;
  companions: string[];
  /** Where their phone last said they were. */
  position: Fix | null;
  /** Milliseconds since 1970. */
  leftAt: number;
  /** They left by themselves, during a game or a recall. */
  unexpected: boolean;
}
/** A close call that was denied or lapsed. The correction `close_call` counts it. */
export interface Dispute {
  id: string;
  text: string;
  elapsedMs: number;
  initiatorId: string;
  targetId: string;
}
/** Cards from which the player has yet to choose. */
export interface DrawnCards {
  cards: Card[];
  keep: number;
}
export interface EarlierSighting {
  position: LatLng;
  /** The game's `elapsedMs` at the time. */
  atMs: number;
}
export interface Error {
  code: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
}
export interface ErrorMessage {
  code: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
  type: "error";
  /** That of the message that was refused. */
  id?: MessageId;
}
/** The finished games, and each person's record over them, best first. Equal records share a rank. */
export interface Evening {
  games: FinishedGame[];
  standings: EveningStanding[];
}
export interface FinishedGame {
  /** Its `gameNumber`. */
  number: number;
  name: string;
  winners: string[];
  winnerNames: string[];
  /** The teams that won, if any did. */
  teamNames?: string[];
  /** Which of the played games this is, if a lobby that never started makes `number` higher. */
  ordinal?: number;
  /** The host has said that it does not count. It has no winners, and is in nobody's record. */
  discarded?: boolean;
  /** The names of those whose phones are still to report. While there are any, the result is provisional. */
  awaited?: string[];
}
export interface EveningStanding {
  id: string;
  name: string;
  played: number;
  wins: number;
  rank: number;
}
/** After `chat_history` once a game has finished, and whenever another does. */
export interface EveningMessage {
  type: "evening";
  evening: Evening;
}
export interface EventMessage {
  type: "event";
  number: number;
  event: GameEvent;
  /** The event's `text` is the server's own, so it is in the reader's language and not the game's. */
  translated?: boolean;
}
export interface ToastEvent {
  type: "toast";
  text: string;
  /** It tells of something that the host has corrected or undone. */
  correction?: boolean;
}
export interface Failure {
  error: Error;
}
/** The names on the class list that nobody has taken. */
export interface FreeNames {
  names: string[];
}
export interface GmPlayer {
  /** Present while the game is not using this phone's latest fix, with the reason. */
  fixProblem?: FixProblem;
  heading?: number;
  /** A bot's own values of its class's tunables. */
  tuning?: {
    [k: string]: number | null;
  };
  /** In a game that has a verb with `byCode`: what names this player as its target. */
  code?: string;
  /** One for each deck from which the player or their team has cards. Left out if there are none. */
  hands?: Hand[];
  id: string;
  position: LatLng | null;
  color: string;
  stale: boolean;
  state: StateBag;
  inventory: Item[];
  /** What the phone last reported, before the GPS filter and walls. */
  lastFix: LastFix | null;
}
export interface Hand {
  /** Its deck's. */
  id: string;
  name: string;
  cards: Card[];
  drawn?: DrawnCards;
}
export interface StateBag {
  [k: string]: Scalar;
}
export interface Item {
  id: string;
  kind: string;
}
export interface LastFix {
  lat: number;
  lng: number;
  accuracyMeters: number;
  ageMs: number;
}
/** A player's `Setup`, plus everything that the host can edit or correct. */
export interface GmSetup {
  name: string;
  teams: Team[];
  itemTypes: ItemType[];
  map: GameMap;
  scoring: Scoring;
  /** By state key, where the game has a label for it. A phone gets only those of public state. */
  stateLabels?: {
    [k: string]: string;
  };
  abstract: string;
  briefing: string;
  /** Of the game's own text, such as `de`. */
  language: string;
  /** Whether a player may `choose_team` in the lobby. */
  teamChoice: boolean;
  gps: GpsLimits;
  /** The game has a deck. */
  hasCards?: boolean;
  /** The ids of the teams that begin as secret. No player can choose one. */
  secretTeams?: string[];
  /** The game counts fixes and actions that arrive late. Otherwise left out. */
  latePlay?: boolean;
  /** With `latePlay`, the verbs that may arrive late. */
  lateVerbs?: string[];
  /** Where the whole map's (0, 0) lies. */
  placement: Placement | null;
  venue: VenueParts;
  options: Option[];
  botClasses: BotClass[];
  corrections: Correctable;
  /** The catalog's range, such as "4-30". */
  suggestedPlayers: string | null;
  minPlayers: number;
  maxPlayers: number | null;
  /** Null unless the host may change the teams, with `set_teams`. */
  maxTeams: number | null;
  code: string;
  gameNumber: number;
  joinUrl: string;
  /** The saved game that this one was opened from, or last saved as. */
  saved: SavedGame | null;
  /** The host has changed the map, and the library does not have those changes. */
  unsavedVenue: boolean;
}
export interface SavedGame {
  id: string;
  revision: string;
}
export interface GmSetupMessage {
  type: "setup";
  setup: GmSetup;
}
export interface GmWelcomeMessage {
  type: "welcome";
  setup: GmSetup;
  roster: RosterEntry[];
  world: GmWorld;
  /** The ids of the calls for help that a host has acknowledged. */
  answered: string[];
  /** For a co-host: which of the group's `links` opened this console. */
  linkId?: string;
}
export interface RosterEntry {
  id: string;
  name: string;
  teamId: string | null;
  isBot: boolean;
  classId: string | null;
  benched?: boolean;
  /** They are out of play with their result, and the game takes no positions from them. */
  finished?: boolean;
  /** Those who share their phone. */
  companions?: string[];
  /** For the host only: whether their phone has a socket open. */
  online?: boolean;
  /** For the host only, while their phone says that it cannot keep its screen on. */
  screenMayLock?: boolean;
  /** For the host only, while a link that moves them to another phone has yet to be used. */
  handoverId?: string;
  /** For the host only, once they have a personal link. */
  hasPersonalLink?: boolean;
  /** For the host only: their phone is online, and says that its GPS has stopped. Otherwise left out. */
  gpsStopped?: boolean;
  /** For the host only, once their tracker app has posted. */
  tracker?: TrackerStatus;
}
/** A console's snapshot. */
export interface GmWorld {
  tick: number;
  status: GameStatus;
  paused: boolean;
  elapsedMs: number;
  remainingMs: number | null;
  phase: string | null;
  result: Result | null;
  /** In a game with rounds; null before the start and after the end. */
  round?: Round | null;
  /** The names of those in the result or the scoreboard who have left. */
  departed?: {
    [k: string]: string;
  };
  /** Oldest first. Left out if there are none. */
  markers?: MapMarker[];
  /** The current phase's name and status lines, in a game that has phases. */
  phaseInfo?: PhaseInfo;
  items: MapItem[];
  zones: ZoneLook[];
  /** Empty in a game that keeps no score. */
  scoreboard: Score[];
  /** From the start of a game that has decks. */
  decks?: Deck[];
  /** A player gets their own, and then those on them by someone in sight. Left out if there are none. */
  holds?: Hold[];
  /** The latest that the host has not counted, oldest first. Left out if there are none. */
  disputes?: Dispute[];
  /** Left out if the game has no photo task and no photo. */
  photos?: PhotoQueue;
  players: GmPlayer[];
  state: StateBag;
  teamStates: {
    [k: string]: StateBag;
  };
  /** Why the game cannot start yet. */
  problems: StartProblem[];
  /** In a game with extensions. */
  layers?: Layer[];
  /** In a game with extensions. */
  panels?: Panel[];
  /** In a game with extensions, for the host only. */
  rulings?: Ruling[];
  /** The host has called everyone back. Phones send fixes meanwhile, even after the end, and only the host sees them. */
  recall?: MeetingPlace;
  /** The `seq` of each action or correction that is undone. */
  undone: number[];
  /** The `seq` of each that an undo has made illegal. */
  skipped: number[];
}
export interface Round {
  id: string;
  name: string;
  /** Counts every round since the start. */
  number: number;
  /** Several in a simultaneous round, and at most 20 of `waitingFor`. */
  turns: RoundTurn[];
  waitingFor: number;
}
export interface RoundTurn {
  /** Of a player, a team, or something that an extension adds, such as a company. So is `name`. */
  id: string;
  name: string;
  step: string;
  stepLabel: string;
  /** Until the step passes by itself. */
  remainingMs: number;
  timeoutMs: number;
  playerIds: string[];
}
export interface MapMarker {
  position: LatLng;
  label: string;
  icon: ItemIcon;
  /** The `elapsedMs` at which it goes. */
  untilMs?: number;
  /** For the host: only this team is shown it. */
  teamId?: string;
}
export interface PhaseInfo {
  name: string;
  status: string[];
}
export interface MapItem {
  id: string;
  kind: string;
  position: LatLng;
}
/** A zone as it looks this second. */
export interface ZoneLook {
  id: string;
  color: string;
  label: string;
  /** Present while rules have moved or resized it, and for a zone that a rule has made. */
  shape?: Shape;
  /** A rule has made it, so it is not in the setup. */
  made?: boolean;
  /** For a made zone that has a label. */
  labelAt?: LatLng;
  prompt?: string;
  /** What a `zone` action here needs: an answer to the prompt, the printed code alone, or a photo. */
  challenge?: "answer" | "code" | "photo";
  /** Its name, for `GET /api/sessions/{code}/pictures/{picture}`. */
  picture?: string;
  /** Its printed code will do. */
  scan?: boolean;
  choices?: string[];
  /** The answer is a number. */
  numeric?: boolean;
  /** The viewer's team's, if they are limited. */
  attemptsLeft?: number;
  clue?: string;
  /** Once the viewer's team has been given it. */
  hint?: string;
  /** For the host only. */
  state?: StateBag;
}
export interface Score {
  /** A player's or a team's, as `scoring.by` says. */
  id: string;
  score: number;
  /** Equal scores share a rank. Those who cannot win, such as leavers, rank below all who can. */
  rank: number;
  /** Left out for a player who is in play, and for a team that has one. */
  standing?: "benched" | "left";
}
/** A use of a verb that counts at `untilMs`, unless it breaks first. */
export interface Hold {
  id: string;
  verb: string;
  label: string;
  initiatorId: string;
  targetId: string;
  /** The `elapsedMs` at which it began. */
  sinceMs: number;
  untilMs: number;
  /** It began with a press, so its initiator can cancel it: a `deny` with this `id` as the `claimId`. */
  pressed: boolean;
}
export interface PhotoQueue {
  waiting: number;
  /** The first few of those that wait, oldest first. */
  next: QueuedPhoto[];
  /** Of this game's photos, judged or not. */
  total: number;
}
export interface QueuedPhoto {
  /** For `GET /api/sessions/{code}/photos/{photoId}`. */
  id: string;
  zoneId: string;
  zoneName: string;
  playerName: string;
  status: "waiting" | "accepted" | "rejected" | "unneeded";
  /** The host's, given with the verdict. */
  comment?: string;
  teamId: string | null;
  /** In game time. */
  sentMs: number;
  prompt: string;
}
export interface StartProblem {
  code: string;
  message: string;
}
/** Scale the shapes about (0, 0), turn them clockwise, and put (0, 0) at the placement. */
export interface Layer {
  id: string;
  placement: Placement;
  shapes: Drawn[];
}
export interface Panel {
  id: string;
  title: string;
  blocks: Block[];
}
/** A correction that an extension adds. Send `correct` with the `kind`, and each answer as a field. */
export interface Ruling {
  kind: string;
  label: string;
  params: Param[];
}
export interface MeetingPlace {
  position: LatLng;
  text: string;
}
export interface GmWorldMessage {
  type: "world";
  world: GmWorld;
}
export interface GoodbyeMessage {
  type: "goodbye";
  reason: Goodbye;
  message: string;
}
/** What belongs to the group and outlasts a game. */
export interface Group {
  /** As it stands now. Until the host sets it, it is `open` in a lobby or after the end, and otherwise `approve`. */
  admission: Admission;
  admissionIsSet: boolean;
  teamChoice: boolean;
  waiting: WaitingPlayer[];
  /** ISO 8601. */
  keepUntil: string | null;
  keeping: Keeping;
  /** How far ahead `keepUntil` and the schedule can be set. */
  maxKeepDays: number;
  /** `keepUntil`, or any later time until which the schedule or a game under way keeps an idle session. */
  keptUntil: string | null;
  /** For a long game that has not ended: how long the session will be kept after the end. */
  resultsDays?: number;
  /** In a short game with a countdown: how long the session is kept if the game ends while it is idle. */
  unattendedDays?: number;
  schedule?: SetTimes;
  /** After a restart or in an outage, for as long as the clock is stopped. */
  waitingForPhones: WaitingForPhones | null;
  /** False while the game waits for the server's storage. */
  canSave: boolean;
  /** The calls for help that a host has acknowledged, until `mark_safe`. */
  beingHelped: Alert[];
  /** The ids of those who are back from a recall, by GPS or by `roll_call`, until play starts again. */
  back: string[];
  departed: DepartedPlayer[];
  /** How many have been sent in all of the session's games, if any. */
  photos?: number;
  classList?: ClassListEntry[];
  /** Those to which an SOS is pushed, if any. */
  hostDevices?: HostDevice[];
  /** If there are any. */
  links?: SharedLink[];
}
export interface WaitingPlayer {
  id: string;
  name: string;
  companions: string[];
}
export interface Keeping {
  /** Whether the server writes journals to its disk. */
  journal: boolean;
  /** How long finished games outlast a session that goes idle. */
  keepDays: number;
  idleMinutes: number;
}
/** When joining opens and the game starts, in ISO 8601. */
export interface SetTimes {
  opensAt: string | null;
  startsAt: string | null;
  /** Why the game did not start then. It is not tried again. */
  failure: string | null;
}
export interface WaitingForPhones {
  back: number;
  needed: number;
  secondsLeft: number;
  /** Left out for a restart. */
  cause?: "restart" | "outage" | "sleep";
  /** No phone is back, and `secondsLeft` does not count down until one is. */
  waitsForFirst?: boolean;
}
export interface HostDevice {
  /** Of its subscription. */
  id: string;
  /** The last push to it did not reach its push service. */
  failing: boolean;
}
/** A co-host link or a board link that works. It holds nothing of the link's token. */
export interface SharedLink {
  id: string;
  kind: "cohost" | "board";
  /** Whom a co-host link is for. It may be empty. */
  name: string;
  /** Milliseconds since 1970. Null for a link that an earlier release made. */
  madeAt: number | null;
  /** The id of the co-host link that made it, or null for the host. */
  madeBy: string | null;
  /** How many consoles have it open. */
  consoles: number;
}
/** After `welcome`, and whenever it changes. */
export interface GroupMessage {
  type: "group";
  group: Group;
}
export interface Health {
  status: "ok" | "storage_failing" | "lagging";
}
export interface HostCard {
  id: string;
  name: string;
  /** ISO 8601. */
  createdAt: string;
  withdrawnAt: string | null;
  limits: HostLimitsCard;
  sessions: number;
  /** How many of the sessions have a game under way, paused or not. */
  running: number;
  savedGames: number;
}
/** Null where the server's own limit applies. */
export interface HostLimitsCard {
  /** At one time. */
  sessions: number | null;
  /** In each session. */
  players: number | null;
  /** Of pictures and photos together, in each session. */
  pictureBytes: number | null;
  savedGames: number | null;
  /** Of all saved games, with their pictures. */
  savedBytes: number | null;
}
export interface HostChange {
  name?: string | null;
  limits?: HostLimitsRequest;
}
/** A limit that is left out stays as it is. Null goes back to the server's own. */
export interface HostLimitsRequest {
  sessions?: number | null;
  players?: number | null;
  pictureBytes?: number | null;
  savedGames?: number | null;
  savedBytes?: number | null;
}
export interface HostRequest {
  name: string;
  limits?: HostLimitsRequest;
}
export interface HostWithKey {
  id: string;
  name: string;
  /** ISO 8601. */
  createdAt: string;
  withdrawnAt: string | null;
  limits: HostLimitsCard;
  sessions: number;
  /** How many of the sessions have a game under way, paused or not. */
  running: number;
  savedGames: number;
  /** It is stored as a hash, so it cannot be shown again. */
  key: string;
  /** `/gm#key=KEY` */
  url: string;
}
export interface HudLine {
  label: string;
  value: Scalar;
  max: number | null;
  /** With `time`, the value is milliseconds. */
  format: "time" | null;
}
/** What was found in a map file. Each note and reason ends a sentence that begins with the name. */
export interface Imported {
  outlines: ImportedOutline[];
  points: ImportedPoint[];
  skipped: SkippedFeature[];
  /** Among what is skipped is a picture of a map, for the route `overlay`. */
  overlay?: boolean;
}
export interface ImportedOutline {
  name: string;
  /** As `set_zone` takes it for its `outline`. */
  shape: Shape;
  areaSquareMeters: number;
  /** What was done to it, such as mending or simplifying. */
  notes: string[];
}
export interface ImportedPoint {
  name: string;
  position: LatLng;
  /** Its name only numbers it, such as "Waypoint 3". Otherwise left out. */
  unnamed?: boolean;
}
export interface SkippedFeature {
  name: string;
  reason: string;
}
/** To resume, send `token`. */
export interface Join {
  type: "join";
  sessionId: string;
  name?: string;
  token?: string | null;
  invite?: string | null;
  teamId?: string | null;
  companions?: string[];
  /** Random, and the same on each try, so that a join whose `welcome` was lost finds its player again. */
  joinId?: string | null;
  /** On resuming, to be sent the events after this number again. */
  lastEvent?: number | null;
  /** When the player did it, by any clock of the phone's that never goes back. A resend keeps its first time. From these the server tells how long a message was held up on the network. */
  clockMs?: number | null;
}
/** Whose key a request came with. */
export interface KeyHolder {
  /** It is the server's own key. */
  operator: boolean;
  /** Null for the server's own key. */
  host: HostCard | null;
}
/** What a phone made while it had no connection, oldest first. It is answered with `late_ack`. */
export interface Late {
  type: "late";
  id: MessageId;
  gameNumber: number;
  entries: LateEntry[];
  /** The phone has more waiting. */
  more?: boolean;
  /** How much older still each entry may be, if the phone's clock cannot be trusted. */
  doubtMs?: number;
  /** When the player did it, by any clock of the phone's that never goes back. A resend keeps its first time. From these the server tells how long a message was held up on the network. */
  clockMs?: number | null;
}
/** A fix or an action. With both, the fix is taken first. */
export interface LateEntry {
  /** How old it was at the batch's `clockMs`. */
  ageMs: number;
  position?: Fix | null;
  action?: LateAction | null;
}
export interface LateAction {
  id: MessageId;
  actionId: string;
  payload?: ActionPayload | null;
}
/** A `late` batch is stored, apart from the actions in `refused` and any fixes that do not count. */
export interface LateAckMessage {
  type: "late_ack";
  id: MessageId;
  /** Also lists a wrong answer that used up an attempt. */
  refused: RefusedAction[];
  /** How long to wait before sending the next. */
  waitMs?: number;
}
export interface RefusedAction {
  id: MessageId;
  code: string;
  message: string;
}
export interface Leave {
  type: "leave";
}
/**
 * The server is replaying the session's journal, and will answer the `join` or `spectate` after that.
 *
 * It comes every second or two, and only if that takes long.
 */
export interface LoadingMessage {
  type: "loading";
  /** The share of the work that is done, from 0 to 1. */
  progress: number;
}
export interface Location {
  type: "location";
  position: Fix;
  /** How old the fix was at `clockMs`. */
  ageMs?: number;
  /** When the player did it, by any clock of the phone's that never goes back. A resend keeps its first time. From these the server tells how long a message was held up on the network. */
  clockMs?: number | null;
}
export interface LogLine {
  elapsedMs: number;
  text: string;
  playerIds: string[];
  /** The line tells of the action or correction `seq`, which `undo` takes. */
  undoable?: boolean;
  seq?: number;
  /** The line tells of a close call, which can be counted while the snapshot's `disputes` has this id. */
  disputeId?: string;
  /** The line tells of the verdict on this photo. */
  photoId?: string;
}
/** After `welcome`, the current game's latest lines are sent again. */
export interface LogMessage {
  elapsedMs: number;
  text: string;
  playerIds: string[];
  /** The line tells of the action or correction `seq`, which `undo` takes. */
  undoable?: boolean;
  seq?: number;
  /** The line tells of a close call, which can be counted while the snapshot's `disputes` has this id. */
  disputeId?: string;
  /** The line tells of the verdict on this photo. */
  photoId?: string;
  type: "log";
}
export interface Navigation {
  position: LatLng;
  distanceMeters: number | null;
  mode: "suggested" | "required";
}
export interface NewChatMessage {
  type: "chat";
  message: ChatMessage;
}
export interface Objective {
  /** The zone that it leads to, if that has a clue, a hint or a picture. */
  zoneId?: string;
  text: string;
  /** Where to go, when there is somewhere that this viewer may know of. */
  navigation: Navigation | null;
}
/** A verb that would be accepted now. */
export interface Offer {
  verb: string;
  label: string;
  target: TargetKind;
  /** Their ids: those in range and then the close calls, each nearest first. */
  targets: string[];
  /** `targets` is empty: send the target's code as the `answer`. */
  byCode?: boolean;
  /** Those of `targets` who are beyond the range, and would be asked whether it was a touch. */
  closeCalls?: string[];
  /** False if it needs no answer, whatever its zone asks. */
  challenge?: boolean;
  /** To be shown before the action is sent. */
  prompt?: string;
  /** The action begins a hold of this length. */
  holdMs?: number;
  params?: Param[];
}
/** The page is on the screen, so the notifications that are waiting for this device are not needed. */
export interface OnScreen {
  type: "on_screen";
  /** From a console: the id of its subscription. */
  pushId?: string | null;
}
/** A session as its host sees it. */
export interface Overview {
  setup: GmSetup;
  roster: RosterEntry[];
  world: GmWorld;
  problems: StartProblem[];
  group: Group;
  evening: Evening | null;
  alerts: AlertMessage[];
}
export interface OwnSplit {
  name: string;
  /** From the start of the run. */
  atMs: number;
  points: number;
}
export interface OwnTurn {
  /** Of a player, a team, or something that an extension adds, such as a company. So is `name`. */
  id: string;
  name: string;
  step: string;
  stepLabel: string;
  /** Until the step passes by itself. */
  remainingMs: number;
  timeoutMs: number;
  /** What to do. With `navigation`, it takes the objective's place. */
  prompt: string | null;
  navigation: Navigation | null;
}
export interface PersonalLinkMessage {
  type: "personal_link";
  /** Null if the link was made by a host, so that this phone can renew it but not show it. */
  url: string | null;
}
export interface Photo {
  /** For `GET /api/sessions/{code}/photos/{photoId}`. */
  id: string;
  zoneId: string;
  zoneName: string;
  playerName: string;
  status: "waiting" | "accepted" | "rejected" | "unneeded";
  /** The host's, given with the verdict. */
  comment?: string;
}
export interface PhotoSent {
  photoId: string;
  /** A photo that is sent again may have been judged already. */
  status: "waiting" | "accepted" | "rejected" | "unneeded";
}
export interface PictureStored {
  /** Its name, for a challenge's `picture`. */
  picture: string;
}
export interface Ping {
  type: "ping";
  /** The phone's GPS no longer answers, so this ping does not keep its player from going stale. */
  gpsStopped?: boolean;
  /** The phone has something waiting to be sent in a `late` batch. */
  backlog?: boolean;
  /** When the player did it, by any clock of the phone's that never goes back. A resend keeps its first time. From these the server tells how long a message was held up on the network. */
  clockMs?: number | null;
}
export interface PlacementRequest {
  lat: number;
  lng: number;
  /** Clockwise. */
  rotationDegrees?: number | null;
  scale?: number | null;
}
export interface PongMessage {
  type: "pong";
  /** The server's time, in milliseconds since 1970, if the ping had `clockMs` or the game has late play. */
  serverMs?: number;
}
/** A verb that is this player's to use, but not this instant. */
export interface Prospect {
  rangeMeters?: number;
  /** The nearest one in sight that the verb might be tried on. */
  nearestId?: string;
  /** A press with no target is accepted, and asks a hidden player if one is near enough for a close call. */
  mayAskUnseen?: boolean;
  /** A zone's printed code would do from here: send it as the `answer`. */
  scan?: boolean;
  verb: string;
  label: string;
  /** The refusal that it would get. */
  code: "cooldown" | "busy" | "no_position" | "inventory_full" | "no_target" | "not_eligible";
  /** With `not_eligible`, why not. With `no_target`, why the one who is in reach will not do. */
  reason?: string;
  /** With `cooldown`. */
  readyInMs?: number;
  /** With `inventory_full`. */
  maxHeld?: number;
  params?: Param[];
}
/** A notification is about to be pushed. A page that is on the screen answers `on_screen`. */
export interface PushCheckMessage {
  type: "push_check";
}
export interface PushKeys {
  p256dh: string;
  auth: string;
}
/** One notification. It holds no position and no token. */
export interface PushPayload {
  topic: "sos" | "alerts" | "chat" | "test" | "recall" | "announcement" | "claim" | "turn" | "notice";
  /** It replaces an earlier notification with the same tag. */
  tag: string;
  title: string;
  body: string;
  /** The page that a tap opens, from the site's root. */
  url: string;
  sentAt: number;
}
/** What a browser's `PushSubscription.toJSON()` gives. */
export interface PushRequest {
  endpoint: string;
  keys: PushKeys;
  expirationTime?: number | null;
}
export interface PushSetup {
  /** The `applicationServerKey`, or null if the server sends no pushes. */
  key: string | null;
}
export interface PushSubscribed {
  id: string;
  /** If it was sent before, its push service has ended it. Make a new one. */
  isNew: boolean;
}
export interface Refusal {
  code: string;
  message: string;
  details: {
    [k: string]: unknown;
  };
}
/**
 * A game to watch again.
 *
 * Whatever changes is a timeline: `[tick, value]` pairs in rising order of tick, each holding until the
 * next. Before the first there is no value. A tick is one second of game time, and tick 0 is the start.
 */
export interface Replay {
  /** If this is only a part of a long game. `ticks` is then the part's last tick. */
  parts?: ReplayParts;
  /** In a game with rounds, such as "Bidding · Ann: Bid". */
  turn?: [number, string | null][];
  /** Each zone that a rule made, and null once it is gone. */
  madeZones?: [number, ZoneLook | null][][];
  /** In a game in which a rule placed one, as the host saw them. */
  markers?: [number, MapMarker[]][];
  /** In a game with extensions, as the host saw them. */
  layers?: [number, Layer[]][];
  /** In a game with extensions, as the host saw them. */
  panels?: [number, Panel[]][];
  setup: Scenery;
  /** The last tick. 0, with nobody in `cast`, for a game that never started. */
  ticks: number;
  cast: ReplayParticipant[];
  items: ReplayItem[];
  zones: ReplayZone[];
  /** By the id of a player or team: null while they are off the scoreboard. Rank by `scoring.order`. */
  scores: {
    [k: string]: [number, number | null][];
  };
  /** The phase's name. */
  phase: [number, string | null][];
  /** The `elapsedMs` at which time runs out, or null with no clock. */
  deadlineMs: [number, number | null][];
  log: ReplayLine[];
  /** Of the whole game. */
  results: Results;
}
export interface ReplayParts {
  /** The first tick of each part of the game. */
  starts: number[];
  /** Which part this replay is. */
  index: number;
}
/** The part of a setup that is needed to draw a game. */
export interface Scenery {
  name: string;
  teams: Team[];
  itemTypes: ItemType[];
  map: GameMap;
  scoring: Scoring;
  /** By state key, where the game has a label for it. A phone gets only those of public state. */
  stateLabels?: {
    [k: string]: string;
  };
}
/** A person or a bot who was in the game at some time after its start. */
export interface ReplayParticipant {
  id: string;
  /** The last that they had. */
  name: string;
  isBot: boolean;
  track: TrackSegment[];
  color: [number, string][];
  teamId: [number, string | null][];
  /** `stale`: their phone was silent. */
  standing: [number, "playing" | "stale" | "benched" | "left"][];
  /** The keys of their state that are `true`, such as "it". */
  marks: [number, string[]][];
}
/**
 * Where someone was at each tick, without a gap.
 *
 * A new stint begins after a gap, and where a correction put them elsewhere, so draw no trail from one to
 * the next.
 */
export interface TrackSegment {
  /** The first tick. */
  from: number;
  /** `[lat, lng, dLat, dLng, dLat, dLng, …]` in millionths of a degree, each pair after the first added to the one before. */
  steps: number[];
  /** For how many ticks each position lasts. Without it, each lasts one. It is sent only with `at`. */
  durations?: number[];
}
export interface ReplayItem {
  id: string;
  kind: string;
  /** Where it lies, as `[lat, lng]` in millionths of a degree; the id of whoever holds it; or null once it is gone. */
  place: [number, [number, number] | string | null][];
}
export interface ReplayZone {
  id: string;
  color: [number, string][];
  label: [number, string][];
  /** While there is no value, or it is null, the zone has its shape in `setup.map`. */
  shape: [number, Shape | null][];
}
export interface ReplayLine {
  elapsedMs: number;
  text: string;
  playerIds: string[];
  seq?: number;
  /** On a line about an action or a correction. `skipped`: an undo of something earlier made it illegal. */
  fate?: StepStatus;
  /** True for a line from a rule, the engine or a correction, as opposed to a player's action. */
  main?: boolean;
}
export interface ReplayUnfinished {
  /** The share of the work that is done, from 0 to 1. Ask again. */
  progress: number;
}
export interface RosterMessage {
  type: "roster";
  roster: RosterEntry[];
}
export interface Route {
  stages: RouteStage[];
  hiddenZones: RouteZone[];
  /** The player's open run, if a stage has a `clock`. */
  run?: RouteRun;
}
export interface RouteStage {
  zoneIds: string[];
  /** They must be taken in order, and before any later stage. */
  ordered: boolean;
  /** What to send there. Without one, arriving is enough. */
  verb?: string;
  label?: string;
  /** False if the verb needs no answer, whatever its zone asks. */
  challenge?: boolean;
  /** What to send to pass over the next zone of an ordered stage. */
  skip?: RouteButton;
  /** What to send to abandon the run. */
  quit?: RouteButton;
  /** False if the phone must not point to these zones. */
  arrow?: boolean;
  /** The run's clock starts on leaving here, or stops here once the run has a punch. */
  clock?: "start" | "stop";
  /** How long a run may take. */
  timeLimitMs?: number;
  /** What to say once this stage is done, if it is the last. */
  afterwards?: string;
}
export interface RouteButton {
  verb: string;
  label: string;
  prompt?: string;
}
/** A zone of the route that is hidden, and so is in neither the setup nor the snapshot's `zones`. */
export interface RouteZone {
  name: string;
  shape: Shape;
  look: ZoneLook;
}
export interface RouteRun {
  /** The game's `elapsedMs` when it began. */
  startMs: number;
  punches: number;
}
export interface RulesetCard {
  id: string;
  name: string;
  abstract: string;
  players: string | null;
  category?: "chasing" | "teams" | "hiding" | "trails" | "turns";
  /** True if it is suggested to a new host. */
  goodFirstGame?: boolean;
  icon?: ItemIcon;
  /** `saved` ones, made by `save_as` or the editor, can be replaced and deleted. */
  origin: "bundled" | "folder" | "saved";
  /** Its map is tied to one place on Earth. */
  placed: boolean;
  teams: string[];
  /** It leaves it to the people who is on which team. */
  teamChoice: boolean;
  hasBots: boolean;
  /** Those that it can be hosted in, such as `de`. The first is the one that it is written in. */
  languages: string[];
  /** True if its checkpoints can be set by `set_course`. */
  takesCourse?: boolean;
  /** True if it is listed only to its host. */
  private?: boolean;
  options: Option[];
}
/** Whether this phone has failed to keep its screen on. It holds until the socket closes. */
export interface Screen {
  type: "screen";
  mayLock: boolean;
}
/** From a console: also be sent `seen_by` each second, or with null no longer. */
export interface SeeAs {
  type: "see_as";
  playerId?: string | null;
}
/** What a player's phone shows, after `see_as`. */
export interface SeenByMessage {
  /** With the first, and when it changes. */
  setup?: Setup;
  type: "seen_by";
  playerId: string;
  world: World;
}
/** What seldom changes. It is sent again whenever it does. */
export interface Setup {
  name: string;
  teams: Team[];
  itemTypes: ItemType[];
  map: GameMap;
  scoring: Scoring;
  /** By state key, where the game has a label for it. A phone gets only those of public state. */
  stateLabels?: {
    [k: string]: string;
  };
  abstract: string;
  briefing: string;
  /** Of the game's own text, such as `de`. */
  language: string;
  /** Whether a player may `choose_team` in the lobby. */
  teamChoice: boolean;
  gps: GpsLimits;
  /** The game has a deck. */
  hasCards?: boolean;
  /** The ids of the teams that begin as secret. No player can choose one. */
  secretTeams?: string[];
  /** The game counts fixes and actions that arrive late. Otherwise left out. */
  latePlay?: boolean;
  /** With `latePlay`, the verbs that may arrive late. */
  lateVerbs?: string[];
  /** When the game is set to start by itself, in ISO 8601. */
  startsAt?: string;
  code: string;
  gameNumber: number;
}
/** A phone's snapshot. */
export interface World {
  tick: number;
  status: GameStatus;
  paused: boolean;
  elapsedMs: number;
  remainingMs: number | null;
  phase: string | null;
  result: Result | null;
  /** In a game with rounds; null before the start and after the end. */
  round?: Round | null;
  /** The names of those in the result or the scoreboard who have left. */
  departed?: {
    [k: string]: string;
  };
  /** Oldest first. Left out if there are none. */
  markers?: MapMarker[];
  /** The current phase's name and status lines, in a game that has phases. */
  phaseInfo?: PhaseInfo;
  items: MapItem[];
  zones: ZoneLook[];
  /** Empty in a game that keeps no score. */
  scoreboard: Score[];
  you: You;
  players: SeenPlayer[];
  /** In a game with extensions. */
  layers?: Layer[];
  /** In a game with extensions. */
  panels?: Panel[];
  /** In a game with extensions, for the host only. */
  rulings?: Ruling[];
  /** The host has called everyone back. Phones send fixes meanwhile, even after the end, and only the host sees them. */
  recall?: MeetingPlace;
}
export interface You {
  /** In a game that has a verb with `byCode`: what names this player as its target. */
  code?: string;
  /** While their team is secret: the team that everyone else sees them on. */
  appearsAs?: string | null;
  /** One for each deck from which the player or their team has cards. Left out if there are none. */
  hands?: Hand[];
  /** A player gets their own, and then those on them by someone in sight. Left out if there are none. */
  holds?: Hold[];
  /** Present while the game is not using this phone's latest fix, with the reason. */
  fixProblem?: FixProblem;
  /** Where to lead the player while there is no signal. */
  route?: Route;
  /** The punches of their latest run, or their team's, once it or the game is over. */
  splits?: OwnSplit[];
  /** In a game with rounds; null while it is not theirs. */
  turn?: OwnTurn | null;
  /** For each zone whose photo task is still open, the team's photo that waits or was last rejected. */
  photos?: Photo[];
  id: string;
  teamId: string | null;
  position: LatLng | null;
  state: StateBag;
  color: string;
  objective: Objective | null;
  hud: HudLine[];
  inventory: Item[];
  offers: Offer[];
  prospects: Prospect[];
  claims: Claim[];
}
export interface SeenPlayer {
  id: string;
  position: LatLng;
  color: string;
  heading?: number;
  stale?: boolean;
  /** Present when the position is that of a timed reveal, or of one that is not live. */
  ageMs?: number;
  /** Where earlier reveals showed them, oldest first. */
  trail?: EarlierSighting[];
  state?: StateBag;
}
export interface SessionCard {
  code: string;
  name: string;
  status: "stopped" | "started" | "ended";
  paused: boolean;
  /** Those with a phone of their own, and no bots. */
  players: number;
  /** The players, and those who share their phones. */
  people: number;
  /** Those not yet acknowledged, of every kind. */
  alerts: number;
  /** How many of the alerts are calls for help. */
  sos: number;
  /** Those whose SOS is answered, until they are safe. */
  beingHelped: string[];
  /** Those who left in mid-game, unaccounted for. */
  leftWhileOut: string[];
  /** Those whose phones keep the results provisional. */
  awaited: string[];
  keepUntil: string | null;
  /** When the game is set to start by itself. */
  startsAt: string | null;
  /** Why its journal cannot be read. Then only `code` and perhaps `name` are known. */
  unreadable: string | null;
  /** Its named host. Null for the server's own key. */
  hostId: string | null;
}
export interface SessionCreated {
  code: string;
  gmToken: string;
  /** `/j/CODE#invite=KEY` */
  joinUrl: string;
  /** `/gm#code=CODE&token=TOKEN` */
  gmUrl: string;
}
export interface SessionRequest {
  /** The id of one of this server's games. */
  ruleset?: string | null;
  /** Or a ruleset as YAML text. */
  source?: string | null;
  options?: {
    [k: string]: string | number | boolean | null;
  };
  /** Random if left out. */
  seed?: number | null;
  placement?: PlacementRequest | null;
  /** ISO 8601, or milliseconds since 1970. By default at most 90 days off. */
  keepUntil?: (string | number) | null;
  /** Nobody can join before then. As `keepUntil`. */
  opensAt?: (string | number) | null;
  /** The game starts by itself then. As `keepUntil`. */
  startsAt?: (string | number) | null;
  /** An IANA name, for rulesets with no `timeZone`. By default, the server's own. */
  timeZone?: string | null;
  /** Of the game's own text, such as `de`. A game that lacks it is played as written. */
  language?: string | null;
}
export interface SetCompanions {
  type: "companions";
  names: string[];
}
export interface SetupMessage {
  type: "setup";
  setup: Setup;
}
export interface Sos {
  type: "sos";
  position?: Fix;
  id?: MessageId | null;
  /** How long it has waited on the phone. */
  ageMs?: number;
}
/**
 * This player's SOS has reached the server, or the host has acknowledged it.
 *
 * The latest is sent after `welcome`.
 */
export interface SosMessage {
  type: "sos";
  status: "sent" | "seen";
  id?: MessageId;
}
/** A host has said that this player is safe. From then on it is sent after `welcome` in place of `sos`. */
export interface SosOverMessage {
  type: "sos_over";
  id?: MessageId;
}
export interface Source {
  /** A ruleset as YAML text. */
  source: string;
}
export interface SourceToSave {
  /** A ruleset as YAML text. */
  source: string;
  replace?: boolean;
  /** Replace only this revision, from an `ETag`. Another is refused with `stale_save`. */
  ifRevision?: string | null;
  /** List it only to its host. Left out, a game that is replaced stays as it was. */
  private?: boolean | null;
}
export interface Spectate {
  type: "spectate";
  sessionId: string;
  token: string;
}
export interface WelcomeMessage {
  type: "welcome";
  playerId: string;
  token: string;
  setup: Setup;
  roster: RosterEntry[];
  world: World;
  /** The server's time, in milliseconds since 1970. */
  serverMs: number;
}
export interface WorldMessage {
  type: "world";
  world: World;
}
/**
 * The host has yet to let this phone in. A `welcome` or a `goodbye` follows.
 *
 * Joining again keeps its place.
 */
export interface WaitingMessage {
  type: "waiting";
  /** The game takes none, so the phone need not ask for its location. Otherwise left out. */
  noPositions?: boolean;
}
export interface TrackerMessage {
  owntracks: AppLink;
  traccar: AppLink;
  /** OsmAnd's "Web address", with its `{0}` placeholders, to be pasted as it is. */
  osmandUrl: string;
  /** Present when the server has an MQTT broker that phones can reach. */
  owntracksMqtt?: AppLink;
  token: string;
  /** Where OwnTracks and Traccar Client post. */
  url: string;
  type: "tracker";
}
/** Once this player's tracker has posted: after `welcome`, and whenever it changes. */
export interface TrackerStatusMessage {
  type: "tracker_status";
  status: TrackerStatus;
}
/** How to point a tracker app at this player. It stays the same until they leave or are handed over. */
export interface TrackerSetup {
  owntracks: AppLink;
  traccar: AppLink;
  /** OsmAnd's "Web address", with its `{0}` placeholders, to be pasted as it is. */
  osmandUrl: string;
  /** Present when the server has an MQTT broker that phones can reach. */
  owntracksMqtt?: AppLink;
  token: string;
  /** Where OwnTracks and Traccar Client post. */
  url: string;
}
export interface Turn {
  /** Of a player, a team, or something that an extension adds, such as a company. So is `name`. */
  id: string;
  name: string;
  step: string;
  stepLabel: string;
  /** Until the step passes by itself. */
  remainingMs: number;
  timeoutMs: number;
}
