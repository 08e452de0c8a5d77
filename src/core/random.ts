/** Four 32-bit words that select a family of streams, one stream for each game number. */
export type StreamKey = readonly [number, number, number, number];

/** The number of outputs discarded after seeding, to mix the state. */
const WARM_UP_WORD_COUNT = 4;

/**
 * The sfc32 (Small Fast Counting) pseudorandom number generator. Stored fixtures and comparisons depend on its exact
 * output, so no method may change its results or the number of words that it consumes.
 */
export class Random {
  private readonly key: StreamKey;
  // The state, under the names of the reference implementation.
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(key: StreamKey, gameNumber: number) {
    this.key = key;
    this.restart(gameNumber);
  }

  /** Resets the state to the start of the stream for `gameNumber`. */
  restart(gameNumber: number): void {
    const { key } = this;
    const a = mixBits(key[0] ^ gameNumber);
    const b = mixBits(key[1] ^ a);
    this.setState(a, b, mixBits(key[2] ^ b), key[3]);
    this.skipWords(WARM_UP_WORD_COUNT);
  }

  /** Returns 32 random bits as a signed integer. */
  nextInt32(): number {
    const { a, b, c, counter } = this;
    const word = getOutput(a, b, counter);
    this.setState(getNextA(b), getNextB(c), getNextC(c, word), (counter + 1) | 0);
    return word;
  }

  /**
   * Returns an unbiased integer from 0 to `bound - 1`, by Lemire's multiply-and-reject method. `bound` must be at most
   * 2^21, so that its product with a 32-bit word is exact in a double.
   */
  nextIntBelow(bound: number): number {
    for (;;) {
      const word = this.nextInt32();
      const lowBits = Math.imul(word, bound) >>> 0;
      // The first comparison implies the second, and almost always avoids its division.
      if (lowBits >= bound || lowBits >= 2 ** 32 % bound) return ((word >>> 0) * bound * 2 ** -32) | 0;
    }
  }

  /**
   * Fills `items` with an unbiased permutation of 0 to `length - 1`, where `length` is at most 65,536. This is the
   * inside-out Fisher-Yates shuffle, with Lemire's method applied to one 16-bit half word for each item, the low
   * half first. The stream supplies the half words of all the items, and then the draws that replace rejected ones.
   */
  fillPermutation(items: Uint16Array, length: number): void {
    const index = this.shuffleWhileUnbiased(items, 0, length);
    if (index < length) this.shuffleWithRejection(items, index, length);
  }

  /** Returns `count` distinct integers below `bound`. Every ordered selection is equally likely. */
  sampleDistinct(count: number, bound: number): number[] {
    // A partial Fisher-Yates shuffle that stores only the displaced entries, so its cost is independent of `bound`.
    const displacedValues = new Map<number, number>();
    const values: number[] = [];
    for (let index = 0; index < count; index++) {
      const swapIndex = index + this.nextIntBelow(bound - index);
      values.push(displacedValues.get(swapIndex) ?? swapIndex);
      displacedValues.set(swapIndex, displacedValues.get(index) ?? index);
    }
    return values;
  }

  private setState(a: number, b: number, c: number, counter: number): void {
    this.a = a;
    this.b = b;
    this.c = c;
    this.counter = counter;
  }

  private skipWords(wordCount: number): void {
    for (let index = 0; index < wordCount; index++) this.nextInt32();
  }

  private clone(): Random {
    const copy = new Random(this.key, 0);
    copy.setState(this.a, this.b, this.c, this.counter);
    return copy;
  }

  /** Returns an unbiased integer below `bound` from `halfWord`, or from this stream if `halfWord` is rejected. */
  private reduceHalfWord(halfWord: number, bound: number): number {
    const product = halfWord * bound;
    const isBiased = (product & 0xffff) < 0x10000 % bound;
    return isBiased ? this.nextIntBelow(bound) : product >>> 16;
  }

  /** The general path of `fillPermutation`, from the even `startIndex`. */
  private shuffleWithRejection(items: Uint16Array, startIndex: number, length: number): void {
    const halfWordSource = this.clone();
    this.skipWords((length - startIndex + 1) >> 1);
    let index = startIndex;
    while (index < length) {
      const word = halfWordSource.nextInt32();
      insertItem(items, index, this.reduceHalfWord(word & 0xffff, index + 1));
      if (index + 1 < length) insertItem(items, index + 1, this.reduceHalfWord(word >>> 16, index + 2));
      index = halfWordSource.shuffleWhileUnbiased(items, index + 2, length);
    }
  }

  /**
   * The fast path of `fillPermutation`. Inserts two items for each word, from the even `startIndex`. Stops before a word
   * that might need rejection, or at a single last item, and returns the next index. The loop keeps the state in locals
   * and makes no call that V8 cannot inline, so that the state stays in registers.
   */
  private shuffleWhileUnbiased(items: Uint16Array, startIndex: number, length: number): number {
    let { a, b, c, counter } = this;
    let index = startIndex;
    for (; index + 1 < length; index += 2) {
      const word = getOutput(a, b, counter);
      const lowProduct = Math.imul(word & 0xffff, index + 1);
      const highProduct = Math.imul(word >>> 16, index + 2);
      if ((lowProduct & 0xffff) <= index || (highProduct & 0xffff) <= index + 1) break;
      insertItem(items, index, lowProduct >>> 16);
      insertItem(items, index + 1, highProduct >>> 16);
      a = getNextA(b);
      b = getNextB(c);
      c = getNextC(c, word);
      counter = (counter + 1) | 0;
    }
    this.setState(a, b, c, counter);
    return index;
  }
}

// The functions below compute one step of sfc32. Each returns one word, since returning an object would allocate.

function getOutput(a: number, b: number, counter: number): number {
  return (a + b + counter) | 0;
}

function getNextA(b: number): number {
  return b ^ (b >>> 9);
}

function getNextB(c: number): number {
  return (c + (c << 3)) | 0;
}

function getNextC(c: number, output: number): number {
  return (((c << 21) | (c >>> 11)) + output) | 0;
}

/** One step of the inside-out shuffle: appends the item `index`, and swaps it with the item at `swapIndex`. */
function insertItem(items: Uint16Array, index: number, swapIndex: number): void {
  items[index] = items[swapIndex];
  items[swapIndex] = index;
}

/** The MurmurHash3 finalizer (fmix32). It is a bijection, so different game numbers get different initial states. */
function mixBits(word: number): number {
  let hash = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}
