// Searches for a config change under which every layout is valid.
import { isDeepStrictEqual } from 'node:util';
import type { ErrorCode } from '../core/error-codes.ts';
import { type Fleet, getShipCount, getShipSizes, type ShipType } from '../core/fleet.ts';
import { buildFleet, type FleetItem } from '../core/fleet-names.ts';
import { collectIssues, type Issue } from '../core/issue.ts';
import type { ParsedShip } from '../core/layout.ts';
import { getParsedShipSize } from '../core/layout-validation.ts';
import { findNameIndex, normalizeName } from '../core/name-matching.ts';
import { LayoutError, type ReloadableConfig } from '../input/config/layouts.ts';
import type { LoadedGame } from '../input/config/load.ts';
import type { Config } from '../input/config/schema.ts';
import { listCandidateChanges } from './config-changes.ts';
import {
  addConfigHint,
  type ConfiguredGame,
  describeDefaultCause,
  hasSetting,
  hasSizesOnlyFleet,
  type Remedy,
} from './config-hints.ts';
import { findClassicTypeBySuffix } from './corrections/fleet.ts';

export interface LayoutRemedy extends Remedy {
  /** The game with `change` applied. */
  readonly repairedGame: LoadedGame;
}

/** The issues that a change of the board's axes can resolve. */
const AXIS_DEPENDENT_CODES: readonly ErrorCode[] = [
  'ship-out-of-bounds',
  'ships-overlap',
  'ships-touch',
  'wrong-value',
];

/** Returns a change to the config of `error` under which every layout is valid, if there is one. */
export function findLayoutRemedy({ parsedLayouts, config, issues }: LayoutError): LayoutRemedy | undefined {
  if (!parsedLayouts || !config) return undefined;
  const game = { spec: parsedLayouts.spec, layers: config.layers };
  const ships = parsedLayouts.layoutsBySeat.find((layout) => layout?.ships.length)?.ships;
  const fallbackFleet = ships && selectFallbackFleet(ships, game, issues);
  return findValidChange(listCandidateChanges(game, { fallbackFleet }), config);
}

/** Returns `error`, with `remedy` and the default that caused the error in one hint. */
export function addLayoutHint(error: LayoutError, remedy: Remedy | undefined): LayoutError {
  const { parsedLayouts, config, issues } = error;
  if (!parsedLayouts || !config) return error;
  const game = { spec: parsedLayouts.spec, layers: config.layers };
  const mainIssue = issues.find((issue) => describeDefaultCause(issue, game)) ?? issues[0];
  const addHint = (issue: Issue): Issue =>
    issue === mainIssue ? addConfigHint(issue, game, describeDefaultCause(issue, game), remedy) : issue;
  const seats = error.seats.map((seat) => ({ ...seat, issues: seat.issues.map(addHint) }));
  return new LayoutError(seats, parsedLayouts);
}

/** Returns the fleet that consists of `ships`, unless it would replace a fleet that the user has chosen. */
function selectFallbackFleet(
  ships: readonly ParsedShip[],
  game: ConfiguredGame,
  issues: readonly Issue[],
): FleetItem[] | undefined {
  const inferredFleet = inferFleet(ships, game.spec.fleet);
  if (!inferredFleet) return undefined;
  const hasFleet = hasSetting(game, ['fleet']);
  if (!hasFleet && !hasSetting(game, ['preset'])) return inferredFleet;
  // One wrong, missing or extra ship is more likely a mistake in the layout than a sign of another fleet.
  const isSingleMistake = issues.length === 1 && Math.abs(ships.length - getShipCount(game.spec.fleet)) <= 1;
  if (isSingleMistake) return undefined;
  if (!hasFleet) return inferredFleet;
  const differsOnlyInNames = hasSizesOnlyFleet(game) && haveSameSizes(buildFleet(inferredFleet), game.spec.fleet);
  return differsOnlyInNames ? inferredFleet : undefined;
}

function haveSameSizes(a: Fleet, b: Fleet): boolean {
  return isDeepStrictEqual(getShipSizes(a).sort(), getShipSizes(b).sort());
}

function findValidChange(changes: readonly Config[], config: ReloadableConfig): LayoutRemedy | undefined {
  // The combinations of preset and fleet that failed for a reason which no change of axes resolves.
  const rejectedCombinations = new Set<string>();
  for (const change of changes) {
    const combination = `${change.preset} ${change.fleet !== undefined}`;
    if (rejectedCombinations.has(combination)) continue;
    const issues: Issue[] = [];
    const repairedGame = collectIssues(issues, () => config.reloadWithChange(change) as LoadedGame);
    if (repairedGame) return { change, outcome: 'Every layout is valid', repairedGame };
    if (issues.some(({ code }) => !AXIS_DEPENDENT_CODES.includes(code))) rejectedCombinations.add(combination);
  }
  return undefined;
}

/**
 * Returns the fleet that consists of `ships`. A ship without a type is listed by its size. A ship with a type but no
 * explicit size has the size of the classic type in its name. Returns undefined if the size of a ship is unknown.
 */
function inferFleet(ships: readonly ParsedShip[], currentFleet: Fleet): FleetItem[] | undefined {
  const typesByName = new Map<string, ShipType>();
  const untypedSizes: number[] = [];
  const currentNames = currentFleet.map(({ name }) => name);
  for (const ship of ships) {
    const { type: name, isSizeInferred } = ship;
    const parsedSize = getParsedShipSize(ship);
    if (name === undefined) {
      untypedSizes.push(parsedSize);
      continue;
    }
    const key = normalizeName(name);
    // The `parsedSize` of a type that is not in `currentFleet` is a placeholder, unless the layout states it.
    const inferredType = findClassicTypeBySuffix(name) ?? currentFleet[findNameIndex(currentNames, name)];
    const size = isSizeInferred ? inferredType?.size : parsedSize;
    if (size === undefined) return undefined;
    typesByName.set(key, { name, size, count: 1 + (typesByName.get(key)?.count ?? 0) });
  }
  const namedTypes = Array.from(typesByName.values(), ({ count, ...type }) =>
    count === 1 ? type : { ...type, count },
  );
  return [...namedTypes, ...untypedSizes];
}
