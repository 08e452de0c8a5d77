import * as fc from 'fast-check';
import { generate, render, run } from '../../src/index.ts';
import { createWorkspace } from './workspace.ts';

/** A one-player game on 5x5 with a Cruiser at A0-C0 and a Destroyer at E3-E4. */
export const createSmallConfig = (rules = {}, overrides = {}) => ({
  preset: 'solo',
  board: { rows: 5, columns: 5 },
  fleet: [
    { name: 'Cruiser', size: 3 },
    { name: 'Destroyer', size: 2 },
  ],
  rules,
  players: [{ name: 'ann', ships: ['A0-C0', 'E3-E4'] }],
  ...overrides,
});

export const filterEvents = ({ events }, type) => events.filter((event) => event.type === type);
export const getShotResults = (transcript) => filterEvents(transcript, 'shot').map(({ result }) => result);
export const getErrorCodes = ({ errors }) => errors.map(({ code }) => code);

/** Runs `game.yaml`, and `moves.txt` if there is one. */
export function runGameFiles(files, options = {}) {
  const movesFiles = 'moves.txt' in files ? ['moves.txt'] : [];
  return run({ folder: createWorkspace(files).directory, config: 'game.yaml', movesFiles, ...options });
}

export const renderText = async (options) => (await render(options)).text;

/** Returns, for each generated config, the text of each player's `ships` list. */
export const generateLayouts = (options) =>
  [...generate(options)].map((text) => [...text.matchAll(/ships: \[(.*)\]/g)].map(([, ships]) => ships));

/** Values of the house rules. They can conflict with other rules, so pass them through `resolveRuleConflicts`. */
export const houseRulesArbitrary = fc.record({
  salvo: fc.constantFrom(null, null, null, 'ships', 'ships', 1, 3, 7),
  equalTurns: fc.boolean(),
  tellSinking: fc.constantFrom(true, true, false),
  revealShip: fc.constantFrom(false, false, true),
});

/** Returns `rules` with the values replaced that conflict with a house rule or with `playerCount`. */
export function resolveRuleConflicts(rules, playerCount) {
  const resolved = { ...rules, equalTurns: rules.equalTurns && playerCount === 2 };
  if (playerCount > 2) resolved.salvo = null;
  else if (rules.salvo === 'ships' && (playerCount < 2 || !rules.tellSinking)) resolved.salvo = 2;
  if (!rules.tellSinking) resolved.revealShip = false;
  if (resolved.salvo) resolved.turns = 'alternate';
  if (resolved.salvo || !rules.tellSinking)
    Object.assign(resolved, { torpedoes: 0, recovery: false, revealBorder: false });
  return resolved;
}

/** Own-board games small enough for random shots to sink ships and end them. */
export const createGameArbitrary = (playerCountArbitrary = fc.constantFrom(1, 2, 2, 3)) =>
  fc
    .record({
      preset: fc.constant('solo'),
      board: fc.record({ rows: fc.integer({ min: 4, max: 5 }), columns: fc.integer({ min: 3, max: 5 }) }),
      fleet: fc
        .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 2 }))
        .map((sizes) => sizes.map((size, index) => ({ name: `Size${size}No${index}`, size }))),
      rules: fc.record({
        touching: fc.constantFrom('allowed', 'corners', 'none'),
        turns: fc.constantFrom('alternate', 'again-on-hit'),
        nameShip: fc.constantFrom('on-hit', 'on-sinking', 'never'),
        repeatShots: fc.constantFrom('waste', 'ignore', 'error'),
        revealBorder: fc.boolean(),
        shotLimit: fc.option(fc.integer({ min: 1, max: 30 }), { freq: 2 }),
        torpedoes: fc.nat(2),
        recovery: fc.boolean(),
        illegalMoves: fc.constantFrom('skip', 'lose-turn'),
      }),
      players: playerCountArbitrary.map((count) => ['ann', 'bob b', 'cy'].slice(0, count)),
      seed: fc.nat(),
      houseRules: houseRulesArbitrary,
    })
    .map(({ houseRules, ...game }) => ({
      ...game,
      rules: resolveRuleConflicts({ ...game.rules, ...houseRules }, game.players.length),
    }));

/** Shots on a 5x5 board. `by` and `target` are seats, and a value that is not a seat leaves that player unnamed. */
export const shotArbitrary = fc.record({
  x: fc.nat(4),
  y: fc.nat(4),
  torpedo: fc.nat(5).map((roll) => roll === 0),
  target: fc.option(fc.nat(2), { freq: 2, nil: undefined }),
  by: fc.nat(19),
});

export const movesArbitrary = fc.array(fc.oneof({ arbitrary: shotArbitrary, weight: 8 }, fc.constant('undo')), {
  maxLength: 90,
  size: 'max',
});

/** Formats a value of `movesArbitrary` as script text. `players` holds the name of each seat. */
export function formatScriptMove(move, players) {
  if (move === 'undo') return move;
  const shooter = players[move.by];
  const target = players[move.target];
  const shooterPrefix = shooter ? `"${shooter}": ` : '';
  const torpedoPrefix = move.torpedo ? 'T ' : '';
  const targetSuffix = target ? `@"${target}"` : '';
  // The newline ends the scope of `shooterPrefix`.
  return `${shooterPrefix}${torpedoPrefix}${'ABCDE'[move.x]}${move.y}${targetSuffix}\n`;
}
