// Measurements for feature-cases.ts. Each `measure` function writes its own input, and returns one cell of the table.
import { Random } from '../../src/core/random.ts';
import { formatRate, formatUsage } from './format.ts';
import { LARGE_GAME_FLAGS, writeScript } from './games.ts';
import type { Workspace } from './workspace.ts';

export const COMPARE_COMMAND = 'compare --seed 7 --jobs 1';
/** 1,000 ships, the most that a fleet may have. */
export const LARGE_FLEET_FLAGS = '--size 200x200 --fleet 250x4,250x3,250x2,250x1 --seed 1';
const SCRIPTED_GAME_FLAGS = `--preset solo --seed 1 ${LARGE_GAME_FLAGS}`;
const SHARDED_COMMAND = `${COMPARE_COMMAND} --strategies random,hunt --games 500000 --force`;
const CLASSIC_CELL_LABELS = [...'ABCDEFGHIJ'].flatMap((letter) =>
  Array.from({ length: 10 }, (_, row) => `${letter}${row + 1}`),
);

/** Runs each of `commands`, and lists their times and peak memory. */
export function measureCommands(workspace: Workspace, ...commands: string[]): string {
  return commands.map((command) => formatUsage(workspace.measureCliUsage(command))).join('; ');
}

/** Makes `callCount` consecutive calls to `callLibrary`, each with a different seed. */
export async function measureCallRate(callCount: number, callLibrary: (seed: number) => unknown): Promise<string> {
  const startTimeMs = performance.now();
  for (let seed = 0; seed < callCount; seed++) await callLibrary(seed);
  return `${formatRate(callCount, (performance.now() - startTimeMs) / 1000)} calls/s`;
}

export function measureValidation(workspace: Workspace): string {
  workspace.saveCliOutput(`generate ${LARGE_FLEET_FLAGS} --players a,b,c,d,e,f,g,h`, 'large.yaml');
  return measureCommands(workspace, 'validate --config large.yaml', 'validate --config large.yaml --boards');
}

export function measureScriptedGame(workspace: Workspace, moveCount: number, flags: string): string {
  writeScript(workspace, moveCount);
  return measureCommands(workspace, `${SCRIPTED_GAME_FLAGS} --moves moves.txt ${flags}`);
}

/** Measures a game whose moves are the output of `--format`. */
export function measureReplay(workspace: Workspace, moveCount: number, format: 'json' | 'csv'): string {
  const fileName = `game.${format}`;
  writeScript(workspace, moveCount);
  workspace.saveCliOutput(`${SCRIPTED_GAME_FLAGS} --moves moves.txt --format ${format}`, fileName);
  return measureCommands(workspace, `${SCRIPTED_GAME_FLAGS} --moves ${fileName}`);
}

export function measureLayoutsFile(workspace: Workspace, layoutCount: number): string {
  workspace.saveCliOutput(`generate --preset classic --seed 1 --count ${layoutCount}`, 'layouts.yaml');
  return measureCommands(workspace, `${COMPARE_COMMAND} --strategies hunt --layouts layouts.yaml`);
}

export function measureMerge(workspace: Workspace): string {
  for (const shard of [1, 2]) workspace.runCli(`${SHARDED_COMMAND} --shard ${shard}/2 --out shard-${shard}`);
  return measureCommands(workspace, 'merge shard-1 shard-2 --out merged');
}

/** A shard retains its journal, so without summary.json it resembles a run that was killed after its last game. */
export function measureResume(workspace: Workspace): string {
  const command = `${SHARDED_COMMAND} --shard 1/1 --out resumed`;
  workspace.runCli(command);
  workspace.removeFile('resumed/summary.json');
  return measureCommands(workspace, command.replace('--force', '--resume'));
}

/** Plays one game pair between every two of `strategyCount` random firing orders. */
export function measureRoundRobin(workspace: Workspace, strategyCount: number): string {
  const random = new Random([1, 2, 3, 4], 1);
  const paths = Array.from({ length: strategyCount }, (_, index) => `orders/${index}.txt`);
  for (const path of paths) {
    const cells = random.sampleDistinct(CLASSIC_CELL_LABELS.length, CLASSIC_CELL_LABELS.length);
    workspace.writeFile(path, cells.map((cell) => CLASSIC_CELL_LABELS[cell]).join(' '));
  }
  return measureCommands(workspace, `${COMPARE_COMMAND} --versus --games 1 --out round-robin ${paths.join(' ')}`);
}
