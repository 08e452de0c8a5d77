import type { Comparison, Details } from '../comparison.ts';

type TextTransform = (text: string) => string;

/** Returns a copy of `comparison` with `rename` applied to every strategy name outside `run`. */
export function renameStrategies(comparison: Comparison, rename: TextTransform): Comparison {
  const summary = comparison.summary.map((row) => ({ ...row, strategy: rename(row.strategy) }));
  const pairs = comparison.pairs.map((pair) => ({
    ...pair,
    strategy_a: rename(pair.strategy_a),
    strategy_b: rename(pair.strategy_b),
  }));
  const details = comparison.details.map((row) => ({
    ...row,
    strategy: rename(row.strategy),
    keptGames: row.keptGames?.map((game) => ({ ...game, opponent: game.opponent && rename(game.opponent) })),
  }));
  return { ...comparison, summary, pairs, details } as Comparison;
}

/**
 * Returns a copy of `comparison` with `transform` applied to the user-supplied strings that a report prints inline:
 * strategy names, ship names and forfeit reasons. `transform` must be injective, because names are lookup keys.
 */
export function mapUserText(comparison: Comparison, transform: TextTransform): Comparison {
  const renamedComparison = renameStrategies(comparison, transform);
  const { run } = comparison;
  // A built-in without a `command` is identified by its name, so the original name becomes its `command`.
  const strategies = run.strategies.map(({ name, command = name, ...strategy }) => ({
    ...strategy,
    name: transform(name),
    command,
  }));
  const fleet = run.config.fleet.map((shipType) => ({ ...shipType, name: transform(shipType.name) }));
  return {
    ...renamedComparison,
    run: { ...run, strategies, config: { ...run.config, fleet } },
    details: renamedComparison.details.map((details) => mapForfeitText(details, transform)),
  };
}

function mapForfeitText(details: Details, transform: TextTransform): Details {
  return {
    ...details,
    forfeits: details.forfeits.map((forfeit) => ({ ...forfeit, reason: transform(forfeit.reason) })),
    keptGames: details.keptGames?.map((game) => ({ ...game, forfeit: game.forfeit && transform(game.forfeit) })),
  };
}
