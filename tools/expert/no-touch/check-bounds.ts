// Compares `expert` with `density` in games that span its bounds for ships that may not touch, and prints a table.
// Usage: node tools/expert/no-touch/check-bounds.ts [GAME_COUNT [PATTERN]], where PATTERN selects rows.
import { describeDensityFallbacks } from '../../../src/compare/plan/expert-play.ts';
import { compare } from '../../../src/index.ts';

const SEED = 4003;
const GAME_COUNT = Number(process.argv[2] ?? 800);
const ROW_PATTERN = new RegExp(process.argv[3] ?? '');

const SOLO_FLEET = '1x4,2x3,3x2,4x1';
const GAMES: readonly (readonly [size: string, fleet: string, ...rules: string[]])[] = [
  ['10x10', SOLO_FLEET],
  ['10x10', SOLO_FLEET, 'torpedoes=2'],
  ['10x10', SOLO_FLEET, 'torpedoes=6'],
  ['10x10', SOLO_FLEET, 'recovery=true'],
  ['10x10', SOLO_FLEET, 'torpedoes=2', 'recovery=true'],
  ['10x10', SOLO_FLEET, 'nameShip=on-hit'],
  ['12x9', SOLO_FLEET],
  ['9x9', SOLO_FLEET],
  ['5x20', SOLO_FLEET],
  ['11x12', SOLO_FLEET],
  ['7x7', '1x3,2x2,4x1'],
  ['11x12', '1x6,1x5,1x4,1x3,4x1'],
  ['13x13', '2x6,2x5,2x4,1x1'],
  ['10x10', '1x2,14x1'],
  ['10x10', '1x5,2x4,2x3,2x2,1x1'],
  ['10x10', '1x6,2x5,1x4,3x1'],
  ['10x10', '10x2'],
  ['12x12', '1x5,2x4,3x3,4x2'],
  ['15x15', '1x5,2x4,3x3,4x2,5x1'],
];

/** Returns the shots that `expert` saves, with the 95% confidence interval. */
async function measureSavings(size: string, fleet: string, rules: string[]): Promise<string> {
  const options = { size, fleet, rule: rules, games: GAME_COUNT, seed: SEED, jobs: 1 };
  const comparison = await compare({ ...options, preset: 'solo', strategies: ['density', 'expert'], luck: 'remove' });
  if (describeDensityFallbacks(comparison.run).length > 0) return 'plays as `density`';
  if (comparison.versus) throw new TypeError('Expected a solo comparison, received a head-to-head one');
  const [pair] = comparison.pairs;
  const [estimate, low, high] = [
    pair.adjusted_diff ?? pair.mean_diff,
    pair.adjusted_ci95_low ?? pair.ci95_low,
    pair.adjusted_ci95_high ?? pair.ci95_high,
  ].map((value) => value?.toFixed(2));
  return `${estimate} (${low} to ${high})`;
}

for (const [size, fleet, ...rules] of GAMES) {
  const label = `| ${size} | \`${fleet}\` | ${rules.map((rule) => `\`${rule}\``).join(', ')} |`;
  if (!ROW_PATTERN.test(label)) continue;
  const savingsUnderNone = await measureSavings(size, fleet, ['touching=none', ...rules]);
  const savingsUnderCorners = await measureSavings(size, fleet, ['touching=corners', ...rules]);
  console.log(`${label} ${savingsUnderNone} | ${savingsUnderCorners} |`);
}
