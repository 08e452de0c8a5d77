import type { Random } from '../../../src/core/random.ts';
import { LayoutSampler } from '../../../src/core/sampling/layout-sampler.ts';
import { BoardState } from '../../../src/games/own-board/board-state.ts';
import type { BoardSetup } from '../../../src/games/own-board/rules.ts';
import * as CellState from '../../../src/strategies/own-board/cell-state.ts';
import { NoTouchExpertStrategy } from '../../../src/strategies/own-board/expert/no-touch/strategy.ts';
import type { PolicyLearner, SampledAction } from '../policy-learner.ts';
import { NoTouchCritic, type StateEvaluation } from './critic.ts';

/** The λ of generalized advantage estimation. A lower value reduces variance and increases bias. */
const GAE_LAMBDA = 0.93;
/** The λ once only one-cell ships remain. The rest of the game is then mostly luck, and the critic is accurate. */
const ENDGAME_GAE_LAMBDA = 0.3;

/** One shot in hunt mode, with the shots in target mode that follow it. */
interface Step {
  readonly state: StateEvaluation;
  /** Undefined if the shortlist had only one candidate. */
  readonly action: SampledAction | undefined;
  readonly lambda: number;
  shotCount: number;
}

/** Plays games of one config against random layouts, and passes their steps to `learner` and its critic. */
export class NoTouchTrainer {
  private readonly learner: PolicyLearner;
  private readonly critic: NoTouchCritic;
  private readonly expert: NoTouchExpertStrategy;
  private readonly boardState: BoardState;
  private readonly layoutSampler: LayoutSampler;
  private readonly layoutRandom: Random;
  /** Set by the policy callback during `expert.chooseShot`. */
  private lastAction: SampledAction | undefined;

  constructor(setup: BoardSetup, learner: PolicyLearner, layoutRandom: Random) {
    this.learner = learner;
    this.layoutRandom = layoutRandom;
    this.layoutSampler = new LayoutSampler(setup.board, setup.fleet, setup.rules.touching);
    this.boardState = new BoardState(setup, false);
    this.expert = new NoTouchExpertStrategy(setup, (shortlist) => {
      this.lastAction = learner.sampleAction(shortlist);
      return this.lastAction.candidateIndex;
    });
    this.critic = new NoTouchCritic(this.expert.posterior);
  }

  /** Plays `gameCount` games, refits the critic, and returns the mean shot count. */
  playRound(gameCount: number, { trainsPolicy }: { trainsPolicy: boolean }): number {
    let totalShotCount = 0;
    for (let gameIndex = 0; gameIndex < gameCount; gameIndex++) {
      totalShotCount += this.addSamples(this.playGame(), trainsPolicy);
    }
    this.critic.fitModels();
    return totalShotCount / gameCount;
  }

  private playGame(): Step[] {
    const { expert, boardState } = this;
    const { trackingGrid } = expert;
    const steps: Step[] = [];
    boardState.loadLayout(this.layoutSampler.sample(this.layoutRandom));
    expert.reset();
    while (boardState.afloatCount > 0) {
      if (boardState.afloatCount === 1 && trackingGrid.remainingFleet.maxSize === 1) {
        // The last ship is on any unknown cell with equal probability, so the expected shots replace the actual ones.
        const unknownCount = trackingGrid.cellStates.filter((state) => state === CellState.UNKNOWN).length;
        steps[steps.length - 1].shotCount += (unknownCount + 1) / 2;
        break;
      }
      this.lastAction = undefined;
      const cell = expert.chooseShot();
      if (trackingGrid.hitCount === 0) {
        const lambda = trackingGrid.remainingFleet.maxSize === 1 ? ENDGAME_GAE_LAMBDA : GAE_LAMBDA;
        steps.push({ state: this.critic.evaluateState(), action: this.lastAction, lambda, shotCount: 0 });
      }
      steps[steps.length - 1].shotCount++;
      expert.recordShot(boardState.fireShot(cell, false));
    }
    return steps;
  }

  /** Accumulates the λ-return backward from the last step, and returns the game's shot count. */
  private addSamples(steps: readonly Step[], trainsPolicy: boolean): number {
    let remainingShotCount = 0;
    let nextReturn = 0;
    for (const { state, action, lambda, shotCount } of steps.toReversed()) {
      remainingShotCount += shotCount;
      const lambdaReturn = shotCount + nextReturn;
      const advantage = state.value - lambdaReturn;
      // The critic's first predictions are too poor to bootstrap from.
      this.critic.addSample(state, trainsPolicy ? lambdaReturn : remainingShotCount);
      if (trainsPolicy && action !== undefined) this.learner.addSample(action, advantage);
      nextReturn = lambda * lambdaReturn + (1 - lambda) * state.value;
    }
    return remainingShotCount;
  }
}
