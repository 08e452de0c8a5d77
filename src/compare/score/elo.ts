/** The win rate of strategy `a` against strategy `b`, by index. All pairs must have played the same number of games. */
export interface PairWinRate {
  readonly a: number;
  readonly b: number;
  readonly rate: number;
}

interface OpponentResult {
  readonly opponentIndex: number;
  readonly winRate: number;
}

/** The rating difference at which the odds of winning are 10 to 1. */
const ELO_SCALE = 400;
/**
 * A win rate of 0 or 1 has no finite rating, so this fraction of the games is treated as drawn. A fraction, unlike a
 * fixed number of virtual draws, makes the rating independent of the game count.
 */
const VIRTUAL_DRAW_RATE = 0.001;
const MAX_FIT_ITERATION_COUNT = 10_000;
/** The fit has converged when an iteration changes no strength by more than this fraction. */
const FIT_TOLERANCE = 1e-13;
const BISECTION_STEP_COUNT = 50;
const MAX_RATING_SHIFT = 10_000;

/** Returns the Elo difference that predicts `winRate`. The result is finite for 0 and 1 too. */
export function convertWinRateToElo(winRate: number): number {
  const clampedRate = Math.min(1 - VIRTUAL_DRAW_RATE / 2, Math.max(VIRTUAL_DRAW_RATE / 2, winRate));
  return ELO_SCALE * Math.log10(clampedRate / (1 - clampedRate));
}

/** The maximum-likelihood fit of the Bradley-Terry model: each strategy's expected score equals its observed score. */
export class BradleyTerryModel {
  /** By strategy index, on the Elo scale, with a mean of 0. */
  readonly ratings: number[];
  private readonly resultsByStrategy: OpponentResult[][];

  constructor(strategyCount: number, pairWinRates: readonly PairWinRate[]) {
    this.resultsByStrategy = Array.from({ length: strategyCount }, () => []);
    for (const { a, b, rate } of pairWinRates) {
      this.resultsByStrategy[a].push({ opponentIndex: b, winRate: addVirtualDraws(rate) });
      this.resultsByStrategy[b].push({ opponentIndex: a, winRate: addVirtualDraws(1 - rate) });
    }
    const ratings = this.fitStrengths().map((strength) => ELO_SCALE * Math.log10(strength));
    const meanRating = ratings.reduce((sum, rating) => sum + rating) / strategyCount;
    this.ratings = ratings.map((rating) => rating - meanRating);
  }

  /**
   * Returns the rating that a strategy would have if its win rate against the same opponents changed by `winRateShift`.
   * Inverts `predictWinRate` by bisection.
   */
  computeShiftedRating(strategyIndex: number, winRateShift: number): number {
    const rating = this.ratings[strategyIndex];
    const shiftedWinRate = this.predictWinRate(strategyIndex, rating) + winRateShift;
    const targetWinRate = Math.min(addVirtualDraws(1), Math.max(addVirtualDraws(0), shiftedWinRate));
    let ratingShift = 0;
    for (let step = 1; step <= BISECTION_STEP_COUNT; step++) {
      const direction = this.predictWinRate(strategyIndex, rating + ratingShift) < targetWinRate ? 1 : -1;
      ratingShift += (direction * MAX_RATING_SHIFT) / 2 ** step;
    }
    // Recentering the ratings on 0 subtracts `ratingShift / ratings.length` from each.
    return rating + ratingShift * (1 - 1 / this.ratings.length);
  }

  /** Returns the mean win rate that a strategy with `rating` is expected to have against its opponents. */
  private predictWinRate(strategyIndex: number, rating: number): number {
    const results = this.resultsByStrategy[strategyIndex];
    let winRateSum = 0;
    for (const { opponentIndex } of results) {
      winRateSum += 1 / (1 + 10 ** ((this.ratings[opponentIndex] - rating) / ELO_SCALE));
    }
    return winRateSum / results.length;
  }

  /** Newman's fixed-point iteration, which has the same solution as Zermelo's algorithm and converges much faster. */
  private fitStrengths(): number[] {
    const strengths = this.resultsByStrategy.map(() => 1);
    for (let iteration = 0; iteration < MAX_FIT_ITERATION_COUNT; iteration++) {
      let maxRelativeChange = 0;
      for (let index = 0; index < strengths.length; index++) {
        const nextStrength = this.computeNextStrength(index, strengths);
        maxRelativeChange = Math.max(maxRelativeChange, Math.abs(nextStrength / strengths[index] - 1));
        strengths[index] = nextStrength;
      }
      if (maxRelativeChange <= FIT_TOLERANCE) break;
    }
    return strengths;
  }

  private computeNextStrength(strategyIndex: number, strengths: readonly number[]): number {
    let weightedWins = 0;
    let weightedLosses = 0;
    for (const { opponentIndex, winRate } of this.resultsByStrategy[strategyIndex]) {
      const combinedStrength = strengths[strategyIndex] + strengths[opponentIndex];
      weightedWins += (winRate * strengths[opponentIndex]) / combinedStrength;
      weightedLosses += (1 - winRate) / combinedStrength;
    }
    return weightedWins / weightedLosses;
  }
}

function addVirtualDraws(winRate: number): number {
  return winRate * (1 - VIRTUAL_DRAW_RATE) + VIRTUAL_DRAW_RATE / 2;
}
