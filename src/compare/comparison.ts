// The result of a comparison. These types are public, and their keys are those of summary.json and the CSV reports.
import type { Manifest } from './plan/manifest.ts';

/** The number of games with each score, in ascending order of score. */
export type Histogram = readonly (readonly [score: number, games: number])[];

/** A statistic, or null if it cannot be computed, such as the standard deviation of one game. */
export type Figure = number | null;

/** A row of `summary.csv` in solo play. */
export interface SoloSummary {
  strategy: string;
  games: number;
  finished: number;
  forfeits: number;
  mean_shots: number;
  sd: Figure;
  ci95_low: Figure;
  ci95_high: Figure;
  min: number;
  median: number;
  p90: number;
  max: number;
  accuracy: number;
  /** The mean adjusted for luck. The `adjusted_*` columns are null if the scores are raw. */
  adjusted_mean: Figure;
  adjusted_ci95_low: Figure;
  adjusted_ci95_high: Figure;
}

/** A row of `pairs.csv` in solo play. */
export interface SoloPair {
  strategy_a: string;
  strategy_b: string;
  games: number;
  mean_diff: number;
  ci95_low: Figure;
  ci95_high: Figure;
  a_better: number;
  b_better: number;
  ties: number;
  p_value: Figure;
  adjusted_diff: Figure;
  adjusted_ci95_low: Figure;
  adjusted_ci95_high: Figure;
  adjusted_p_value: Figure;
}

/** A win rate, in which a draw counts as half a win, and an Elo rating, each with its 95% confidence interval. */
export interface Rating {
  win_rate: number;
  ci95_low: Figure;
  ci95_high: Figure;
  elo: number;
  elo_ci95_low: Figure;
  elo_ci95_high: Figure;
}

/** A row of `summary.csv` in head-to-head play. */
export interface VersusSummary extends Rating {
  strategy: string;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
}

/** A row of `pairs.csv` in head-to-head play. */
export interface VersusPair extends Rating {
  strategy_a: string;
  strategy_b: string;
  games: number;
  a_wins: number;
  draws: number;
  b_wins: number;
  p_value: Figure;
}

/** A bot's game that is saved under `games/`: one of its worst, or its first with a certain kind of forfeit. */
export interface KeptGame {
  game: number;
  /** Set for one of the worst games. A solo game that was not won has the score `run.cap + 1`. */
  shots?: number;
  /** The luck-adjusted score, if the worst games are selected by it. */
  adjustedScore?: number;
  /** Set for one of the worst head-to-head games, which are selected by it. */
  hits?: number;
  /** The kind of forfeit, such as `time-out`. */
  forfeit?: string;
  /** The bot's seat, counting from 1. `seat` and `opponent` are set only in head-to-head play. */
  seat?: number;
  opponent?: string;
  /** The path of the save, relative to the output directory. */
  file: string;
  /** Set if the game has only a save, because it exceeds the limits of a replay page. */
  tooLongForReplay?: true;
}

/** Returns the path of a kept game's replay page, relative to the output directory. */
export function getReplayPath({ file }: Pick<KeptGame, 'file'>): string {
  return file.replace(/yaml$/, 'html');
}

/** The data about one strategy that does not fit in a row of `summary.csv`. */
export interface Details {
  strategy: string;
  histogram: Histogram;
  /** The heat map: the number of shots at each cell, in reading order, over `mappedGames` games without a forfeit. */
  firedAt: number[];
  mappedGames: number;
  /** One entry for each kind of forfeit. `reason` and `trace` are those of `firstGame`. */
  forfeits: { kind: string; games: number; firstGame: number; reason: string; trace?: string }[];
  /** The strategy hits too often to be unaware of the layouts, so its scores are not adjusted for luck. */
  knowsShips?: boolean;
  keptGames?: KeptGame[];
}

/** A row of `timing.csv`. */
export interface Timing {
  strategy: string;
  moves: number;
  mean_ms: number;
  longest_ms: number;
}

interface Report<Versus, Summary, Pair> {
  versus: Versus;
  run: Manifest;
  /** In the order of `run.strategies`. */
  summary: Summary[];
  pairs: Pair[];
  details: Details[];
  /** One entry for each bot that moved. JSON output omits `timing`, the only property that varies between runs. */
  timing?: Timing[];
}

export type SoloComparison = Report<false, SoloSummary, SoloPair>;
export type VersusComparison = Report<true, VersusSummary, VersusPair>;
export type Comparison = SoloComparison | VersusComparison;
