import { getShipCount } from '../../core/fleet.ts';
import { buildLayout } from '../../core/layout-validation.ts';
import { LIMITS } from '../../core/limits.ts';
import { LayoutSampler } from '../../core/sampling/layout-sampler.ts';
import { formatCount } from '../../core/text-format.ts';
import type { GameKind } from '../game.ts';
import { COMMON_KEYWORDS, SHOT_SYNTAX } from '../move.ts';
import { chooseFirstSeat } from '../seats.ts';
import type { SpecIssue } from '../spec.ts';
import { OwnBoardGame } from './game.ts';
import { validateRuleCompatibility } from './rule-conflicts.ts';
import {
  type BoardSetup,
  getMaxShotCount,
  OWN_BOARD_RULE_SCHEMAS,
  type OwnBoardRules,
  type OwnBoardSpec,
} from './rules.ts';
import { createOwnBoardViewFilter } from './view.ts';

export const OWN_BOARD_KIND: GameKind<OwnBoardRules> = {
  ruleSchemas: OWN_BOARD_RULE_SCHEMAS,
  configKeys: ['fleet', 'first', 'position'],
  keywords: { shot: SHOT_SYNTAX, undo: {}, ...COMMON_KEYWORDS },
  hasSecretMoves: false,
  validateSpec: (spec) => [...validateFleet(spec), ...validateRuleCompatibility(spec)],
  buildLayout: (parsedLayout, { board, fleet, rules }) => buildLayout(parsedLayout, board, fleet, rules.touching),
  sampleLayout: (spec, seat, streams) => getLayoutSampler(spec).sample(streams.createStream('layout', seat)),
  createGame: (spec, streams) => new OwnBoardGame(spec, chooseFirstSeat(spec, streams)),
  createViewFilter: createOwnBoardViewFilter,
  getMaxTurnCount: (spec) => getMaxShotCount(spec) * countTargetBoards(spec),
};

/** A one-entry cache: a sampler is expensive to construct, and most runs play many games with one board and fleet. */
let samplerCache: { readonly key: string; readonly sampler: LayoutSampler } | undefined;

export function getLayoutSampler({ board, fleet, rules }: BoardSetup): LayoutSampler {
  const fleetKey = fleet.map(({ size, count }) => `${count}x${size}`).join();
  const key = `${board.rows}x${board.columns} ${rules.touching} ${fleetKey}`;
  if (samplerCache?.key !== key) {
    samplerCache = { key, sampler: new LayoutSampler({ ...board }, fleet, rules.touching) };
  }
  return samplerCache.sampler;
}

function validateFleet({ fleet, rules }: OwnBoardSpec): SpecIssue[] {
  const shipCount = getShipCount(fleet);
  if (shipCount === 0 || shipCount > LIMITS.shipCount) {
    const hint = `Define a fleet of 1 to ${formatCount(LIMITS.shipCount, 'ship')}.`;
    return [{ path: ['fleet'], message: `The fleet has ${formatCount(shipCount, 'ship')}`, hint }];
  }
  if (rules.torpedoes > shipCount) {
    const message = `There are more torpedoes (${rules.torpedoes}) than ships in the fleet (${shipCount})`;
    return [{ path: ['rules', 'torpedoes'], message, hint: `Set "torpedoes" to an integer from 0 to ${shipCount}.` }];
  }
  return [];
}

/** A player fires at each opponent's board, or at their own in a solo game. */
function countTargetBoards({ players }: OwnBoardSpec): number {
  return Math.max(1, players.length - 1);
}
