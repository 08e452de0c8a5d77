import { fail } from '../../core/issue.ts';
import { findNameIndex, suggestName } from '../../core/name-matching.ts';
import { quoteText } from '../../core/text-format.ts';
import type { GameSpec } from '../../games/game.ts';
import { type ConfigLayer, findDefiningLayer } from './layer.ts';
import type { PlayerEntry } from './players.ts';
import type { Config } from './schema.ts';

interface FirstSeatSources {
  readonly preset: ConfigLayer<Config>;
  readonly layers: readonly ConfigLayer<Config>[];
  readonly players: readonly PlayerEntry[];
  /** The players before `--players` renamed them. In a file, `first` may refer to a seat by its original name. */
  readonly originalPlayers: readonly PlayerEntry[];
}

/** Returns the seat that the `first` key names, or `random`. Throws a `BattleshipError` if it names neither. */
export function resolveFirstSeat(sources: FirstSeatSources): GameSpec['firstSeat'] {
  const { preset, layers, players, originalPlayers } = sources;
  const layer = findDefiningLayer([preset, ...layers], ['first']);
  const first = layer?.value.first;
  if (layer === undefined || first === undefined) return 0;

  const names = players.map(({ name }) => name);
  // A preset's `first: random` is always the keyword, even if a player is named "random".
  if (layer !== preset) {
    const originalNames = layer.file ? originalPlayers.slice(0, players.length).map(({ name }) => name) : [];
    const seat = [findNameIndex(names, first), findNameIndex(originalNames, first)].find((index) => index >= 0);
    if (seat !== undefined) return seat;
  }
  if (first.toLowerCase() === 'random') return 'random';
  const message = `Invalid "first": expected a player's name or random, received ${quoteText(first)}`;
  return fail('unknown-name', message, suggestName(first, [...names, 'random']), layer.getLocation(['first']));
}
