// The protocol between the parent process and a module's host (src/bot-host.ts). Each message is one line of JSON.
// Requests go to the host's stdin, and responses come back on `HOST_OUTPUT_FD`. The host first sends `ready`, then:
//
//   request                  response
//   start, event, result     none
//   turn that `expects`      `reply`
//   record-log, configure    none
//   batch                    for each game, any number of `progress` and then `result`
//
// The host may send `failure` at any time, after which the parent kills it. The types `Plan` and `GameResult` are
// parameters because they belong to `compare`, which is a later layer.
import type { Turn } from '../games/game.ts';
import type { BotFailure } from '../strategies/forfeit.ts';
import type { MoveTimes } from '../strategies/move-times.ts';
import type { FleetTurn, Observation, StartMessage } from '../strategies/strategy.ts';

/** The host responds on a separate file descriptor, so that nothing the module prints can be read as a response. */
export const HOST_OUTPUT_FD = 3;
/** Carries a recorded log. Unlike writes to stderr, writes to it block, so the log of a move precedes its response. */
export const HOST_LOG_FD = 4;

/** A message of the line protocol in docs/bots.md, which programs receive too. The parent runs the game. */
export type GameMessage = StartMessage | Observation | Turn | FleetTurn;

/** Prepares the host to run a comparison's games itself. It is sent once, before the first `BatchRequest`. */
export interface ConfigureRequest<Plan> {
  readonly type: 'configure';
  readonly plan: Plan;
  /** The host sends `progress` after a game's first move, and then after a move at most once in this interval. */
  readonly heartbeatIntervalMs: number;
  /** Whether the host also sends `progress` after each hit. */
  readonly shouldReportHits: boolean;
}

/** Asks the host to run the games numbered `first` to `first + count - 1`. */
export interface BatchRequest {
  readonly type: 'batch';
  readonly first: number;
  readonly count: number;
}

/** Asks the host to write what the module prints during a turn to `HOST_LOG_FD`, and to discard its other output. */
export interface RecordLogRequest {
  readonly type: 'record-log';
}

export type HostRequest<Plan> = GameMessage | RecordLogRequest | ConfigureRequest<Plan> | BatchRequest;

/** The module's move or fleet, which has not been validated. */
export interface ReplyResponse {
  readonly type: 'reply';
  readonly reply: unknown;
}

/** A heartbeat, with the state of the current game for the parent to record if the module then hangs or exits. */
export interface ProgressResponse {
  readonly type: 'progress';
  /** Always 0 unless `shouldReportHits` is set. */
  readonly hitCount: number;
  readonly moveTimes: MoveTimes;
}

export type BatchResponse<GameResult> = ProgressResponse | { readonly type: 'result'; readonly result: GameResult };

export type HostResponse<GameResult = unknown> =
  | { readonly type: 'ready' }
  | { readonly type: 'failure'; readonly failure: BotFailure }
  | ReplyResponse
  | BatchResponse<GameResult>;

export function formatRequestLine<Plan>(request: HostRequest<Plan>): string {
  return `${JSON.stringify(request)}\n`;
}
