// Tracks which unhit candidates conflict with the ships of one sample. It stores one bit for each candidate, so that
// adding a ship, and counting the legal candidates, take one operation for every 32 candidates.
import type { CandidatePlacement } from './evidence.ts';

const WORD_BIT_COUNT = 32;

/** A set of candidates, as 32-bit words. It is a plain array because a small typed array is slow to allocate. */
type Mask = number[];

/** The words that hold the bits of one ship type, from `start` up to but excluding `end`. */
interface WordRange {
  readonly start: number;
  readonly end: number;
}

/**
 * The `select` methods choose a set of legal candidates and return its size. `getSelected` and `addToSelected` then
 * operate on that selection.
 */
export class ConflictBitset {
  private readonly candidatesByType: readonly (readonly CandidatePlacement[])[];
  private readonly wordRangeByType: WordRange[] = [];
  private readonly wordCount: number;
  private readonly idByBit: Int32Array;
  /** The bits that stand for a candidate. The others pad each type to a whole number of words. */
  private readonly candidateMask: Mask;
  /** The candidates that cover each cell. Cells that none covers are absent. */
  private readonly coverMaskByCell: Mask[] = [];
  /** Caches `getConflictMask` by candidate `id`. */
  private readonly conflictMaskById: (Mask | undefined)[];
  /** The candidates that conflict with at least one ship. */
  private readonly blockedOnce: Mask;
  /** The candidates that conflict with at least two ships. */
  private readonly blockedTwice: Mask;
  private readonly selection: Mask;
  private selectedType = 0;

  /** `idCount` must exceed the `id` of every candidate and of every ship that will be added. */
  constructor(candidatesByType: readonly (readonly CandidatePlacement[])[], idCount: number) {
    let wordCount = 0;
    for (const { length } of candidatesByType) {
      const start = wordCount;
      wordCount += Math.ceil(length / WORD_BIT_COUNT);
      this.wordRangeByType.push({ start, end: wordCount });
    }
    this.candidatesByType = candidatesByType;
    this.wordCount = wordCount;
    this.idByBit = new Int32Array(wordCount * WORD_BIT_COUNT);
    this.candidateMask = this.createMask();
    this.conflictMaskById = new Array(idCount);
    this.blockedOnce = this.createMask();
    this.blockedTwice = this.createMask();
    this.selection = this.createMask();
    for (const [typeIndex, candidates] of candidatesByType.entries()) {
      const firstBit = this.wordRangeByType[typeIndex].start * WORD_BIT_COUNT;
      for (const [index, candidate] of candidates.entries()) this.assignBit(candidate, firstBit + index);
    }
  }

  removeAllShips(): void {
    for (let word = 0; word < this.wordCount; word++) {
      this.blockedOnce[word] = 0;
      this.blockedTwice[word] = 0;
    }
  }

  addShip(ship: CandidatePlacement): void {
    const { blockedOnce, blockedTwice, wordCount } = this;
    const conflictMask = this.getConflictMask(ship);
    for (let word = 0; word < wordCount; word++) {
      blockedTwice[word] |= blockedOnce[word] & conflictMask[word];
      blockedOnce[word] |= conflictMask[word];
    }
  }

  /** Selects the candidates of `typeIndex` that conflict with no ship. Returns their number. */
  selectLegal(typeIndex: number): number {
    const { candidateMask, blockedOnce, selection } = this;
    const { start, end } = this.wordRangeByType[typeIndex];
    let count = 0;
    for (let word = start; word < end; word++) {
      selection[word] = candidateMask[word] & ~blockedOnce[word];
      count += countSetBits(selection[word]);
    }
    this.selectedType = typeIndex;
    return count;
  }

  /** Selects the candidates to which the added `ship` could move while the other ships stay. Returns their number. */
  selectAlternatives(ship: CandidatePlacement): number {
    const { candidateMask, blockedOnce, blockedTwice, selection } = this;
    const { start, end } = this.wordRangeByType[ship.typeIndex];
    const conflictMask = this.getConflictMask(ship);
    let count = 0;
    for (let word = start; word < end; word++) {
      const blockedByOthers = blockedTwice[word] | (blockedOnce[word] & ~conflictMask[word]);
      selection[word] = candidateMask[word] & ~blockedByOthers;
      count += countSetBits(selection[word]);
    }
    this.selectedType = ship.typeIndex;
    return count;
  }

  /** Returns the selected candidate that has `index` selected candidates before it in `candidatesByType`. */
  getSelected(index: number): CandidatePlacement {
    const { selection, selectedType } = this;
    const { start } = this.wordRangeByType[selectedType];
    let word = start;
    let skipCount = index;
    while (skipCount >= countSetBits(selection[word])) skipCount -= countSetBits(selection[word++]);
    let bits = selection[word];
    for (; skipCount > 0; skipCount--) bits = clearLowestBit(bits);
    return this.candidatesByType[selectedType][(word - start) * WORD_BIT_COUNT + findLowestBit(bits)];
  }

  /** Adds `amount` to the entry of `totalById` for each selected candidate. */
  addToSelected(totalById: Float64Array, amount: number): void {
    const { selection, idByBit } = this;
    const { start, end } = this.wordRangeByType[this.selectedType];
    for (let word = start; word < end; word++) {
      for (let bits = selection[word]; bits !== 0; bits = clearLowestBit(bits)) {
        totalById[idByBit[word * WORD_BIT_COUNT + findLowestBit(bits)]] += amount;
      }
    }
  }

  private assignBit({ id, cells }: CandidatePlacement, bit: number): void {
    this.idByBit[bit] = id;
    setBit(this.candidateMask, bit);
    for (const cell of cells) {
      this.coverMaskByCell[cell] ??= this.createMask();
      setBit(this.coverMaskByCell[cell], bit);
    }
  }

  /** Returns the candidates that cover one of the `blockedCells` of `ship`. */
  private getConflictMask(ship: CandidatePlacement): Mask {
    this.conflictMaskById[ship.id] ??= this.computeConflictMask(ship);
    return this.conflictMaskById[ship.id] as Mask;
  }

  private computeConflictMask({ blockedCells }: CandidatePlacement): Mask {
    const conflictMask = this.createMask();
    for (const cell of blockedCells) {
      const coverMask = this.coverMaskByCell[cell];
      if (!coverMask) continue;
      for (let word = 0; word < coverMask.length; word++) conflictMask[word] |= coverMask[word];
    }
    return conflictMask;
  }

  private createMask(): Mask {
    return new Array(this.wordCount).fill(0);
  }
}

function setBit(words: Mask, bit: number): void {
  words[bit >> 5] |= 1 << (bit & 31);
}

/** Returns the index of the least significant set bit of `bits`, which must not be 0. */
function findLowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function clearLowestBit(bits: number): number {
  return bits & (bits - 1);
}

/** The population count, by summing adjacent groups of 1, 2 and 4 bits in parallel, and then the four bytes. */
function countSetBits(bits: number): number {
  const pairCounts = bits - ((bits >>> 1) & 0x55555555);
  const nibbleCounts = (pairCounts & 0x33333333) + ((pairCounts >>> 2) & 0x33333333);
  const byteCounts = (nibbleCounts + (nibbleCounts >>> 4)) & 0x0f0f0f0f;
  return Math.imul(byteCounts, 0x01010101) >>> 24;
}
