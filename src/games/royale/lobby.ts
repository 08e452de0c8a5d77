import { normalizeName } from '../../core/name-matching.ts';
import type { RandomStreamFactory } from '../../core/random-stream-factory.ts';
import { quoteText } from '../../core/text-format.ts';
import type { GameEvent } from '../events.ts';
import type { Game, Turn } from '../game.ts';
import { createMissingPlayerError, IllegalMove } from '../illegal-move.ts';
import type { Move } from '../move.ts';
import type { PlayerResult, Result } from '../result.ts';
import { chooseFirstSeat } from '../seats.ts';
import type { PlayerSpec } from '../spec.ts';
import { RoyaleGame } from './game.ts';
import { sampleRoyaleLayout } from './layouts.ts';
import type { RoyaleSpec } from './rules.ts';

interface Room {
  readonly name: string;
  /** Player names in order of arrival. Once the game starts, this is the seat order and no longer changes. */
  readonly members: string[];
  game?: RoyaleGame;
  /** Whether an illegal move by a member aborted the room. */
  isAborted: boolean;
}

/** The keywords that a player can still use after their room has closed. */
const LOBBY_KEYWORDS = ['create', 'join', 'leave', 'quit'];
const RESERVED_ROOM_KEY = 'lobby';

/** Royale under `rooms: true`. Each room has an independent `RoyaleGame`, to which the lobby routes moves. */
export class Lobby implements Game {
  private readonly spec: RoyaleSpec;
  private readonly streams: RandomStreamFactory;
  /** The key of a room is its normalized name. */
  private readonly roomByKey = new Map<string, Room>();
  private readonly roomByPlayer = new Map<string, Room>();
  /** The rooms that have a game, in the order in which the games started. */
  private readonly startedRooms: Room[] = [];

  constructor(spec: RoyaleSpec, streams: RandomStreamFactory) {
    this.spec = spec;
    this.streams = streams;
  }

  start(): GameEvent[] {
    return [];
  }

  playMove(move: Move): GameEvent[] | IllegalMove {
    const { player, keyword } = move;
    if (player === undefined) return createMissingPlayerError();
    const room = this.roomByPlayer.get(player);
    if (move.room !== undefined) {
      if (room)
        return createRoomError(`${player} is already in ${room.name}`, 'Return to the Lobby with "leave" first.');
      return keyword === 'create' ? this.createRoom(player, move.room) : this.joinRoom(player, move.room);
    }
    if (!room) {
      if (keyword === 'leave') return [];
      return createRoomError(`${player} is in the Lobby, where nothing is played`, 'First "create" or "join" a room.');
    }
    if (keyword === 'leave') return this.leaveRoom(player, room, move);
    if (keyword === 'start') return this.startRoomGame(player, room);
    if (!room.game) return createRoomError(`the game in ${room.name} has not started`, 'Add a "start" move first.');
    const events = room.game.playMove(move);
    return events instanceof IllegalMove ? events : tagWithRoom(events, room);
  }

  getPlayersToMove(): readonly string[] {
    const occupiedRooms = new Set(this.roomByPlayer.values());
    const players: string[] = [];
    for (const room of occupiedRooms) {
      const game = findRunningGame(room);
      if (game) players.push(...game.getPlayersToMove());
    }
    return players;
  }

  getTurn(player: string): Turn {
    const { game } = this.roomByPlayer.get(player) as Required<Room>;
    return game.getTurn(player);
  }

  getDefaultPlayer(): undefined {
    return undefined;
  }

  /** The lobby itself never ends, so the result is true only for a move addressed to a closed room. */
  hasEnded(move?: Move): boolean {
    if (move?.player === undefined || LOBBY_KEYWORDS.includes(move.keyword)) return false;
    const room = this.roomByPlayer.get(move.player);
    return room !== undefined && isClosed(room);
  }

  abortPlayerRoom(player: string): boolean {
    const room = this.roomByPlayer.get(player);
    if (!room) return false;
    room.isAborted = true;
    return true;
  }

  getRoomName(player: string): string | undefined {
    const room = this.roomByPlayer.get(player);
    return room?.game ? room.name : undefined;
  }

  getResult(viewer?: string): Result {
    const isVisible = ({ members }: Room): boolean => viewer === undefined || members.includes(viewer);
    const visibleRooms = this.startedRooms.filter(isVisible);
    const rooms = visibleRooms.map((room) => ({ name: room.name, result: getRoomResult(room, viewer) }));
    const roomResults = rooms.map(({ result }) => result);
    const players = this.spec.players.map(({ name }) => getLatestPlayerResult(roomResults, name));
    const hasAbortedRoom = this.roomByKey.values().some((room) => room.isAborted && isVisible(room));
    if (hasAbortedRoom) return { status: 'aborted', winner: null, players, rooms };
    return { ...combineOutcomes(roomResults), players, rooms };
  }

  private createRoom(player: string, name: string): GameEvent[] | IllegalMove {
    const roomKey = normalizeName(name);
    if (roomKey === RESERVED_ROOM_KEY || this.roomByKey.has(roomKey)) {
      return createRoomError(`there is already a room ${quoteText(name)}`, 'Choose another name, or "join" that room.');
    }
    const room: Room = { name, members: [player], isAborted: false };
    this.roomByKey.set(roomKey, room);
    this.roomByPlayer.set(player, room);
    return [{ type: 'moved', player, from: null, to: name, created: true }];
  }

  private joinRoom(player: string, name: string): GameEvent[] | IllegalMove {
    const room = this.roomByKey.get(normalizeName(name));
    if (!room) return createRoomError(`there is no room ${quoteText(name)}`, 'Check the name, or "create" the room.');
    if (room.game) return createRoomError(`the game in ${room.name} has already started`, 'Join another room.');
    room.members.push(player);
    this.roomByPlayer.set(player, room);
    return [{ type: 'moved', player, from: null, to: room.name }];
  }

  private leaveRoom(player: string, room: Room, move: Move): GameEvent[] {
    const game = findRunningGame(room);
    // `leave` is legal in every phase of a game, so `playMove` cannot return an `IllegalMove`.
    const gameEvents = game ? tagWithRoom(game.playMove(move) as GameEvent[], room) : [];
    if (!room.game && !room.isAborted) room.members.splice(room.members.indexOf(player), 1);
    this.roomByPlayer.delete(player);
    return [...gameEvents, { type: 'moved', player, from: room.name, to: null }];
  }

  private startRoomGame(player: string, room: Room): GameEvent[] | IllegalMove {
    if (room.game) return createRoomError(`the game in ${room.name} has already started`, 'Remove this move.');
    if (room.members.length < 2) {
      return createRoomError(`${room.name} needs two players`, 'Have another player "join" the room first.');
    }
    room.game = this.createRoomGame(room);
    this.startedRooms.push(room);
    return tagWithRoom([{ type: 'started', player, players: [...room.members] }, ...room.game.start()], room);
  }

  /** The label of each random stream includes the room's key, so that no room affects the draws of another. */
  private createRoomGame(room: Room): RoyaleGame {
    const { spec, streams } = this;
    const roomKey = normalizeName(room.name);
    const players = room.members.map((name, seat): PlayerSpec => {
      const configuredLayout = spec.players.find((player) => player.name === name)?.layout;
      const layout = configuredLayout ?? sampleRoyaleLayout(spec, streams.createStream('layout', `${seat}/${roomKey}`));
      return { name, layout };
    });
    const roomSpec: RoyaleSpec = { ...spec, players, firstSeat: getRoomFirstSeat(spec, room) };
    return new RoyaleGame(roomSpec, chooseFirstSeat(roomSpec, streams, roomKey));
  }
}

/** If the configured first player is not a member of `room`, the member who arrived first moves first. */
function getRoomFirstSeat({ firstSeat, players }: RoyaleSpec, room: Room): number | 'random' {
  if (firstSeat === 'random') return 'random';
  return Math.max(0, room.members.indexOf(players[firstSeat].name));
}

function isClosed({ game, isAborted }: Room): boolean {
  return isAborted || game?.hasEnded() === true;
}

function findRunningGame(room: Room): RoyaleGame | undefined {
  return isClosed(room) ? undefined : room.game;
}

/** Sets `room` on each of `events` in place, and returns `events`. */
function tagWithRoom(events: GameEvent[], room: Room): GameEvent[] {
  for (const event of events) event.room = room.name;
  return events;
}

function createRoomError(message: string, hint: string): IllegalMove {
  return new IllegalMove('bad-room', message, hint);
}

/** A game that ended before its room was aborted keeps its result. */
function getRoomResult({ game, isAborted }: Room, viewer: string | undefined): Result {
  const result = (game as RoyaleGame).getResult(viewer);
  return isAborted && result.status === 'unfinished' ? { ...result, status: 'aborted' } : result;
}

/** Returns the player's result in the last game that includes them, or zero counts if there is no such game. */
function getLatestPlayerResult(roomResults: readonly Result[], name: string): PlayerResult {
  for (const { players } of roomResults.toReversed()) {
    const playerResult = players.find((player) => player.name === name);
    if (playerResult) return playerResult;
  }
  return { name, shots: 0, hits: 0, afloat: 0 };
}

/** Several rooms have no single winner, so the run is a draw once all their games have ended. */
function combineOutcomes(roomResults: readonly Result[]): Pick<Result, 'status' | 'winner'> {
  if (roomResults.length === 1) return { status: roomResults[0].status, winner: roomResults[0].winner };
  const haveAllEnded = roomResults.length > 0 && roomResults.every(({ status }) => status !== 'unfinished');
  return { status: haveAllEnded ? 'draw' : 'unfinished', winner: null };
}
