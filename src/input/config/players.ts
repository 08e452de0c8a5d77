import type { Issue, SourceLocation } from '../../core/issue.ts';
import { findNameIndex, normalizeName } from '../../core/name-matching.ts';
import { quoteText } from '../../core/text-format.ts';
import { hasLayout, type LayoutEntry } from '../layout/layout-source.ts';
import type { ConfigLayer } from './layer.ts';
import type { Config } from './schema.ts';

/** One item of a `players` list. A key that the item omits is absent, so that merging keeps an earlier value. */
export interface PlayerEntry {
  name: string;
  layout?: LayoutEntry;
  strategy?: string;
  strategyLocation?: SourceLocation;
}

export function getPlayerEntries(layer: ConfigLayer<Config>): PlayerEntry[] {
  return (layer.value.players ?? []).map((player, index) => {
    if (typeof player === 'string') return { name: player };
    const path = ['players', index];
    const entry: PlayerEntry = { name: player.name };
    if (hasLayout({ layer, path })) entry.layout = { layer, path };
    if (player.strategy !== undefined) {
      entry.strategy = player.strategy;
      entry.strategyLocation = layer.getLocation([...path, 'strategy']);
    }
    return entry;
  });
}

/**
 * Returns the players of a game. The first `players` list in `layers` replaces the preset's, a save's list replaces all
 * earlier ones, and any other list merges by name. With `hasNamedSeats`, a first list that uses only the preset's names
 * merges too, so that each name keeps its seat.
 */
export function mergePlayers(
  preset: ConfigLayer<Config>,
  layers: readonly ConfigLayer<Config>[],
  hasNamedSeats: boolean,
): PlayerEntry[] {
  const presetPlayers = getPlayerEntries(preset);
  const presetNames = presetPlayers.map(({ name }) => name);
  const isPresetPlayer = ({ name }: PlayerEntry): boolean => findNameIndex(presetNames, name) >= 0;
  let players: PlayerEntry[] | undefined;
  for (const layer of layers.filter(({ value }) => value.players)) {
    const entries = getPlayerEntries(layer);
    if (layer.isSave) players = [];
    players ??= hasNamedSeats && entries.every(isPresetPlayer) ? presetPlayers : [];
    for (const entry of entries) {
      const existingPlayer = players.find(({ name }) => normalizeName(name) === normalizeName(entry.name));
      if (existingPlayer) Object.assign(existingPlayer, entry, { name: existingPlayer.name });
      else players.push(entry);
    }
  }
  return players ?? presetPlayers;
}

/** Returns one player for each name in `seatNamesLayer`, with the layout and strategy of the same seat in `players`. */
export function renamePlayers(players: readonly PlayerEntry[], seatNamesLayer: ConfigLayer<Config>): PlayerEntry[] {
  return getPlayerEntries(seatNamesLayer).map(({ name }, seat) => ({ ...players[seat], name }));
}

/** Returns an issue for each player and ship type whose name repeats an earlier one, ignoring case. */
export function validateUniqueNames(layer: ConfigLayer<Config>): Issue[] {
  const issues: Issue[] = [];
  for (const key of ['players', 'fleet'] as const) {
    const normalizedNames = new Set<string>();
    for (const [index, item] of (layer.value[key] ?? []).entries()) {
      if (typeof item === 'number') continue;
      const name = typeof item === 'string' ? item : item.name;
      if (normalizedNames.has(normalizeName(name))) {
        issues.push({
          code: 'duplicate-name',
          message: `${quoteText(name)} is listed twice in ${key}`,
          hint: 'Use unique names. Names are case-insensitive.',
          location: layer.getLocation([key, index, 'name']),
        });
      }
      normalizedNames.add(normalizeName(name));
    }
  }
  return issues;
}
