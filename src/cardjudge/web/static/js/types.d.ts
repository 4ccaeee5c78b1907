// The shapes of what the server sends.

export type Game = "hololive" | "magic";
export type Side = "A" | "B";
export type Choices = (number | null)[];
// biome-ignore lint/suspicious/noExplicitAny: the situation format is checked by the server, not here
export type Json = any;
export type Action = Record<string, Json>;

export interface Face {
  game: Game;
  id: string;
  name: string;
  summary: string;
  stats: [string, string][];
  abilities: { text: string; kind: string; rule: string; name: string | null }[];
  unread: string[];
  notes: string[];
  colors: string[];
  type?: string;
  subtype?: string | null;
  level?: string | null;
  buzz?: boolean;
  hp?: number | null;
  arts?: { name: string; cost: string[]; damage: number | null }[];
  skills?: string[];
  oshi_skills?: { name: string; is_sp: boolean }[];
  mana_cost?: string;
  type_line?: string;
  size?: string | null;
}

export interface Example {
  name: string;
  game: Game;
  title: string;
  cards: string[];
}

// A situation, as the builders edit it.

export type PileEntry = number | string | { card?: string; name?: string; as?: string };
export type Pile = number | PileEntry[];

export interface Holomem {
  card: string;
  as?: string;
  under?: Pile;
  cheer?: Pile;
  attached?: Pile;
  damage?: number;
  hp_left?: number;
  hp?: number;
  resting?: boolean;
  placed_this_turn?: boolean;
  bloomed_this_turn?: boolean;
}

export interface Permanent {
  card?: string;
  name?: string;
  type_line?: string;
  colors?: string[];
  power?: number;
  toughness?: number;
  as?: string;
  controller?: Side;
  owner?: Side;
  counters?: Record<string, number>;
  damage?: number;
  attached_to?: string;
  copy_of?: string;
  tapped?: boolean;
  token?: boolean;
  face_down?: boolean;
  transformed?: boolean;
}

export interface Situation {
  game: Game;
  title?: string;
  title_ja?: string;
  source?: string;
  turn?: Record<string, Json>;
  A?: Record<string, Json>;
  B?: Record<string, Json>;
  battlefield?: Permanent[];
  do?: Action[];
  expect?: unknown;
}

// A ruling.

export interface Step {
  kind: string;
  rule: string;
  text: string;
  depth: number;
  player?: Side;
  card?: string;
  target?: string;
  amount?: number;
  layer?: string;
  reason?: string;
  note?: string;
  details: Record<string, Json>;
}

export interface Decision {
  text: string;
  rule: string;
  player: Side | null;
  step: number;
  choices: string[];
  taken: number;
  assumed: boolean;
}

export interface Illegal {
  action: number;
  rule: string;
  text: string;
}

export interface Unread {
  card: string;
  text: string;
}

export interface Grid {
  title: string;
  subject: string | null;
  rows: string[][];
}

export interface Outcome {
  illegal: Illegal | null;
  steps: Step[];
  state: Record<string, Json>;
  answer: string[];
  remarks: { text: string }[];
  grids: Grid[];
  decisions: Decision[];
  /** hololive only: the board after each step, and before the first. */
  pictures: Mat[];
  start: Mat;
  /** A `Mat` or a `MagicPicture`. */
  end: Json;
}

export interface Study {
  situation: Situation | null;
  choices: Choices;
  text: string;
  link: string | null;
  error: { line: number | null; text: string } | null;
  outcome: Outcome | null;
  unread: Unread[];
  markdown: string | null;
  cards: Face[];
}

export interface Candidate {
  action: Action;
  text: string;
  illegal: { rule: string; text: string } | null;
}

export interface Leaf {
  board: number;
  answer: string[];
  illegal: Illegal | null;
  disputed: boolean;
  choices: Choices;
}

export interface Fork {
  question: string;
  rule: string;
  player: Side | null;
  branches: { choice: string; next: Fork | Leaf }[];
  others: string[];
}

export interface Tree {
  situation: Situation;
  outcomes: number;
  shown: number;
  boards: number;
  disputed: { note: string; rule: string }[];
  unread: Unread[];
  unexplored: { rule: string; text: string }[];
  root: Fork | Leaf;
}

// Boards.

export type PileName = "life" | "holo_power" | "hand" | "deck" | "cheer_deck" | "archive";

export interface Figure {
  id: number;
  face_down?: boolean;
  label: string;
  card: string;
  under: string[];
  cheer: string[];
  attached: string[];
  colors: string[];
  hp: number;
  damage: number;
  resting: boolean;
  down: boolean;
}

export interface Ability {
  player: Side;
  card: string;
  name: string;
  text: string;
}

export interface MatSide extends Record<PileName, { count: number; cards: string[] | null }> {
  oshi: string;
  center: Figure | null;
  collab: Figure | null;
  back: Figure[];
  loose: string[];
  waiting: Ability[];
  lasting: { name: string; text: string }[];
}

export interface Mat {
  turn: { number: number; player: Side; step: string };
  winner: Side | "draw" | null;
  check: { phase: string; called_by: string | null } | null;
  resolving: Ability[];
  players: Record<Side, MatSide>;
}

export interface MagicObject {
  label: string;
  card: string;
  name: string;
  controller: Side;
  type_line: string;
  types: string[];
  colors: string[];
  mana: string[];
  abilities: string[];
  power: number | null;
  toughness: number | null;
  counters: Record<string, number>;
  damage: number;
  attached_to: string | null;
  tapped: boolean;
  attacking: boolean;
  token: boolean;
  face_down: boolean;
}

export interface MagicPicture {
  turn: { player: Side };
  battlefield: MagicObject[];
}

// A whole game.

export interface Deck {
  text: string;
  name: string;
  oshi: string;
  cheer: string[];
  warnings: string[];
}

export interface Pick {
  text: string;
  action: string;
  card: string | null;
  holomem: number | null;
  target: number | null;
}

export interface Table {
  revision: number;
  computer: string | null;
  viewer: Side | null;
  to_decide: Side | null;
  picture: Mat;
  prompt: { kind: string; text: string; rule: string; choices: Pick[]; looking_at: string[] } | null;
  result: string | null;
  warnings: string[];
  can_undo: boolean;
  is_quiet: boolean;
  earlier: number;
  steps: Step[];
  cards: Face[];
}
