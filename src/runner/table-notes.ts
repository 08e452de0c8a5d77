// Reports what a run used of each move table, because a table that checks nothing also exits with 0.
import { formatCount } from '../core/text-format.ts';
import type { Move } from '../games/move.ts';
import { listTables, type TableSummary } from '../input/moves/script.ts';
import type { TableMoveCell } from '../input/moves/table-expectations.ts';
import { addObserver, type PreparedRun } from './prepared-game.ts';

const MAX_LISTED_COLUMN_COUNT = 20;

/** Returns `game` with an observer that calls `onNote` once for each move table, after the game has ended. */
export function addTableNotes(game: PreparedRun, onNote: (note: string) => void): PreparedRun {
  const tables = listTables(game.scriptParts, game.notation);
  if (tables.length === 0) return game;
  const answerCounts = tables.map(() => 0);
  const sources = tables.map(({ source }) => source);
  return addObserver(game, {
    recordMove(move) {
      const tableIndex = sources.indexOf(move.location?.source);
      if (tableIndex >= 0 && hasExpectedAnswer(move)) answerCounts[tableIndex]++;
    },
    finishGame(issues) {
      for (const [index, table] of tables.entries()) onNote(formatTableNote(table, answerCounts[index]));
      return issues;
    },
  });
}

/** A row of a table has at most one shot. */
function hasExpectedAnswer({ cells }: Move): boolean {
  const cell: TableMoveCell | undefined = cells[0];
  return (cell?.expectedResult ?? cell?.acceptedResults) !== undefined;
}

function formatTableNote({ source, ignoredColumns }: TableSummary, answerCount: number): string {
  const listedColumns = ignoredColumns.slice(0, MAX_LISTED_COLUMN_COUNT);
  if (ignoredColumns.length > listedColumns.length) listedColumns.push('…');
  const columnList = listedColumns.length > 0 ? `: ${listedColumns.join(', ')}` : '';
  const ignoredClause = `ignored ${formatCount(ignoredColumns.length, 'column')}${columnList}`;
  return `${source?.name ?? 'moves'}: checked ${formatCount(answerCount, 'answer')}; ${ignoredClause}`;
}
