import { getCellCount } from '../../core/board.ts';
import { LIMITS } from '../../core/limits.ts';
import { formatCount } from '../../core/text-format.ts';
import type { GameKind } from '../game.ts';
import { COMMON_KEYWORDS, SHOT_SYNTAX } from '../move.ts';
import { createOneCellFleet } from '../one-cell-ships.ts';
import { validateNoLoseTurnRule } from '../rule-schema.ts';
import { chooseFirstSeat } from '../seats.ts';
import type { SpecIssue } from '../spec.ts';
import { RoyaleGame } from './game.ts';
import { buildRoyaleLayout, sampleRoyaleLayout } from './layouts.ts';
import { Lobby } from './lobby.ts';
import { ROYALE_RULE_SCHEMAS, type RoyaleRules, type RoyaleSpec } from './rules.ts';
import { createRoyaleViewFilter } from './view.ts';

/** Power-ups reopen cells that were fired at, so a player can need more turns than the board has cells. */
const MAX_TURNS_PER_CELL = 100;

export const ROYALE_KIND: GameKind<RoyaleRules> = {
  ruleSchemas: ROYALE_RULE_SCHEMAS,
  configKeys: ['first'],
  keywords: {
    shot: SHOT_SYNTAX,
    place: { cellCount: 1, isAllowedForStrategies: true },
    sweep: { isAllowedForStrategies: true },
    multishot: { cellCount: 2, isShot: true, isAllowedForStrategies: true },
    shield: { cellCount: 1, isAllowedForStrategies: true },
    move: { cellCount: 2, isAllowedForStrategies: true },
    vessel: { cellCount: 1, isAllowedForStrategies: true },
    wait: { amount: { unit: 'seconds', max: LIMITS.waitSeconds } },
    leave: {},
    create: { room: true },
    join: { room: true },
    start: {},
    ...COMMON_KEYWORDS,
  },
  hasSecretMoves: true,
  getFleet: createOneCellFleet,
  validateSpec: validateRoyaleSpec,
  buildLayout: buildRoyaleLayout,
  sampleLayout: (spec, seat, streams) =>
    spec.rules.rooms ? undefined : sampleRoyaleLayout(spec, streams.createStream('layout', seat)),
  createGame: (spec, streams) =>
    spec.rules.rooms ? new Lobby(spec, streams) : new RoyaleGame(spec, chooseFirstSeat(spec, streams)),
  createViewFilter: createRoyaleViewFilter,
  getMaxTurnCount: ({ board }) => getCellCount(board) * MAX_TURNS_PER_CELL,
};

function validateRoyaleSpec({ board, rules, players }: RoyaleSpec): SpecIssue[] {
  const issues = validateNoLoseTurnRule(rules);
  if (players.length < 2) {
    const message = `Royale requires two or more players, but this game has ${formatCount(players.length, 'player')}`;
    issues.push({ path: ['players'], message, hint: 'List at least two players under "players".' });
  }
  if (!rules.stacking && rules.ships > getCellCount(board)) {
    const message = `${formatCount(rules.ships, 'ship')} cannot fit on ${formatCount(getCellCount(board), 'cell')}`;
    const hint = 'Use fewer ships or a larger board, or set the rule "stacking" to true.';
    issues.push({ path: ['rules', 'ships'], message, hint });
  }
  return issues;
}
