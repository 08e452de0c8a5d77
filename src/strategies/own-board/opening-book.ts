import type { Random } from '../../core/random.ts';
import type { ShotReport } from '../../games/own-board/board-state.ts';
import * as Outcome from '../../games/own-board/outcome.ts';
import type { OwnBoardRules } from '../../games/own-board/rules.ts';
import * as BookNode from './book-node.ts';
import type { TrackingStrategy } from './shot-strategy.ts';
import type { TrackingGrid } from './tracking-grid.ts';

/** Small, because a single game adds at most `MAX_NEW_NODES_PER_GAME` nodes. The capacity doubles as needed. */
const INITIAL_NODE_CAPACITY = 16;
const MAX_NODE_COUNT = 2 ** 20;
/** A low limit makes the book fill with the most frequent positions. */
const MAX_NEW_NODES_PER_GAME = 3;
/** The null node offset. Node 0 is reserved for it, so that a zero-filled link means "none". */
const OUT_OF_BOOK = 0;
const ROOT_OFFSET = BookNode.FIELD_COUNT;
const SHOT_NOT_CACHED = -1;
const OUTCOME_COUNT = 4;

/**
 * Memoizes a deterministic strategy's shots in a trie keyed by the results so far. A game usually shares about its
 * first twenty shots with an earlier game. The book changes only the speed, never a shot.
 */
export class OpeningBook implements TrackingStrategy {
  readonly trackingGrid: TrackingGrid;
  private readonly strategy: TrackingStrategy;
  private nodes = new Int32Array(INITIAL_NODE_CAPACITY * BookNode.FIELD_COUNT);
  /** True with torpedoes or recovery, where a sinking's `sunkCells` carry information that the trie's keys lack. */
  private readonly exitsOnSinking: boolean;
  /** Includes the reserved node 0. */
  private nodeCount = 1;
  /** The offset in `nodes` of the current game's position. */
  private nodeOffset = OUT_OF_BOOK;
  /** The value that `nodeCount` may reach in the current game. */
  private nodeLimit = 0;

  constructor(strategy: TrackingStrategy, rules: OwnBoardRules) {
    this.strategy = strategy;
    this.exitsOnSinking = rules.torpedoes > 0 || rules.recovery;
    this.trackingGrid = strategy.trackingGrid;
    this.addNode(0); // The root.
  }

  reset(openStream: () => Random): void {
    this.strategy.reset(openStream);
    this.nodeOffset = ROOT_OFFSET;
    this.nodeLimit = Math.min(MAX_NODE_COUNT, this.nodeCount + MAX_NEW_NODES_PER_GAME);
    if (this.nodeLimit * BookNode.FIELD_COUNT > this.nodes.length) this.doubleCapacity();
  }

  chooseShot(): number {
    const { nodes, nodeOffset } = this;
    if (nodeOffset === OUT_OF_BOOK) return this.strategy.chooseShot(0);
    const shotOffset = nodeOffset + BookNode.SHOT;
    if (nodes[shotOffset] === SHOT_NOT_CACHED) nodes[shotOffset] = this.strategy.chooseShot(0);
    return nodes[shotOffset];
  }

  recordShot(report: Readonly<ShotReport>): void {
    this.strategy.recordShot(report);
    if (this.nodeOffset !== OUT_OF_BOOK) this.nodeOffset = this.findOrAddChild(report);
  }

  /** Returns the offset of the current node's child for a report, or `OUT_OF_BOOK` if the book cannot hold it. */
  private findOrAddChild({ cell, outcome, typeIndex }: Readonly<ShotReport>): number {
    const { nodes, nodeOffset } = this;
    if (cell !== nodes[nodeOffset + BookNode.SHOT]) return OUT_OF_BOOK;
    if (outcome === Outcome.SUNK && this.exitsOnSinking) return OUT_OF_BOOK;

    const result = outcome < Outcome.HIT ? outcome : outcome + OUTCOME_COUNT * (typeIndex + 1);
    let linkOffset = nodeOffset + BookNode.FIRST_CHILD + (outcome >> 1);
    while (nodes[linkOffset] !== OUT_OF_BOOK && nodes[nodes[linkOffset] + BookNode.RESULT] !== result) {
      linkOffset = nodes[linkOffset] + BookNode.NEXT_SIBLING;
    }
    if (nodes[linkOffset] === OUT_OF_BOOK && this.nodeCount < this.nodeLimit) nodes[linkOffset] = this.addNode(result);
    return nodes[linkOffset];
  }

  private doubleCapacity(): void {
    const nodes = new Int32Array(2 * this.nodes.length);
    nodes.set(this.nodes);
    this.nodes = nodes;
  }

  private addNode(result: number): number {
    const nodeOffset = this.nodeCount++ * BookNode.FIELD_COUNT;
    this.nodes[nodeOffset + BookNode.SHOT] = SHOT_NOT_CACHED;
    this.nodes[nodeOffset + BookNode.RESULT] = result;
    return nodeOffset;
  }
}
