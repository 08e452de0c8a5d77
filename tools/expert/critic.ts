import { RidgeRegression } from '../../src/compare/score/luck/ridge-regression.ts';
import type { Posterior } from '../../src/strategies/own-board/expert/posterior.ts';
import type { UnhitShip } from '../../src/strategies/own-board/expert/unhit-ship.ts';

/** The indexes of the value model's inputs. */
const Input = {
  Intercept: 0,
  /** The fraction of the cells that are not `CLEAR`. */
  OpenFraction: 1,
  /** The number of ships afloat with exactly one hit. */
  SingleHitShipCount: 2,
  /** The number of ships afloat with two or more hits. */
  MultiHitShipCount: 3,
  HasHits: 4,
  /** While there are hits, the probability that the best shot misses; otherwise 0. */
  TargetMissProbability: 5,
  /** `INPUTS_PER_SHIP` inputs for each ship start here. They are 0 once the ship has been hit. */
  FirstShip: 6,
} as const;
const INPUTS_PER_SHIP = 3;

/** The ship index of a miss. */
export const NO_SHIP = -1;
const RIDGE_PENALTY = 0.1;

// The constants of the control variate are rough estimates. They affect its variance, but not its mean.
const TARGET_MISS_PROBABILITY_AFTER_FIRST_HIT = 0.6;
const MISSES_SAVED_PER_HIT = { someShipUnhit: 0.7, allShipsHit: 1.1 };
/** From this first-hit probability on, solving for the value of a miss is numerically unstable. */
const MAX_STABLE_FIRST_HIT_PROBABILITY = 0.7;

/** The critic's evaluation of the state before a shot. */
export interface StateEvaluation {
  /** Bit `shipIndex` is set if that ship has not been hit. */
  readonly unhitMask: number;
  readonly inputs: number[];
  /** The expected number of misses in the rest of the game. */
  readonly value: number;
}

/**
 * The value function of the actor-critic training: predicts the misses that remain in a game. It also supplies a
 * control variate for each shot, which reduces the variance of a game's score without changing its mean. The critic
 * knows which ships were hit, but it never chooses a shot.
 */
export class Critic {
  private readonly posterior: Posterior;
  private readonly shipSizes: readonly number[];
  // There is one linear model for each `unhitMask`.
  private readonly regressions: RidgeRegression[];
  private coefficientsByMask: Float64Array[];

  constructor(posterior: Posterior, shipSizes: readonly number[]) {
    this.posterior = posterior;
    this.shipSizes = shipSizes;
    const inputCount = Input.FirstShip + INPUTS_PER_SHIP * shipSizes.length;
    const maskCount = 2 ** shipSizes.length;
    this.regressions = Array.from({ length: maskCount }, () => new RidgeRegression(inputCount, RIDGE_PENALTY));
    this.coefficientsByMask = this.regressions.map((regression) => regression.solve());
  }

  /** Evaluates the current state. `posterior` must be up to date. */
  evaluateState(hitCountByShip: readonly number[]): StateEvaluation {
    const { trackingGrid, openIndexes, hitProbabilities } = this.posterior;
    const cellCount = trackingGrid.paddedIndexByCell.length;
    const inputs: number[] = new Array(Input.FirstShip).fill(0);
    inputs[Input.Intercept] = 1;
    inputs[Input.OpenFraction] = openIndexes.length / cellCount;
    if (trackingGrid.hitCount > 0) {
      const maxHitProbability = Math.max(0, ...openIndexes.map((paddedIndex) => hitProbabilities[paddedIndex]));
      inputs[Input.HasHits] = 1;
      inputs[Input.TargetMissProbability] = 1 - maxHitProbability;
    }

    let unhitMask = 0;
    for (const [shipIndex, hitCount] of hitCountByShip.entries()) {
      if (hitCount === 0) {
        const { placementCount, maxHeat } = this.getUnhitShip(shipIndex);
        const placementsPerCell = placementCount / cellCount;
        unhitMask |= 1 << shipIndex;
        inputs.push(placementsPerCell, Math.sqrt(placementsPerCell), 1 / (maxHeat * cellCount));
      } else {
        const isAfloat = hitCount < this.shipSizes[shipIndex];
        if (isAfloat) inputs[hitCount === 1 ? Input.SingleHitShipCount : Input.MultiHitShipCount]++;
        inputs.push(0, 0, 0);
      }
    }
    return { unhitMask, inputs, value: this.predictValue(unhitMask, inputs) };
  }

  /**
   * Returns the misses that the random outcome of a shot at `paddedIndex` added to the game, with expectation zero.
   * `hitShipIndex` is the ship that the shot hit, or `NO_SHIP`.
   */
  computeControlVariate(state: StateEvaluation, paddedIndex: number, hitShipIndex: number): number {
    const { hitProbabilities, firstHitProbabilities } = this.posterior;
    const damagedProbability = hitProbabilities[paddedIndex] - firstHitProbabilities[paddedIndex];
    const missesSaved = state.unhitMask === 0 ? MISSES_SAVED_PER_HIT.allShipsHit : MISSES_SAVED_PER_HIT.someShipUnhit;
    const isDamagedShipHit = hitShipIndex !== NO_SHIP && !isShipUnhit(state.unhitMask, hitShipIndex);
    if (isDamagedShipHit) return missesSaved * (damagedProbability - 1);
    const searchVariate = this.computeSearchVariate(state, paddedIndex, hitShipIndex, 1 - damagedProbability);
    return missesSaved * damagedProbability + searchVariate;
  }

  addSample({ unhitMask, inputs }: StateEvaluation, remainingMisses: number): void {
    this.regressions[unhitMask].addSample(inputs, remainingMisses);
  }

  /** Refits the models, then multiplies the weight of the samples so far by `forgettingFactor`. */
  fitModels(forgettingFactor: number): void {
    this.coefficientsByMask = this.regressions.map((regression) => regression.solve());
    for (const regression of this.regressions) regression.applyForgettingFactor(forgettingFactor);
  }

  /**
   * Returns the value of the shot's actual outcome minus its expected value, conditional on no damaged ship covering
   * `paddedIndex`. That condition has probability `conditionProbability`.
   */
  private computeSearchVariate(
    { unhitMask, inputs, value }: StateEvaluation,
    paddedIndex: number,
    hitShipIndex: number,
    conditionProbability: number,
  ): number {
    const inputsAfterFirstHit = [...inputs];
    inputsAfterFirstHit[Input.SingleHitShipCount]++;
    inputsAfterFirstHit[Input.HasHits] = 1;
    inputsAfterFirstHit[Input.TargetMissProbability] = TARGET_MISS_PROBABILITY_AFTER_FIRST_HIT;
    const predictHitValue = (shipIndex: number): number =>
      this.predictValue(unhitMask ^ (1 << shipIndex), inputsAfterFirstHit);

    let firstHitProbability = 0;
    let weightedHitValue = 0;
    for (let shipIndex = 0; shipIndex < this.shipSizes.length; shipIndex++) {
      if (!isShipUnhit(unhitMask, shipIndex)) continue;
      const heat = this.getUnhitShip(shipIndex).heat[paddedIndex];
      const probability = heat < conditionProbability ? heat / conditionProbability : 1;
      firstHitProbability += probability;
      weightedHitValue += probability * predictHitValue(shipIndex);
    }
    // Solves `value = weightedHitValue + missProbability * missValue` for `missValue`.
    const missProbability = 1 - firstHitProbability;
    const isStable = firstHitProbability < MAX_STABLE_FIRST_HIT_PROBABILITY;
    const missValue = isStable ? (value - weightedHitValue) / missProbability : value + 1;
    const actualValue = hitShipIndex === NO_SHIP ? missValue : predictHitValue(hitShipIndex);
    return actualValue - (weightedHitValue + missProbability * missValue);
  }

  private getUnhitShip(shipIndex: number): UnhitShip {
    return this.posterior.ships.find(({ size }) => size === this.shipSizes[shipIndex]) as UnhitShip;
  }

  private predictValue(unhitMask: number, inputs: readonly number[]): number {
    const coefficients = this.coefficientsByMask[unhitMask];
    let value = 0;
    for (let index = 0; index < coefficients.length; index++) value += coefficients[index] * inputs[index];
    return value;
  }
}

function isShipUnhit(unhitMask: number, shipIndex: number): boolean {
  return (unhitMask & (1 << shipIndex)) !== 0;
}
