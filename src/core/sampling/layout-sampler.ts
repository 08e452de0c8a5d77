// Generates random layouts of one fleet by one of two methods:
//
// - Rejection sampling (rejection-sampler.ts), which is exactly uniform.
// - For a fleet so dense that almost every attempt is rejected: a randomized backtracking search (packing-search.ts)
//   followed by Markov chain moves (perturb-layout.ts), which is only approximately uniform.
//
// A pilot run on a fixed random stream selects the method, so neither the method nor an error depends on the seed.
import type { Board } from '../board.ts';
import { type Fleet, getShipSizes } from '../fleet.ts';
import { fail } from '../issue.ts';
import type { Layout, TouchingRule } from '../layout.ts';
import { Random, type StreamKey } from '../random.ts';
import { type PackingResult, PackingSearch } from './packing-search.ts';
import { perturbLayout } from './perturb-layout.ts';
import { findInfeasibilityReason, type PlacementProblem } from './placement-problem.ts';
import { buildPlacementTables, type PlacementTable } from './placement-table.ts';
import { RejectionSampler } from './rejection-sampler.ts';

// These constants determine the layout that a seed produces, so they are part of the stored format.
const PILOT_STREAM_KEY: StreamKey = [1, 2, 3, 4];
/** The layouts that the pilot run must find. With only one, a fleet that needs seconds per layout could pass by luck. */
const PILOT_LAYOUT_COUNT = 4;
/** The pilot run's attempt limit is this value divided by the number of ships, but at least the minimum below. */
const PILOT_SHIP_DRAW_BUDGET = 20_000_000;
const MIN_PILOT_ATTEMPT_COUNT = 200_000;
/** The attempt limit for one layout is this multiple of the pilot run's limit. In practice it is never reached. */
const ATTEMPT_LIMIT_FACTOR = 100;
const MAX_ORDERED_SEARCH_STEP_COUNT = 20_000_000;
const MAX_RANDOMIZED_SEARCH_STEP_COUNT = 200_000;
const MAX_RANDOMIZED_SEARCH_COUNT = 150;

export class LayoutSampler {
  private readonly problem: PlacementProblem;
  /** For each ship of `problem`, which is sorted by descending size, its index in fleet order. */
  private readonly fleetIndexes: number[];
  private readonly tables: PlacementTable[];
  private readonly rejectionSampler: RejectionSampler;
  private readonly packingSearch: PackingSearch;
  /** The limit on rejection sampling attempts for one layout. It is 0 if the fleet failed the pilot run. */
  private readonly maxAttemptCount: number;
  /** A reusable buffer for the layout being sampled, in the order of `problem.sizes`. */
  private readonly placements: Int32Array;
  /** A legal layout found by the constructor, which is perturbed if a randomized search exhausts its budget. */
  private readonly fallbackPlacements: Int32Array;

  /** Throws `fleet-cannot-fit` if no layout exists, and `no-layout-found` if the search budget is exhausted first. */
  constructor(board: Board, fleet: Fleet, touching: TouchingRule) {
    const sizes = getShipSizes(fleet);
    this.fleetIndexes = [...sizes.keys()].sort((a, b) => sizes[b] - sizes[a]);
    this.problem = { board, touching, sizes: this.fleetIndexes.map((ship) => sizes[ship]) };
    const infeasibilityReason = findInfeasibilityReason(this.problem);
    if (infeasibilityReason) failAsInfeasible(this.problem, infeasibilityReason);

    this.tables = buildPlacementTables(this.problem);
    this.rejectionSampler = new RejectionSampler(this.problem, this.tables);
    this.packingSearch = new PackingSearch(this.problem);
    this.placements = new Int32Array(sizes.length);
    this.fallbackPlacements = new Int32Array(sizes.length);

    const pilotAttemptCount = Math.max(MIN_PILOT_ATTEMPT_COUNT, Math.floor(PILOT_SHIP_DRAW_BUDGET / sizes.length));
    const hasPassedPilot = this.runPilot(pilotAttemptCount);
    this.maxAttemptCount = hasPassedPilot ? pilotAttemptCount * ATTEMPT_LIMIT_FACTOR : 0;
    if (!hasPassedPilot) this.packFallbackLayout();
  }

  /** Whether every legal layout is equally likely. */
  get isUniform(): boolean {
    return this.maxAttemptCount > 0;
  }

  sample(random: Random): Layout {
    const layout = new Int32Array(this.placements.length);
    this.sampleInto(layout, 0, random);
    return layout;
  }

  /** Writes a layout in fleet order to `layouts`, starting at `offset`. Allocates nothing if `isUniform`. */
  sampleInto(layouts: Int32Array, offset: number, random: Random): void {
    const { placements, fleetIndexes } = this;
    const attemptCount = this.rejectionSampler.samplePlacements(placements, random, this.maxAttemptCount);
    if (attemptCount === 0) this.sampleByPacking(random);
    for (let ship = 0; ship < placements.length; ship++) layouts[offset + fleetIndexes[ship]] = placements[ship];
  }

  private sampleByPacking(random: Random): void {
    const { placements } = this;
    const result = this.packingSearch.searchRandomized(placements, MAX_RANDOMIZED_SEARCH_STEP_COUNT, random);
    if (result !== 'found') placements.set(this.fallbackPlacements);
    perturbLayout(this.problem.board, this.tables, placements, random);
  }

  /** Returns whether rejection sampling finds `PILOT_LAYOUT_COUNT` layouts in `maxAttemptCount` attempts in total. */
  private runPilot(maxAttemptCount: number): boolean {
    const random = new Random(PILOT_STREAM_KEY, 0);
    let remainingAttemptCount = maxAttemptCount;
    for (let layoutCount = 0; layoutCount < PILOT_LAYOUT_COUNT; layoutCount++) {
      const attemptCount = this.rejectionSampler.samplePlacements(this.placements, random, remainingAttemptCount);
      if (attemptCount === 0) return false;
      this.fallbackPlacements.set(this.placements);
      remainingAttemptCount -= attemptCount;
    }
    return true;
  }

  private packFallbackLayout(): void {
    const result = this.runPackingSearches(this.fallbackPlacements);
    if (result === 'infeasible') failAsInfeasible(this.problem, 'no arrangement exists');
    if (result === 'budget-exhausted') {
      const message = `No layout was found ${describeBoard(this.problem)} within the search limit, though one may exist`;
      fail('no-layout-found', message, 'Use a larger board or fewer ships, or specify the layouts in the config.');
    }
  }

  /** Runs two ordered searches and then randomized restarts, until one of them finishes within its budget. */
  private runPackingSearches(placements: Int32Array): PackingResult {
    for (const orientation of ['horizontal', 'vertical'] as const) {
      const result = this.packingSearch.searchInOrder(placements, MAX_ORDERED_SEARCH_STEP_COUNT, orientation);
      if (result !== 'budget-exhausted') return result;
    }
    const random = new Random(PILOT_STREAM_KEY, 1);
    for (let searchCount = 0; searchCount < MAX_RANDOMIZED_SEARCH_COUNT; searchCount++) {
      const result = this.packingSearch.searchRandomized(placements, MAX_RANDOMIZED_SEARCH_STEP_COUNT, random);
      if (result !== 'budget-exhausted') return result;
    }
    return 'budget-exhausted';
  }
}

function failAsInfeasible(problem: PlacementProblem, reason: string): never {
  const message = `The fleet cannot fit ${describeBoard(problem)}: ${reason}`;
  fail('fleet-cannot-fit', message, 'Use a larger board, fewer or shorter ships, or a less strict "touching" rule.');
}

function describeBoard({ board, touching }: PlacementProblem): string {
  return `on a ${board.rows}x${board.columns} board with "touching: ${touching}"`;
}
