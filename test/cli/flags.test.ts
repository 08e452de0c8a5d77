import { expect, test } from 'vitest';
import { parseArguments } from '../../src/cli/parser.ts';

const parseFlags = (args, command = 'run') => parseArguments([args].flat(), command, 'See the help.');

test.for([
  ['--strict', { strict: true }],
  ['--strict=1 --recovery=yes', { strict: true, recovery: true }],
  ['--strict=0 --recovery=False', { strict: false, recovery: false }],
  ['--recovery false --strict Yes A1', { recovery: false, strict: true, positionalArgs: ['A1'] }],
  ['--recovery 0 1 --no-strict no', { recovery: true, strict: false, positionalArgs: ['0', '1', 'no'] }],
  ['--recovery --no-recovery', { recovery: false }],
  ['--bot-timeout 5 --bot-timeout 1,000', { botTimeout: 1000 }],
  ['--bot-timeout 1e3', { botTimeout: Number.NaN }],
  ['1e3 --seed 007 0x10', { seed: '007', positionalArgs: ['1e3', '0x10'] }],
  ['--format JSON --config -a.yaml', { format: 'json', config: ['-a.yaml'] }],
  ['-- --strict no', { positionalArgs: ['--strict', 'no'] }],
  ['--players ann,bob --players cy', { players: ['ann', 'bob', 'cy'] }],
  ['--moves - --moves=--odd --bot-timeout=5', { movesFiles: ['-', '--odd'], botTimeout: 5 }],
  ['A1 --boards B2 -- --seed', { boards: true, positionalArgs: ['A1', 'B2', '--seed'] }],
])('parses %s', ([commandLine, expected]) => {
  expect(parseFlags(commandLine.split(' '))).toEqual({ positionalArgs: [], ...expected });
});

test('a flag accepts the choices of its command', () => {
  expect(parseFlags('--format=markdown', 'merge').format).toBe('markdown');
  expect(() => parseFlags('--format=markdown', 'run')).toThrow('Invalid --format');
  expect(() => parseFlags('--format=ndjson', 'merge')).toThrow('Invalid --format');
});

test('a value keeps its quotes', () => {
  expect(parseFlags('--bot="a"=python3 "b.py"').bot).toEqual(['"a"=python3 "b.py"']);
});

test.for([
  ['--strict=maybe', 'Invalid --strict: expected true or false, received "maybe"'],
  ['--no-moves', 'Unknown flag --no-moves'],
  ['--no-strict=no', 'Unknown flag --no-strict'],
  ['--constructor', 'Unknown flag --constructor'],
  ['-seed 1', 'Unknown flag -seed'],
  ['--seed', '--seed requires a value'],
  ['--output=', '--output requires a value'],
  ['--output --strict', '--output requires a value'],
  ['--format xml --format json', /^Invalid --format: expected text, .* received "xml"$/],
  ['--games 5', 'Unknown flag --games'],
  ['--botTimeout 5', 'Unknown flag --botTimeout'],
  ['--seed.x 5', 'Unknown flag --seed.x'],
])('rejects %s', ([commandLine, message]) => {
  expect(() => parseFlags(commandLine.split(' '))).toThrow(message);
});
