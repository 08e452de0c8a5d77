import { LIMITS } from '../../core/limits.ts';
import { formatCount } from '../../core/text-format.ts';
import type { GameKind } from '../game.ts';
import { COMMON_KEYWORDS } from '../move.ts';
import { createOneCellFleet } from '../one-cell-ships.ts';
import { validateNoLoseTurnRule } from '../rule-schema.ts';
import type { SpecIssue } from '../spec.ts';
import { SkirmishGame } from './game.ts';
import { buildSkirmishLayout, sampleSkirmishLayout } from './layouts.ts';
import { getHalfCellCount, SKIRMISH_RULE_SCHEMAS, type SkirmishRules, type SkirmishSpec } from './rules.ts';
import { createSkirmishViewFilter } from './view.ts';

export const SKIRMISH_KIND: GameKind<SkirmishRules> = {
  ruleSchemas: SKIRMISH_RULE_SCHEMAS,
  configKeys: [],
  keywords: {
    aim: { cellCount: 'any', isAllowedForStrategies: true },
    fire: {},
    forward: { amount: { unit: 'days', max: LIMITS.dayCount } },
    ...COMMON_KEYWORDS,
  },
  hasSecretMoves: true,
  hasNamedSeats: true,
  getFleet: createOneCellFleet,
  getDefaultMoves: ({ rules }) => [{ keyword: 'forward', cells: [], amount: rules.days }],
  validateSpec: validateSkirmishSpec,
  buildLayout: buildSkirmishLayout,
  sampleLayout: (spec, seat, streams) => sampleSkirmishLayout(spec, seat, streams.createStream('layout', seat)),
  createGame: (spec, streams) => new SkirmishGame(spec, streams),
  createViewFilter: createSkirmishViewFilter,
  getMaxTurnCount: ({ rules }) => rules.days,
};

function validateSkirmishSpec({ board, rules, players }: SkirmishSpec): SpecIssue[] {
  const issues = validateNoLoseTurnRule(rules);
  if (players.length !== 2) {
    const message = `Skirmish requires exactly two teams, but this game has ${formatCount(players.length, 'team')}`;
    issues.push({ path: ['players'], message, hint: 'List two teams under "players", such as green and blue.' });
  }
  if (board.rows % 2 !== 0) {
    const message = `${formatCount(board.rows, 'row')} cannot be split evenly between two teams`;
    issues.push({ path: ['board', 'rows'], message, hint: 'Use an even number of rows.' });
  } else if (rules.ships > getHalfCellCount(board)) {
    const halfSize = formatCount(getHalfCellCount(board), 'cell');
    const message = `${formatCount(rules.ships, 'ship')} cannot fit in a team's half, which has ${halfSize}`;
    issues.push({ path: ['rules', 'ships'], message, hint: 'Use fewer ships or a larger board.' });
  }
  return issues;
}
