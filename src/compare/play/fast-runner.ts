// The fastest batch runner: plays built-in strategies and firing orders directly on a `BoardState`, without `Match` or
// events. Its results are identical to those of the match runner.
import { RandomStreamFactory } from '../../core/random-stream-factory.ts';
import { createPublicConfig, isGameKind } from '../../games/kinds.ts';
import { chooseFirstSeat } from '../../games/seats.ts';
import { createShotStrategy } from '../../runner/strategies/load-strategy.ts';
import { getStreamLabel } from '../../strategies/strategy.ts';
import * as GameStatus from '../game-status.ts';
import type { Matchup, Plan } from '../plan/plan.ts';
import { needsShotSequence } from '../score/batch-builder.ts';
import { BatchLayouts } from './batch-layouts.ts';
import type { BatchRunner } from './batch-runner.ts';
import { Shooter } from './shooter.ts';
import { needsTurnOrder, TurnOrderLoop } from './turn-order-loop.ts';

/**
 * The rule values under which `Shooter` plays exactly as `Match` does. A rule that is not listed must have its default
 * value, which `createPublicConfig` omits.
 */
const SUPPORTED_RULES: Readonly<Record<string, readonly unknown[] | 'any'>> = {
  touching: 'any',
  turns: ['alternate', 'again-on-hit'],
  nameShip: ['on-hit', 'on-sinking', 'never'],
  repeatShots: ['waste', 'ignore', 'error'],
  revealBorder: 'any',
  shotLimit: 'any',
  torpedoes: 'any',
  recovery: 'any',
  illegalMoves: 'any',
  salvo: 'any',
  equalTurns: 'any',
  tellSinking: 'any',
  placing: ['random', 'own'],
  revealShip: 'any',
};

/**
 * Unless `needsTurnOrder`, neither player's shots depend on the other's, so each plays this many turns at a time, which
 * is faster than alternating. Shots fired after the end of the game are then discarded.
 */
const TURNS_PER_CHUNK = 16;

/**
 * Returns a function that creates the fast runner for a matchup. That function returns undefined if the game kind, a
 * rule or one of the matchup's strategies is not supported.
 */
export function createFastRunnerFactory(
  plan: Plan,
  layouts = new BatchLayouts(plan),
): (matchup: Matchup) => BatchRunner | undefined {
  const { spec } = plan;
  if (!isGameKind(spec, 'own-board') || !areRulesSupported(createPublicConfig(spec).rules)) return () => undefined;

  const streams = new RandomStreamFactory(plan.seed);
  const shooterByStrategyIndex = plan.strategies.map((resolvedStrategy) => {
    const strategy = createShotStrategy(resolvedStrategy, spec);
    if (!strategy) return undefined;
    const randomBySeat = spec.players.map((_, seat) =>
      streams.createStream('strategy', getStreamLabel(resolvedStrategy.name, seat)),
    );
    return new Shooter(spec, strategy, randomBySeat);
  });
  return (matchup) => {
    const shooters = matchup.map((strategyIndex) => shooterByStrategyIndex[strategyIndex]);
    if (!shooters.every((shooter) => shooter !== undefined)) return undefined;
    const turnOrderLoop = needsTurnOrder(spec.rules) ? new TurnOrderLoop(spec, shooters) : undefined;
    if (plan.versus) return createVersusRunner(plan, shooters, layouts, streams, turnOrderLoop);
    return createSoloRunner(plan, shooters[0], layouts, turnOrderLoop);
  };
}

function areRulesSupported(rules: object): boolean {
  return Object.entries(rules).every(([rule, value]) => {
    const supportedValues = SUPPORTED_RULES[rule] ?? [];
    return supportedValues === 'any' || supportedValues.includes(value);
  });
}

function createSoloRunner(
  plan: Plan,
  shooter: Shooter,
  layouts: BatchLayouts,
  turnOrderLoop: TurnOrderLoop | undefined,
): BatchRunner {
  return {
    playGames(range, onResult) {
      const [targetLayouts] = layouts.getLayoutsBySeat(range);
      for (let gameIndex = 0; gameIndex < range.count; gameIndex++) {
        const gameNumber = range.first + gameIndex;
        shooter.startGame(gameNumber, 0, targetLayouts, gameIndex * layouts.shipCount);
        if (turnOrderLoop) turnOrderLoop.playGame(0);
        else shooter.playToEnd(needsShotSequence(plan, gameNumber));
        onResult(gameNumber, 0, shooter);
      }
    },
  };
}

function createVersusRunner(
  { spec }: Plan,
  shooters: readonly Shooter[],
  layouts: BatchLayouts,
  streams: RandomStreamFactory,
  turnOrderLoop: TurnOrderLoop | undefined,
): BatchRunner {
  return {
    playGames(range, onResult) {
      const layoutsBySeat = layouts.getLayoutsBySeat(range);
      for (let gameIndex = 0; gameIndex < range.count; gameIndex++) {
        const gameNumber = range.first + gameIndex;
        const firstSeat =
          spec.firstSeat === 'random' ? chooseFirstSeat(spec, streams.createForGame(gameNumber)) : spec.firstSeat;
        for (let seat = 0; seat < 2; seat++) {
          shooters[seat].startGame(gameNumber, seat, layoutsBySeat[1 - seat], gameIndex * layouts.shipCount);
        }
        if (turnOrderLoop) turnOrderLoop.playGame(firstSeat);
        else playVersusGame(shooters[firstSeat], shooters[1 - firstSeat]);
        for (let seat = 0; seat < 2; seat++) onResult(gameNumber, seat, shooters[seat]);
      }
    },
  };
}

function playVersusGame(firstShooter: Shooter, secondShooter: Shooter): void {
  let turnLimit = 0;
  while (!firstShooter.hasEndedGame && !secondShooter.hasEndedGame) {
    if (firstShooter.isOutOfShots && secondShooter.isOutOfShots) {
      firstShooter.status = GameStatus.DRAW;
      secondShooter.status = GameStatus.DRAW;
      return;
    }
    turnLimit += TURNS_PER_CHUNK;
    firstShooter.playUntilTurn(turnLimit);
    secondShooter.playUntilTurn(Math.min(turnLimit, firstShooter.finalTurnIndex));
  }
  // `secondShooter` stops before the final turn of `firstShooter`, so if both have ended the game, it did so earlier.
  if (secondShooter.hasEndedGame) firstShooter.truncateAfterOpponent(secondShooter);
  else secondShooter.truncateAfterOpponent(firstShooter);
}
