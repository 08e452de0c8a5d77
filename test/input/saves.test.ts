import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.ts';
import { createSmallConfig, getErrorCodes, getShotResults } from '../support/games.ts';
import { createWorkspace } from '../support/workspace.ts';

const CONFIG = createSmallConfig({ shotLimit: 20, revealBorder: true, repeatShots: 'ignore' });
const BOARD_FILE = 'X H3 H3 _ _\n_ _ _ _ _\n_ O _ x x\n_ _ _ x X\n_ _ _ x X\n1 16\n';
const loadBoardFile = (text, moves) =>
  run({ config: CONFIG, load: 'board.txt', folder: createWorkspace({ 'board.txt': text }).directory, moves });

test('a game saved after an undo resumes, and can undo earlier moves', async () => {
  const { directory } = createWorkspace();
  await run({ config: CONFIG, folder: directory, save: 'save.yaml', moves: 'A0 B0 C0 undo' });
  const game = await run({ folder: directory, load: 'save.yaml', moves: 'undo C0 B0' });
  expect(getShotResults(game).slice(-2)).toEqual(['hit', 'sunk']);
  expect(game.result.players[0].shots).toBe(3);
});

describe('a save that is loaded and saved again', () => {
  async function loadAndSaveAgain(options, edit = (text) => text) {
    const { directory, readFile, writeFile } = createWorkspace();
    await run({ folder: directory, save: 'save.yaml', moves: 'B2 A0 A0 F0' });
    const before = edit(readFile('save.yaml'));
    writeFile('save.yaml', before);
    const game = await run({ folder: directory, load: 'save.yaml', save: './save.yaml', ...options });
    return { codes: getErrorCodes(game), before, after: readFile('save.yaml') };
  }

  test.for([
    ['another first player', { first: 'p2' }],
    ['a typo', {}, (text) => text.replace('p1: A0', 'p1: K0')],
    ['a skipped move', { rule: ['illegalMoves=skip'] }, (text) => text.replace('p1: A0', 'p1: K0')],
    ['an earlier end', { rule: ['shotLimit=1'] }],
    ['a quit', {}, (text) => text.replace('p1: A0', 'quit')],
    ['a bot that fails', { bot: ['dead=read start; echo nonsense; cat > /dev/null'], strategy: ['p2=dead'] }],
  ])('is left unchanged after %s', async ([, options, edit]) => {
    const { codes, before, after } = await loadAndSaveAgain(options, edit);
    expect(after).toBe(before);
    expect(codes).toContain('save-invalid');
  });

  test('gains the new moves before an illegal one', async () => {
    const { codes, before, after } = await loadAndSaveAgain({ moves: 'C2 K0 A1' });
    expect(after).toBe(before.replace('# end', '  p1: C2\n# end'));
    expect(codes).toEqual(['off-board']);
  });
});

test('rejects a save that is truncated at any offset', async () => {
  const { directory, readFile, writeFile } = createWorkspace();
  await run({ config: CONFIG, folder: directory, save: 'save.yaml', moves: 'A0 B0 C4' });
  const saveText = readFile('save.yaml').trimEnd();
  for (let length = 0; length < saveText.length; length += 3) {
    writeFile('cut.yaml', saveText.slice(0, length));
    expect(await run({ folder: directory, load: 'cut.yaml' })).toMatchObject({
      exitCode: 3,
      errors: [{ file: 'cut.yaml', line: expect.any(Number) }],
    });
  }
});

test('a save in format 1 still loads', async () => {
  const save = `# battleship-sim save, format 1
preset: duel
seed: 1
players:
  - { name: Ann Lee, ships: [Submarine E3-H3, A4-A6, H6-J6, B2-C2, D5-E5, C7-D7, F0, D9, F9, H9] }
moves: |
  "Ann Lee": B2
# end of save
`;
  const game = await run({ folder: createWorkspace({ save }).directory, load: 'save', moves: 'C2' });
  expect(getShotResults(game)).toEqual(['hit', 'sunk']);
});

test('player names with special meaning in YAML or scripts survive a save', async () => {
  const { directory } = createWorkspace();
  const game = {
    preset: 'classic',
    seed: 1,
    players: ['#1: "x"', 'null', '007', 'random', 'B2', "it's é"],
    first: 'random',
  };
  const original = await run({ config: game, folder: directory, save: 'save.yaml', moves: 'A1 A2 A3 A4 A5 A6@null' });
  expect((await run({ folder: directory, load: 'save.yaml' })).result).toEqual(original.result);
});

test('the save of a million shots and undos loads', async () => {
  const workspace = createWorkspace({ 'moves.txt': `${'A0 undo\n'.repeat(499_999)}A0 B0` });
  expect(
    await workspace.runCli('--preset solo --seed 1 --moves moves.txt --save save.yaml', { stdout: 'ignore' }),
  ).toMatchObject({ exitCode: 0 });
  await workspace.runCli('--load save.yaml C0 --output out.txt');
  expect(workspace.readFile('out.txt').slice(-60)).toContain('Total shots: 3\n');
});

describe('board files', () => {
  test('contain a token for each cell, then the counts of sunk ships and remaining shots', async () => {
    const { directory, readFile } = createWorkspace();
    await run({ config: CONFIG, folder: directory, save: 'board.txt', moves: 'A0 B2 E3 E4' });
    expect(readFile('board.txt')).toBe(BOARD_FILE);
  });

  test.for([
    BOARD_FILE,
    BOARD_FILE.replace('1 16\n', ''),
    BOARD_FILE.replaceAll('_', '.').replaceAll('\n', ' \r\n').trimEnd(),
  ])('resumes the game from %j', async (text) => {
    const game = await loadBoardFile(text, 'D3 B0 C0');
    expect(getShotResults(game)).toEqual(['repeat', 'hit', 'sunk']);
    expect(game.result).toMatchObject({ status: 'won', players: [{ shots: 6 }] });
  });

  test('rejects an undo, because the file has no history', async () => {
    expect(getErrorCodes(await loadBoardFile(BOARD_FILE, 'undo'))).toEqual(['nothing-to-undo']);
  });

  test.for([
    ['X H3 H3', 'X H3 H2', 'save-invalid', 1],
    ['X H3 H3', 'X V3 H3', 'save-invalid', 1],
    ['X H3 H3', '_ H2 H2', 'fleet-mismatch', 4],
    ['_ O _', 'x O _', 'save-invalid', 3],
    ['_ O _', '_ ? _', 'save-invalid', 3],
    ['1 16', '0 16', 'save-invalid', 6],
    ['1 16', '1 17', 'save-invalid', 6],
    ['1 16\n', '1 1', 'save-invalid', 6],
    ['x X\n1 16\n', 'x', 'save-cut', 5],
    ['_ _ _ x X\n1 16\n', '', 'save-cut', 4],
  ])('rejects %j replaced by %j', async ([originalText, replacement, code, line]) => {
    const { errors, exitCode } = await loadBoardFile(BOARD_FILE.replace(originalText, replacement));
    expect({ error: errors[0], exitCode }).toMatchObject({ error: { code, file: 'board.txt', line }, exitCode: 3 });
  });

  test('rejects saving a two-player game', async () => {
    expect(getErrorCodes(await run({ folder: createWorkspace().directory, save: 'board.txt' }))).toEqual(['usage']);
  });
});
