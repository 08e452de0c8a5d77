// Explains a failure by the user's config: which default caused it, and what to write instead.
import type { Board } from '../core/board.ts';
import type { ErrorCode } from '../core/error-codes.ts';
import type { Issue } from '../core/issue.ts';
import { isRecord } from '../core/json.ts';
import { findDefiningLayer, getValueAt, type KeyPath, mergeDeep } from '../input/config/layer.ts';
import type { LoadedGame } from '../input/config/load.ts';
import type { Config } from '../input/config/schema.ts';
import { formatYamlLine } from './flow-yaml.ts';

export type ConfiguredGame = Pick<LoadedGame, 'spec' | 'layers'>;

/** A change to the config, which a trial has shown to have `outcome`. */
export interface Remedy {
  readonly change: Config;
  /** A sentence without its period, such as "Every move is legal". */
  readonly outcome: string;
  /** The instructions for the changes that another input needs as well. */
  readonly furtherSteps?: readonly string[];
}

const DEFAULT_PRESET = 'duel';
const DEFAULT_PRESET_NOTE = `No preset is set, so the default, ${DEFAULT_PRESET}, applies`;
const CLASSIC_ADVICE = 'For the standard game, write "preset: classic" or pass --preset classic.';
const FLEET_SIZES_NOTE = 'In a config, each number in "fleet" is the size of one ship. Only --fleet takes counts.';

/** The settings in which `DEFAULT_PRESET` differs from the standard game, and the issues that each can cause. */
const DEFAULT_SETTINGS: readonly { path: KeyPath; codes: readonly ErrorCode[]; description: string }[] = [
  { path: ['rules', 'turns'], codes: ['out-of-turn'], description: 'a hit earns another shot' },
  { path: ['rules', 'touching'], codes: ['ships-touch'], description: 'ships may not touch' },
  { path: ['board', 'origin'], codes: ['off-board', 'ship-out-of-bounds'], description: 'coordinates start at 0' },
  { path: ['fleet'], codes: ['fleet-mismatch', 'ship-type'], description: 'the fleet has ten ships, of sizes 4 to 1' },
];

/** Returns whether one of the user's configs or flags sets `path`. */
export function hasSetting({ layers }: ConfiguredGame, path: KeyPath): boolean {
  return findDefiningLayer(layers, path) !== undefined;
}

/** Returns whether the user's `fleet` lists only sizes, so that the names of its ships are defaults. */
export function hasSizesOnlyFleet({ layers }: ConfiguredGame): boolean {
  return findDefiningLayer(layers, ['fleet'])?.value.fleet?.every((item) => typeof item === 'number') === true;
}

/** Returns a description of the default setting that can cause `issue`, if the user has not overridden it. */
export function describeDefaultCause({ code, message }: Issue, game: ConfiguredGame): string | undefined {
  const setting = DEFAULT_SETTINGS.find(({ codes }) => codes.includes(code));
  if (!setting || !hasDefaultPreset(game) || hasSetting(game, setting.path)) return undefined;
  const isIndependentOfOrigin = setting.path[0] === 'board' && !namesOneBasedCell(message, game.spec.board);
  return isIndependentOfOrigin ? undefined : setting.description;
}

/** Returns whether `message` names a cell such as J10, whose number is on a zero-based `board` only with `origin: 1`. */
function namesOneBasedCell(message: string, board: Board): boolean {
  const lastNumber = board.letters === 'rows' ? board.columns : board.rows;
  return board.origin === 0 && new RegExp(`\\b[A-Z]+${lastNumber}\\b`).test(message);
}

/** Returns `issue` with `defaultCause` and `remedy` before its hint. Returns it unchanged if there is nothing to add. */
export function addConfigHint(issue: Issue, game: ConfiguredGame, defaultCause?: string, remedy?: Remedy): Issue {
  const lines: string[] = [];
  if (defaultCause) lines.push(`${DEFAULT_PRESET_NOTE}: ${defaultCause}.`);
  else if (remedy?.change.preset && hasDefaultPreset(game)) lines.push(`${DEFAULT_PRESET_NOTE}.`);
  if (issue.code === 'fleet-mismatch' && hasSizesOnlyFleet(game)) lines.push(FLEET_SIZES_NOTE);

  if (remedy) lines.push(`${remedy.outcome} with ${formatChange(remedy.change, game)}.`);
  else if (defaultCause) lines.push(CLASSIC_ADVICE);
  lines.push(...(remedy?.furtherSteps ?? []));
  return lines.length > 0
    ? { ...issue, hint: [...lines, `If that is not the cause: ${issue.hint}`].join('\n') }
    : issue;
}

function hasDefaultPreset(game: ConfiguredGame): boolean {
  return game.spec.preset === DEFAULT_PRESET && !hasSetting(game, ['preset']);
}

/** Returns `change` as quoted YAML lines. A map includes the user's own keys, so that its line can replace theirs. */
export function formatChange(change: Config, { layers }: ConfiguredGame): string {
  const yamlLines = Object.entries(change).map(([key, value]) => {
    const userValues = isRecord(value) ? layers.map((layer) => getValueAt(layer.value, [key])) : [];
    return `"${formatYamlLine(key, [...userValues, value].reduce(mergeDeep))}"`;
  });
  return yamlLines.join(' and ');
}
