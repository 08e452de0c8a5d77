// Renders the replay page of a kept game from its save, its log and its forfeit. No bot runs.
import { getCellCount } from '../../core/board.ts';
import { decompressJson } from '../../core/compressed-json.ts';
import type { Issue } from '../../core/issue.ts';
import type { Move } from '../../games/move.ts';
import { createRenderer } from '../../output/formats.ts';
import type { Renderer } from '../../output/renderer.ts';
import { addObserver, type GameObserver, type GamePlugin } from '../../runner/prepared-game.ts';
import { renderOutcome } from '../../runner/render-outcome.ts';
import { runGame } from '../../runner/run-game.ts';
import { splitForfeitReason } from '../../strategies/forfeit.ts';
import type { GameLog } from '../game-log.ts';
import type { Manifest } from '../plan/manifest.ts';
import type { SavedGame } from '../score/kept-game-selector.ts';
import type { Directory } from './directory.ts';

/** `--explain` takes about 50 ms for a game on a board of this size, and seconds on a much larger one. */
const MAX_EXPLAINED_CELL_COUNT = 150;
/** A skirmish with an empty script is played to its end. This move prevents that after a forfeit on the first turn. */
const EMPTY_SKIRMISH_MOVE: Move = { keyword: 'forward', cells: [], amount: 0 };
const FORFEIT_HINT = 'The section "Forfeits" of docs/bots.md lists the causes of each kind.';

/**
 * Returns the page of `game` in chunks, or undefined if the game exceeds the limits of a page. The save of `game` must
 * already be in `directory`.
 */
export async function renderKeptGamePage(
  directory: Directory,
  game: SavedGame,
  { config }: Manifest,
): Promise<string[] | undefined> {
  const shouldExplain = config.kind === 'own-board' && getCellCount(config.board) <= MAX_EXPLAINED_CELL_COUNT;
  // `--explain` has lower limits than the page itself.
  const explainedPage = shouldExplain ? await tryRenderPage(directory, game, { explain: true }) : undefined;
  return explainedPage ?? tryRenderPage(directory, game, { explain: false });
}

/** Returns undefined if the replay fails with any error other than the game's own forfeit. */
async function tryRenderPage(
  directory: Directory,
  game: SavedGame,
  { explain }: { explain: boolean },
): Promise<string[] | undefined> {
  const chunks: string[] = [];
  const htmlRenderer = await createRenderer('html', (chunk) => chunks.push(chunk), { explain });
  const renderer: Renderer = {
    ...htmlRenderer,
    open: (metadata) => htmlRenderer.open?.({ ...metadata, unfinishedReason: describeEarlyEnd(game) }),
  };
  const { errors } = await renderOutcome({ renderer, explain }, (transcriptOptions) =>
    runGame(
      { load: game.keptGame.file, folder: directory.path },
      transcriptOptions,
      createReplayPlugin(game, renderer),
    ),
  );
  return errors.every(({ code }) => code === 'forfeit') ? chunks : undefined;
}

/** Returns the outcome of a game that the bot forfeited or did not finish, and otherwise undefined. */
function describeEarlyEnd({ keptGame, recording, strategyNames }: SavedGame): string | undefined {
  const { forfeit, seat = 1 } = keptGame;
  if (forfeit !== undefined) return `${strategyNames[seat - 1]} forfeits: ${forfeit}`;
  return recording.reason && `The game was ${recording.reason}`;
}

/** Returns a plugin that adds the strategy names, the log and the forfeit of `game` to the replay of its save. */
function createReplayPlugin(game: SavedGame, renderer: Renderer): GamePlugin {
  return (preparedRun) => {
    const { spec } = preparedRun;
    // The strategy names only label the page: all moves come from the save.
    const players = spec.players.map((player, seat) => ({ ...player, strategy: game.strategyNames[seat] }));
    const botPlayer = players[(game.keptGame.seat ?? 1) - 1].name;
    const script = spec.kind === 'skirmish' ? [EMPTY_SKIRMISH_MOVE, ...preparedRun.script] : preparedRun.script;
    const observer = createBotObserver(game, botPlayer, renderer);
    return addObserver({ ...preparedRun, spec: { ...spec, players }, script }, observer);
  };
}

/** Returns an observer that renders the recorded log and forfeit of `player` where a running bot would cause them. */
function createBotObserver({ keptGame, recording }: SavedGame, player: string, renderer: Renderer): GameObserver {
  const log: GameLog = recording.compressedLog === undefined ? {} : decompressJson(recording.compressedLog);
  let moveIndex = 0;
  const renderLogText = (text = ''): void => {
    if (text === '') return;
    for (const line of text.trimEnd().split(/\r?\n/)) renderer.renderBotLog?.(player, line);
  };
  const renderForfeit = (storedReason: string): Issue => {
    const { reason, trace } = splitForfeitReason(storedReason);
    renderLogText(log[moveIndex]);
    renderer.renderEvent({ type: 'forfeit', player, reason });
    return { code: 'forfeit', message: `${player} forfeits: ${reason}`, hint: trace ?? FORFEIT_HINT };
  };
  return {
    recordMove: () => renderLogText(log[moveIndex++]),
    finishGame: (issues) =>
      keptGame.forfeit === undefined ? issues : [...issues, renderForfeit(recording.reason as string)],
  };
}
