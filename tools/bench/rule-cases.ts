// The rows of the table in docs/speed.md that measure the cost of a rule or a strategy, against a baseline without it.
import type { Benchmark } from './benchmark.ts';
import { COMPARE_COMMAND } from './features.ts';
import { formatUsage } from './format.ts';
import type { Workspace } from './workspace.ts';

const RUN_COUNT = 3;
const SOLO_RULES = ['nameShip=never', 'tellSinking=false', 'salvo=4'];
const FIXTURE_COUNT = 1000;
const LARGE_FLEET_SIZES = [5, 4, 3, 2];

const SOLO_WORKLOADS = [
  { strategy: 'parity', gameCount: 500_000, target: '6 times' },
  { strategy: 'density', gameCount: 100_000, target: '4 times' },
];

const VERSUS_WORKLOADS = [
  { rule: 'equalTurns=true', target: '3 times' },
  { rule: 'salvo=ships', target: '4 times' },
  { rule: 'placing=own', target: '4 times' },
];

export const RULE_BENCHMARKS: readonly Benchmark[] = [
  ...SOLO_WORKLOADS.flatMap(({ strategy, gameCount, target }) =>
    SOLO_RULES.map((rule) => ({
      name: `\`${strategy}\` under \`${rule}\`, against classic`,
      target,
      measure: (workspace: Workspace) =>
        measureRuleCost(workspace, `--strategies ${strategy} --games ${gameCount}`, rule),
    })),
  ),
  ...VERSUS_WORKLOADS.map(({ rule, target }) => ({
    name: `\`parity\` versus \`density\` under \`${rule}\`, against classic`,
    target,
    measure: (workspace: Workspace) =>
      measureRuleCost(workspace, '--strategies parity,density --versus --games 40000', rule),
  })),
  {
    name: '1,000 `duel` fixtures played by `density`, against `hunt`',
    target: '1.5 times',
    measure: measureFixtureCost,
  },
  {
    name: 'a game of `parity` under `tellSinking=false`: 100 ships on 63x63, then 1,000 on 200x200',
    measure: (workspace: Workspace) =>
      [measureLargeFleet(workspace, 100, '63x63'), measureLargeFleet(workspace, 1000, '200x200')].join('; '),
  },
];

/** Returns the time of the comparison that `flags` select under `rule`, as a multiple of its time without the rule. */
function measureRuleCost(workspace: Workspace, flags: string, rule: string): string {
  const baselineCommand = `${COMPARE_COMMAND} ${flags}`;
  return measureTimeRatio(workspace, `${baselineCommand} --rule ${rule}`, baselineCommand);
}

function measureFixtureCost(workspace: Workspace): string {
  recordFixtures(workspace, 'density');
  recordFixtures(workspace, 'hunt');
  return measureTimeRatio(workspace, 'test density', 'test hunt');
}

/** Records `FIXTURE_COUNT` games of `strategy` against itself, in a directory named after the strategy. */
function recordFixtures(workspace: Workspace, strategy: string): void {
  const players = ['p1', 'p2'].map((name) => ({ name, strategy }));
  for (let seed = 0; seed < FIXTURE_COUNT; seed++) {
    workspace.writeFile(`${strategy}/${seed}/game.yaml`, JSON.stringify({ preset: 'duel', seed, players }));
  }
  workspace.runCli(`test ${strategy} --update`);
}

/** `shipCount` must be a multiple of the length of `LARGE_FLEET_SIZES`. */
function measureLargeFleet(workspace: Workspace, shipCount: number, boardSize: string): string {
  const count = shipCount / LARGE_FLEET_SIZES.length;
  const fleet = LARGE_FLEET_SIZES.map((size) => ({ name: `Size${size}`, size, count }));
  workspace.writeFile('large-fleet.yaml', JSON.stringify({ preset: 'classic', fleet, rules: { tellSinking: false } }));
  const flags = `--config large-fleet.yaml --size ${boardSize} --strategies parity --games 1`;
  return formatUsage(workspace.measureCliUsage(`${COMPARE_COMMAND} ${flags}`));
}

function measureTimeRatio(workspace: Workspace, command: string, baselineCommand: string): string {
  const baselineSeconds = workspace.timeCli(baselineCommand, RUN_COUNT);
  const seconds = workspace.timeCli(command, RUN_COUNT);
  return `${(seconds / baselineSeconds).toFixed(2)} times`;
}
