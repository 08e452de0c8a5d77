import { BattleshipError, type Diagnostic } from '../core/issue.ts';
import { withSuggestions } from '../diagnostics/with-suggestions.ts';
import type { AnyPublicGameConfig, GameEvent } from '../games/events.ts';
import { createPublicConfig } from '../games/kinds.ts';
import { LayoutError, type ParsedLayoutSet } from '../input/config/layouts.ts';
import { assertValidOptions } from '../options/assert-options.ts';
import { renderLayouts } from '../output/render-layouts.ts';
import { createValidationEvents } from './render-outcome.ts';
import { readRunInput } from './run-game.ts';
import type { RunOptions } from './run-options.ts';
import { loadConfig, loadStrategies, parseMoves, resolveLayouts } from './run-steps.ts';

export interface ValidateOptions extends Omit<RunOptions, 'view' | 'explain' | 'strict' | 'onLog' | 'onNote' | 'save'> {
  /** Adds `drawing` to the result. */
  boards?: boolean | undefined;
}

export interface Validation {
  /** The game with every default filled in. Absent if there are errors. */
  setting?: AnyPublicGameConfig;
  /** The `validated` and `invalid` events in seat order. Empty if an error is not in a layout. */
  events: GameEvent[];
  errors: Diagnostic[];
  /** With `boards`, a text drawing of each layout as it was parsed, whether or not it is valid. */
  drawing?: string;
}

/**
 * Performs every check that a run does before its first move: the config, the moves, the layouts and the strategies.
 * Invalid input is returned in `errors`, not thrown.
 */
export async function validate(options: ValidateOptions = {}): Promise<Validation> {
  try {
    return await withSuggestions(() => checkGame(options));
  } catch (error) {
    if (!(error instanceof BattleshipError)) throw error;
    const errors = error.diagnostics;
    if (!(error instanceof LayoutError)) return { events: [], errors };
    return addDrawing({ events: createValidationEvents(error.seats), errors }, error.parsedLayouts, options);
  }
}

/** Runs the steps of `simulateGame` that precede play. Throws a `BattleshipError` if the input is invalid. */
async function checkGame(validateOptions: ValidateOptions): Promise<Validation> {
  assertValidOptions(validateOptions);
  const { options, replay } = await readRunInput(validateOptions);
  const loadedGame = replay?.loadedGame ?? loadConfig(options);
  parseMoves(loadedGame, options);
  const { spec } = await loadStrategies({ ...loadedGame, spec: resolveLayouts(loadedGame).spec }, options);
  const events = createValidationEvents(spec.players.map(({ name }) => ({ player: name, issues: [] })));
  const validation = { setting: createPublicConfig(spec), events, errors: [] };
  return addDrawing(validation, loadedGame.parsedLayouts, validateOptions);
}

function addDrawing(
  validation: Validation,
  layouts: ParsedLayoutSet | undefined,
  options: ValidateOptions,
): Validation {
  return layouts && options.boards ? { ...validation, drawing: renderLayouts(layouts) } : validation;
}
