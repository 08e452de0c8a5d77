// Trains the weights of `expert` from scratch, and rewrites weights.ts. Usage: npm run tune:expert [-- ROUND_COUNT]
import { writeFileSync } from 'node:fs';
import type { BoardSetup } from '../../src/games/own-board/rules.ts';
import { loadGame } from '../../src/input/config/load.ts';
import { Feature } from '../../src/strategies/own-board/expert/features.ts';
import { Trainer } from './trainer.ts';
import { renderWeightsModule, type WeightSnapshot } from './weights-module.ts';

const SEED = 1000;
const ROUND_COUNT = Number(process.argv[2] ?? 500);
const GAMES_PER_ROUND = 3000;
/** These initial rounds train only the critic, whose first predictions are too noisy to train the policy on. */
const WARM_UP_ROUND_COUNT = 4;
const CRITIC_FORGETTING_FACTOR = 0.8;
/** The weights fluctuate between rounds, so the output is their mean from this round on (Polyak averaging). */
const FIRST_AVERAGED_ROUND = Math.floor(ROUND_COUNT / 3);
const WEIGHTS_FILE_URL = new URL('../../src/strategies/own-board/expert/weights.ts', import.meta.url);
const WEIGHTS_MODULE = { command: 'npm run tune:expert', exportName: 'EXPERT_WEIGHTS', indexByFeatureName: Feature };

function trainPolicy(setup: BoardSetup): WeightSnapshot[] {
  const trainer = new Trainer(setup, SEED);
  for (let round = 1; round <= WARM_UP_ROUND_COUNT; round++) {
    trainer.playRound(GAMES_PER_ROUND, { trainsPolicy: false });
    trainer.critic.fitModels(0);
  }
  const snapshots: WeightSnapshot[] = [];
  for (let round = 1; round <= ROUND_COUNT; round++) {
    const meanShotCount = trainer.playRound(GAMES_PER_ROUND, { trainsPolicy: true });
    trainer.critic.fitModels(CRITIC_FORGETTING_FACTOR);
    trainer.learner.updateWeights();
    console.error(`round ${round} of ${ROUND_COUNT}: ${meanShotCount.toFixed(2)} shots`);
    snapshots.push(trainer.learner.weights.map((weights) => weights.slice()));
  }
  return snapshots;
}

const classicSetup = loadGame({ preset: 'classic' }).spec as BoardSetup;
const averagedSnapshots = trainPolicy(classicSetup).slice(FIRST_AVERAGED_ROUND);
writeFileSync(WEIGHTS_FILE_URL, renderWeightsModule(averagedSnapshots, WEIGHTS_MODULE));
