import { getCellAt, getCellCount } from '../../core/board.ts';
import { assertNoIssues } from '../../core/issue.ts';
import type { Layout } from '../../core/layout.ts';
import type { ParsedLayout } from '../../core/layout-validation.ts';
import type { Random } from '../../core/random.ts';
import { createOneCellLayout, validateOneCellShips } from '../one-cell-ships.ts';
import type { RoyaleSpec } from './rules.ts';

/** Throws if a ship is invalid. Fewer than `rules.ships` ships are legal: the rest are placed during preparation. */
export function buildRoyaleLayout(parsedLayout: ParsedLayout, spec: RoyaleSpec): Layout {
  assertNoIssues(validateOneCellShips(parsedLayout, spec));
  return createOneCellLayout(parsedLayout.ships.map(({ from }) => getCellAt(spec.board, from)));
}

/** Returns a uniformly random layout. */
export function sampleRoyaleLayout({ board, rules }: RoyaleSpec, random: Random): Layout {
  const cellCount = getCellCount(board);
  if (!rules.stacking) return createOneCellLayout(random.sampleDistinct(rules.ships, cellCount));
  // A layout with stacking is a multiset of cells, sampled by "stars and bars": each ship is a star, and its cell is
  // the number of bars that precede it.
  const starPositions = random.sampleDistinct(rules.ships, cellCount + rules.ships - 1).sort((a, b) => a - b);
  return createOneCellLayout(starPositions.map((position, index) => position - index));
}
