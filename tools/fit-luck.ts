// Fits the fixed weights of the two sums of luck, and rewrites src/compare/score/luck/weights.ts.
import { writeFileSync } from 'node:fs';
import { createPlan } from '../src/compare/plan/create-plan.ts';
import { BatchLayouts } from '../src/compare/play/batch-layouts.ts';
import { createFastRunnerFactory } from '../src/compare/play/fast-runner.ts';
import { Feature } from '../src/compare/score/luck/features.ts';
import { LuckMeter } from '../src/compare/score/luck/meter.ts';
import { RidgeRegression } from '../src/compare/score/luck/ridge-regression.ts';

const SEED = 1000;
/** The games in which a runner keeps its shots. */
const RANGE = { first: 1, count: 10_000 };
const RIDGE = 1e-6;

/** Each game with how many seeds it gets. The other boards keep the weights from suiting only the first. */
const GAMES = {
  TOUCHING_WEIGHTS: [
    [12, {}],
    [1, { size: '12x12' }],
    [1, { fleet: '0,1,2,3,0' }],
  ],
  NON_TOUCHING_WEIGHTS: [
    [5, { preset: 'solo' }],
    [1, { rule: ['touching=none'] }],
    [1, { rule: ['touching=corners'] }],
  ],
};

/** Each game's score and sums of features, less their means. */
async function play(strategy, options, seed) {
  const plan = await createPlan({ ...options, strategies: [strategy], seed });
  const layouts = new BatchLayouts(plan);
  const [fleets] = layouts.getLayoutsBySeat(RANGE);
  const meter = new LuckMeter(plan.spec);
  const rows = [];
  await createFastRunnerFactory(plan)([0]).playGames(RANGE, (game, _, { encodedShots, shotCount }) => {
    const measures = meter.measureGame(fleets, (game - 1) * layouts.shipCount, encodedShots, shotCount);
    rows.push(Float64Array.of(...measures.subarray(0, Feature.Count), shotCount));
  });
  const means = rows[0].map((_, column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length);
  return rows.map((row) => row.map((value, column) => value - means[column]));
}

/** Least squares over several samples, each divided by its scale. */
function regress(samples) {
  const squares = new RidgeRegression(Feature.Count, RIDGE);
  for (const { rows, scale = 1 } of samples) {
    for (const row of rows)
      squares.addSample(
        row.map((value) => value / scale),
        row[Feature.Count] / scale,
      );
  }
  return squares.solve();
}

function deviation(rows, weights = []) {
  const residual = (row) => weights.reduce((rest, weight, feature) => rest - weight * row[feature], row[Feature.Count]);
  return Math.sqrt(rows.reduce((sum, row) => sum + residual(row) ** 2, 0) / rows.length);
}

async function weightsFor(strategy, games) {
  const samples = [];
  for (const [seeds, options] of games) {
    const runs = await Promise.all(Array.from({ length: seeds }, (_, index) => play(strategy, options, SEED + index)));
    const rows = runs.flat();
    // Otherwise the noisiest board would decide the fit.
    samples.push({ options, rows, scale: deviation(rows, regress([{ rows }])) });
  }
  const weights = regress(samples);
  for (const { options, rows } of samples) {
    const gain = (deviation(rows) / deviation(rows, weights)) ** 2;
    console.log(`${strategy} ${JSON.stringify(options)}: ${gain.toFixed(1)} times fewer games`);
  }
  return weights;
}

const tables = [];
for (const [name, games] of Object.entries(GAMES)) {
  const sums = [await weightsFor('density', games), await weightsFor('hunt', games)];
  const rowOf = (feature) =>
    `  [${sums.map((weights) => Number(weights[feature].toFixed(4))).join(', ')}], // ${Object.keys(Feature)[feature]}\n`;
  const rows = Array.from({ length: Feature.Count }, (_, feature) => rowOf(feature));
  tables.push(`export const ${name}: readonly (readonly number[])[] = [\n${rows.join('')}];\n`);
}
const HEADER = `// Written by \`npm run tune:luck\`. For each feature, its weight in the sum fitted to density and in that fitted to hunt:
// where ships may touch, and where they are kept apart.\n`;
writeFileSync(new URL('../src/compare/score/luck/weights.ts', import.meta.url), [HEADER, ...tables].join('\n'));
