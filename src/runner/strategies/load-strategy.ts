import type { BotLimits } from '../../bots/bot.ts';
import { FunctionStrategy } from '../../bots/function-strategy.ts';
import { ProcessStrategy } from '../../bots/process-strategy.ts';
import type { GameSpec } from '../../games/game.ts';
import { isGameKind } from '../../games/kinds.ts';
import type { OwnBoardSpec } from '../../games/own-board/rules.ts';
import {
  createBuiltInPlayerFactory,
  createInProcessStrategy,
  createShotPlayerFactory,
} from '../../strategies/built-ins.ts';
import { type BotFailure, Forfeit } from '../../strategies/forfeit.ts';
import { FiringOrderStrategy } from '../../strategies/own-board/firing-order.ts';
import { SHOT_STRATEGY_FACTORIES } from '../../strategies/own-board/shot-strategies.ts';
import type { ShotStrategy } from '../../strategies/own-board/shot-strategy.ts';
import type { LoadedStrategy } from '../../strategies/strategy.ts';
import type { StrategySpec } from './resolve-strategy.ts';

/** Prepares `strategy` to play games of `spec` in one seat. A bot's process is not started until its first turn. */
export function loadStrategy(strategy: StrategySpec, spec: GameSpec, limits: BotLimits): LoadedStrategy {
  const { name } = strategy;
  switch (strategy.type) {
    case 'built-in':
      return createInProcessStrategy(createBuiltInPlayerFactory(strategy.command ?? name, spec), name);
    case 'order': {
      if (!isGameKind(spec, 'own-board')) {
        throw new TypeError(`A firing order requires a game of kind "own-board", received "${spec.kind}"`);
      }
      const firingOrder = new FiringOrderStrategy(strategy.encodedShots, spec);
      return createInProcessStrategy(createShotPlayerFactory(firingOrder, spec), name);
    }
    case 'function':
      return new FunctionStrategy(strategy.strategy, name);
    case 'module':
    case 'program':
      return new ProcessStrategy(strategy, limits);
    case 'broken':
      return createForfeitingStrategy(strategy.failures);
  }
}

/** Returns a built-in or a firing order as a `ShotStrategy`, which plays without events. A bot has none. */
export function createShotStrategy(strategy: StrategySpec, spec: OwnBoardSpec): ShotStrategy | undefined {
  if (strategy.type === 'order') return new FiringOrderStrategy(strategy.encodedShots, spec);
  if (strategy.type === 'built-in') return SHOT_STRATEGY_FACTORIES[strategy.command ?? strategy.name](spec);
  return undefined;
}

function createForfeitingStrategy(failures: readonly BotFailure[]): LoadedStrategy {
  const getKnownFailure = (gameNumber: number): BotFailure => failures[Math.min(gameNumber, failures.length) - 1];
  let currentFailure: BotFailure;
  return {
    getKnownFailure,
    startGame(_publicConfig, _seat, { gameNumber }) {
      currentFailure = getKnownFailure(gameNumber);
      return { move: () => Promise.reject(new Forfeit(currentFailure)) };
    },
    takeLog: () => currentFailure.log ?? '',
  };
}
