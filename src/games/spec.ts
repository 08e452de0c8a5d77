import type { Board } from '../core/board.ts';
import type { Fleet } from '../core/fleet.ts';
import type { Layout } from '../core/layout.ts';
import type { SavedPosition } from './own-board/saved-position.ts';

export type KindName = 'own-board' | 'royale' | 'skirmish';

export interface PlayerSpec {
  readonly name: string;
  /** If absent, the ships are placed at random. */
  readonly layout?: Layout;
  /** Whether the layout is sampled at random rather than supplied by the user. */
  readonly hasRandomLayout?: boolean;
  readonly strategy?: string;
  /** In a replay: whether a strategy played this seat in the recorded game. */
  readonly wasStrategy?: boolean;
}

export function isScriptedPlayer({ strategy, wasStrategy }: PlayerSpec): boolean {
  return strategy === undefined && !wasStrategy;
}

/** A validated game with the rules of one kind: plain data, with every default filled in. */
export interface GameSpecWithRules<KindRules> {
  readonly kind: KindName;
  readonly preset: string;
  readonly board: Board;
  readonly fleet: Fleet;
  readonly rules: KindRules;
  /** The names of the rules that the preset sets. */
  readonly presetRuleNames?: readonly string[];
  /** The index in `players` of the player who moves first. */
  readonly firstSeat: number | 'random';
  readonly players: readonly PlayerSpec[];
  /** The number of the game within a comparison. The random streams depend on it as well as on the seed. */
  readonly gameNumber?: number;
  readonly savedPosition?: SavedPosition;
}

/** A config value that passes the schema but is invalid for this kind of game. */
export interface SpecIssue {
  /** The keys that lead to the value in the config, such as `['rules', 'ships']`. */
  readonly path: readonly string[];
  readonly message: string;
  readonly hint: string;
}
