import {
  ALL_DIRECTIONS,
  type Board,
  getCellAt,
  getCellPoint,
  getNeighbors,
  isOnBoard,
  ORTHOGONAL_DIRECTIONS,
} from '../../core/board.ts';
import { formatCell } from '../../core/coordinates.ts';
import type { Random } from '../../core/random.ts';
import type { GameEvent } from '../events.ts';
import { getOneCellLayoutCells } from '../one-cell-ships.ts';
import type { HealthCause } from './events.ts';
import { getOwnerSeat, type SkirmishRules, type SkirmishSpec } from './rules.ts';

export const FULL_HEALTH = 100;
const RESTOCK_THRESHOLD = 75;
const REPAIR_THRESHOLD = 50;
const SINKING_THRESHOLD = 10;
const RESTOCK_PERCENT = 50;
const REEF_PERCENT = -10;
const REPAIR_PERCENT = 5;
const DECAY_PERCENT = -10;
/** Health is never rounded, so comparisons allow for this much floating-point error. */
const HEALTH_TOLERANCE = 1e-9;
const BLAST_OFFSETS = [{ x: 0, y: 0 }, ...ALL_DIRECTIONS];

interface Ship {
  /** The index in the team's layout, which breaks ties. */
  readonly index: number;
  cell: number;
  health: number;
  /** The health in the ship's latest `health` event. */
  reportedHealth: number;
}

/** One team's ships, with a method for each step of a day. Each step appends its events to the `events` argument. */
export class Team {
  readonly name: string;
  readonly seat: number;
  /** The ships afloat, in layout order. */
  ships: Ship[];
  shotCount = 0;
  hitCount = 0;
  /** The target cells for the next day, or undefined until the team aims. */
  aimedCells: readonly number[] | undefined;
  private readonly board: Board;
  private readonly rules: SkirmishRules;
  private readonly shipByCell = new Map<number, Ship>();

  constructor({ board, rules, players }: SkirmishSpec, seat: number) {
    this.name = players[seat].name;
    this.seat = seat;
    this.board = board;
    this.rules = rules;
    const cells = getOneCellLayoutCells(players[seat].layout);
    this.ships = cells.map((cell, index) => ({ index, cell, health: FULL_HEALTH, reportedHealth: FULL_HEALTH }));
    for (const ship of this.ships) this.shipByCell.set(ship.cell, ship);
  }

  /** Moves each ship one cell in a random direction, unless that cell is occupied or outside the team's half. */
  driftShips(random: Random, events: GameEvent[]): void {
    const { board, shipByCell } = this;
    for (const ship of this.ships) {
      const direction = ALL_DIRECTIONS[random.nextIntBelow(ALL_DIRECTIONS.length)];
      const { x, y } = getCellPoint(board, ship.cell);
      const destination = { x: x + direction.x, y: y + direction.y };
      if (!isOnBoard(board, destination)) continue;
      const cell = getCellAt(board, destination);
      if (getOwnerSeat(board, cell) !== this.seat || shipByCell.has(cell)) continue;
      events.push({
        type: 'drifted',
        player: this.name,
        from: this.formatShipCell(ship),
        cell: formatCell(board, cell),
      });
      shipByCell.delete(ship.cell);
      shipByCell.set(cell, ship);
      ship.cell = cell;
    }
  }

  /** Damages the ships on and around `impactCell`, and returns whether any of them lost health. */
  applyShellDamage(impactCell: number): boolean {
    const { board } = this;
    const { direct, side, corner } = this.rules.damage;
    const damageByDistance = [direct, side, corner];
    const impact = getCellPoint(board, impactCell);
    let isHit = false;
    for (const { x, y } of BLAST_OFFSETS) {
      const point = { x: impact.x + x, y: impact.y + y };
      const ship = isOnBoard(board, point) && this.shipByCell.get(getCellAt(board, point));
      if (!ship) continue;
      const manhattanDistance = Math.abs(x) + Math.abs(y);
      const previousHealth = ship.health;
      this.changeHealth(ship, -damageByDistance[manhattanDistance]);
      if (ship.health < previousHealth) isHit = true;
    }
    return isHit;
  }

  /** Emits one event per damaged ship rather than one per shell, so that a team cannot infer where shells landed. */
  reportShellDamage(events: GameEvent[]): void {
    for (const ship of this.ships) this.reportHealth(ship, 'shells', events);
  }

  /** Each ship above `RESTOCK_THRESHOLD` heals its weakest neighbor. A ship is in at most one restock per day. */
  restockShips(events: GameEvent[]): void {
    const pairedShips = new Set<Ship>();
    for (const donor of this.ships) {
      if (!isGreater(donor.health, RESTOCK_THRESHOLD) || pairedShips.has(donor)) continue;
      const recipient = this.findRestockRecipient(donor, pairedShips);
      if (!recipient) continue;
      pairedShips.add(donor).add(recipient);
      this.changeHealth(recipient, RESTOCK_PERCENT);
      this.reportHealth(recipient, 'restock', events, donor);
    }
  }

  /** Damages each ship once for every edge of the board that it lies on. */
  applyReefDamage(events: GameEvent[]): void {
    const { rows, columns } = this.board;
    for (const ship of this.ships) {
      const { x, y } = getCellPoint(this.board, ship.cell);
      for (const isOnEdge of [x === 0, x === columns - 1, y === 0, y === rows - 1]) {
        if (isOnEdge) this.changeHealth(ship, REEF_PERCENT);
      }
      this.reportHealth(ship, 'reef', events);
    }
  }

  /** Ships above `REPAIR_THRESHOLD` gain health, ships below it lose health, and ships exactly at it are unchanged. */
  repairOrDecayShips(events: GameEvent[]): void {
    for (const ship of this.ships) {
      if (isGreater(ship.health, REPAIR_THRESHOLD)) {
        this.changeHealth(ship, REPAIR_PERCENT);
        this.reportHealth(ship, 'mend', events);
      } else if (isGreater(REPAIR_THRESHOLD, ship.health)) {
        this.changeHealth(ship, DECAY_PERCENT);
        this.reportHealth(ship, 'decay', events);
      }
    }
  }

  removeSunkShips(events: GameEvent[]): void {
    const sunkShips = this.ships.filter(({ health }) => isGreater(SINKING_THRESHOLD, health));
    if (sunkShips.length === 0) return;
    for (const ship of sunkShips) {
      this.shipByCell.delete(ship.cell);
      events.push({ type: 'sank', player: this.name, cell: this.formatShipCell(ship) });
    }
    this.ships = this.ships.filter(({ cell }) => this.shipByCell.has(cell));
    events.push({ type: 'afloat', player: this.name, ships: this.ships.length });
  }

  /** Returns the weakest unpaired orthogonal neighbor that is weaker than `donor`. Ties go to the lowest `index`. */
  private findRestockRecipient(donor: Ship, pairedShips: ReadonlySet<Ship>): Ship | undefined {
    const neighbors = getNeighbors(this.board, donor.cell, ORTHOGONAL_DIRECTIONS)
      .map((cell) => this.shipByCell.get(cell))
      .filter((ship) => ship !== undefined)
      .sort((a, b) => a.index - b.index);
    let weakestShip = donor;
    for (const neighbor of neighbors) {
      if (!pairedShips.has(neighbor) && isGreater(weakestShip.health, neighbor.health)) weakestShip = neighbor;
    }
    return weakestShip === donor ? undefined : weakestShip;
  }

  private changeHealth(ship: Ship, percent: number): void {
    const baseHealth = this.rules.percent === 'relative' ? ship.health : FULL_HEALTH;
    ship.health = Math.min(FULL_HEALTH, Math.max(0, ship.health + (baseHealth * percent) / 100));
  }

  /** Appends a `health` event if the health of `ship` has changed since its previous one. */
  private reportHealth(ship: Ship, cause: HealthCause, events: GameEvent[], donor?: Ship): void {
    const { health } = ship;
    if (health === ship.reportedHealth) return;
    ship.reportedHealth = health;
    const event: GameEvent = { type: 'health', player: this.name, cell: this.formatShipCell(ship), cause, health };
    if (donor) event.from = this.formatShipCell(donor);
    events.push(event);
  }

  private formatShipCell(ship: Ship): string {
    return formatCell(this.board, ship.cell);
  }
}

/** Returns whether `a` exceeds `b` by more than `HEALTH_TOLERANCE`. */
function isGreater(a: number, b: number): boolean {
  return a > b + HEALTH_TOLERANCE;
}
