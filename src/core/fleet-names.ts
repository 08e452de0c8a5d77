// Names the ships of a fleet that is given only by size.
import type { ShipType } from './fleet.ts';
import { findNameIndex } from './name-matching.ts';

/** An item of a config's `fleet`: the size of one ship, or a named type. */
export type FleetItem = number | { readonly name: string; readonly size: number; readonly count?: number };

/** Indexed by size - 1. */
export const DEFAULT_SHIP_NAMES = ['Submarine', 'Destroyer', 'Cruiser', 'Battleship', 'Carrier'];
const [SUBMARINE_NAME] = DEFAULT_SHIP_NAMES;
const CLASSIC_SUBMARINE_SIZE = 3;

export function getDefaultShipName(size: number): string {
  return DEFAULT_SHIP_NAMES[size - 1] ?? `Ship${size}`;
}

/**
 * Returns the fleet that `items` list. Equal sizes form one type, at the index of the first. As in the classic fleet,
 * the second of exactly two ships of size 3 is the Submarine, unless another type has that name.
 */
export function buildFleet(items: readonly FleetItem[]): ShipType[] {
  const usedNames = items.flatMap((item) => (typeof item === 'number' ? [] : [item.name]));
  const isNameUsed = (name: string): boolean => findNameIndex(usedNames, name) >= 0;
  const countShips = (size: number): number => items.filter((item) => item === size).length;
  const hasClassicSubmarine =
    countShips(CLASSIC_SUBMARINE_SIZE) === 2 && countShips(1) === 0 && !isNameUsed(SUBMARINE_NAME);

  return items.flatMap((item, index) => {
    if (typeof item !== 'number') return [{ name: item.name, size: item.size, count: item.count ?? 1 }];
    const isCruiserOrSubmarine = hasClassicSubmarine && item === CLASSIC_SUBMARINE_SIZE;
    const isRepeat = items.indexOf(item) < index;
    if (isRepeat) return isCruiserOrSubmarine ? [{ name: SUBMARINE_NAME, size: item, count: 1 }] : [];
    let name = getDefaultShipName(item);
    while (isNameUsed(name)) name += `-${item}`;
    return [{ name, size: item, count: isCruiserOrSubmarine ? 1 : countShips(item) }];
  });
}
