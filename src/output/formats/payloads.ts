import { type Board, getCellPoint } from '../../core/board.ts';
import { parseCell } from '../../core/coordinates.ts';
import type { GameEvent } from '../../games/events.ts';
import type { Renderer, TextWriter } from '../renderer.ts';

/** Writes a royale game as the JSON payloads of its clients and its server. The output is valid input for `--moves`. */
export function createPayloadsRenderer(write: TextWriter): Renderer {
  let board: Board;
  /** The player who bought a multishot this turn. That payload lists the cells, so the shots get no `pick` payloads. */
  let multishotPlayer: string | undefined;
  /** The player of the last `left` event. If a `moved` event to the Lobby follows, both share one `leave` payload. */
  let leavingPlayer: string | undefined;

  const writePayload = (type: string, playerId?: string, fields: object = {}): void =>
    write(`${JSON.stringify({ type, ...fields, playerId })}\n`);

  /** Returns `x` and `y` for the first of `cellLabels`, and `x2` and `y2` for the second. Either may be absent. */
  const getCoordinateFields = (cellLabels: readonly string[]): object => {
    const [firstPoint, secondPoint] = cellLabels.map((label) => getCellPoint(board, parseCell(board, label)));
    return { ...firstPoint, x2: secondPoint?.x, y2: secondPoint?.y };
  };

  const renderEvent = (event: GameEvent): void => {
    switch (event.type) {
      case 'setup':
        board = event.board;
        break;
      case 'placed':
        writePayload('place', event.player, getCoordinateFields([event.cell]));
        break;
      case 'bought':
        if (event.item === 'multishot') multishotPlayer = event.player;
        writePayload(event.item, event.player, getCoordinateFields(event.cells));
        break;
      case 'shot': {
        const { player, x, y, result } = event;
        // A view omits the coordinates of other players' picks.
        if (player !== multishotPlayer && x !== undefined) writePayload('pick', player, { x, y });
        writePayload(result === 'hit' ? 'hit' : 'miss', player, { x, y });
        break;
      }
      case 'turn':
        multishotPlayer = undefined;
        writePayload('turn', event.player);
        break;
      case 'waited':
        writePayload('wait', event.player, { seconds: event.seconds });
        break;
      case 'started':
        writePayload('start', event.player);
        break;
      case 'left':
        leavingPlayer = event.player;
        writePayload('leave', event.player);
        break;
      case 'moved':
        if (event.to !== null) writePayload(event.created ? 'create' : 'join', event.player, { room: event.to });
        else if (event.player !== leavingPlayer) writePayload('leave', event.player);
        leavingPlayer = undefined;
        break;
      case 'quit':
        writePayload('quit');
        break;
    }
  };
  return { renderEvent, end() {} };
}
