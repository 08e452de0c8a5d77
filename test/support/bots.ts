import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { PROJECT_ROOT } from './workspace.ts';

/**
 * Returns the command line of bots/program.mjs. `mode` selects its failure, and some modes append to `logPath`. It does
 * not use `process.execPath`, because each file that a command names is hashed, and Node's executable is large.
 */
export const getMockBotCommand = (mode = 'honest', logPath = '') =>
  `node "${join(PROJECT_ROOT, 'test/support/bots/program.mjs')}" ${mode} ${logPath}`;

/** Returns the source of a bot module that fires in row-major order, and runs `statement` before its third move. */
export const createBotModuleSource = (statement = '') => `
export default (start) => {
  let cell = 0;
  return {
    move() {
      if (cell === 2) { ${statement} }
      return { x: cell % start.board.columns, y: Math.floor(cell++ / start.board.columns) };
    },
  };
};`;

/** Comparison options whose `botTimeout` is long enough for a correct bot on a heavily loaded machine. */
export const LONG_TIMEOUT_OPTIONS = { seed: 1, jobs: 1, botTimeout: 30_000 };

/** The firing order that the mock bots follow. */
export const ROW_MAJOR_ORDER = Array.from(
  { length: 100 },
  (_, cell) => `${Math.floor(cell / 10) + 1},${(cell % 10) + 1}`,
).join('\n');

export const parseCsvRows = (csv) => parse(csv, { columns: true, cast: true });

export const REPORT_FILES = ['run.json', 'games.csv', 'summary.csv', 'pairs.csv', 'summary.json', 'report.html'];
export const readReportFiles = (workspace, directory) =>
  Object.fromEntries(REPORT_FILES.map((name) => [name, workspace.readFile(`${directory}/${name}`)]));
