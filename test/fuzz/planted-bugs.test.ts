import { expect, test } from 'vitest';
import { runFuzzer } from '../../src/fuzz/fuzz.ts';
import { renderFuzzReport } from '../../src/fuzz/report.ts';
import { fuzz } from '../../src/index.ts';
import playGame from './engine.mjs';
import { compileEngine, injectBeforeShot, listKinds, plantBug } from './support.ts';

const OPTIONS = { seed: 1, games: 120 };
const fuzzSource = (source, options = {}) => fuzz({ ...OPTIONS, ...options, engine: compileEngine(source) });

// Each `shotCount` is the fewest shots that can show the bug under the preset's rules.
test.for([
  {
    bug: 'a repeat hits again',
    preset: 'duel',
    change: ['if (ship && !isRepeat)', 'if (ship && !(isRepeat && isSunk(ship)))'],
    expected: { kind: 'hit instead of repeat', shotCount: 2 },
  },
  {
    bug: 'a sinking is a hit',
    preset: 'classic',
    change: ["isSunk(ship) ? 'sunk' : 'hit'", "'hit'"],
    expected: { kind: 'hit instead of sunk', shotCount: 3 },
  },
  {
    bug: 'the second player gets no extra shot',
    preset: 'duel',
    change: ["rules.turns === 'alternate'", 'shooter === seats[1]'],
    expected: { kind: 'wrong player', shotCount: 3 },
  },
  {
    bug: 'a shot above the top edge is legal',
    preset: 'duel',
    games: 250,
    change: ['!isOnBoard(shot, board)', '!isOnBoard(shot, board) && shot.y >= 0'],
    expected: { kind: 'miss instead of illegal', shotCount: 1 },
  },
  {
    bug: 'the limit allows one more shot',
    preset: 'challenge',
    change: ['=== rules.shotLimit', '> rules.shotLimit'],
    expected: { kind: 'played past the end', shotCount: 66 },
  },
  {
    bug: 'the first player always wins',
    preset: 'classic',
    change: ['shots, winner }', "shots, winner: winner && 'p1' }"],
    expected: { kind: 'wrong winner', shotCount: 34 },
  },
  {
    bug: 'a ship is named by its size',
    preset: 'classic',
    change: ['? ship.name', '? request.fleet.find(({ size }) => size === ship.cells.length).name'],
    expected: { kind: 'wrong ship', shotCount: 5 },
  },
])('finds and shrinks the bug: $bug', async ({ preset, games = OPTIONS.games, change, expected }) => {
  const { failures } = await fuzzSource(plantBug(...change), { preset, games });
  expect(failures.map(({ kind, request }) => ({ kind, shotCount: request.shots.length }))).toEqual([expected]);
  const [{ request, reply, expected: expectedReply }] = failures;
  expect(expectedReply).toMatchObject(playGame(request));
  expect(reply).not.toEqual(playGame(request));
});

test('finds every kind of defect if an engine accepts all layouts', async () => {
  expect(listKinds(await fuzzSource(plantBug('return { valid: false }', 'return { valid: true }')))).toEqual([
    'accepted bent ship',
    'accepted corner contact',
    'accepted missing ship',
    'accepted overlap',
    'accepted ship of the wrong size',
    'accepted ship off the board',
    'accepted ship with a gap',
    'accepted side contact',
    'accepted surplus ship',
    'accepted wrong ship counts',
  ]);
});

test('contact in one diagonal direction is reduced to two ships, and no rule explains it', async () => {
  const engine = compileEngine(plantBug('<= maxDistance', '<= maxDistance && dx + dy < 2'));
  const { findings, explanation } = await runFuzzer({ ...OPTIONS, engine });
  expect(findings).toMatchObject([{ difference: { kind: 'accepted corner contact' }, offendingShips: { length: 2 } }]);
  expect(explanation).toBeNull();
});

test.for([
  ['in the last two columns', 'classic', ({ x }) => x >= 8],
  ['on the top or left edge', 'duel', ({ x, y }) => x === 0 || y === 0],
])('an engine that rejects ships %s is reduced to one such ship', async ([, preset, isRejected]) => {
  const engine = ({ players }) => ({
    valid: !players.some(({ ships }) => ships.some(({ cells }) => cells.some(isRejected))),
  });
  const { findings } = await runFuzzer({ seed: 1, games: 1, preset, engine });
  expect(findings).toMatchObject([{ difference: { kind: 'rejected legal layout' }, offendingShips: { length: 1 } }]);
  expect(findings[0].offendingShips[0].cells.some(isRejected)).toBe(true);
});

test('the shots that only have to be counted become misses', async () => {
  const source = plantBug("=== 'ignore') continue", "=== 'ignore') { shooter.shotCount++; continue; }");
  const { failures } = await fuzzSource(source, { preset: 'challenge', rule: ['shotLimit=15', 'revealBorder=false'] });
  const results = failures[0].expected.shots.map(({ result }) => result);
  // The bug needs one shot and its repeat among the 16 shots.
  expect(results).toHaveLength(16);
  expect(results.filter((result) => result === 'miss').length).toBeGreaterThanOrEqual(14);
});

test('the report lists only the ships that were fired at, and gives the coordinates of off-board cells', async () => {
  const engine = compileEngine(plantBug('x >= 0 && ', '').replace("isSunk(ship) ? 'sunk' : 'hit'", "'hit'"));
  const report = renderFuzzReport(await runFuzzer({ ...OPTIONS, preset: 'solo', engine }));
  expect(report).toMatch(/offending ships:\n.*\(x=-1, y=\d is off the board\)/);
  const [sinkingSection] = report.match(/FAIL hit instead of sunk.*?\n {2}shot /s);
  expect(sinkingSection.match(/Battleship|Cruiser|Destroyer|Submarine/g)).toHaveLength(1);
});

test.for([
  ['--rule touching=corners', 'none: 2', 'none: 1'],
  ['--rule turns=alternate', "rules.turns === 'alternate'", 'true'],
  ['--first p2', 'name === request.first', 'name !== request.first'],
  ['swapped x and y', 'of request.shots', 'of request.shots.map(({ x, y }) => ({ x: y, y: x }))'],
])('%s explains an engine that differs in that setting', async ([explanation, ...change]) => {
  expect(await fuzzSource(plantBug(...change), { games: 30 })).toMatchObject({ explanation });
});

test('shrinking adds no skipped shot', async () => {
  const source = injectBeforeShot("if (shots.length === 3) throw new RangeError('fourth shot')");
  const { failures } = await fuzzSource(source, { preset: 'challenge', skip: ['repeats', 'illegal-shots'] });
  expect(failures).toMatchObject([{ kind: 'crash with RangeError', reply: null, request: { shots: { length: 4 } } }]);
  expect(playGame(failures[0].request).shots.map(({ result }) => result)).not.toContain('repeat');
});

test('only the fields in a reply are counted as checked', async () => {
  let shotCount = 0;
  const engine = (request) => {
    const { shots = [] } = playGame(request);
    shotCount += shots.length;
    return { shots: shots.map(({ result }) => ({ result })) };
  };
  const { checked, failures } = await fuzz({ ...OPTIONS, games: 20, engine });
  expect(checked).toEqual({ valid: 0, result: shotCount, player: 0, ship: 0, winner: 0 });
  expect(failures).toEqual([]);
});

test.for([
  [{}, 'no shots'],
  [undefined, 'unreadable reply'],
  [{ valid: 'yes' }, 'unreadable reply'],
  [{ shots: 'hit' }, 'unreadable reply'],
  [{ shots: [null] }, 'unreadable reply'],
  [{ shots: [{ result: 'HIT' }] }, 'unreadable reply'],
])('the reply %j fails as "%s"', async ([reply, kind]) => {
  expect(listKinds(await fuzz({ ...OPTIONS, games: 4, engine: () => reply }))).toEqual([kind]);
});

test('a failure that does not recur is reported without being shrunk', async () => {
  let callCount = 0;
  const engine = (request) => (++callCount === 2 ? { valid: false } : playGame(request));
  const { failures } = await fuzz({ ...OPTIONS, games: 4, engine });
  expect(failures).toMatchObject([
    { kind: 'rejected legal layout', count: 1, message: expect.stringContaining('not shrunk') },
  ]);
});
