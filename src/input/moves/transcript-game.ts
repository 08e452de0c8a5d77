// Reconstructs the inputs of a recorded game from its events: the moves as a script, and the setup as a config.
import { fail } from '../../core/issue.ts';
import { isRecord } from '../../core/json.ts';
import { quoteText } from '../../core/text-format.ts';
import type { GameSpec } from '../../games/game.ts';
import { isGameKind } from '../../games/kinds.ts';
import { isScriptedPlayer } from '../../games/spec.ts';
import type { Config } from '../config/schema.ts';
import { joinLines, type SourceText } from '../source-text.ts';
import { formatEventAsMove } from './format-event-move.ts';
import { formatEventField, type JsonObject, type RecordedGame, toArrayOrEmpty } from './transcript.ts';

const VIEW_HINT = 'Write the transcript without --view.';

/** Returns a script with a line for each move, located at the event that records it. Throws for a hidden shot. */
export function extractTranscriptScript({ events }: RecordedGame, spec: GameSpec): SourceText {
  const convertEvent = createEventConverter(spec);
  const lines: SourceText[] = [];
  for (const { event, location } of events) {
    if (event.type === 'shot' && event.cell === undefined) {
      fail('move-unreadable', 'This shot has no cell', VIEW_HINT, location);
    }
    const text = convertEvent(event);
    if (text !== undefined) lines.push({ text, getLocationAt: () => location });
  }
  return joinLines(lines);
}

/** Returns a function that must be called with each event in order, and returns its script line if it is a move. */
function createEventConverter({ kind, players }: GameSpec): (event: JsonObject) => string | undefined {
  const strategyPlayers = new Set<unknown>(
    players.filter((player) => !isScriptedPlayer(player)).map(({ name }) => name),
  );
  /** The player who bought a multishot in the current turn of each room. */
  const multishotBuyersByRoom = new Map<unknown, unknown>();
  let currentPlayer: unknown;
  return (event) => {
    const { type, player, room } = event;
    if (type === 'turn') currentPlayer = player;
    if (type === 'turn' || type === 'bought') {
      multishotBuyersByRoom.set(room, event.item === 'multishot' ? player : undefined);
    }
    // These shots are not moves of their own: they result from a `fire` or a `multishot` move.
    if (type === 'shot' && (kind === 'skirmish' || multishotBuyersByRoom.get(room) === player)) return undefined;
    if (type !== 'undo') return formatEventAsMove(event, player);

    // One `undo` move reverts the strategies' shots too, back to the last scripted shot, with an event for each.
    if (strategyPlayers.has(event.shooter)) return undefined;
    const line = formatEventAsMove(event, currentPlayer);
    currentPlayer = event.shooter;
    return line;
  };
}

/**
 * Sets `wasStrategy` on the players whose shots an undo must skip in the replay. A `nothing-to-undo` event proves that
 * every shot still in effect at that point was fired by a strategy.
 */
export function markFormerStrategies(spec: GameSpec, { events }: RecordedGame): GameSpec {
  const shooterStack: unknown[] = [];
  const strategyPlayers = new Set<unknown>();
  for (const { event } of events) {
    if (event.type === 'shot' && event.counted !== false) shooterStack.push(event.player);
    if (event.type === 'undo') shooterStack.pop();
    if (event.code === 'nothing-to-undo') {
      for (const shooter of shooterStack) strategyPlayers.add(shooter);
      shooterStack.length = 0;
    }
  }
  const players = spec.players.map((player) => ({ ...player, wasStrategy: strategyPlayers.has(player.name) }));
  return { ...spec, players };
}

/** Returns the config of the whole recorded game. It is not validated until it is loaded. */
export function extractTranscriptConfig(recording: RecordedGame): Config {
  const { kind, preset, board, fleet, rules, players } = getEventsOfType(recording, 'setup')[0] ?? {};
  const playerNames = toArrayOrEmpty(players);
  return {
    preset,
    board,
    rules,
    fleet: kind === 'own-board' ? fleet : undefined,
    seed: recording.seed ?? undefined,
    first: inferFirstPlayer(recording, playerNames),
    players: playerNames.map((name) => ({ name, ships: findRecordedShips(recording, name, kind) })),
  } as Config;
}

/**
 * Returns a config with the recorded seed, and the recorded layouts of the players who have none in the spec. It is
 * empty if `requestedSeed` differs from the recorded one, since that selects a different game.
 */
export function extractSeedAndLayouts(
  recording: RecordedGame,
  { kind, players }: GameSpec,
  requestedSeed: number | undefined,
): Config {
  if (requestedSeed !== undefined && requestedSeed !== recording.seed) return {};
  const withoutRooms = { ...recording, events: recording.events.filter(({ event }) => event.room === undefined) };
  return {
    seed: Number.isSafeInteger(recording.seed) ? (recording.seed as number) : undefined,
    players: players.map(({ name, layout }) => ({
      name,
      ships: layout ? undefined : findRecordedShips(withoutRooms, name, kind),
    })),
  };
}

/**
 * Throws for a transcript written under `--view`, which has no seed and lacks a layout. `spec` is the game that the user
 * configured, if any: its layouts complete a view that hides nothing else.
 */
export function assertTranscriptHasLayouts(recording: RecordedGame, spec: GameSpec | undefined): void {
  if (Number.isSafeInteger(recording.seed)) return;
  const playersWithLayout = new Set(getEventsOfType(recording, 'layout').map(({ player }) => player));
  if (spec && hasOnlyHiddenLayouts(spec)) {
    for (const { name } of spec.players.filter(({ layout }) => layout)) playersWithLayout.add(name);
  }
  for (const { event, location } of recording.events) {
    if (!isStartOfPlay(event)) continue;
    const player = toArrayOrEmpty(event.players).find((name) => !playersWithLayout.has(name));
    if (player === undefined) continue;
    const message = `This transcript cannot be replayed: the layout of ${quoteText(formatEventField(player))} is missing`;
    fail('move-unreadable', message, VIEW_HINT, location);
  }
}

/** Whether layouts are the only information that `--view` omits from a transcript of this game. */
function hasOnlyHiddenLayouts(spec: GameSpec): boolean {
  return isGameKind(spec, 'own-board') && spec.rules.salvo === null && spec.rules.tellSinking;
}

/** Whether the event's `players` need layouts. With rooms, a player gets a layout only when their room starts. */
function isStartOfPlay({ type, rules }: JsonObject): boolean {
  const hasRooms = isRecord(rules) && rules.rooms === true;
  return type === 'started' || (type === 'setup' && !hasRooms);
}

/**
 * Returns the value of `first` that explains the first turn of every room, or undefined if the first player was random.
 * A room that does not contain that player starts with its first seat.
 */
function inferFirstPlayer(recording: RecordedGame, playerNames: readonly unknown[]): unknown {
  const firstTurns = getEventsOfType(recording, 'turn').filter(({ first }) => first);
  if (firstTurns.length === 0) return undefined;
  const startEvents = getEventsOfType(recording, 'started');
  const playersByRoom = new Map(startEvents.map(({ room, players }) => [room, toArrayOrEmpty(players)]));
  return playerNames.find((candidate) =>
    firstTurns.every(({ room, player }) => {
      const roomPlayers = playersByRoom.get(room) ?? playerNames;
      return player === (roomPlayers.includes(candidate) ? candidate : roomPlayers[0]);
    }),
  );
}

/** Returns a player's ships as config text, or undefined if they have no recorded layout, or several different ones. */
function findRecordedShips(recording: RecordedGame, playerName: unknown, gameKind: unknown): string[] | undefined {
  const formatShip = ({ name, cells }: JsonObject): string => {
    const words = gameKind === 'own-board' ? [name, ...toArrayOrEmpty(cells)] : toArrayOrEmpty(cells);
    return words.map(formatEventField).join(' ');
  };
  const layouts = getEventsOfType(recording, 'layout')
    .filter(({ player }) => player === playerName)
    .map(({ ships }) => toArrayOrEmpty(ships).filter(isRecord).map(formatShip));
  const distinctLayouts = new Set(layouts.map((ships) => ships.join()));
  return distinctLayouts.size === 1 ? layouts[0] : undefined;
}

function getEventsOfType({ events }: RecordedGame, type: string): JsonObject[] {
  return events.map(({ event }) => event).filter((event) => event.type === type);
}
