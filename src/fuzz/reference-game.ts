// Plays a request under this package's rules, to compute the reply that an engine must give.
import { getCellAt, getCellCount, getCellPoint, type Point } from '../core/board.ts';
import { parseCell } from '../core/coordinates.ts';
import type { Layout } from '../core/layout.ts';
import { RandomStreamFactory } from '../core/random-stream-factory.ts';
import type { GameEvent } from '../games/events.ts';
import type { Turn } from '../games/game.ts';
import type { Result, Status } from '../games/result.ts';
import { assignLayouts } from '../input/config/load.ts';
import { MoveExecutor } from '../runner/move-executor.ts';
import { isLayoutDefect, type LayoutDefect, validateShips } from './layout-defects.ts';
import { createRequestSpec, type EngineRequest, type EngineShot, type EngineShotReply } from './protocol.ts';

export interface ExpectedShot {
  readonly result: EngineShotReply['result'];
  readonly player: string;
  readonly target: string;
  readonly ship: string | null;
  /** Whether the shot is a repeat, even if `repeatShots: error` makes its result `illegal`. */
  readonly isRepeat: boolean;
}

export interface ExpectedOutcome {
  /** Present if a layout is illegal, in which case no shot is played. */
  readonly defect?: LayoutDefect;
  /** Omits the shots that follow the end of the game. */
  readonly shots: readonly ExpectedShot[];
  readonly status: Status;
  readonly winner: string | null;
}

interface PlayerBoard {
  readonly shipCells: ReadonlySet<number>;
  /** The cells that count as fired at, oldest first. They include torpedoed ships and revealed borders. */
  readonly firedCells: Set<number>;
}

export function computeExpectedOutcome(request: EngineRequest): ExpectedOutcome {
  const game = ReferenceGame.start(request);
  if (!(game instanceof ReferenceGame)) return { defect: game, shots: [], status: 'aborted', winner: null };
  for (const shot of request.shots) game.playShot(shot);
  const { status, winner } = game.getResult();
  return { shots: game.playedShots, status, winner };
}

/** A game that is played one shot at a time, so that the caller can choose each shot from the position. */
export class ReferenceGame {
  readonly playedShots: ExpectedShot[] = [];
  readonly boardsByPlayer: Record<string, PlayerBoard> = Object.create(null);
  private readonly request: EngineRequest;
  private readonly executor: MoveExecutor;
  /** The target of the shot being played, which an `illegal` event does not name. */
  private currentTarget = '';

  /** Returns the game of `request` before its first shot, or the first defect of its layouts. */
  static start(request: EngineRequest): ReferenceGame | LayoutDefect {
    const validations = request.players.map((player) => validateShips(request, player));
    return validations.find(isLayoutDefect) ?? new ReferenceGame(request, validations as Layout[]);
  }

  private constructor(request: EngineRequest, layouts: readonly Layout[]) {
    this.request = request;
    for (const { name, ships } of request.players) {
      const shipCells = ships.flatMap(({ cells }) => cells).map((point) => getCellAt(request.board, point));
      this.boardsByPlayer[name] = { shipCells: new Set(shipCells), firedCells: new Set() };
    }
    const setup = { spec: assignLayouts(createRequestSpec(request), layouts), streams: new RandomStreamFactory(0) };
    this.executor = new MoveExecutor(setup, [], { handleEvent: (event) => this.recordEvent(event) });
  }

  /** Returns the current turn, or undefined if the game has ended or is aborted. */
  getTurn(): Turn<'own-board'> | undefined {
    const { game, haltReason } = this.executor;
    const [player] = game.getPlayersToMove();
    return haltReason || player === undefined ? undefined : (game.getTurn(player) as Turn<'own-board'>);
  }

  getResult(): Result {
    return this.executor.getResult();
  }

  /** Yields the points at which a shot at `target` misses, in reading order from `startCell` and wrapping around. */
  *iterateMisses(target: string, startCell = 0): Generator<Point> {
    const { board } = this.request;
    const { shipCells, firedCells } = this.boardsByPlayer[target];
    for (let offset = 0; offset < getCellCount(board); offset++) {
      const cell = (startCell + offset) % getCellCount(board);
      if (!shipCells.has(cell) && !firedCells.has(cell)) yield getCellPoint(board, cell);
    }
  }

  /** Plays `shot` for the current player. Does nothing if the game has ended. */
  playShot({ x, y, torpedo }: EngineShot): void {
    const turn = this.getTurn();
    if (!turn) return;
    this.currentTarget = turn.target;
    this.executor.playScriptedMove({ keyword: 'shot', cells: [{ x, y }], torpedo });
  }

  private recordEvent(event: GameEvent): void {
    const { currentTarget: target, playedShots } = this;
    const { board } = this.request;
    const { firedCells } = this.boardsByPlayer[target];
    if (event.type === 'illegal') {
      const isRepeat = event.code === 'repeat-shot';
      playedShots.push({ result: 'illegal', player: event.player as string, target, ship: null, isRepeat });
    } else if (event.type === 'shot') {
      const { player, ship = null, cell, cells = [cell as string], border = [] } = event;
      const result = event.result as ExpectedShot['result'];
      playedShots.push({ result, player, target, ship, isRepeat: result === 'repeat' });
      for (const label of [...cells, ...border]) firedCells.add(parseCell(board, label));
    } else if (event.type === 'recovered') {
      for (const label of event.cells) firedCells.delete(parseCell(board, label));
    }
  }
}
