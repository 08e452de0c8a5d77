import { parseCell } from '../../core/coordinates.ts';
import type { EventOf, GameEvent, PublicGameConfig, ShotEvent } from '../../games/events.ts';
import type { RoyaleRules } from '../../games/royale/rules.ts';
import { type HighlightName, WHOLE_BOARD } from '../../pages/replay/recording.ts';
import { type Canvas, CellMark } from '../canvas.ts';
import type { Painter } from './presenter.ts';
import { type CellContents, createShipSymbol, EMPTY_CELL } from './royale-ship-symbol.ts';

/** Paints one board for each player whose layout is disclosed, with their own ships and the results of their picks. */
export class RoyalePainter implements Painter {
  private readonly publicConfig: PublicGameConfig;
  private readonly canvas: Canvas;
  private readonly viewer: string | undefined;
  /** Keyed by player, then by cell label. Only the players who have a board have an entry. */
  private readonly cellContentsByPlayer = new Map<string, Map<string, CellContents>>();
  private readonly playersWithInitialStats = new Set<string>();
  private secondsLeft = 0;

  constructor(publicConfig: PublicGameConfig, canvas: Canvas, viewer: string | undefined) {
    this.publicConfig = publicConfig;
    this.canvas = canvas;
    this.viewer = viewer;
  }

  private get rules(): RoyaleRules {
    return this.publicConfig.rules as RoyaleRules;
  }

  paintEvent(event: GameEvent): string | undefined {
    this.updateRoomColumn(event);
    this.updateStatusFields(event);
    this.updatePlayerStats(event);
    this.updateShips(event);
    switch (event.type) {
      case 'reopened':
        this.setMark(event.player, event.cell, CellMark.Open);
        return undefined;
      case 'shot':
        return this.paintPick(event);
      case 'turn':
        return event.first ? this.getOpeningBoardName(event.player) : undefined;
      default:
        return undefined;
    }
  }

  /** Returns `firstPlayer` if that player has a board. Otherwise, in a view, returns the viewer's board, if any. */
  private getOpeningBoardName(firstPlayer: string): string | undefined {
    if (this.cellContentsByPlayer.has(firstPlayer)) return firstPlayer;
    return this.cellContentsByPlayer.keys().next().value;
  }

  private updateRoomColumn(event: GameEvent): void {
    if (event.type === 'moved') this.setRoom(event.player, event.to);
    if (event.type === 'setup' && this.rules.rooms) {
      for (const player of event.players) this.setRoom(player, null);
    }
  }

  private setRoom(player: string, roomName: string | null): void {
    // A view lacks most of the other players' `moved` events, so their rooms would be out of date.
    if (this.viewer !== undefined && player !== this.viewer) return;
    this.canvas.setPlayerStat(player, 'Room', roomName ?? 'Lobby');
  }

  private updateStatusFields(event: GameEvent): void {
    if (event.type === 'turn') this.canvas.setStatusField('Turn', event.player);
    if (event.type === 'preparation') this.canvas.setStatusField('Turn', 'placing');
    if (event.type === 'waited') this.setSecondsLeft(Math.max(0, this.secondsLeft - event.seconds));
    else if ('secondsLeft' in event) this.setSecondsLeft(event.secondsLeft as number);
  }

  private setSecondsLeft(secondsLeft: number): void {
    this.secondsLeft = secondsLeft;
    this.canvas.setStatusField('Time left', `${secondsLeft} s`);
  }

  private updatePlayerStats(event: GameEvent): void {
    const { canvas } = this;
    switch (event.type) {
      case 'standing':
        canvas.setPlayerStat(event.player, 'Score', event.score);
        canvas.setPlayerStat(event.player, 'Afloat', event.ships);
        this.ensureInitialStats(event.player);
        break;
      case 'out':
      case 'left':
        this.ensureInitialStats(event.player);
        canvas.setPlayerStat(event.player, 'Role', event.type === 'out' ? 'spectator' : 'left');
        break;
    }
    if ('coins' in event && event.coins !== undefined) canvas.setPlayerStat(event.player, 'Coins', event.coins);
  }

  private ensureInitialStats(player: string): void {
    if (this.playersWithInitialStats.has(player)) return;
    this.playersWithInitialStats.add(player);
    // A view discloses a player's coins only if it also discloses their layout.
    if (this.cellContentsByPlayer.has(player)) this.canvas.setPlayerStat(player, 'Coins', this.rules.startingCoins);
    this.canvas.setPlayerStat(player, 'Role', 'player');
  }

  private updateShips(event: GameEvent): void {
    switch (event.type) {
      case 'layout':
        this.cellContentsByPlayer.set(event.player, new Map());
        this.canvas.addBoard(event.player, `${event.player}'s ocean`, { isTrackingGrid: true });
        for (const { cells } of event.ships) this.addToShipCount(event.player, cells[0], 1);
        break;
      case 'placed':
        this.addToShipCount(event.player, event.cell, 1);
        this.highlightCell('shot', event.player, event.cell);
        break;
      case 'bought':
        this.paintPurchase(event);
        break;
      case 'absorbed':
        this.updateCell(event.player, event.cell, { shield: 'none' });
        this.highlightCell('blocked', event.player, event.cell);
        break;
      case 'lost':
        // A view has no `absorbed` events, but a loss proves that the cell's shield was already used.
        this.updateCell(event.player, event.cell, { shipCount: 0, lostCount: event.ships, shield: 'none' });
        this.highlightCell('shot', event.player, event.cell);
        break;
      case 'left':
        for (const cellLabel of this.cellContentsByPlayer.get(event.player)?.keys() ?? []) {
          this.updateCell(event.player, cellLabel, { shipCount: 0, shield: 'none' });
        }
        break;
    }
  }

  private paintPurchase({ player, item, cells }: EventOf<'bought'>): void {
    if (item === 'move') {
      this.paintShipMove(player, cells[0], cells[1]);
      return;
    }
    if (item === 'shield') this.updateCell(player, cells[0], { shield: 'intact' });
    if (item === 'vessel') this.addToShipCount(player, cells[0], 1);
    if (cells.length === 0) this.canvas.highlightCell('bought', player, WHOLE_BOARD);
    for (const cellLabel of cells) this.highlightCell('bought', player, cellLabel);
  }

  private paintShipMove(player: string, fromLabel: string, toLabel: string): void {
    this.addToShipCount(player, fromLabel, -1);
    this.addToShipCount(player, toLabel, 1);
    this.canvas.highlightCell('moved', player, this.parseCell(toLabel), this.parseCell(fromLabel));
    this.highlightCell('bought', player, toLabel);
  }

  /** Returns the name of the painted board, or undefined if a view hides the picked cell. */
  private paintPick({ player, cell, result }: ShotEvent): string | undefined {
    if (cell === undefined) {
      this.markShieldsUncertain();
      return undefined;
    }
    if (result !== 'blocked') this.setMark(player, cell, result === 'hit' ? CellMark.Hit : CellMark.Miss);
    this.highlightCell(result === 'blocked' ? 'blocked' : 'shot', player, cell);
    return player;
  }

  /** A hidden pick may have used any of the viewer's shields that protects a ship. */
  private markShieldsUncertain(): void {
    const viewer = this.viewer as string;
    for (const [cellLabel, { shield, shipCount }] of this.cellContentsByPlayer.get(viewer) ?? []) {
      if (shield === 'intact' && shipCount > 0) this.updateCell(viewer, cellLabel, { shield: 'uncertain' });
    }
  }

  private addToShipCount(player: string, cellLabel: string, delta: number): void {
    this.updateCell(player, cellLabel, { shipCount: this.getCellContents(player, cellLabel).shipCount + delta });
  }

  private updateCell(player: string, cellLabel: string, changes: Partial<CellContents>): void {
    const contents = { ...this.getCellContents(player, cellLabel), ...changes };
    this.cellContentsByPlayer.get(player)?.set(cellLabel, contents);
    this.canvas.setShip(player, this.parseCell(cellLabel), createShipSymbol(contents));
  }

  private getCellContents(player: string, cellLabel: string): CellContents {
    return this.cellContentsByPlayer.get(player)?.get(cellLabel) ?? EMPTY_CELL;
  }

  private highlightCell(name: HighlightName, player: string, cellLabel: string): void {
    this.canvas.highlightCell(name, player, this.parseCell(cellLabel));
  }

  private setMark(player: string, cellLabel: string, mark: CellMark): void {
    this.canvas.setMark(player, this.parseCell(cellLabel), mark);
  }

  private parseCell(cellLabel: string): number {
    return parseCell(this.publicConfig.board, cellLabel);
  }
}
