import type { Board } from '../core/board.ts';
import { formatPoint } from '../core/coordinates.ts';
import type { ErrorCode } from '../core/error-codes.ts';
import type { Issue, SourceLocation } from '../core/issue.ts';
import { LIMITS } from '../core/limits.ts';
import { formatCount } from '../core/text-format.ts';
import { type GameEvent, isHitOrSunk, type ShotEvent } from '../games/events.ts';
import type { GameKind } from '../games/game.ts';
import type { Move, ShotResult } from '../games/move.ts';
import type { Result } from '../games/result.ts';
import type { ResponsePayload } from '../input/moves/payload-parser.ts';
import type { TableMoveCell } from '../input/moves/table-expectations.ts';

const MISMATCH_HINT = 'Correct the expected result, or check the layout and the earlier moves.';
const UNDISCLOSED_SHIP_HINT = 'Set the rule "nameShip" to on-hit, or remove the expected type.';
/** The issues that a long script can repeat for every move. They are dropped after `LIMITS.issueCount` issues. */
const REPEATABLE_CODES: readonly ErrorCode[] = ['answer-differs', 'strict-illegal'];

/** Collects a game's issues, and checks its events against the results that the script expects, such as `B2=hit`. */
export class ExpectationChecker {
  readonly issues: Issue[] = [];
  private readonly board: Board;
  private readonly hasSecretMoves: boolean;
  private lastMoveEvents: readonly GameEvent[] = [];
  /** The number of server responses with a shot result that have followed the last move. */
  private responseCount = 0;
  /** Under `salvo`, the index in `issues` of the first issue of the current volley. */
  private volleyStartIndex = Number.POSITIVE_INFINITY;
  /** If moves are secret, issues are counted for each player, so that the limit reveals nothing about the others. */
  private readonly issueCountsByPlayer = new Map<string | undefined, number>();

  constructor(board: Board, { hasSecretMoves }: Pick<GameKind, 'hasSecretMoves'>) {
    this.board = board;
    this.hasSecretMoves = hasSecretMoves;
  }

  /** Adds `issue`, which concerns a move by `player`. If moves are secret, no other player's view shows it. */
  reportIssue(issue: Issue, player?: string): void {
    const countKey = this.hasSecretMoves ? player : undefined;
    const previousCount = this.issueCountsByPlayer.get(countKey) ?? 0;
    this.issueCountsByPlayer.set(countKey, previousCount + 1);
    if (previousCount >= LIMITS.issueCount && REPEATABLE_CODES.includes(issue.code)) return;
    const visibleTo = player === undefined ? [] : [player];
    this.issues.push(this.hasSecretMoves ? { ...issue, visibleTo } : issue);
  }

  /**
   * Checks the `events` of `move` against its expected results, and keeps them for `checkResponsePayload`.
   * `events` is empty if the move was not played, and `move` is undefined for the events that start the game.
   */
  recordMoveEvents(move: Move | undefined, player: string | undefined, events: readonly GameEvent[]): void {
    this.lastMoveEvents = events;
    this.responseCount = 0;
    move?.cells.forEach((cell: TableMoveCell, index) => {
      if (cell.expectedResult || cell.acceptedResults) this.checkShot(cell, this.getLastShots()[index], player);
    });
    if (move?.keyword === 'undo') this.withholdOpenVolleyIssues();
    const startsVolley = events.some((event) => event.type === 'turn' && event.shotsLeft);
    if (startsVolley) this.volleyStartIndex = this.issues.length;
  }

  /** Hides the mismatches of an incomplete volley from all views, since they would reveal its pending results. */
  withholdOpenVolleyIssues(): void {
    const { issues, volleyStartIndex } = this;
    if (volleyStartIndex >= issues.length) return;
    for (let index = volleyStartIndex; index < issues.length; index++) {
      if (issues[index].code === 'answer-differs') issues[index] = { ...issues[index], isWithheld: true };
    }
    this.volleyStartIndex = issues.length;
  }

  /** Reports an issue if a server's `response` in the script contradicts the last move or `playersToMove`. */
  checkResponsePayload(response: ResponsePayload, playersToMove: readonly string[]): void {
    const { type, location } = response;
    const shot = type === 'turn' ? undefined : this.takeNextShot();
    const message =
      type === 'turn' ? this.findTurnMismatch(response, playersToMove) : this.findResultMismatch(response, shot);
    if (message) this.reportIssue({ code: 'answer-differs', message, hint: MISMATCH_HINT, location, shot });
  }

  /** Reports the issues of `--strict`: a game that is unfinished, or moves that remain after its end. */
  checkStrictResult({ status, unplayed = 0 }: Result, firstUnplayedLocation: SourceLocation | undefined): void {
    if (status === 'unfinished') {
      const hint = 'Add moves, or remove --strict.';
      this.issues.push({ code: 'strict-unfinished', message: 'The game is unfinished', hint });
    }
    if (unplayed > 0) {
      this.reportIssue({
        code: 'strict-unplayed',
        message: `The game ended with ${formatCount(unplayed, 'move')} left`,
        hint: 'Delete this move and those after it, or remove --strict.',
        location: firstUnplayedLocation,
      });
    }
  }

  /** Reports an issue unless `shot` has the result and the ship type that `cell` expects. */
  private checkShot(cell: TableMoveCell, shot: ShotEvent | undefined, player: string | undefined): void {
    const { expectedResult, acceptedResults = [], expectedShip, location } = cell;
    const isResultAccepted =
      shot !== undefined && (expectedResult ? shot.result === expectedResult : acceptedResults.includes(shot.result));
    if (isResultAccepted && (expectedShip === undefined || shot.ship === expectedShip)) return;

    const formatResult = (result: ShotResult, ship = 'type not disclosed'): string =>
      expectedShip !== undefined && isHitOrSunk(result) ? `"${result}" (${ship})` : `"${result}"`;
    const expected = listExpectedResults(cell)
      .map((result) => formatResult(result, expectedShip))
      .join(' or ');
    const actual = shot ? `the rules give ${formatResult(shot.result, shot.ship)}` : 'the shot was not played';
    const message = `${formatPoint(this.board, cell)}: the script expects ${expected}, but ${actual}`;
    const hint = isResultAccepted && shot.ship === undefined ? UNDISCLOSED_SHIP_HINT : MISMATCH_HINT;
    this.reportIssue({ code: 'answer-differs', message, hint, location, shot }, player);
  }

  private getLastShots(): ShotEvent[] {
    return this.lastMoveEvents.filter((event) => event.type === 'shot');
  }

  /** Returns a message if a `turn` response names a player who is not to move, and got no turn from the last move. */
  private findTurnMismatch({ player }: ResponsePayload, playersToMove: readonly string[]): string | undefined {
    const hadTurn = this.lastMoveEvents.some((event) => event.type === 'turn' && event.player === player);
    if (player === undefined || hadTurn || playersToMove.includes(player)) return undefined;
    return `The response gives the turn to ${player}, but the rules give it to ${playersToMove.join(' or ') || 'nobody'}`;
  }

  /** Returns the shot of the last move that the next `hit` or `miss` response refers to, and counts that response. */
  private takeNextShot(): ShotEvent | undefined {
    const shots = this.getLastShots();
    // A server may send the same response to each player, so any extra responses match the last shot.
    const shot = shots[Math.min(this.responseCount, shots.length - 1)];
    this.responseCount++;
    return shot;
  }

  /** Returns a message if a `hit` or `miss` response differs from `shot`. */
  private findResultMismatch({ type, player, point }: ResponsePayload, shot?: ShotEvent): string | undefined {
    if (!shot) return `The response is "${type}", but no pick was played before it`;
    if (player !== undefined && player !== shot.player) {
      return `The response is for ${player}, but the pick was made by ${shot.player}`;
    }
    if (point && (point.x !== shot.x || point.y !== shot.y)) {
      return `The response is for ${formatPoint(this.board, point)}, but the pick was ${shot.cell}`;
    }
    if (isHitOrSunk(shot.result) === (type === 'hit')) return undefined;
    return `${shot.cell}: the response is "${type}", but the rules give "${shot.result}"`;
  }
}

/** Returns the results to name in a mismatch message for `cell`. */
function listExpectedResults({ expectedResult, acceptedResults = [] }: TableMoveCell): readonly ShotResult[] {
  if (expectedResult) return [expectedResult];
  // A table's `hit` column, when false, also accepts "repeat" and "blocked", which would only lengthen the message.
  const commonResults = acceptedResults.filter((result) => result === 'miss' || isHitOrSunk(result));
  return commonResults.length > 0 ? commonResults : acceptedResults;
}
