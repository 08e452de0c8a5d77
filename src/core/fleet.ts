import { findNameIndex } from './name-matching.ts';

export interface ShipType {
  readonly name: string;
  readonly size: number;
  readonly count: number;
}

/** "Fleet order" lists the ships type by type, with each type repeated `count` times. */
export type Fleet = readonly ShipType[];

/** Returns the type that has `name`, in any case, or undefined if `fleet` has none. */
export function findShipType(fleet: Fleet, name: string): ShipType | undefined {
  const typeNames = fleet.map((shipType) => shipType.name);
  return fleet[findNameIndex(typeNames, name)];
}

/** Returns the index in `fleet` of each ship's type, in fleet order. */
export function getShipTypeIndexes(fleet: Fleet): number[] {
  const typeIndexes: number[] = [];
  for (const [typeIndex, { count }] of fleet.entries()) {
    for (let copy = 0; copy < count; copy++) typeIndexes.push(typeIndex);
  }
  return typeIndexes;
}

/** Returns the size of each ship, in fleet order. */
export function getShipSizes(fleet: Fleet): number[] {
  return getShipTypeIndexes(fleet).map((typeIndex) => fleet[typeIndex].size);
}

export function getShipCount(fleet: Fleet): number {
  return fleet.reduce((total, { count }) => total + count, 0);
}

export function getFleetCellCount(fleet: Fleet): number {
  return fleet.reduce((total, { size, count }) => total + size * count, 0);
}
