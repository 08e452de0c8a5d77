import { type ForfeitKind, getForfeitKind } from '../../strategies/forfeit.ts';
import type { Batch } from '../batch.ts';
import type { KeptGame } from '../comparison.ts';
import * as GameStatus from '../game-status.ts';
import type { Manifest } from '../plan/manifest.ts';
import { getMatchups } from '../plan/plan.ts';
import { roundStatistic } from './statistics.ts';

export const MAX_WORST_GAME_COUNT = 5;
const MAX_SLUG_LENGTH = 60;
/** The bot takes no part in a game with one of these forfeits, so its replay would show nothing but the reason. */
const UNPLAYED_KINDS: readonly string[] = ['not played', 'cannot be read', 'cannot be started'] satisfies ForfeitKind[];

/** A kept game with the data that its save file and replay page are written from. */
export interface SavedGame {
  readonly keptGame: KeptGame;
  readonly recording: GameRecording;
  /** By seat. */
  readonly strategyNames: readonly string[];
}

interface GameRecording {
  readonly saveText: string;
  /** The bot's `GameLog`, after `compressJson`. */
  readonly compressedLog: string | undefined;
  /** Why the bot forfeited or did not finish, as the journal stores it. */
  readonly reason: string | undefined;
}

/** The keys that state why a game is kept. */
type SelectionValues = Pick<KeptGame, 'shots' | 'adjustedScore' | 'hits' | 'forfeit'>;

interface Candidate {
  readonly gameNumber: number;
  readonly column: number;
  readonly shotCount: number;
  readonly recording: GameRecording;
  /** Higher is worse: the score of a solo game, or the negated hit count of a head-to-head game. */
  readonly severity: number;
}

/** Selects one bot's worst games, and its first forfeit of each kind. */
export class KeptGameSelector {
  private readonly run: Manifest;
  // Whether the bot's scores can be adjusted is known only after the last game, so both selections are maintained.
  private readonly worstByRawScore: Candidate[] = [];
  private readonly worstByAdjustedScore: Candidate[] = [];
  private readonly firstForfeitByKind = new Map<string, Candidate>();

  constructor(run: Manifest) {
    this.run = run;
  }

  /** Visits the records in game order, so that a tie goes to the earliest game regardless of batch boundaries. */
  addBatch(batch: Batch, columns: readonly number[], adjustedScores?: Float64Array): void {
    const { first, count, scores, hitCounts, statuses, reasonsByRecord, savesByRecord, compressedLogsByRecord } = batch;
    if (!savesByRecord) return;
    const { versus } = this.run;
    for (let gameIndex = 0; gameIndex < count; gameIndex++) {
      for (const column of columns) {
        const recordIndex = column * count + gameIndex;
        const saveText = savesByRecord[recordIndex];
        if (saveText === undefined || (versus && statuses[recordIndex] === GameStatus.WON)) continue;
        const shotCount = scores[recordIndex];
        const severity = versus ? -hitCounts[recordIndex] : shotCount;
        const reason = reasonsByRecord[recordIndex];
        const recording = { saveText, compressedLog: compressedLogsByRecord?.[recordIndex], reason };
        const candidate = { gameNumber: first + gameIndex, column, shotCount, recording, severity };
        if (statuses[recordIndex] === GameStatus.FORFEIT) {
          const kind = getForfeitKind(reason);
          if (!UNPLAYED_KINDS.includes(kind)) this.firstForfeitByKind.getOrInsert(kind, candidate);
          continue;
        }
        insertCandidate(this.worstByRawScore, candidate);
        if (adjustedScores) {
          insertCandidate(this.worstByAdjustedScore, { ...candidate, severity: adjustedScores[gameIndex] });
        }
      }
    }
  }

  /** Returns the worst games, worst first, followed by the forfeits. */
  listSavedGames({ isAdjusted }: { isAdjusted: boolean }): SavedGame[] {
    const worstGames = isAdjusted ? this.worstByAdjustedScore : this.worstByRawScore;
    const getSelectionValues = ({ shotCount: shots, severity }: Candidate): SelectionValues => {
      if (this.run.versus) return { shots, hits: -severity };
      return isAdjusted ? { shots, adjustedScore: roundStatistic(severity) } : { shots };
    };
    return [
      ...worstGames.map((candidate) => this.createSavedGame(candidate, getSelectionValues(candidate))),
      ...Array.from(this.firstForfeitByKind, ([forfeit, candidate]) => this.createSavedGame(candidate, { forfeit })),
    ];
  }

  private createSavedGame({ gameNumber: game, column, recording }: Candidate, values: SelectionValues): SavedGame {
    const seatCount = this.run.versus ? 2 : 1;
    const matchup = getMatchups(this.run)[Math.floor(column / seatCount)];
    const seat = column % seatCount;
    const strategyNames = matchup.map((strategyIndex) => this.run.strategies[strategyIndex].name);
    // The strategy's number keeps the path unique when two names differ only in case or punctuation.
    const pathPrefix = `games/${matchup[seat] + 1}-${createSlug(strategyNames[seat])}-game-${game}`;
    const opponentSeat = 1 - seat;
    const seatFields = this.run.versus ? { seat: seat + 1, opponent: strategyNames[opponentSeat] } : {};
    const seatSuffix = this.run.versus ? `-seat-${seat + 1}-vs-${matchup[opponentSeat] + 1}` : '';
    const keptGame = { game, ...values, ...seatFields, file: `${pathPrefix}${seatSuffix}.yaml` };
    return { keptGame, recording, strategyNames };
  }
}

/** Inserts `candidate` into `worstGames`, which is sorted by descending severity, and truncates the list. */
function insertCandidate(worstGames: Candidate[], candidate: Candidate): void {
  const insertionIndex = worstGames.findLastIndex(({ severity }) => severity >= candidate.severity) + 1;
  if (insertionIndex === MAX_WORST_GAME_COUNT) return;
  worstGames.splice(insertionIndex, 0, candidate);
  worstGames.splice(MAX_WORST_GAME_COUNT);
}

/** Returns the end of `strategyName`, in characters that are safe in a file name. */
function createSlug(strategyName: string): string {
  return strategyName
    .replace(/^\W+/, '')
    .replace(/[^\w.]+/g, '-')
    .slice(-MAX_SLUG_LENGTH);
}
