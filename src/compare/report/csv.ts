import { type CsvCell, createCsvEscaper, formatCsvRows } from '../../output/csv.ts';
import { splitForfeitReason } from '../../strategies/forfeit.ts';
import { type Batch, GAME_STATUS_NAMES } from '../batch.ts';
import type { Comparison } from '../comparison.ts';
import type { Manifest } from '../plan/manifest.ts';
import { getMatchups } from '../plan/plan.ts';
import { createLuckAdjusters, type LuckAdjuster } from '../score/luck/adjuster.ts';
import { roundStatistic } from '../score/statistics.ts';

/** The whole of `pairs.csv` for a single strategy, where there is no row to take the column names from. */
const SOLO_PAIRS_HEADER =
  'strategy_a,strategy_b,games,mean_diff,ci95_low,ci95_high,a_better,b_better,ties,p_value,adjusted_diff,adjusted_ci95_low,adjusted_ci95_high,adjusted_p_value\n';
const SOLO_GAMES_HEADER = 'game,strategy,shots,hits,status,reason,luck\n';
const VERSUS_GAMES_HEADER = 'game,strategy,opponent,seat,shots,hits,status,reason\n';
/** Large files are formatted in chunks of at most this many rows, so that memory does not grow with the file. */
const CHUNK_ROW_COUNT = 1000;

/** Uses the keys of the first row as the header. `rows` must not be empty. */
export function formatCsvTable(rows: readonly object[]): string {
  return formatCsvRows([Object.keys(rows[0]), ...rows.map((row) => Object.values(row) as CsvCell[])]);
}

export function formatSummaryCsv({ summary }: Comparison): string {
  return formatCsvTable(summary);
}

/** Yields the text of `pairs.csv` in chunks. */
export function* formatPairsCsv({ pairs }: Comparison): Generator<string> {
  yield pairs.length > 0 ? formatCsvRows([Object.keys(pairs[0])]) : SOLO_PAIRS_HEADER;
  for (let start = 0; start < pairs.length; start += CHUNK_ROW_COUNT) {
    yield formatCsvRows(pairs.slice(start, start + CHUNK_ROW_COUNT).map((pair) => Object.values(pair)));
  }
}

export function formatGamesCsvHeader({ versus }: Manifest): string {
  return versus ? VERSUS_GAMES_HEADER : SOLO_GAMES_HEADER;
}

/**
 * Returns a function that yields a batch as chunks of `games.csv`, with a row for each game and seat. Batches must be
 * passed in game order, because the luck of a game is estimated from the earlier ones.
 *
 * The file can have millions of rows, so the fields that repeat are formatted once, with their commas.
 */
export function createGameRowFormatter(comparison: Comparison): (batch: Batch) => Generator<string> {
  const { strategyFields, opponentFields } = formatPlayerFields(comparison.run);
  const statusFields = GAME_STATUS_NAMES.map((status) => `,${status},`);
  const endingWithoutLuck = comparison.versus ? '\n' : ',\n';
  const adjusters = createReportedAdjusters(comparison);
  return function* formatRows(batch) {
    const { first, count, scores, hitCounts, statuses, reasonsByRecord } = batch;
    const luckByColumn = adjusters.map((adjuster) => adjuster?.estimateLuck(batch));
    const escapeText = createCsvEscaper();
    let csv = '';
    let rowCount = 0;
    for (let gameIndex = 0; gameIndex < count; gameIndex++) {
      const gameField = String(first + gameIndex);
      for (let column = 0; column < strategyFields.length; column++) {
        const recordIndex = column * count + gameIndex;
        const reason = reasonsByRecord[recordIndex];
        const luck = luckByColumn[column];
        const resultFields = `${scores[recordIndex]},${hitCounts[recordIndex]}${statusFields[statuses[recordIndex]]}`;
        const reasonField = reason === undefined ? '' : escapeText(splitForfeitReason(reason).reason);
        const ending = luck ? `,${roundStatistic(luck[gameIndex])}\n` : endingWithoutLuck;
        csv += `${gameField}${strategyFields[column]}${opponentFields[column]}${resultFields}${reasonField}${ending}`;
        rowCount++;
        if (rowCount % CHUNK_ROW_COUNT !== 0) continue;
        yield csv;
        csv = '';
      }
    }
    yield csv;
  };
}

/**
 * Returns, by batch column, `,strategy,` and head to head `opponent,seat,`. A round robin can have 500,000 columns, so
 * they share their strings.
 */
function formatPlayerFields(run: Manifest): { strategyFields: string[]; opponentFields: string[] } {
  const escapeText = createCsvEscaper();
  const names = run.strategies.map(({ name }) => escapeText(name));
  const fieldByStrategy = names.map((name) => `,${name},`);
  const seatFieldsByOpponent = names.map((name) => [`${name},1,`, `${name},2,`]);
  const strategyFields: string[] = [];
  const opponentFields: string[] = [];
  for (const matchup of getMatchups(run)) {
    for (const [seat, strategyIndex] of matchup.entries()) {
      strategyFields.push(fieldByStrategy[strategyIndex]);
      opponentFields.push(run.versus ? seatFieldsByOpponent[matchup[1 - seat]][seat] : '');
    }
  }
  return { strategyFields, opponentFields };
}

/** Returns, by strategy index, a new adjuster for each strategy whose adjusted scores `comparison` reports. */
function createReportedAdjusters(comparison: Comparison): (LuckAdjuster | undefined)[] {
  if (comparison.versus) return [];
  return createLuckAdjusters(comparison.run).map((adjuster, strategyIndex) =>
    comparison.summary[strategyIndex].adjusted_mean === null ? undefined : adjuster,
  );
}
