import type { BoardSetup } from '../../games/own-board/rules.ts';
import { DensityStrategy } from './density.ts';
import { createExpertOrDensity } from './expert/expert.ts';
import { HuntTargetStrategy } from './hunt-target.ts';
import { OpeningBook } from './opening-book.ts';
import { RandomShotStrategy } from './random.ts';
import { SalvoAdapter } from './salvo-adapter.ts';
import type { ShotStrategy, TrackingStrategy } from './shot-strategy.ts';
import { SinkingInferenceAdapter } from './sinking-inference-adapter.ts';
import { SymmetryAdapter } from './symmetry-adapter.ts';
import { TorpedoRecoveryAdapter } from './torpedo-recovery-adapter.ts';

/** The built-in strategies of the own-board games, by name. */
export const SHOT_STRATEGY_FACTORIES: Readonly<Record<string, (setup: BoardSetup) => ShotStrategy>> = {
  random: (setup) => fitToPlacing(new RandomShotStrategy(setup), setup),
  hunt: (setup) => fitToRules(new HuntTargetStrategy(setup, { usesParity: false }), setup),
  parity: (setup) => fitToRules(new HuntTargetStrategy(setup, { usesParity: true }), setup),
  density: (setup) => fitToRules(new OpeningBook(new DensityStrategy(setup), setup.rules), setup),
  expert: (setup) => fitToRules(createExpertOrDensity(setup), setup),
};

/** Wraps `baseStrategy` in only the adapters that `setup.rules` require, so that a disabled rule costs no time. */
function fitToRules(baseStrategy: TrackingStrategy, setup: BoardSetup): ShotStrategy {
  const { salvo, tellSinking, nameShip, torpedoes, recovery } = setup.rules;
  const needsSinkingInference = tellSinking ? nameShip === 'never' : !baseStrategy.canInferSinkings;
  let strategy = baseStrategy;
  if (salvo !== null) strategy = new SalvoAdapter(strategy);
  if (needsSinkingInference) strategy = new SinkingInferenceAdapter(strategy, setup);
  return fitToPlacing(torpedoes > 0 || recovery ? new TorpedoRecoveryAdapter(strategy, setup.rules) : strategy, setup);
}

/** Randomizes the search order under `placing: own`, where an opponent could exploit a fixed one. */
function fitToPlacing(strategy: ShotStrategy, { board, rules }: BoardSetup): ShotStrategy {
  return rules.placing === 'own' ? new SymmetryAdapter(strategy, board) : strategy;
}
