import { expect, test } from 'vitest';
import { compare, generate, run, validate } from '../../src/index.ts';

test('run accepts the YAML text that generate yields', async () => {
  const [config] = generate({ preset: 'classic', seed: 5 });
  const listLayouts = ({ events }) => events.filter(({ type }) => type === 'layout');
  const transcript = await run({ config, seed: 6 });
  expect(transcript.errors).toEqual([]);
  expect(listLayouts(transcript)).toHaveLength(2);
  expect(listLayouts(transcript)).toEqual(listLayouts(await run({ preset: 'classic', seed: 5 })));
});

test('an error in YAML text has its line and column', async () => {
  const { errors } = await run({ config: [{ seed: 1 }, 'preset: solo\nsede: 1\n'] });
  expect(errors).toMatchObject([{ code: 'unknown-key', file: 'config', line: 2, column: 1 }]);
});

test.for([[[0, 1, 2, 0, 0]], [['2x3', '1x4']], ['1x4,2x3']])(
  'fleet %j is one ship of 4 and two of 3',
  async ([fleet]) => {
    const { setting } = await validate({ preset: 'solo', fleet });
    expect(setting.fleet.filter(({ count }) => count > 0)).toMatchObject([
      { size: 4, count: 1 },
      { size: 3, count: 2 },
    ]);
  },
);

test.for([[[]], [[5, 4, 3, 3, 2]], [[1, 2]], [[0, 1, 2, 3, 0.5]], [[{ size: 3 }]]])(
  'fleet %j is a usage error',
  async ([fleet]) => {
    expect((await validate({ fleet })).errors).toMatchObject([{ code: 'usage' }]);
  },
);

test('an unknown option whose value is undefined is ignored', async () => {
  expect((await run({ sede: undefined, seed: undefined })).errors).toEqual([]);
});

test('the repeat command lists its flags in the stored order, whatever the order of the options', async () => {
  const { run: manifest } = await compare({
    seed: '007',
    games: 2,
    strategies: ['hunt', 'random'],
    keepGoing: true,
    versus: false,
    jobs: 1,
    players: ['ann', 'bob'],
    luck: 'keep',
    rule: ['touching=none', 'nameShip=never'],
    recovery: false,
    fleet: [0, 0, 1, 2, 0],
    upward: true,
    size: '8x8',
    preset: 'classic',
  });
  expect(manifest.command).toBe(
    'battleship-sim compare --preset classic --size 8x8 --upward --fleet 0,0,1,2,0 --no-recovery ' +
      '--rule touching=none --rule nameShip=never --luck keep --players ann,bob --keep-going ' +
      '--strategies hunt,random --games 2 --seed 7',
  );
});
