import { expect } from 'vitest';
import { loadGame } from '../../src/input/config/load.ts';
import { parseBotOptions, resolveStrategy } from '../../src/runner/strategies/resolve-strategy.ts';

const { spec } = loadGame({ preset: 'classic' });

/** Resolves the strategy `name` for a classic game in a workspace. `bot` holds the values of `--bot`. */
export const resolveInWorkspace = ({ directory }, name, ...bot) =>
  resolveStrategy(name, spec, parseBotOptions({ bot, folder: directory }), directory);

/** Asserts that the `details` of a comparison have `strategyCount` entries that differ only in their names. */
export function expectEqualScores(details, strategyCount) {
  expect(details).toHaveLength(strategyCount);
  for (const { strategy, ...scores } of details) expect(details[0], strategy).toMatchObject(scores);
}
