const ROOT = 1;

/**
 * A segment tree over a list of numbers, which finds the indexes of their maximum. Changing a value and finding an
 * index each take logarithmic time. The children of `node` are `2 * node` and `2 * node + 1`.
 */
export class MaxTree {
  /** The node of index 0. It is a power of two, so that the leaves are in index order. */
  private readonly firstLeaf: number;
  private readonly maxByNode: Float64Array;
  /** The number of leaves under each node that have its maximum. */
  private readonly countByNode: Int32Array;

  /** Call `setAllValues` before any other method. */
  constructor(length: number) {
    this.firstLeaf = 1 << Math.ceil(Math.log2(length));
    this.maxByNode = new Float64Array(2 * this.firstLeaf).fill(Number.NEGATIVE_INFINITY);
    this.countByNode = new Int32Array(2 * this.firstLeaf).fill(1, this.firstLeaf, this.firstLeaf + length);
  }

  get maxValue(): number {
    return this.maxByNode[ROOT];
  }

  /** The number of indexes whose value is `maxValue`. */
  get maxCount(): number {
    return this.countByNode[ROOT];
  }

  /** Takes linear time. `values` must have the length that was passed to the constructor. */
  setAllValues(values: Float64Array): void {
    this.maxByNode.set(values, this.firstLeaf);
    for (let node = this.firstLeaf - 1; node >= ROOT; node--) this.updateNode(node);
  }

  setValue(index: number, value: number): void {
    const leaf = this.firstLeaf + index;
    this.maxByNode[leaf] = value;
    for (let node = leaf >> 1; node >= ROOT; node >>= 1) this.updateNode(node);
  }

  /** Returns the index whose value is `maxValue` and that has `rank` such indexes before it. `rank` < `maxCount`. */
  findMaxIndex(rank: number): number {
    const { maxByNode, countByNode, firstLeaf, maxValue } = this;
    let skipCount = rank;
    let node = ROOT;
    let leafCount = firstLeaf;
    // The descent ends at the first node whose leaves all have the maximum.
    while (countByNode[node] < leafCount) {
      node *= 2;
      leafCount >>= 1;
      const leftCount = maxByNode[node] === maxValue ? countByNode[node] : 0;
      if (skipCount < leftCount) continue;
      skipCount -= leftCount;
      node++;
    }
    return node * leafCount - firstLeaf + skipCount;
  }

  private updateNode(node: number): void {
    const { maxByNode, countByNode } = this;
    const left = 2 * node;
    const right = left + 1;
    const max = Math.max(maxByNode[left], maxByNode[right]);
    maxByNode[node] = max;
    countByNode[node] =
      (maxByNode[left] === max ? countByNode[left] : 0) + (maxByNode[right] === max ? countByNode[right] : 0);
  }
}
