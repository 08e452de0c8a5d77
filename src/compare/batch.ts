import type { MoveTimes } from '../strategies/move-times.ts';
import type { GameLog } from './game-log.ts';
import type * as GameStatus from './game-status.ts';
import type { GameRange } from './plan/plan.ts';

/** Indexed by `GameStatus.Code`. */
export const GAME_STATUS_NAMES = ['won', 'lost', 'draw', 'unfinished', 'forfeit'] as const;

/** Heat maps count the shots of games 1 to `HEAT_MAP_GAME_COUNT` only. */
export const HEAT_MAP_GAME_COUNT = 10_000;

/** The result of one game for one seat, before scoring. */
export interface SeatResult {
  readonly status: GameStatus.Code;
  readonly shotCount: number;
  readonly hitCount: number;
  /** Why the seat forfeited or did not finish. */
  readonly reason?: string;
  /** The counted shots in order (see `encodeShot`), if they were requested. Entries from `shotCount` on are stale. */
  readonly encodedShots: ArrayLike<number>;
  readonly moveTimes?: MoveTimes;
  /** The game as a save file, if `Plan.shouldSaveGames` is set. */
  readonly saveText?: string;
  /** What the seat's bot printed, if it printed anything and `Plan.shouldSaveGames` is set. */
  readonly log?: GameLog;
}

/**
 * The scores of a range of games in all matchups, as a column-major table. A column is one seat of one matchup, in the
 * order of `getMatchups(participants).flat()`. A record is one game of one column, and its index is
 * `columnIndex * count + gameNumber - first`. The journal stores a batch as a `SerializedBatch`.
 */
export interface Batch extends GameRange {
  /** Each record's shot count. In solo play, a game that was not won counts as `Manifest.cap + 1`. */
  readonly scores: Int32Array;
  readonly hitCounts: Int32Array;
  /** Each record's `GameStatus.Code`. */
  readonly statuses: Uint8Array;
  /** `SeatResult.reason`, keyed by record index. */
  readonly reasonsByRecord: Record<number, string>;
  /** One heat map (a shot count for each cell) for each strategy, concatenated. Empty after `HEAT_MAP_GAME_COUNT`. */
  readonly heatMaps: Int32Array;
  /** The output of `LuckMeter` for each record, concatenated, if `Plan.shouldRemoveLuck` is set. */
  readonly luckMeasures?: Float32Array;
  /** The move times of bots, keyed by strategy index. */
  moveTimesByStrategy?: Record<number, MoveTimes>;
  /** `SeatResult.saveText` for every game of a bot, keyed by record index. The aggregator selects which to keep. */
  savesByRecord?: Record<number, string>;
  /** `SeatResult.log` after `compressJson`, keyed by record index, for each game that may be kept. */
  compressedLogsByRecord?: Record<number, string>;
}

/** Returns a view of one column of `values`, which is a column-major table with `count` rows. */
export function getBatchColumn<Values extends Int32Array | Uint8Array>(
  values: Values,
  { count }: Pick<GameRange, 'count'>,
  columnIndex: number,
): Values {
  return values.subarray(columnIndex * count, (columnIndex + 1) * count) as Values;
}
