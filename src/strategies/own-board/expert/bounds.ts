// The games in which each method of `expert` is known to be no worse than `density`. docs/expert.md has the evidence.
import { getCellCount } from '../../../core/board.ts';
import { getFleetCellCount, getShipSizes } from '../../../core/fleet.ts';
import type { PublicGameConfig } from '../../../games/events.ts';

/** A rule that has its default value may be absent, as it is in run.json. */
type PublicSetup = Pick<PublicGameConfig<'own-board'>, 'board' | 'fleet' | 'rules'>;

interface InclusiveRange {
  readonly min: number;
  readonly max: number;
}

interface SizeBounds {
  readonly cellCount: InclusiveRange;
  readonly shipCount: InclusiveRange;
  readonly shipSize: InclusiveRange;
}

const TOUCHING_BOUNDS: SizeBounds = {
  cellCount: { min: 64, max: 400 },
  shipCount: { min: 3, max: 8 },
  shipSize: { min: 2, max: 6 },
};
/** The largest fraction of the board that ships may cover. Above it, `Posterior`'s independence assumption is poor. */
const MAX_TOUCHING_FLEET_DENSITY = 0.2;

const NO_TOUCH_BOUNDS: SizeBounds = {
  cellCount: { min: 49, max: 225 },
  shipCount: { min: 7, max: 20 },
  shipSize: { min: 1, max: 6 },
};
/** The gain comes from the conflicts between ships. On an emptier board, the search pattern of `density` can be better. */
const PACKING_RANGE_BY_RULE = {
  none: { min: 0.38, max: 0.6 },
  corners: { min: 0.49, max: 0.6 },
};

/** Returns how `expert` plays a game. A change to the result changes what a seed gives, and needs a migration. */
export function selectExpertMethod(setup: PublicSetup): 'touching' | 'no-touch' | 'density' {
  const { board, fleet, rules } = setup;
  const { touching, recovery, salvo = null, tellSinking = true, nameShip } = rules;
  if (salvo !== null) return 'density';
  if (touching === 'allowed') {
    const areRulesSupported = !recovery && (tellSinking || nameShip !== 'on-hit');
    const isSparse = getFleetCellCount(fleet) <= MAX_TOUCHING_FLEET_DENSITY * getCellCount(board);
    return areRulesSupported && isSparse && isWithinBounds(setup, TOUCHING_BOUNDS) ? 'touching' : 'density';
  }
  const isCrowded = isInRange(computePackingFraction(setup), PACKING_RANGE_BY_RULE[touching]);
  const isFleetSupported = isOneCellShipCountSupported(setup) && isWithinBounds(setup, NO_TOUCH_BOUNDS);
  return tellSinking && isCrowded && isFleetSupported ? 'no-touch' : 'density';
}

/** `density` can be better if every ship has one cell, or under `touching: corners` if only one or two do. */
function isOneCellShipCountSupported({ fleet, rules }: PublicSetup): boolean {
  const sizes = getShipSizes(fleet);
  const oneCellShipCount = sizes.filter((size) => size === 1).length;
  if (oneCellShipCount === sizes.length) return false;
  return rules.touching === 'none' || oneCellShipCount === 0 || oneCellShipCount > 2;
}

/** Returns the fraction of the board that the ships cover, after each ship and the board gain a row and a column. */
function computePackingFraction({ board, fleet }: PublicSetup): number {
  const fleetArea = getShipSizes(fleet).reduce((area, size) => area + 2 * (size + 1), 0);
  return fleetArea / ((board.rows + 1) * (board.columns + 1));
}

function isWithinBounds({ board, fleet }: PublicSetup, bounds: SizeBounds): boolean {
  const sizes = getShipSizes(fleet);
  return (
    isInRange(getCellCount(board), bounds.cellCount) &&
    isInRange(sizes.length, bounds.shipCount) &&
    sizes.every((size) => isInRange(size, bounds.shipSize))
  );
}

function isInRange(value: number, { min, max }: InclusiveRange): boolean {
  return value >= min && value <= max;
}
