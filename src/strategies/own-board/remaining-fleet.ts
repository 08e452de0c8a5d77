import { type Fleet, getShipSizes } from '../../core/fleet.ts';

/** Bounds the memory of the transition cache. A small fleet has few states, but a large one has exponentially many. */
const MAX_CACHED_STATE_COUNT = 2000;

/** Shared by all the states that derive from one fleet. */
interface CacheCounter {
  stateCount: number;
}

/** The sizes of the ships still afloat. Instances are immutable and reused across games, so they can be cache keys. */
export class RemainingFleet {
  /** The distinct sizes, ascending. */
  readonly sizes: readonly number[];
  /** `counts[i]` is the number of ships of size `sizes[i]`. */
  readonly counts: readonly number[];
  /** The largest size, or 0 if no ship remains. */
  readonly maxSize: number;
  /** The smallest size above 1, or 1 if there is none. */
  readonly minMultiCellSize: number;
  /** The total size of the ships. */
  readonly cellCount: number;
  private readonly countBySize: readonly number[];
  private readonly cacheCounter: CacheCounter;
  private readonly successorBySunkSize: (RemainingFleet | undefined)[];

  private constructor(countBySize: ReadonlyMap<number, number>, cacheCounter: CacheCounter) {
    this.cacheCounter = cacheCounter;
    this.sizes = [...countBySize.keys()].filter((size) => countBySize.get(size) !== 0).sort((a, b) => a - b);
    this.counts = this.sizes.map((size) => countBySize.get(size) as number);
    this.maxSize = this.sizes.at(-1) ?? 0;
    this.minMultiCellSize = this.sizes.find((size) => size > 1) ?? 1;
    this.cellCount = this.sizes.reduce((total, size, sizeIndex) => total + size * this.counts[sizeIndex], 0);
    this.countBySize = Array.from({ length: this.maxSize + 1 }, (_, size) => countBySize.get(size) ?? 0);
    this.successorBySunkSize = Array.from({ length: this.maxSize + 1 }, () => undefined);
  }

  static createFromFleet(fleet: Fleet): RemainingFleet {
    const countBySize = new Map<number, number>();
    for (const size of getShipSizes(fleet)) countBySize.set(size, (countBySize.get(size) ?? 0) + 1);
    return new RemainingFleet(countBySize, { stateCount: 0 });
  }

  /** Returns the state with one fewer ship of `sunkSize` cells. */
  subtractShip(sunkSize: number): RemainingFleet {
    return this.successorBySunkSize[sunkSize] ?? this.createSuccessor(sunkSize);
  }

  hasShipOfSize(size: number): boolean {
    return size <= this.maxSize && this.countBySize[size] !== 0;
  }

  countShipsWithMinSize(minSize: number): number {
    return this.counts.reduce(
      (total, count, sizeIndex) => (this.sizes[sizeIndex] >= minSize ? total + count : total),
      0,
    );
  }

  private createSuccessor(sunkSize: number): RemainingFleet {
    const countBySize = new Map(
      this.sizes.map((size, sizeIndex) => [size, this.counts[sizeIndex] - Number(size === sunkSize)]),
    );
    const successor = new RemainingFleet(countBySize, this.cacheCounter);
    if (this.cacheCounter.stateCount < MAX_CACHED_STATE_COUNT) {
      this.cacheCounter.stateCount++;
      this.successorBySunkSize[sunkSize] = successor;
    }
    return successor;
  }
}
