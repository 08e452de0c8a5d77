import { getShipCount } from '../../core/fleet.ts';
import type { Random } from '../../core/random.ts';
import { RandomStreamFactory } from '../../core/random-stream-factory.ts';
import type { LayoutSampler } from '../../core/sampling/layout-sampler.ts';
import { isGameKind } from '../../games/kinds.ts';
import { getLayoutSampler } from '../../games/own-board/kind.ts';
import { type GameRange, getFixedLayouts, type Plan } from '../plan/plan.ts';

/** Samples the own-board layouts of a range of games once, so that all matchups share them. */
export class BatchLayouts {
  readonly shipCount: number;
  private readonly plan: Plan;
  private readonly randomBySeat: readonly Random[];
  /** Reused from one range to the next, because discarded buffers trigger full garbage collections. */
  private readonly layoutsBySeat: Int32Array[];
  private loadedRange: GameRange | undefined;
  /** Created on first use, because a plan whose layouts are all fixed needs no sampler. */
  private sampler: LayoutSampler | undefined;

  constructor(plan: Plan) {
    this.plan = plan;
    this.shipCount = getShipCount(plan.spec.fleet);
    const streams = new RandomStreamFactory(plan.seed);
    this.randomBySeat = plan.spec.players.map((_, seat) => streams.createStream('layout', seat));
    this.layoutsBySeat = plan.spec.players.map(() => new Int32Array());
  }

  /**
   * Returns one array for each seat, in which the placements of game `range.first + i` start at `i * shipCount`. The
   * arrays may be longer than that requires, and are valid until a call with a different `range` object.
   */
  getLayoutsBySeat(range: GameRange): Int32Array[] {
    if (range !== this.loadedRange) {
      for (const seat of this.layoutsBySeat.keys()) this.loadSeatLayouts(range, seat);
      this.loadedRange = range;
    }
    return this.layoutsBySeat;
  }

  private loadSeatLayouts({ first, count }: GameRange, seat: number): void {
    const { shipCount, plan, layoutsBySeat } = this;
    const { spec } = plan;
    if (layoutsBySeat[seat].length < count * shipCount) layoutsBySeat[seat] = new Int32Array(count * shipCount);
    const placements = layoutsBySeat[seat];
    const random = this.randomBySeat[seat];
    for (let gameIndex = 0; gameIndex < count; gameIndex++) {
      const gameNumber = first + gameIndex;
      const offset = gameIndex * shipCount;
      const fixedLayout = getFixedLayouts(plan, gameNumber)[seat];
      if (fixedLayout) {
        placements.set(fixedLayout, offset);
      } else if (isGameKind(spec, 'own-board')) {
        random.restart(gameNumber);
        this.sampler ??= getLayoutSampler(spec);
        this.sampler.sampleInto(placements, offset, random);
      }
    }
  }
}
