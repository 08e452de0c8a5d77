import type { Layout } from '../../core/layout.ts';
import { getFixedLayouts, type Plan } from '../plan/plan.ts';
import type { BatchRunner } from './batch-runner.ts';

/** Wraps `runner` to restart its bots before a fixed layout repeats, because a bot could have memorized the layout. */
export function createRestartingRunner(plan: Plan, runner: BatchRunner): BatchRunner {
  const seenLayoutKeys = new Set<string>();
  const closeRunner = async (): Promise<unknown> => {
    seenLayoutKeys.clear();
    return runner.close?.();
  };
  return {
    async playGames(range, onResult, signal) {
      const endGame = range.first + range.count;
      let firstUnplayedGame = range.first;
      const playGamesBefore = async (gameNumber: number): Promise<void> => {
        await runner.playGames({ first: firstUnplayedGame, count: gameNumber - firstUnplayedGame }, onResult, signal);
        firstUnplayedGame = gameNumber;
      };

      for (let gameNumber = range.first; gameNumber < endGame && !signal.aborted; gameNumber++) {
        const layoutKeys = getFixedLayouts(plan, gameNumber)
          .filter((layout) => layout !== undefined)
          .map(createLayoutKey);
        if (layoutKeys.some((key) => seenLayoutKeys.has(key))) {
          await playGamesBefore(gameNumber);
          await closeRunner();
        }
        for (const key of layoutKeys) seenLayoutKeys.add(key);
      }
      await playGamesBefore(endGame);
    },
    close: closeRunner,
  };
}

/** Sorts the placements, so that swapping two ships of equal size does not change the key. */
function createLayoutKey(layout: Layout): string {
  return [...layout].sort().join();
}
