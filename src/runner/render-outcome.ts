import { type ExitCode, getExitCode } from '../core/error-codes.ts';
import { BattleshipError, createDiagnostic } from '../core/issue.ts';
import { normalizeName } from '../core/name-matching.ts';
import { withSuggestions } from '../diagnostics/with-suggestions.ts';
import type { EventOf } from '../games/events.ts';
import type { Result } from '../games/result.ts';
import { LayoutError, type SeatIssues } from '../input/config/layouts.ts';
import type { RunOutcome } from '../output/renderer.ts';
import type { PlayedGame, TranscriptOptions } from './play-game.ts';
import { getRecordedSeed } from './prepared-game.ts';
import { createViewDiagnostics } from './redaction.ts';

export interface RunResult extends RunOutcome {
  exitCode: ExitCode;
  /** The game used a random stream, and its seed was generated because the user supplied none. */
  seedDrawn: boolean;
}

type ValidationEvent = EventOf<'validated' | 'invalid'>;

/** Prepares and plays one game. Throws a `BattleshipError` if its input is invalid. */
export type GameTask = (transcriptOptions: TranscriptOptions) => Promise<PlayedGame>;

/**
 * Runs `task`, and ends the transcript with its result and errors. Invalid input is reported in the transcript and in
 * the returned `errors`, not thrown, so that every format's output is a complete document.
 */
export async function renderOutcome(transcriptOptions: TranscriptOptions, task: GameTask): Promise<RunResult> {
  const { renderer, view } = transcriptOptions;
  const { game, issues, result = createAbortedResult() } = await runTask(task, transcriptOptions);
  // The seed determines the random layouts, so no player's view includes it.
  const seed = game && view === undefined ? (getRecordedSeed(game) ?? null) : null;
  const errors =
    view === undefined
      ? issues.map(createDiagnostic)
      : createViewDiagnostics(issues, view, result.status === 'aborted');
  renderer.end({ seed, result, errors });
  const seedDrawn = game?.streams.hasCreatedStream === true && !game.hasExplicitSeed;
  return { seed, result, errors, exitCode: getExitCode(issues), seedDrawn };
}

/** Returns a `validated` event for each seat without issues, and an `invalid` event for each issue. */
export function createValidationEvents(seats: readonly SeatIssues[]): ValidationEvent[] {
  return seats.flatMap(({ player, issues }, seat): ValidationEvent[] => {
    if (issues.length === 0) return [{ type: 'validated', player, seat: seat + 1 }];
    return issues.map((issue) => ({ type: 'invalid', player, message: issue.transcriptLine ?? issue.message }));
  });
}

/** Returns only `issues` if `task` throws a `BattleshipError`. */
async function runTask(
  task: GameTask,
  transcriptOptions: TranscriptOptions,
): Promise<Partial<PlayedGame> & Pick<PlayedGame, 'issues'>> {
  try {
    return await withSuggestions(() => task(transcriptOptions));
  } catch (error) {
    if (!(error instanceof BattleshipError)) throw error;
    if (error instanceof LayoutError) renderValidationEvents(error.seats, transcriptOptions);
    return { issues: error.issues };
  }
}

/** A view shows only the viewer's own layout, and not even that in a one-player game, where it is the target. */
function renderValidationEvents(seats: readonly SeatIssues[], { renderer, view }: TranscriptOptions): void {
  const isVisible = (player: string): boolean =>
    view === undefined || (seats.length > 1 && normalizeName(player) === normalizeName(view));
  for (const event of createValidationEvents(seats)) {
    if (isVisible(event.player)) renderer.renderEvent(event);
  }
}

function createAbortedResult(): Result {
  return { status: 'aborted', winner: null, players: [] };
}
