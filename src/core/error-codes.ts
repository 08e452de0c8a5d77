/** The stable error codes, grouped by the exit code that they cause. docs/errors.md documents each one. */
export const ERROR_CODES_BY_EXIT_CODE = {
  1: ['answer-differs', 'strict-unfinished', 'strict-unplayed', 'strict-illegal', 'gate-failed', 'no-fixtures'],
  2: [
    'usage',
    'file-unreadable',
    'file-unwritable',
    'not-utf8',
    'unknown-strategy',
    'bot-unstartable',
    'folder-in-use',
    'run-mismatch',
  ],
  3: [
    'yaml-syntax',
    'yaml-misread',
    'config-too-large',
    'unknown-key',
    'missing-key',
    'wrong-value',
    'wrong-game',
    'unknown-name',
    'duplicate-name',
    'grid-shape',
    'ship-unreadable',
    'ship-not-straight',
    'ship-out-of-bounds',
    'ship-type',
    'ships-overlap',
    'ships-touch',
    'fleet-mismatch',
    'fleet-cannot-fit',
    'no-layout-found',
    'save-cut',
    'save-invalid',
  ],
  4: [
    'move-unreadable',
    'script-too-large',
    'off-board',
    'out-of-turn',
    'name-needed',
    'repeat-shot',
    'no-torpedoes',
    'bad-target',
    'nothing-to-undo',
    'wrong-phase',
    'too-few-coins',
    'cell-taken',
    'no-ship-there',
    'already-bought',
    'bad-room',
    'bad-aim',
    'forfeit',
  ],
} as const;

type FailureExitCode = keyof typeof ERROR_CODES_BY_EXIT_CODE;
export type ExitCode = 0 | FailureExitCode;

/** `hidden` is the placeholder for errors that a view must not show. It has no exit code of its own. */
export type ErrorCode = (typeof ERROR_CODES_BY_EXIT_CODE)[FailureExitCode][number] | 'hidden';

/** Returns the highest exit code that any of `errors` causes, or 0 if none causes one. */
export function getExitCode(errors: readonly { code: ErrorCode }[]): ExitCode {
  for (const exitCode of [4, 3, 2, 1] as const) {
    const errorCodes: readonly ErrorCode[] = ERROR_CODES_BY_EXIT_CODE[exitCode];
    if (errors.some(({ code }) => errorCodes.includes(code))) return exitCode;
  }
  return 0;
}
