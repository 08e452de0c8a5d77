import type { RandomStreamFactory } from '../core/random-stream-factory.ts';
import type { GameSpecWithRules } from './spec.ts';

/** Returns the seat that moves first. Under `first: random`, each `roomKey` draws from a separate stream. */
export function chooseFirstSeat(spec: GameSpecWithRules<unknown>, streams: RandomStreamFactory, roomKey = ''): number {
  if (spec.firstSeat !== 'random') return spec.firstSeat;
  return streams.createStream('first', roomKey).nextIntBelow(spec.players.length);
}

/** Returns the first player after `seat` who satisfies `predicate`. The search wraps around, and tests `seat` last. */
export function findNextPlayer<Player>(
  players: readonly Player[],
  seat: number,
  predicate: (player: Player) => boolean,
): Player | undefined {
  for (let offset = 1; offset <= players.length; offset++) {
    const player = players[(seat + offset) % players.length];
    if (predicate(player)) return player;
  }
  return undefined;
}
