import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../../../src/index.ts';
import {
  createGameArbitrary,
  filterEvents,
  formatScriptMove,
  getErrorCodes,
  movesArbitrary,
  renderText,
  shotArbitrary,
} from '../../support/games.ts';
import { createWorkspace } from '../../support/workspace.ts';
import { playReferenceModel } from './reference-model.ts';

const formatScript = (config, moves) => moves.map((move) => formatScriptMove(move, config.players));
const playMoves = (config, moves, options) => run({ config, moves: formatScript(config, moves), ...options });
const countShots = ({ result }) => result.players.reduce((total, player) => total + player.shots, 0);

/** Returns the game's result without `unplayed`, which depends on how the script is split between runs. */
const getOutcome = ({ result: { unplayed: _, ...outcome } }) => outcome;

/** Returns the result of each move, in the format of `playReferenceModel`. */
const getMoveResults = ({ events }) =>
  events.flatMap(({ type, player, result, ship, turnLost }) => {
    if (turnLost) return 'turn lost';
    if (type === 'shot') return [player, result, ship].filter(Boolean).join(' ');
    return type === 'illegal' || type === 'undo' ? type : [];
  });

async function renderFinalBoard(config, moves) {
  const text = await renderText({ config, moves: formatScript(config, moves), boards: true });
  const boardLines = text.match(/^ .*$/gm);
  return boardLines.slice(-config.board.rows);
}

test('the engine agrees with the reference model under any rules', () =>
  fc.assert(
    fc.property(createGameArbitrary(), movesArbitrary, fc.nat(), async (config, moves, seatSelector) => {
      const firstSeat = seatSelector % config.players.length;
      const actual = await playMoves(config, moves, { first: config.players[firstSeat] });
      const fleets = filterEvents(actual, 'layout').map(({ ships }) => ships);
      const expected = playReferenceModel(config, fleets, moves, firstSeat);
      expect(getMoveResults(actual)).toEqual(expected.moveResults);
      expect(actual.result).toMatchObject(expected.result);
    }),
    { numRuns: 1500 },
  ));

test('undoing a shot restores the game state and the rendered board', () =>
  fc.assert(
    fc.property(
      createGameArbitrary(),
      movesArbitrary,
      shotArbitrary,
      fc.nat(15),
      async (config, moves, shot, index) => {
        const prefix = moves.slice(0, index);
        const beforeShot = await playMoves(config, prefix);
        const afterShot = await playMoves(config, [...prefix, shot]);
        // The inserted shot must be legal and must not end the game.
        fc.pre(afterShot.result.status === 'unfinished' && countShots(afterShot) > countShots(beforeShot));

        const movesWithUndo = moves.toSpliced(index, 0, shot, 'undo');
        const expected = await playMoves(config, moves);
        const actual = await playMoves(config, movesWithUndo);
        expect(getMoveResults(actual).toSpliced(prefix.length, 2)).toEqual(getMoveResults(expected));
        expect(actual.result).toEqual(expected.result);
        if (config.players.length === 1) {
          expect(await renderFinalBoard(config, movesWithUndo)).toEqual(await renderFinalBoard(config, moves));
        }
      },
    ),
  ));

test('saving and loading at any move preserves the outcome, with or without a strategy', async () => {
  const { directory } = createWorkspace();
  await fc.assert(
    fc.property(
      createGameArbitrary(),
      movesArbitrary,
      fc.nat(30),
      fc.constantFrom(undefined, 'random', 'hunt', 'density'),
      async (config, namedMoves, saveIndex, strategyName) => {
        // Shooter names are removed: a named move overrides the strategy, which has already moved when the game is saved.
        const moves = namedMoves.map((move) => (move === 'undo' ? move : { ...move, by: undefined }));
        const strategy = strategyName && config.players.length > 1 ? [`bob b=${strategyName}`] : undefined;
        const options = { strategy, first: 'random' };
        const uninterrupted = await playMoves(config, moves, options);
        await playMoves(config, moves.slice(0, saveIndex), { ...options, folder: directory, save: 'save.yaml' });
        const remainingMoves = formatScript(config, moves.slice(saveIndex));
        const resumed = await run({ folder: directory, load: 'save.yaml', moves: remainingMoves });
        expect(filterEvents(resumed, 'shot')).toEqual(filterEvents(uninterrupted, 'shot'));
        expect(getOutcome(resumed)).toEqual(getOutcome(uninterrupted));
      },
    ),
  );
});

test('saving a board file at any move, then a YAML save from it, preserves the outcome', async () => {
  const { directory } = createWorkspace();
  await fc.assert(
    fc.property(
      createGameArbitrary(fc.constant(1)),
      fc.array(shotArbitrary, { maxLength: 60, size: 'max' }),
      fc.nat(25),
      async (baseConfig, moves, boardIndex) => {
        const config = { ...baseConfig, rules: { ...baseConfig.rules, touching: 'none' } };
        const uninterrupted = await playMoves(config, moves);

        const firstPart = await playMoves(config, moves.slice(0, boardIndex), { folder: directory, save: 'board.txt' });
        // A board file cannot store a volley in progress.
        const isInVolley = Boolean(firstPart.result.shotsLeft);
        expect(getErrorCodes(firstPart)).toEqual(isInVolley ? ['usage'] : []);
        fc.pre(!isInVolley);

        const saveIndex = boardIndex + 3;
        const fileOptions = { folder: directory, load: 'board.txt', save: 'save.yaml' };
        const secondPart = await playMoves(config, moves.slice(boardIndex, saveIndex), fileOptions);
        expect(secondPart.errors).toEqual([]);

        const remainingMoves = formatScript(config, moves.slice(saveIndex));
        const resumed = await run({ folder: directory, load: 'save.yaml', moves: remainingMoves });
        expect(getOutcome(resumed)).toEqual(getOutcome(uninterrupted));
      },
    ),
    { numRuns: 200 },
  );
});
