// Type-checked as a consumer's code by types.test.ts, and never executed.
import { Ajv } from 'ajv';
import {
  BattleshipError,
  CONFIG_SCHEMA,
  type Config,
  checkFixture,
  type Diagnostic,
  type ErrorCode,
  type Format,
  findFixtures,
  generate,
  render,
  run,
  type Validation,
  validate,
} from 'battleship-sim';
import { expectType } from './expect-type.ts';

declare const format: Format;
declare const optionalSeed: number | undefined;
declare const thrown: unknown;

const config: Config = {
  preset: 'duel',
  board: { rows: 8, columns: 8 },
  rules: { touching: 'none' },
  fleet: [{ name: 'Raft', size: 2 }],
  players: ['ann', { name: 'bob', ships: { Raft: 'A1-B1' } }],
};
const game = await run({ config: ['base.yaml', config], moves: ['A1', 'B2'], seed: optionalSeed });
expectType(game.result.winner).toBe<string | null>(true);
expectType(game.errors.map((error) => error.code)).toBe<ErrorCode[]>(true);
const shots = game.events.filter((event) => event.type === 'shot');
expectType(shots.map((shot) => shot.player)).toBe<string[]>(true);

await run({ fleet: [0, 1, 2, 3, 4], onLog: (bot, line) => expectType([bot, line]).toBe<string[]>(true) });
await run({ config: { board: '8x12' } });
for (const yamlText of generate({ preset: 'solo', count: 2 }).take(1)) await run({ config: yamlText });

expectType((await render({ config, format, boards: true })).text).toBe<string>(true);

const validation = await validate({ config, boards: true });
expectType(validation).toBe<Validation>(true);
if (validation.setting?.kind === 'own-board') expectType(validation.setting.rules.recovery).toBe<boolean>(true);

for (const directory of findFixtures('fixtures')) {
  const { status } = await checkFixture(directory, false, { bot: ['mine=./bot.js'], botTimeout: 500 });
  expectType(status).toBe<'passed' | 'updated' | 'failed'>(true);
}

new Ajv().compile<Config>(CONFIG_SCHEMA);
if (thrown instanceof BattleshipError) expectType(thrown.diagnostics).toBe<Diagnostic[]>(true);

// @ts-expect-error `never` is not a value of `touching`.
await run({ config: { rules: { touching: 'never' } } });
// @ts-expect-error `pdf` is not a format.
await render({ format: 'pdf' });
