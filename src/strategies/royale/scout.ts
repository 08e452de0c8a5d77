import { getCellAt, getCellCount, getCellPoint, getCellsInRadius, type Point } from '../../core/board.ts';
import type { Random } from '../../core/random.ts';
import type { ShotEvent } from '../../games/events.ts';
import type { Turn } from '../../games/game.ts';
import type { RoyaleSpec } from '../../games/royale/rules.ts';
import type { Observation, Reply } from '../strategy.ts';
import { RandomRoyalePlayer } from './random-player.ts';

/** A sweep is bought only if it is expected to exclude at least this many cells. */
const MIN_EXPECTED_EXCLUSIONS = 2;
/** The number of random cells that are evaluated as the center of a sweep. */
const SWEEP_SAMPLE_SIZE = 24;
const INITIAL_WEIGHT = 1;
/** The weight of a cell where an opponent has just used a power-up. */
const POWER_UP_WEIGHT = 1000;

interface SweepCandidate {
  readonly centerCell: number;
  /** The expected number of cells, other than `centerCell`, that the sweep would prove empty. */
  readonly expectedExclusions: number;
}

/** `scout`: picks where a ship is most probable, and spends its coins on the sweeps that exclude the most cells. */
export class ScoutPlayer extends RandomRoyalePlayer {
  private readonly spec: RoyaleSpec;
  /** By cell, proportional to the probability of an opponent's ship. 0 if recorded, or if a sweep found no ship. */
  private readonly weights: Float64Array;
  /** The sum of `weights`, maintained incrementally so that a turn need not scan the board. */
  private totalWeight = 0;
  private readonly shipCountByOpponent = new Map<string, number>();
  /** The sum of `shipCountByOpponent`. */
  private opponentShipCount = 0;
  /** Whether a sweep has been bought and has not yet reported its result. */
  private hasPendingSweep = false;

  constructor(spec: RoyaleSpec, name: string, random: Random) {
    super(spec.board, name, random);
    this.spec = spec;
    this.weights = new Float64Array(getCellCount(spec.board));
  }

  override observe(event: Observation): void {
    super.observe(event);
    if (event.type === 'standing' && event.player !== this.name) this.recordStanding(event.player, event.ships);
    if (event.type === 'bought' && event.item === 'sweep') this.hasPendingSweep = true;
    if (event.type === 'reopened') this.updateWeights([this.parseLabel(event.cell)], () => POWER_UP_WEIGHT);
    if (event.type === 'shot' && event.cell) this.recordPick(getCellAt(this.board, event as Point), event);
  }

  override move(turn: Turn<'royale'>): Reply {
    const canSweep = this.hasPendingSweep || turn.coins >= this.spec.rules.costs.sweep;
    if (turn.expects === 'place' || !canSweep) return super.move(turn);
    const { centerCell, expectedExclusions } = this.chooseSweep();
    if (this.hasPendingSweep) return getCellPoint(this.board, centerCell);
    return expectedExclusions >= MIN_EXPECTED_EXCLUSIONS ? 'sweep' : super.move(turn);
  }

  protected override resetGame(): void {
    this.weights.fill(INITIAL_WEIGHT);
    this.totalWeight = INITIAL_WEIGHT * this.weights.length;
    this.shipCountByOpponent.clear();
    this.opponentShipCount = 0;
    this.hasPendingSweep = false;
    super.resetGame();
  }

  protected override getWeight(cell: number): number {
    return this.weights[cell];
  }

  protected override refillPool(): void {
    super.refillPool();
    if (this.candidatePool.maxPriority > 0) return;
    // If sweeps have excluded every open cell, an opponent has since moved or bought a ship.
    const openCells = [...this.weights.keys()].filter((cell) => !this.recordedMask[cell]);
    this.updateWeights(openCells, () => INITIAL_WEIGHT);
    super.refillPool();
  }

  private recordStanding(opponent: string, shipCount: number): void {
    this.opponentShipCount += shipCount - (this.shipCountByOpponent.get(opponent) ?? 0);
    this.shipCountByOpponent.set(opponent, shipCount);
  }

  private recordPick(cell: number, { recorded, nearby }: ShotEvent): void {
    // A pick is left off the record when a shield blocked it, so a ship is still on that cell.
    if (recorded === false) this.updateWeights([cell], () => POWER_UP_WEIGHT);
    else this.setWeight(cell, 0);
    if (nearby !== undefined) this.recordSweep(cell, nearby);
  }

  /** Applies Bayes' rule to the weights of the swept cells. */
  private recordSweep(centerCell: number, isShipNearby: boolean): void {
    this.hasPendingSweep = false;
    const sweptCells = getCellsInRadius(this.board, centerCell, this.spec.rules.sweepRadius);
    const sweptWeight = sweptCells.reduce((total, cell) => total + this.weights[cell], 0);
    const nearbyProbability = 1 - this.computeEmptyProbability(sweptWeight);
    this.updateWeights(sweptCells, (weight) => (isShipNearby ? weight / (nearbyProbability || 1) : 0));
  }

  /** Replaces the weights of `cells`, and invalidates `candidatePool`. */
  private updateWeights(cells: readonly number[], computeWeight: (oldWeight: number) => number): void {
    for (const cell of cells) this.setWeight(cell, computeWeight(this.weights[cell]));
    this.candidatePool.clear();
  }

  private setWeight(cell: number, weight: number): void {
    this.totalWeight += weight - this.weights[cell];
    this.weights[cell] = weight;
    this.updatePriority(cell);
  }

  private chooseSweep(): SweepCandidate {
    // All the centers are drawn first, because `pickCell` can reset the weights.
    const centerCells: number[] = [];
    while (centerCells.length < SWEEP_SAMPLE_SIZE) centerCells.push(this.pickCell());
    return centerCells
      .map((centerCell) => this.evaluateSweep(centerCell))
      .reduce((best, candidate) => (candidate.expectedExclusions > best.expectedExclusions ? candidate : best));
  }

  private evaluateSweep(centerCell: number): SweepCandidate {
    const { weights } = this;
    const { rows, columns } = this.board;
    const radius = this.spec.rules.sweepRadius;
    const center = getCellPoint(this.board, centerCell);
    let sweptWeight = 0;
    let possibleCellCount = 0;
    // This is the hot loop of the strategy, so it does not allocate the array of `getCellsInRadius`.
    for (let y = Math.max(0, center.y - radius); y <= Math.min(rows - 1, center.y + radius); y++) {
      for (let x = Math.max(0, center.x - radius); x <= Math.min(columns - 1, center.x + radius); x++) {
        const weight = weights[y * columns + x];
        sweptWeight += weight;
        if (weight > 0) possibleCellCount++;
      }
    }
    return { centerCell, expectedExclusions: this.computeEmptyProbability(sweptWeight) * (possibleCellCount - 1) };
  }

  /** Returns the probability that cells whose weights sum to `weight` are empty, treating the ships as independent. */
  private computeEmptyProbability(weight: number): number {
    const probabilityPerShip = weight < this.totalWeight ? weight / this.totalWeight : 1;
    return computeIntegerPower(1 - probabilityPerShip, this.opponentShipCount);
  }
}

/** Exponentiation by squaring. Unlike `**`, it rounds identically on every platform. */
function computeIntegerPower(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  return (exponent % 2 === 1 ? base : 1) * computeIntegerPower(base * base, exponent >> 1);
}
