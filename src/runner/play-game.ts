import { replaceControlCharacters } from '../core/control-characters.ts';
import { BattleshipError, fail, type Issue } from '../core/issue.ts';
import { findNameIndex, suggestName } from '../core/name-matching.ts';
import { quoteText } from '../core/text-format.ts';
import type { GameSpec, ViewFilter } from '../games/game.ts';
import { getGameKind } from '../games/kinds.ts';
import type { Result } from '../games/result.ts';
import type { Renderer } from '../output/renderer.ts';
import { closeOnDispose } from '../strategies/close-on-dispose.ts';
import { type BotLogCallback, forwardBotLogs } from './bot-logs.ts';
import { Match } from './match.ts';
import type { PreparedGame } from './prepared-game.ts';
import { redactForfeit } from './redaction.ts';
import { ShotTracker } from './shot-tracker.ts';

export interface TranscriptOptions {
  readonly renderer: Renderer;
  /** The name of a player. The renderer then receives only what that player may know. */
  readonly view?: string;
  /** Adds its hit probability to each shot event. */
  readonly explain?: boolean;
  readonly onLog?: BotLogCallback;
  /** Called before the first event. May throw a `BattleshipError` to prevent the game. */
  onStart?(game: PreparedGame): void;
  /** Called between moves. If it returns a promise, the game pauses until that resolves. */
  applyBackpressure?(): Promise<void> | undefined;
}

export interface PlayedGame {
  readonly game: PreparedGame;
  /** Absent if an error interrupted the game. */
  readonly result?: Result;
  readonly issues: readonly Issue[];
}

/**
 * Plays `game`, streams its events to the renderer, and then stops its bots. A `BattleshipError` during play is
 * returned in `issues`, so that the caller can still report the game's seed.
 */
export async function playGame(game: PreparedGame, transcriptOptions: TranscriptOptions): Promise<PlayedGame> {
  transcriptOptions.onStart?.(game);
  try {
    await using _botProcesses = closeOnDispose(game.strategies);
    return await playMatch(game, transcriptOptions);
  } catch (error) {
    if (!(error instanceof BattleshipError)) throw error;
    return { game, issues: error.issues };
  }
}

async function playMatch(game: PreparedGame, transcriptOptions: TranscriptOptions): Promise<PlayedGame> {
  const { spec, observers = [] } = game;
  const { renderer, view, explain, onLog, applyBackpressure } = transcriptOptions;
  const viewer = view === undefined ? undefined : resolveViewer(view, game.notation.playerNames);
  const filterEvent = createTranscriptFilter(spec, viewer);
  const explainer = explain ? (await import('../explain/explainer.ts')).createExplainer(spec, renderer) : undefined;
  const eventRenderer = explainer ?? renderer;
  const tracksShots = renderer.renderMismatch !== undefined || renderer.noteWithheldShot !== undefined;
  const shotTracker = tracksShots ? new ShotTracker(renderer, viewer) : undefined;

  const strategyNames = spec.players.map(({ strategy }) => strategy && replaceControlCharacters(strategy));
  const usedTorpedoCount = spec.savedPosition?.usedTorpedoCount;
  renderer.open?.({ strategyNames, gameNumber: spec.gameNumber, viewer, usedTorpedoCount });
  forwardBotLogs(game, renderer, viewer, onLog);
  const match = new Match(game, {
    handleEvent(event) {
      for (const observer of observers) observer.recordEvent?.(event);
      const visibleEvents = filterEvent(event);
      shotTracker?.recordEvent(event, visibleEvents);
      for (const visibleEvent of visibleEvents) eventRenderer.renderEvent(visibleEvent);
    },
    handleMove(move, player) {
      for (const observer of observers) observer.recordMove?.(move, player);
    },
    applyBackpressure,
  });
  await match.playGame();

  let { issues } = match;
  for (const observer of observers) issues = await observer.finishGame(issues, match);
  if (viewer !== undefined) issues = issues.filter(({ isWithheld }) => !isWithheld);
  shotTracker?.renderMismatches(issues);
  const result = match.getResult(viewer);
  return { game, result: explainer?.finalizeResult(result) ?? result, issues };
}

/** Returns the name in `playerNames` that `view` refers to. Throws a `BattleshipError` if there is none. */
function resolveViewer(view: string, playerNames: readonly string[]): string {
  const seat = findNameIndex(playerNames, view);
  if (seat < 0) {
    fail(
      'usage',
      `Invalid --view: expected a player's name, received ${quoteText(view)}`,
      suggestName(view, playerNames),
    );
  }
  return playerNames[seat];
}

function createTranscriptFilter(spec: GameSpec, viewer: string | undefined): ViewFilter {
  if (viewer === undefined) return (event) => [event];
  const filterView = getGameKind(spec).createViewFilter(spec, viewer);
  // A game starts only if every layout is valid, so the other players' `validated` events disclose nothing.
  return (event) => (event.type === 'validated' ? [event] : filterView(redactForfeit(event, viewer)));
}
