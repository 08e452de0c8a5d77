import type { Point } from '../core/board.ts';
import type { SourceLocation } from '../core/issue.ts';

export const SHOT_RESULTS = ['miss', 'hit', 'sunk', 'repeat', 'blocked'] as const;
export type ShotResult = (typeof SHOT_RESULTS)[number];

/** A cell in a move, with an optional expectation such as `=hit` or `=sunk:Cruiser`. */
export interface MoveCell extends Point {
  readonly expectedResult?: ShotResult;
  /** The ship type that the shot is expected to report. */
  readonly expectedShip?: string;
  readonly location?: SourceLocation;
}

/** One move of any kind of game. `player` and `target` are spelled exactly as in the game's spec. */
export interface Move {
  /** A key of the game's `KeywordTable`. A bare cell has the keyword `shot`. */
  readonly keyword: string;
  readonly cells: readonly MoveCell[];
  readonly player?: string;
  readonly torpedo?: boolean;
  readonly target?: string;
  /** The numeric argument: seconds for `wait`, days for `forward`. */
  readonly amount?: number;
  readonly room?: string;
  readonly location?: SourceLocation;
}

/** The arguments that follow a keyword in a script. */
export interface KeywordSyntax {
  readonly cellCount?: number | 'any';
  readonly amount?: { readonly unit: string; readonly max: number };
  /** Whether the keyword takes a room name. */
  readonly room?: true;
  /** Whether the cells are shots, and so may have expectations. */
  readonly isShot?: true;
  readonly isAllowedForStrategies?: true;
}

export type KeywordTable = Readonly<Record<string, KeywordSyntax>>;

export const SHOT_SYNTAX: KeywordSyntax = { cellCount: 1, isShot: true, isAllowedForStrategies: true };
export const COMMON_KEYWORDS: KeywordTable = { quit: {}, exit: {} };
