// Searches for one other setting under which the engine's replies are all correct.
import { formatAlternatives } from '../core/text-format.ts';
import { validateRuleCompatibility } from '../games/own-board/rule-conflicts.ts';
import { OWN_BOARD_RULE_SCHEMAS, type OwnBoardRules, type OwnBoardSpec } from '../games/own-board/rules.ts';
import { compareReply, type GameCheck } from './check-game.ts';
import { createShot, type EngineRequest } from './protocol.ts';
import { computeExpectedOutcome } from './reference-game.ts';

interface AlternativeSetting {
  /** A flag such as `--rule touching=corners`, or `swapped x and y`. */
  readonly description: string;
  /** Returns the game that an engine with this setting plays when it receives `request`. */
  reinterpretRequest(request: EngineRequest): EngineRequest;
}

const SWAPPED_AXES: AlternativeSetting = {
  description: 'swapped x and y',
  reinterpretRequest: (request) => ({
    ...request,
    shots: request.shots.map(({ x, y, torpedo }) => createShot(request.board, { x: y, y: x }, torpedo)),
  }),
};

/** Describes each setting under which all replies of `checks` are correct. Returns null if there is none. */
export function findExplanation(spec: OwnBoardSpec, checks: readonly GameCheck[]): string | null {
  const settings = listAlternativeSettings(spec).filter((setting) =>
    checks.every((check) => explainsReply(setting, check)),
  );
  return formatAlternatives(settings.map(({ description }) => description)) || null;
}

/** Returns the settings that differ from `spec` in one value. */
function listAlternativeSettings(spec: OwnBoardSpec): AlternativeSetting[] {
  const ruleSettings = Object.keys(OWN_BOARD_RULE_SCHEMAS).flatMap((name) =>
    listOtherValues(name as keyof OwnBoardRules, spec.rules)
      .map((value) => ({ value, rules: { ...spec.rules, [name]: value } }))
      .filter(({ rules }) => validateRuleCompatibility({ ...spec, rules }).length === 0)
      .map(({ value, rules }) => createSetting(`--rule ${name}=${value}`, { rules })),
  );
  const firstPlayerSettings = spec.players.map(({ name }) => createSetting(`--first ${name}`, { first: name }));
  return [...ruleSettings, ...firstPlayerSettings, SWAPPED_AXES];
}

function explainsReply(setting: AlternativeSetting, { request, reply }: GameCheck): boolean {
  return reply !== undefined && !compareReply(reply, computeExpectedOutcome(setting.reinterpretRequest(request)));
}

function createSetting(description: string, change: Partial<EngineRequest>): AlternativeSetting {
  return { description, reinterpretRequest: (request) => ({ ...request, ...change }) };
}

/** For a numeric rule, the candidates are its neighbors and the value that disables it. */
function listOtherValues(name: keyof OwnBoardRules, rules: OwnBoardRules): unknown[] {
  const schema = OWN_BOARD_RULE_SCHEMAS[name];
  const value = rules[name];
  if ('enum' in schema) return schema.enum.filter((choice) => choice !== value);
  if (typeof value === 'boolean') return [!value];
  if (value === null || value === 0) return [];
  const neighbors = typeof value === 'number' ? [value - 1, value + 1].filter((neighbor) => neighbor > 0) : [];
  return [...neighbors, name === 'torpedoes' ? 0 : null];
}
