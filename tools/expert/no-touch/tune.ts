// Trains the weights that `expert` uses where ships may not touch, and rewrites no-touch/weights.ts.
// Usage: node tools/expert/no-touch/tune.ts [ROUND_COUNT]
import { writeFileSync } from 'node:fs';
import { RandomStreamFactory } from '../../../src/core/random-stream-factory.ts';
import type { BoardSetup } from '../../../src/games/own-board/rules.ts';
import { loadGame } from '../../../src/input/config/load.ts';
import type { GameOptions } from '../../../src/input/config/option-layers.ts';
import { FEATURE_COUNT, Feature, SITUATION_COUNT } from '../../../src/strategies/own-board/expert/no-touch/features.ts';
import { type LearnerOptions, PolicyLearner } from '../policy-learner.ts';
import { renderWeightsModule, type WeightSnapshot } from '../weights-module.ts';
import { NoTouchTrainer } from './trainer.ts';

const SEED = 1000;
const ROUND_COUNT = Number(process.argv[2] ?? 100);
/** The games of one round. The `classic` fleet trains the situations without a one-cell ship. */
const TRAINING_GAMES: readonly { options: GameOptions; gameCount: number }[] = [
  { options: { preset: 'solo' }, gameCount: 3200 },
  { options: { preset: 'solo', rule: ['touching=corners'] }, gameCount: 300 },
  { options: { preset: 'classic', rule: ['touching=none'] }, gameCount: 300 },
  { options: { preset: 'classic', rule: ['touching=corners'] }, gameCount: 200 },
];
/** These initial rounds train only the critics. */
const WARM_UP_ROUND_COUNT = 3;
/** The weights fluctuate between rounds, so the output is their mean from this round on (Polyak averaging). */
const FIRST_AVERAGED_ROUND = Math.floor(ROUND_COUNT * 0.4);
const LEARNER_OPTIONS: LearnerOptions = {
  situationCount: SITUATION_COUNT,
  // The initial policy favors the most probable hit.
  initialWeights: new Float64Array(FEATURE_COUNT).with(Feature.RelativeHitProbability, 15),
  learningRate: 10,
  weightDecay: 0.02,
};
const WEIGHTS_FILE_URL = new URL('../../../src/strategies/own-board/expert/no-touch/weights.ts', import.meta.url);
const WEIGHTS_MODULE = {
  command: 'node tools/expert/no-touch/tune.ts',
  exportName: 'NO_TOUCH_WEIGHTS',
  indexByFeatureName: Feature,
};

function trainPolicy(): WeightSnapshot[] {
  const streams = new RandomStreamFactory(SEED);
  const learner = new PolicyLearner(streams.createStream('strategy', 'tuning'), LEARNER_OPTIONS);
  const layoutRandom = streams.createStream('layout', 'tuning');
  const trainers = TRAINING_GAMES.map(
    ({ options }) => new NoTouchTrainer(loadGame(options).spec as BoardSetup, learner, layoutRandom),
  );
  const playRound = (trainsPolicy: boolean): number[] =>
    trainers.map((trainer, index) => trainer.playRound(TRAINING_GAMES[index].gameCount, { trainsPolicy }));

  for (let round = 1; round <= WARM_UP_ROUND_COUNT; round++) playRound(false);
  const snapshots: WeightSnapshot[] = [];
  for (let round = 1; round <= ROUND_COUNT; round++) {
    const meanShotCounts = playRound(true).map((mean) => mean.toFixed(2));
    learner.updateWeights();
    console.error(`round ${round} of ${ROUND_COUNT}: ${meanShotCounts.join(', ')} shots`);
    snapshots.push(learner.weights.map((weights) => weights.slice()));
  }
  return snapshots;
}

const averagedSnapshots = trainPolicy().slice(FIRST_AVERAGED_ROUND);
writeFileSync(WEIGHTS_FILE_URL, renderWeightsModule(averagedSnapshots, WEIGHTS_MODULE));
