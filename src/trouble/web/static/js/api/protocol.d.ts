// Written by scripts/protocol_types.py. Do not edit.
export interface Actions {
  table: Array<string>;
  seats: Record<string, Array<string>>;
}
export interface Adjust {
  id: string;
  version: number;
  type: "adjust";
  pace?: "slow" | "normal" | "fast" | "instant" | null;
  hints?: boolean | null;
  timer?: 0 | 15 | 30 | 60 | null;
}
export interface Answer {
  source: string;
  chance: number;
  is_best: boolean;
  verdict: string;
  reasons: Array<Remark>;
  events: Array<EventView>;
  board: BoardView;
  threats: Array<ThreatView>;
  dangers: Array<string>;
}
export interface Applicant {
  label: string;
  brings: FamilySketch;
  choices: Array<FamilySketch>;
}
export interface ArmRequest {
  rules: Record<string, string>;
  way?: "random" | "gentle" | "bumper" | "tactical" | "out" | "bump" | "spread" | "behind" | "rush";
}
export interface Arrange {
  id: string;
  version: number;
  type: "arrange";
  table: NewTable;
}
export interface Bar {
  key: string;
  label: string;
  value: number;
  margin: number | null;
  verdict: "more" | "less" | "same";
  note?: string;
  says?: string;
}
export interface BoardView {
  pegs: Record<string, Array<string>>;
  shields: Record<string, string>;
  doubles?: Array<string>;
  warps?: Array<Array<string>>;
  power_die?: boolean;
}
export interface BumpView {
  colour: "red" | "green" | "blue" | "yellow";
  place: string;
}
export interface Card {
  key: string;
}
export interface Chances {
  title: string;
  exact: boolean;
  moves: Array<MoveChance>;
  colours: Record<string, string>;
}
export interface ChoiceStep {
  kind: "choice";
  prompt: string;
  moral: string;
  exercise: Exercise;
}
export interface Close {
  id: string;
  version: number;
  type: "close";
}
export interface CostlyChoice {
  step: number;
  played: string;
  better: string;
  cost: number;
  text: string;
  shown: string;
}
export interface Created {
  url: string;
  code: string;
  reach: "computer" | "network" | "anywhere";
  can_invite_phones: boolean;
  can_stop_phones: boolean;
  networks: Array<Network>;
  local_url?: string | null;
  id: string;
  token?: string | null;
}
export interface CupView {
  id: string;
  length: number;
  people: Array<Entrant>;
  won_at: number | null;
  latest: KeptRound | null;
  latest_winners: Array<string>;
}
export interface Details {
  table: TableView;
  board: Array<string>;
  rules: Array<RuleSection>;
  your_seats: Array<"red" | "green" | "blue" | "yellow">;
}
export interface DeviceView {
  id: string;
  label: string;
  seen: number;
  is_this: boolean;
  is_computer: boolean;
}
export interface Devices {
  devices: Array<DeviceView>;
  has_card: boolean;
}
export interface DoubtView {
  source: string;
  better: string;
  why: string;
}
export interface Download {
  name: string;
  about: string;
  url: string;
}
export interface Edit {
  tap?: Space | null;
  shielded?: boolean;
  switch?: "red" | "green" | "blue" | "yellow" | null;
  clear?: boolean;
  turn?: "red" | "green" | "blue" | "yellow" | null;
  popped?: boolean | null;
  tries?: 0 | 1 | 2 | null;
  sixes?: 0 | 1 | 2 | null;
}
export interface End {
  id: string;
  version: number;
  type: "end";
}
export interface Endpoint {
  endpoint: string;
}
export interface Entrant {
  id: string;
  name: string;
  animal: "cat" | "dog" | "fox" | "frog" | "lion" | "owl" | "panda" | "rabbit" | "monkey" | "penguin" | "unicorn" | "elephant" | "dragon" | null;
  colour: "red" | "green" | "blue" | "yellow";
  outfit: Record<string, string> | null;
  wins: number | null;
}
export interface EventView {
  kind: string;
  text: string;
  ms?: number;
  caption?: string | null;
  shown?: string | null;
  colour?: "red" | "green" | "blue" | "yellow" | null;
  die?: number | null;
  power?: "blank" | "boost" | "start" | "shield" | null;
  source?: string | null;
  target?: string | null;
  path?: Array<string> | null;
  warped?: boolean | null;
  shielded?: boolean | null;
  place?: string | null;
  by?: "red" | "green" | "blue" | "yellow" | null;
  reason?: string | null;
  winners?: Array<"red" | "green" | "blue" | "yellow"> | null;
}
export interface Exercise {
  position: string;
  question: string;
  board: BoardView;
  board_in_words: Array<string>;
  turn: "red" | "green" | "blue" | "yellow";
  teams: boolean;
  pop: EventView;
  moves: Array<MoveView>;
  stuck: Record<string, string>;
  threats: Array<ThreatView>;
  best: string;
  answers: Array<Answer>;
}
export interface Face {
  name: string;
  animal: "cat" | "dog" | "fox" | "frog" | "lion" | "owl" | "panda" | "rabbit" | "monkey" | "penguin" | "unicorn" | "elephant" | "dragon" | null;
}
export interface FamilySketch {
  id: string;
  people: Array<Face>;
  games: number;
  devices: number;
  seen: number;
}
export interface FamilyView {
  people: Array<PersonView>;
  rule_sets: Array<NamedRules>;
  set_up: SetUp | null;
  is_damaged: boolean;
  needs_backup: boolean;
}
export interface Finding {
  key: string;
  question: string;
  sentence: string;
  sure: string;
  unit: string;
  baseline: number | null;
  baseline_label: string;
  bars: Array<Bar>;
  done: number;
}
export interface FinisherView {
  colour: "red" | "green" | "blue" | "yellow";
  name: string;
  face: string;
  hat: number;
  outfit?: Record<string, string> | null;
  wins: number;
}
export interface Found {
  id: string;
}
export interface Frame {
  board: BoardView;
  events: Array<EventView>;
  moves: Array<MoveView>;
}
export interface HeadStart {
  on_start?: boolean;
  in_finish?: number;
  steps?: number | null;
  evened?: string | null;
}
export interface HeadStartView {
  on_start: boolean;
  in_finish: number;
  text: string;
  steps?: number | null;
}
export interface Hint {
  id: string;
  version: number;
  type: "hint";
}
export interface Invitation {
  url: string;
  code: string;
  reach: "computer" | "network" | "anywhere";
  can_invite_phones: boolean;
  can_stop_phones: boolean;
  networks: Array<Network>;
  local_url?: string | null;
}
export interface KeptRound {
  game: string;
  round: number;
}
export interface Key {
  text: string;
  url: string;
  qr: string;
  qr_size: number;
  seconds: number | null;
}
export interface LabelledSpace {
  colour: "red" | "green" | "blue" | "yellow";
  place: string;
  label: string;
}
export interface LeaveOut {
  id: string;
  version: number;
  type: "leave_out";
}
export interface Lend {
  id: string;
  version: number;
  colour: "red" | "green" | "blue" | "yellow";
  bot?: string;
  type: "lend";
}
export interface Lesson {
  key: string;
  title: string;
  lines: Array<RuleLine>;
  film: Array<Frame>;
}
export interface LessonView {
  key: string;
  title: string;
  steps: Array<PopStep | ChoiceStep>;
  ending: string;
  following: string | null;
}
export interface LinkView {
  rules: RuleChoice | null;
  fields: Record<string, string>;
  problem: string;
}
export interface Listed {
  id: string;
  title: string;
  phase: "lobby" | "opening" | "playing" | "over";
  status: string;
  seats: Array<SeatView>;
  updated: number;
  your_turn: boolean;
  pops?: number;
  damaged?: boolean;
}
export interface ListedLesson {
  key: string;
  title: string;
  picture: string;
  done: boolean;
}
export interface LookBack {
  exact: boolean;
  note: string;
  chances: Array<Record<string, number>>;
  turning_points: Array<TurningPoint>;
  players: Array<PlayerReview>;
  answer: string;
}
export interface Missed {
  last_result: string | null;
  frames: Array<Frame>;
}
export interface Mistakes {
  round: number;
  name: string;
  seats: Array<SeatView>;
  choices: number;
  costliest: Array<trouble__app__operations__mistakes__Mistake>;
}
export interface Move {
  id: string;
  version: number;
  type: "move";
  source: string;
}
export interface MoveChance {
  source: string;
  chance: number;
  shown: string;
  is_played: boolean;
}
export interface MoveView {
  source: string;
  target: string;
  path: Array<string>;
  bumps: Array<BumpView>;
  label: string;
  shows: string;
  brief: string;
}
export interface NamedRules {
  id: string;
  name: string;
  edition: string;
  options: Record<string, string>;
}
export interface Namesake {
  id: string;
  name: string;
  animal: "cat" | "dog" | "fox" | "frog" | "lion" | "owl" | "panda" | "rabbit" | "monkey" | "penguin" | "unicorn" | "elephant" | "dragon" | null;
  ours: string;
}
export interface Network {
  address: string;
  kind: "wifi" | "cable" | "other";
}
export interface NewCup {
  people: Array<string>;
  length: number;
}
export interface NewSeat {
  colour: "red" | "green" | "blue" | "yellow";
  kind: "person" | "bot" | "open";
  name?: string;
  animal?: "cat" | "dog" | "fox" | "frog" | "lion" | "owl" | "panda" | "rabbit" | "monkey" | "penguin" | "unicorn" | "elephant" | "dragon" | null;
  bot?: string | null;
  little?: boolean;
  head_start?: HeadStart | null;
  person?: string | null;
}
export interface NewSubscription {
  endpoint: string;
  p256dh: string;
  auth: string;
  push_key: string;
}
export interface NewTable {
  edition?: string;
  options?: Record<string, unknown>;
  rules_name?: string;
  seats: Array<NewSeat>;
  first?: "red" | "green" | "blue" | "yellow" | null;
  position?: string | null;
  pace?: "slow" | "normal" | "fast" | "instant";
  hints?: boolean;
  tutor?: boolean;
}
export interface NoRuling {
  problem: string;
}
export interface NotNow {
  id: string;
  version: number;
  type: "not_now";
}
export interface Nudge {
  id: string;
  version: number;
  type: "nudge";
}
export interface Odds {
  findings: Array<Finding>;
  done: number;
  csv?: string | null;
}
export interface OddsRequest {
  rules: Record<string, string>;
  players: 2 | 3 | 4;
  topics: Array<"luck" | "first" | "tips" | "length" | "shorter">;
}
export interface Open {
  id: string;
  version: number;
  colour: "red" | "green" | "blue" | "yellow";
  bot?: string;
  type: "open";
}
export interface OpenedFile {
  game?: string | null;
  restored?: Restored | null;
  namesakes?: Array<Namesake> | null;
}
export interface PairView {
  people: Array<Entrant>;
  games: number;
  replay: KeptRound | null;
}
export interface Pause {
  id: string;
  version: number;
  type: "pause";
}
export interface PersonChange {
  name?: string | null;
  animal?: "cat" | "dog" | "fox" | "frog" | "lion" | "owl" | "panda" | "rabbit" | "monkey" | "penguin" | "unicorn" | "elephant" | "dragon" | null;
  little?: boolean | null;
}
export interface PersonView {
  id: string;
  name: string;
  animal: "cat" | "dog" | "fox" | "frog" | "lion" | "owl" | "panda" | "rabbit" | "monkey" | "penguin" | "unicorn" | "elephant" | "dragon" | null;
  little: boolean;
  colour: "red" | "green" | "blue" | "yellow";
  games: number;
  wins: number;
  earned: Array<string>;
  outfit: Record<string, string> | null;
  skill: number | null;
  beaten: Array<string>;
  nearly_beaten: Array<string>;
  next_bot: string;
}
export interface PlayOn {
  id: string;
  version: number;
  type: "play_on";
}
export interface PlayerReview {
  colour: "red" | "green" | "blue" | "yellow";
  name: string;
  luck: number;
  errors: number;
  others: number;
  choices: number;
  text: string;
  costliest: Array<CostlyChoice>;
}
export interface Pop {
  id: string;
  version: number;
  type: "pop";
}
export interface PopStep {
  kind: "pop";
  before: string;
  choose: string;
  after: string;
  turn: "red" | "green" | "blue" | "yellow";
  board: BoardView;
  board_in_words: Array<string>;
  popped: Frame;
  stuck: Record<string, string>;
  moved: Array<Frame>;
}
export interface Prize {
  key: string;
  title: string;
  text: string;
  is_sticker: boolean;
}
export interface Proposal {
  colour: "red" | "green" | "blue" | "yellow";
  head_start: HeadStart;
  fair_share: number;
  share_without: number;
  share_with: number;
  text: string;
}
export interface PuzzleProgress {
  themes: Array<ThemeProgress>;
  due: number;
  level: number;
  level_title: string;
}
export interface PuzzleView {
  id: string;
  edition: string;
  edition_title: string;
  theme: "bump" | "escape" | "landing" | "chase" | "out" | "finish" | "double" | "warp" | "shield";
  theme_title: string;
  level: number;
  level_title: string;
  exact: boolean;
  exercise: Exercise;
}
export interface QuestionView {
  what: "rematch" | "play_on" | "arrange";
  text: string;
  asked_by: Array<"red" | "green" | "blue" | "yellow">;
  waiting_for: Array<"red" | "green" | "blue" | "yellow">;
  declined: Array<"red" | "green" | "blue" | "yellow">;
  changes?: Array<string> | null;
}
export interface RankedMove {
  source: string;
  target: string;
  path: Array<string>;
  bumps: Array<BumpView>;
  label: string;
  shows: string;
  brief: string;
  chance: number | null;
}
export interface React {
  id: string;
  version: number;
  type: "react";
  emote: "cheer" | "laugh" | "wow" | "oops" | "love";
  phrase?: "hello" | "your_go" | "good_luck" | "nice_move" | "so_close" | "lucky" | "sorry" | "no_worries" | "one_moment" | "good_game" | "again" | "goodbye" | null;
}
export interface Reaction {
  type: "reaction";
  colour: "red" | "green" | "blue" | "yellow";
  emote: "cheer" | "laugh" | "wow" | "oops" | "love";
  phrase?: "hello" | "your_go" | "good_luck" | "nice_move" | "so_close" | "lucky" | "sorry" | "no_worries" | "one_moment" | "good_game" | "again" | "goodbye" | null;
}
export interface Reclaim {
  id: string;
  version: number;
  colour: "red" | "green" | "blue" | "yellow";
  bot?: string;
  type: "reclaim";
}
export interface RecordView {
  feat: "comeback" | "sixes" | "bumps" | "wait" | "pops";
  amount: number;
  people: Array<Entrant>;
  replay: KeptRound | null;
}
export interface Remark {
  text: string;
  is_good: boolean;
}
export interface Rematch {
  id: string;
  version: number;
  type: "rematch";
}
export interface Remove {
  id: string;
  version: number;
  colour: "red" | "green" | "blue" | "yellow";
  bot?: string;
  type: "remove";
}
export interface Rename {
  id: string;
  version: number;
  colour: "red" | "green" | "blue" | "yellow";
  type: "rename";
  name?: string;
  animal?: "cat" | "dog" | "fox" | "frog" | "lion" | "owl" | "panda" | "rabbit" | "monkey" | "penguin" | "unicorn" | "elephant" | "dragon" | null;
  little?: boolean;
  person?: string | null;
  someone_else?: boolean;
}
export interface Reply {
  type: "reply";
  id: string | null;
  ok: boolean;
  version?: number | null;
  error?: string | null;
  message?: string | null;
}
export interface Restored {
  games: number;
  damaged: number;
  message: string;
}
export interface Results {
  headline: string;
  standings: Array<Standing>;
  story: Array<StoryLine>;
  seats: Array<SeatView>;
  teams: boolean;
  frames: Array<Frame>;
}
export interface Resume {
  id: string;
  version: number;
  type: "resume";
}
export interface RuleChoice {
  name: string;
  edition: string;
  options: Record<string, string>;
}
export interface RuleLine {
  text: string;
  mark: string;
}
export interface RuleSection {
  title: string;
  lines: Array<RuleLine>;
}
export interface Ruling {
  position: string;
  rules: string;
  headline: string;
  moves: Array<RankedMove>;
  for_place: boolean;
  note: string;
  reasons: Array<string>;
  elsewhere: Array<[string, Array<string>]>;
}
export interface SeatKey {
  key: string;
}
export interface SeatLink {
  colours: Array<"red" | "green" | "blue" | "yellow">;
  url: string;
}
export interface SeatView {
  colour: "red" | "green" | "blue" | "yellow";
  kind: "person" | "bot" | "open";
  name: string;
  animal: "cat" | "dog" | "fox" | "frog" | "lion" | "owl" | "panda" | "rabbit" | "monkey" | "penguin" | "unicorn" | "elephant" | "dragon" | null;
  bot: string | null;
  away: boolean;
  host: boolean;
  wins: number;
  stand_in: boolean;
  face: string;
  hat?: number;
  outfit?: Record<string, string> | null;
  little?: boolean;
  named?: boolean;
  head_start?: HeadStartView | null;
  tutor?: boolean;
}
export interface SetUp {
  request: NewTable;
  ladder?: boolean;
  rule_set?: string | null;
  changed?: number;
}
export interface SharingView {
  state: "off" | "missing" | "starting" | "sign_in" | "consent" | "failed" | "on";
  text: string;
  url: string | null;
  link: string | null;
  output: string;
  downloads: Array<Download>;
}
export interface Sit {
  id: string;
  version: number;
  colour?: "red" | "green" | "blue" | "yellow" | null;
  type: "sit";
  name?: string;
  animal?: "cat" | "dog" | "fox" | "frog" | "lion" | "owl" | "panda" | "rabbit" | "monkey" | "penguin" | "unicorn" | "elephant" | "dragon" | null;
  little?: boolean;
  program?: boolean;
  person?: string | null;
}
export interface SketchRequest {
  position: string;
  options?: Record<string, string>;
  brush?: "red" | "green" | "blue" | "yellow";
  edit?: Edit | null;
}
export interface SketchView {
  position: string;
  board: BoardView;
  turn: "red" | "green" | "blue" | "yellow";
  popped: boolean | null;
  tries: number | null;
  sixes: number | null;
  die: string | null;
  power: string | null;
  spaces: Array<LabelledSpace>;
}
export interface SkillView {
  choices: number;
  needed: number;
  trend: Array<number>;
  plays_like: string | null;
  mistake: trouble__app__operations__learning__Mistake | null;
  is_working: boolean;
}
export interface Space {
  colour: "red" | "green" | "blue" | "yellow";
  place: string;
}
export interface Standing {
  colour: "red" | "green" | "blue" | "yellow";
  name: string;
  rank: number | null;
  faces: Array<number>;
  fair: Array<number>;
}
export interface State {
  type: "state";
  protocol: number;
  table: TableView;
  events: Array<EventView>;
  past?: Array<EventView> | null;
  you: You;
  actions: Actions;
}
export interface StoryLine {
  colour: "red" | "green" | "blue" | "yellow";
  title: string;
  text: string;
}
export interface TableView {
  version: number;
  round: number;
  phase: "lobby" | "opening" | "playing" | "over";
  title: string;
  options: Record<string, unknown>;
  seats: Array<SeatView>;
  position: string;
  board: BoardView;
  turn: "red" | "green" | "blue" | "yellow" | null;
  moves: Array<MoveView>;
  stuck: Record<string, string>;
  last_pop: EventView | null;
  last_move: EventView | null;
  take_back: "red" | "green" | "blue" | "yellow" | null;
  hint: string | null;
  paused: boolean;
  outage: boolean;
  pace: "slow" | "normal" | "fast" | "instant";
  hints: boolean;
  timer?: number;
  waited?: number | null;
  timer_waits?: boolean | null;
  nudged?: boolean;
  closed?: boolean;
  finishers?: Array<FinisherView> | null;
  hint_reason?: string | null;
  doubt?: DoubtView | null;
  question?: QuestionView | null;
  house_rules?: Array<string>;
  changes?: Array<string>;
}
export interface TakeBack {
  id: string;
  version: number;
  type: "take_back";
}
export interface ThemeProgress {
  key: "bump" | "escape" | "landing" | "chase" | "out" | "finish" | "double" | "warp" | "shield";
  title: string;
  total: number;
  solved: number;
}
export interface ThreatView {
  colour: "red" | "green" | "blue" | "yellow";
  place: string;
  by: "red" | "green" | "blue" | "yellow";
  source: string;
  way: "entering" | "counting" | "warping";
  faces: Array<number>;
  power: "blank" | "boost" | "start" | "shield" | null;
  poppers: Array<"red" | "green" | "blue" | "yellow">;
}
export interface Together {
  cups: Array<CupView>;
  records: Array<RecordView>;
  pairs: Array<PairView>;
}
export interface TrialRequest {
  a: ArmRequest;
  b: ArmRequest;
  players: 2 | 3 | 4;
  seed: number;
}
export interface TurningPoint {
  step: number;
  text: string;
  shown: string;
}
export interface Tutor {
  id: string;
  version: number;
  colour: "red" | "green" | "blue" | "yellow";
  type: "tutor";
  on?: boolean;
}
export interface You {
  seats: Array<"red" | "green" | "blue" | "yellow">;
  host: boolean;
  lost?: Array<"red" | "green" | "blue" | "yellow"> | null;
}
export interface trouble__app__operations__learning__Mistake {
  theme: string;
  title: string;
  count: number;
}
export interface trouble__app__operations__mistakes__Mistake {
  step: number;
  then: string;
  exercise: Exercise;
}
export interface Api {
  addPerson(change: PersonChange, progress?: (share: number) => void): Promise<string>;
  adoptPreferences(stored: Record<string, unknown>, progress?: (share: number) => void): Promise<void>;
  applicant(code: string, progress?: (share: number) => void): Promise<Applicant>;
  approveDevice(code: string, family: string, progress?: (share: number) => void): Promise<void>;
  cancelCode(progress?: (share: number) => void): Promise<void>;
  cancelSeatLink(game: string, colour: "red" | "green" | "blue" | "yellow", progress?: (share: number) => void): Promise<void>;
  chancesAt(game: string, step: number, round?: number | null, progress?: (share: number) => void): Promise<Chances>;
  changePerson(person: string, change: PersonChange, progress?: (share: number) => void): Promise<void>;
  changesFor(inventory: Record<string, string>, progress?: (share: number) => void): Promise<string>;
  claimComputer(key: Record<string, string>, progress?: (share: number) => void): Promise<void>;
  codeIsWaiting(progress?: (share: number) => void): Promise<boolean>;
  confirmNotices(own: Endpoint, progress?: (share: number) => void): Promise<boolean>;
  createGame(table: NewTable, progress?: (share: number) => void): Promise<Created>;
  dailyPuzzle(day: string, progress?: (share: number) => void): Promise<PuzzleView>;
  deleteFamily(progress?: (share: number) => void): Promise<void>;
  deleteGame(game: string, progress?: (share: number) => void): Promise<void>;
  details(game: string, progress?: (share: number) => void): Promise<Details>;
  evenUp(table: NewTable, progress?: (share: number) => void): Promise<Array<Proposal>>;
  example(question: string, query: Record<string, string>, progress?: (share: number) => void): Promise<Array<Frame>>;
  family(progress?: (share: number) => void): Promise<FamilyView>;
  findCode(code: string, progress?: (share: number) => void): Promise<Found>;
  findQuestions(words?: string, progress?: (share: number) => void): Promise<Array<string>>;
  giveUpCup(cup: string, progress?: (share: number) => void): Promise<void>;
  health(progress?: (share: number) => void): Promise<Record<string, string>>;
  inventory(progress?: (share: number) => void): Promise<Record<string, string>>;
  invitation(game: string, progress?: (share: number) => void): Promise<Invitation>;
  invitePhones(address?: string | null, progress?: (share: number) => void): Promise<void>;
  joinPeople(person: string, other: string, progress?: (share: number) => void): Promise<void>;
  keepSetUp(request: NewTable, ladder?: boolean, progress?: (share: number) => void): Promise<void>;
  lesson(key: string, progress?: (share: number) => void): Promise<LessonView>;
  lessons(person?: string, progress?: (share: number) => void): Promise<Array<ListedLesson>>;
  lessonsOf(game: string, progress?: (share: number) => void): Promise<Array<Lesson>>;
  listDevices(progress?: (share: number) => void): Promise<Devices>;
  listGames(skip?: number, progress?: (share: number) => void): Promise<Array<Listed>>;
  missed(game: string, since: number, progress?: (share: number) => void): Promise<Missed>;
  mistakes(game: string, colour: "red" | "green" | "blue" | "yellow", round?: number | null, progress?: (share: number) => void): Promise<Mistakes>;
  newCard(progress?: (share: number) => void): Promise<Key>;
  newCode(progress?: (share: number) => void): Promise<Key>;
  nextPuzzle(person?: string, theme?: string, after?: string, progress?: (share: number) => void): Promise<PuzzleView>;
  odds(request: OddsRequest, progress?: (share: number) => void): Promise<Odds>;
  openFile(file: Blob, apart?: string | null, progress?: (share: number) => void): Promise<OpenedFile>;
  openRecord(record: Blob, progress?: (share: number) => void): Promise<Created>;
  playFrom(game: string, step: number, round?: number | null, progress?: (share: number) => void): Promise<Created>;
  printedBoard(table: NewTable, progress?: (share: number) => void): Promise<BoardView>;
  prizes(progress?: (share: number) => void): Promise<Array<Prize>>;
  pushKey(progress?: (share: number) => void): Promise<string>;
  puzzle(id: string, progress?: (share: number) => void): Promise<PuzzleView>;
  puzzleProgress(person?: string, progress?: (share: number) => void): Promise<PuzzleProgress>;
  puzzleRules(id: string, progress?: (share: number) => void): Promise<Array<string>>;
  readLink(query: Record<string, string>, own?: string, progress?: (share: number) => void): Promise<LinkView>;
  recordAttempt(person: string, task: string, solved: boolean, progress?: (share: number) => void): Promise<void>;
  removeDevice(device: string, progress?: (share: number) => void): Promise<void>;
  removePerson(person: string, progress?: (share: number) => void): Promise<void>;
  removeRules(rules: string, progress?: (share: number) => void): Promise<void>;
  rescue(game: string, progress?: (share: number) => void): Promise<Created>;
  restoreBackup(file: Blob, progress?: (share: number) => void): Promise<Restored>;
  results(game: string, round?: number | null, progress?: (share: number) => void): Promise<Results>;
  review(game: string, round?: number | null, progress?: (share: number) => void): Promise<LookBack>;
  ruling(query: Record<string, string>, progress?: (share: number) => void): Promise<Ruling | NoRuling>;
  saveRules(rules: NamedRules, replacing?: boolean, progress?: (share: number) => void): Promise<NamedRules>;
  seatLinks(game: string, progress?: (share: number) => void): Promise<Array<SeatLink>>;
  setUpOf(game: string, progress?: (share: number) => void): Promise<NewTable>;
  sharing(progress?: (share: number) => void): Promise<SharingView | null>;
  sketch(request: SketchRequest, progress?: (share: number) => void): Promise<SketchView>;
  skillOf(person: string, progress?: (share: number) => void): Promise<SkillView | null>;
  startCup(cup: NewCup, progress?: (share: number) => void): Promise<void>;
  startNotices(own: NewSubscription, progress?: (share: number) => void): Promise<void>;
  startSharing(progress?: (share: number) => void): Promise<SharingView>;
  stopNotices(own: Endpoint, progress?: (share: number) => void): Promise<void>;
  stopPhones(progress?: (share: number) => void): Promise<void>;
  stopSharing(progress?: (share: number) => void): Promise<SharingView>;
  takeChanges(changes: Blob, progress?: (share: number) => void): Promise<void>;
  together(progress?: (share: number) => void): Promise<Together>;
  trial(request: TrialRequest, progress?: (share: number) => void): Promise<Odds>;
  useCard(card: Card, progress?: (share: number) => void): Promise<void>;
  useSeatLink(game: string, link: SeatKey, progress?: (share: number) => void): Promise<void>;
  wasTold(note: "backup" | "damage", progress?: (share: number) => void): Promise<void>;
  wear(person: string, kind: "animal" | "hat" | "extra" | "dome sound", key?: string, progress?: (share: number) => void): Promise<void>;
}
export interface Files {
  lastGood(game: string): string;
  qrCode(game: string, host?: string): string;
  record(game: string, round?: number | null): string;
  saveBackup(): string;
}
