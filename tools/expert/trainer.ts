import { getFleetCellCount, getShipSizes } from '../../src/core/fleet.ts';
import { getShipCells } from '../../src/core/layout.ts';
import type { Random } from '../../src/core/random.ts';
import { RandomStreamFactory } from '../../src/core/random-stream-factory.ts';
import { LayoutSampler } from '../../src/core/sampling/layout-sampler.ts';
import { BoardState } from '../../src/games/own-board/board-state.ts';
import type { BoardSetup } from '../../src/games/own-board/rules.ts';
import { ExpertStrategy } from '../../src/strategies/own-board/expert/expert.ts';
import { FEATURE_COUNT, Feature, SITUATION_COUNT } from '../../src/strategies/own-board/expert/features.ts';
import { Critic, NO_SHIP, type StateEvaluation } from './critic.ts';
import { type LearnerOptions, PolicyLearner, type SampledAction } from './policy-learner.ts';

/** The λ of generalized advantage estimation. A lower value reduces variance and increases bias. */
const GAE_LAMBDA = 0.99;
const LEARNER_OPTIONS: LearnerOptions = {
  situationCount: SITUATION_COUNT,
  // The initial policy favors the most probable hit.
  initialWeights: new Float64Array(FEATURE_COUNT).with(Feature.RelativeHitProbability, 24),
  learningRate: 4,
  weightDecay: 0.008,
};

/** One shot of a training game. */
interface Step {
  readonly state: StateEvaluation;
  /** Undefined if the policy was not consulted, as when the shortlist had only one candidate. */
  readonly action: SampledAction | undefined;
  /** 1 for a miss or 0 for a hit, minus the control variate. */
  readonly cost: number;
}

/** Plays games against random layouts, and passes their steps to `learner` and `critic` as samples. */
export class Trainer {
  readonly learner: PolicyLearner;
  readonly critic: Critic;
  private readonly setup: BoardSetup;
  private readonly expert: ExpertStrategy;
  private readonly boardState: BoardState;
  private readonly layoutSampler: LayoutSampler;
  private readonly layoutRandom: Random;
  private readonly shipSizes: number[];
  /** Set by the policy callback during `expert.chooseShot`. */
  private lastAction: SampledAction | undefined;

  constructor(setup: BoardSetup, seed: number) {
    const streams = new RandomStreamFactory(seed);
    this.setup = setup;
    this.learner = new PolicyLearner(streams.createStream('strategy', 'tuning'), LEARNER_OPTIONS);
    this.layoutRandom = streams.createStream('layout', 'tuning');
    this.layoutSampler = new LayoutSampler(setup.board, setup.fleet, setup.rules.touching);
    this.boardState = new BoardState(setup, false);
    this.shipSizes = getShipSizes(setup.fleet);
    this.expert = new ExpertStrategy(setup, (shortlist) => {
      this.lastAction = this.learner.sampleAction(shortlist);
      return this.lastAction.candidateIndex;
    });
    this.critic = new Critic(this.expert.posterior, this.shipSizes);
  }

  /** Plays `gameCount` games, and returns their mean shot count, adjusted by the control variate. */
  playRound(gameCount: number, { trainsPolicy }: { trainsPolicy: boolean }): number {
    let totalCost = 0;
    for (let gameIndex = 0; gameIndex < gameCount; gameIndex++) {
      const steps = this.playGame();
      this.addSamples(steps, trainsPolicy);
      for (const { cost } of steps) totalCost += cost;
    }
    return getFleetCellCount(this.setup.fleet) + totalCost / gameCount;
  }

  private playGame(): Step[] {
    const { expert, critic, boardState, shipSizes } = this;
    const layout = this.layoutSampler.sample(this.layoutRandom);
    const cellsByShip = shipSizes.map((size, shipIndex) => getShipCells(this.setup.board, layout[shipIndex], size));
    const hitCountByShip = shipSizes.map(() => 0);
    const steps: Step[] = [];
    boardState.loadLayout(layout);
    expert.reset();
    while (boardState.afloatCount > 0) {
      this.lastAction = undefined;
      const cell = expert.chooseShot();
      const paddedIndex = expert.trackingGrid.paddedIndexByCell[cell];
      const state = critic.evaluateState(hitCountByShip);
      const hitShipIndex = cellsByShip.findIndex((cells) => cells.includes(cell));
      const cost = Number(hitShipIndex === NO_SHIP) - critic.computeControlVariate(state, paddedIndex, hitShipIndex);
      steps.push({ state, action: this.lastAction, cost });
      if (hitShipIndex !== NO_SHIP) hitCountByShip[hitShipIndex]++;
      expert.recordShot(boardState.fireShot(cell, false));
    }
    return steps;
  }

  /** Generalized advantage estimation: accumulates the temporal-difference errors backward from the last step. */
  private addSamples(steps: readonly Step[], trainsPolicy: boolean): void {
    let excessCost = 0;
    let nextValue = 0;
    for (const { state, action, cost } of steps.toReversed()) {
      const temporalDifference = cost + nextValue - state.value;
      excessCost = temporalDifference + GAE_LAMBDA * excessCost;
      nextValue = state.value;
      this.critic.addSample(state, state.value + excessCost);
      if (trainsPolicy && action !== undefined) this.learner.addSample(action, -excessCost);
    }
  }
}
