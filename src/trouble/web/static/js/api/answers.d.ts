// The answers that only our own pages ask for. The public ones are in protocol.d.ts.
import type { BoardView, MoveView, NewSeat } from "./protocol";

/** A little seat's head start, or null if it needs none. A share of the wins is from 0 to 1. */
export interface Proposal {
  colour: string;
  head_start: { on_start: boolean; in_finish: number } | null;
  fair_share: number;
  share_without: number;
  share_with: number;
  text: string;
}
export interface Slip {
  step: number;
  played: string;
  better: string;
  text: string;
}
export interface Review {
  note: string;
  chances: Array<Record<string, number>>;
  turning_points: Array<{ step: number; text: string }>;
  players: Array<{ colour: string; text: string; luck: number;
 errors: number;
 others: number;
 costliest: Slip[] }>;
}
export interface Ruling {
  problem?: string;
  position: string;
  rules: string;
  headline: string;
  moves: Array<MoveView & { chance: number | null }>;
  for_place: boolean;
  note: string;
  reasons: string[];
  elsewhere: Array<[string, string[]]>;
}
/** A Finish space has its own colour. A track space is as red counts it. */
export interface Space {
  colour: string;
  place: string;
}
export interface SketchEdit {
  tap?: Space;
  shielded?: boolean;
  clear?: boolean;
  switch?: string;
  turn?: string;
  popped?: boolean;
  tries?: number;
  sixes?: number;
}
export interface SketchRequest {
  position: string;
  options?: Record<string, string>;
  brush?: string;
  edit?: SketchEdit;
}
export interface Sketch {
  position: string;
  board: BoardView;
  turn: string;
  popped: boolean | null;
  tries: number | null;
  sixes: number | null;
  die: string | null;
  power: string | null;
  spaces: Array<Space & { label: string }>;
}

/** One topic of the rules in force. Its `film` begins with the board, and may have no more. */
export interface Lesson {
  key: string;
  title: string;
  lines: Array<{ text: string; mark: string }>;
  film: Array<import("./protocol").Frame>;
}
/** Someone on this device's shelf. `name` is "" if they go by their animal. */
export interface Player {
  key: string;
  name: string;
  animal: NewSeat["animal"];
  colour: NewSeat["colour"];
  little: boolean;
  games: number;
  wins: number;
  beaten: string[];
  stickers: string[];
  next_bot: string;
}
