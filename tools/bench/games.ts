// Measurements of `run`, `generate` and `test`. Each `measure` function returns the text of one cell of the table.
import { run } from '../../dist/index.js';
import { formatRate, formatUsage } from './format.ts';
import type { Workspace } from './workspace.ts';

const LONG_SCRIPT_MOVE_COUNT = 1_000_000;
const SAVE_FILE = 'shots-and-undos.yaml';
const LARGE_BOARD_SIDE = 200;
const PLAYER_NAMES = Array.from({ length: 64 }, (_, seat) => `p${seat}`);
const LARGE_BOARD_FLAG = `--size ${LARGE_BOARD_SIDE}x${LARGE_BOARD_SIDE}`;
export const LARGE_GAME_FLAGS = `${LARGE_BOARD_FLAG} --players ${PLAYER_NAMES.join(',')}`;
/** No ship drifts or takes damage, so the game lasts for all of its days. */
const HARMLESS_SKIRMISH_RULES = ['drift=false', 'damage.direct=0', 'damage.side=0', 'damage.corner=0'];

interface ScriptWorkload {
  readonly flags: string;
  readonly moveCount: number;
  formatMove(moveIndex: number): string;
}

export function measureLayoutGeneration(workspace: Workspace): string {
  const configCount = 50_000;
  const layoutsPerConfig = 2;
  const seconds = workspace.timeCli(`generate --seed 1 --count ${configCount}`);
  return `${formatRate(configCount * layoutsPerConfig, seconds)} layouts/s`;
}

export function measureStartUp(workspace: Workspace): string {
  const runCount = 30;
  workspace.runCli('init short');
  const nodeMs = 1000 * workspace.timeNode(['-e', '0'], runCount);
  const gameMs = 1000 * workspace.timeCli('--config short/game.yaml --moves short/moves.txt', runCount);
  return `${(gameMs / nodeMs).toFixed(1)} times: ${Math.round(gameMs)} ms against ${Math.round(nodeMs)}`;
}

export function measureLongGame(workspace: Workspace, format: 'text' | 'json'): string {
  const flags = `--preset solo --format ${format} ${LARGE_GAME_FLAGS}`;
  return measureScript(workspace, { flags, moveCount: LONG_SCRIPT_MOVE_COUNT, formatMove: formatRowScanMove });
}

export function measureSave(workspace: Workspace): string {
  const flags = `--preset solo --save ${SAVE_FILE}`;
  return measureScript(workspace, { flags, moveCount: LONG_SCRIPT_MOVE_COUNT, formatMove: formatShotOrUndo });
}

export function measureLoad(workspace: Workspace): string {
  if (!workspace.hasFile(SAVE_FILE)) measureSave(workspace);
  return formatUsage(workspace.measureCliUsage(`--load ${SAVE_FILE}`));
}

export function measureRoyaleScaling(workspace: Workspace): string {
  const flags = `--preset royale --rule ships=200 --first p0 ${LARGE_GAME_FLAGS}`;
  return [100_000, 1_000_000]
    .map((moveCount) => measureScript(workspace, { flags, moveCount, formatMove: formatRowScanMove }))
    .join('; ');
}

export function measureSkirmishScaling(workspace: Workspace): string {
  const ruleFlags = HARMLESS_SKIRMISH_RULES.map((rule) => `--rule ${rule}`).join(' ');
  const flags = `--preset skirmish --seed 1 ${LARGE_BOARD_FLAG} ${ruleFlags}`;
  const usages = [10_000, 100_000].map((dayCount) => workspace.measureCliUsage(`${flags} --rule days=${dayCount}`));
  return usages.map(formatUsage).join('; ');
}

export function measureFixtures(workspace: Workspace, fixtureCount: number): string {
  workspace.runCli('init template');
  for (const fileName of ['game.yaml', 'moves.txt', 'expected.txt']) {
    const text = workspace.readFile(`template/fixtures/first-game/${fileName}`);
    for (let index = 0; index < fixtureCount; index++) workspace.writeFile(`copies/${index}/${fileName}`, text);
  }
  return formatUsage(workspace.measureCliUsage('test copies'));
}

export async function measureLibraryRun(): Promise<string> {
  const gameCount = 5000;
  const startTimeMs = performance.now();
  for (let seed = 0; seed < gameCount; seed++) await run({ preset: 'classic', seed, moves: 'A1 B2 C3 D4 E5 F6 G7 H8' });
  return `${formatRate(gameCount, (performance.now() - startTimeMs) / 1000)} games/s`;
}

/** Writes moves.txt. By default, its moves are legal in the game of `LARGE_GAME_FLAGS`. */
export function writeScript(workspace: Workspace, moveCount: number, formatMove = formatRowScanMove): void {
  const lines = Array.from({ length: moveCount }, (_, moveIndex) => `${formatMove(moveIndex)}\n`);
  workspace.writeFile('moves.txt', lines.join(''));
}

function measureScript(workspace: Workspace, { flags, moveCount, formatMove }: ScriptWorkload): string {
  writeScript(workspace, moveCount, formatMove);
  return formatUsage(workspace.measureCliUsage(`--seed 1 --moves moves.txt ${flags}`));
}

/** Every player fires at the cells in reading order. A million moves cover too few rows to end the game. */
function formatRowScanMove(moveIndex: number): string {
  const cell = Math.floor(moveIndex / PLAYER_NAMES.length);
  return `${Math.floor(cell / LARGE_BOARD_SIDE)} ${cell % LARGE_BOARD_SIDE}`;
}

function formatShotOrUndo(moveIndex: number): string {
  return moveIndex % 2 === 0 ? `${moveIndex % 7} ${moveIndex % 9}` : 'undo';
}
