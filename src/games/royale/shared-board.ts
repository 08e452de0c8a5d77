import { type Board, getCellPoint, getCellsInRadius } from '../../core/board.ts';
import { formatCell } from '../../core/coordinates.ts';
import { formatCount } from '../../core/text-format.ts';
import type { GameEvent } from '../events.ts';
import { IllegalMove } from '../illegal-move.ts';
import type { RoyaleShotEvent } from './events.ts';
import type { RoyalePlayer } from './player.ts';
import type { PowerUp, RoyaleRules } from './rules.ts';

/** The effect of one shot on the opponents' ships. */
interface ShotDamage {
  readonly events: GameEvent[];
  destroyedCount: number;
  /** Whether at least one opponent's shield absorbed the shot. */
  isAbsorbed: boolean;
}

/** Validates and resolves shots and power-ups. `RoyaleGame` decides whose turn it is, and when the game ends. */
export class SharedBoard {
  private readonly board: Board;
  private readonly rules: RoyaleRules;
  private readonly players: readonly RoyalePlayer[];

  constructor(board: Board, rules: RoyaleRules, players: readonly RoyalePlayer[]) {
    this.board = board;
    this.rules = rules;
    this.players = players;
  }

  findShotError({ firedCells, name }: RoyalePlayer, cell: number): IllegalMove | undefined {
    if (!firedCells.has(cell)) return undefined;
    return new IllegalMove(
      'repeat-shot',
      `${name} has already picked ${this.formatCell(cell)}`,
      'Choose another cell.',
    );
  }

  findPlacementError({ shipCountByCell, name }: RoyalePlayer, cell: number): IllegalMove | undefined {
    if (this.rules.stacking || !shipCountByCell.has(cell)) return undefined;
    const hint = 'Choose another cell, or set the rule "stacking" to true.';
    return new IllegalMove('cell-taken', `${name} already has a ship at ${this.formatCell(cell)}`, hint);
  }

  findPurchaseError(buyer: RoyalePlayer, powerUp: PowerUp, cells: readonly number[]): IllegalMove | undefined {
    const cost = this.rules.costs[powerUp];
    if (buyer.coins < cost) {
      const message = `${powerUp} costs ${formatCount(cost, 'coin')}, and ${buyer.name} has ${buyer.coins}`;
      const hint = 'Destroy ships to earn coins, or raise the rule "startingCoins".';
      return new IllegalMove('too-few-coins', message, hint);
    }
    if (cells.length === 2 && cells[0] === cells[1]) {
      const code = powerUp === 'move' ? 'cell-taken' : 'repeat-shot';
      return new IllegalMove(code, `${powerUp} needs two different cells`, 'Change one of the cells.');
    }
    return this.findPreconditionError(buyer, powerUp, cells);
  }

  /** Fires a legal shot. Returns the `shot` event, followed by the events of its effects. */
  fireShot(shooter: RoyalePlayer, cell: number): GameEvent[] {
    const { events, destroyedCount, isAbsorbed } = this.damageOpponents(shooter, cell);
    const { x, y } = getCellPoint(this.board, cell);
    const label = this.formatCell(cell);
    const shotEvent: RoyaleShotEvent = { type: 'shot', player: shooter.name, cell: label, x, y, result: 'miss' };
    shooter.shotCount++;
    if (isAbsorbed) shotEvent.recorded = false;
    else shooter.firedCells.add(cell);

    if (destroyedCount > 0) {
      const points = destroyedCount * this.rules.pointsPerShip;
      shooter.hitCount++;
      shooter.score += points;
      shooter.coins += points;
      shotEvent.result = 'hit';
      shotEvent.coins = shooter.coins;
      events.push(shooter.createStandingEvent());
    } else if (isAbsorbed) {
      shotEvent.result = 'blocked';
    } else if (shooter.hasPendingSweep) {
      shooter.hasPendingSweep = false;
      shotEvent.nearby = this.hasOpponentInSweepRadius(shooter, cell);
    }
    return [shotEvent, ...events];
  }

  /** Charges for a legal purchase and applies its effect. The caller fires the shots of a `multishot`. */
  buyPowerUp(buyer: RoyalePlayer, powerUp: PowerUp, cells: readonly number[]): GameEvent[] {
    buyer.coins -= this.rules.costs[powerUp];
    const labels = cells.map((cell) => this.formatCell(cell));
    const boughtEvent: GameEvent = {
      type: 'bought',
      player: buyer.name,
      item: powerUp,
      cells: labels,
      coins: buyer.coins,
    };
    switch (powerUp) {
      case 'multishot':
        return [boughtEvent];
      case 'sweep':
        buyer.hasPendingSweep = true;
        return [boughtEvent];
      case 'shield':
        buyer.shieldedCells.add(cells[0]);
        return [boughtEvent, ...this.reopenCells(cells)];
      case 'move':
        buyer.removeShips(cells[0], 1);
        buyer.addShip(cells[1]);
        return [boughtEvent, ...this.reopenCells(cells)];
      case 'vessel':
        buyer.addShip(cells[0]);
        return [boughtEvent, buyer.createStandingEvent(), ...this.reopenCells(cells)];
    }
  }

  private findPreconditionError(
    buyer: RoyalePlayer,
    powerUp: PowerUp,
    cells: readonly number[],
  ): IllegalMove | undefined {
    const [cell, secondCell] = cells;
    switch (powerUp) {
      case 'sweep':
        return buyer.hasPendingSweep ? createAlreadyBoughtError(buyer, 'a sweep waiting') : undefined;
      case 'shield':
        if (!buyer.shieldedCells.has(cell)) return undefined;
        return createAlreadyBoughtError(buyer, `a shield at ${this.formatCell(cell)}`);
      case 'multishot':
        return this.findShotError(buyer, cell) ?? this.findShotError(buyer, secondCell);
      case 'vessel':
        return this.findPlacementError(buyer, cell);
      case 'move':
        return this.findMissingShipError(buyer, cell) ?? this.findPlacementError(buyer, secondCell);
    }
  }

  private findMissingShipError({ shipCountByCell, name }: RoyalePlayer, cell: number): IllegalMove | undefined {
    if (shipCountByCell.has(cell)) return undefined;
    const hint = `Write "move FROM TO", where FROM holds one of ${name}'s ships.`;
    return new IllegalMove('no-ship-there', `${name} has no ship at ${this.formatCell(cell)}`, hint);
  }

  /** Destroys each opponent's ships on `cell`, or consumes that opponent's shield there instead. */
  private damageOpponents(shooter: RoyalePlayer, cell: number): ShotDamage {
    const damage: ShotDamage = { events: [], destroyedCount: 0, isAbsorbed: false };
    for (const opponent of this.players) {
      const shipCount = opponent.shipCountByCell.get(cell);
      if (opponent === shooter || shipCount === undefined) continue;
      const label = this.formatCell(cell);
      if (opponent.shieldedCells.has(cell)) {
        opponent.shieldedCells.delete(cell);
        damage.isAbsorbed = true;
        damage.events.push({ type: 'absorbed', player: opponent.name, cell: label });
        continue;
      }
      opponent.removeShips(cell, shipCount);
      damage.destroyedCount += shipCount;
      damage.events.push({ type: 'lost', player: opponent.name, cell: label, ships: shipCount });
      damage.events.push(opponent.createStandingEvent());
      if (!opponent.isActive) damage.events.push({ type: 'out', player: opponent.name });
    }
    return damage;
  }

  /** Removes `cells` from every player's `firedCells`, so that every ship can still be fired at. */
  private reopenCells(cells: readonly number[]): GameEvent[] {
    const events: GameEvent[] = [];
    // Sorted, so that the order of the events does not reveal which cell of a `move` is the destination.
    for (const cell of cells.toSorted((a, b) => a - b)) {
      for (const { name, firedCells } of this.players) {
        const wasFiredAt = firedCells.delete(cell);
        if (wasFiredAt) events.push({ type: 'reopened', player: name, cell: this.formatCell(cell) });
      }
    }
    return events;
  }

  private hasOpponentInSweepRadius(shooter: RoyalePlayer, centerCell: number): boolean {
    const { board } = this;
    const { sweepRadius, ships: fleetSize } = this.rules;
    const opponents = this.players.filter((player) => player !== shooter);
    // Both the swept square and a fleet can be large, so iterate over whichever has fewer cells.
    const sweptCellCount = (2 * sweepRadius + 1) ** 2;
    if (sweptCellCount <= fleetSize) {
      const hasOpponentShip = (cell: number): boolean =>
        opponents.some(({ shipCountByCell }) => shipCountByCell.has(cell));
      return getCellsInRadius(board, centerCell, sweepRadius).some(hasOpponentShip);
    }
    const center = getCellPoint(board, centerCell);
    const isInRadius = (cell: number): boolean => {
      const { x, y } = getCellPoint(board, cell);
      return Math.max(Math.abs(x - center.x), Math.abs(y - center.y)) <= sweepRadius;
    };
    return opponents.some(({ shipCountByCell }) => [...shipCountByCell.keys()].some(isInRadius));
  }

  private formatCell(cell: number): string {
    return formatCell(this.board, cell);
  }
}

function createAlreadyBoughtError(buyer: RoyalePlayer, description: string): IllegalMove {
  const hint = 'Buy another only after the first has been used.';
  return new IllegalMove('already-bought', `${buyer.name} already has ${description}`, hint);
}
