import { isRecord } from '../../core/json.ts';
import { matchHeading } from '../../input/table.ts';
import { getBuiltInNames } from '../../strategies/built-ins.ts';
import { correctBoardSize } from './board.ts';
import { correctFleet } from './fleet.ts';
import { correctShip } from './ship.ts';
import { correctKeys, getEntries, type KeyPatterns, type YamlMap } from './yaml-values.ts';

export const PLAYER_KEY_PATTERNS: KeyPatterns = {
  name: /name|^id$/,
  ships: /ships|fleet|layout|placement/,
  grid: /grid|board/,
  file: /file|path/,
  strategy: /strategy|^ai$|bot/,
  fields: /^fields$/,
  codes: /^codes$/,
};
export const NUMBERED_PLAYER_PATTERN = /^p(?:layer)?[-_ ]?(?:\d|one|two)$/i;

const NAME_SEPARATOR_PATTERN = /\s*,\s*/;
/** A value that asks for a random layout, which is the default. */
const RANDOM_LAYOUT_PATTERN = /^(?:random|auto)$/i;
/** `./bot.js`, `bot.py`. */
const BOT_FILE_PATTERN = /\.(?:[cm]?[jt]s|py)$/;
/** `ann.txt`. */
const LAYOUT_FILE_PATTERN = /\.[a-z]{2,4}$/;
/** `A1`, anywhere in a text. */
const CELL_PATTERN = /\b[a-z]\d/i;
/** Limits the list that is suggested for `players: N`. */
const MAX_SUGGESTED_PLAYER_COUNT = 64;

/** Returns the `players` list for keys such as `player1:`, a map by name, a count, or a layout at the top level. */
export function correctPlayers(config: YamlMap): unknown[] {
  const { players: playersValue, ships, grid, file } = config;
  const listItems = listPlayerItems(playersValue);
  const namedEntries = [
    ...Object.entries(config).filter(([key]) => NUMBERED_PLAYER_PATTERN.test(key)),
    ...getEntries(playersValue),
  ].map(([key, player]) => [key, expandPlayerText(key, player)] as const);
  const entries = [
    ...listItems.map((item, seat) => findNameEntry(item) ?? ([`p${seat + 1}`, item] as const)),
    ...namedEntries,
  ];
  const players = entries.map(([name, player]) => correctPlayer(name, player));

  // A top-level `ships` or `grid` is the first player's layout, unless it describes the fleet or the board's size.
  const layout = {
    ships: correctFleet(ships) ? undefined : ships,
    grid: correctBoardSize(grid) ? undefined : grid,
    file,
  };
  if (layout.ships ?? layout.grid ?? layout.file) players[0] = correctPlayer('p1', { ...players[0], ...layout });

  return players.map((player, seat) => {
    const isBareName = typeof listItems[seat] === 'string' && Object.keys(player).length === 1;
    return isBareName ? listItems[seat] : player;
  });
}

/** Returns the items of a `players` value that is a list, comma-separated names, or a count. */
function listPlayerItems(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  if (typeof value === 'string') return value.split(NAME_SEPARATOR_PATTERN);
  if (typeof value !== 'number' || !Number.isInteger(value)) return [];
  return Array.from({ length: Math.min(value, MAX_SUGGESTED_PLAYER_COUNT) }, () => ({}));
}

/** Returns the key and value of a list item such as `- ann: [A1-A5]`, whose only key is a player's name. */
function findNameEntry(item: unknown): [name: string, player: unknown] | undefined {
  const entries = getEntries(item);
  if (entries.length !== 1) return undefined;
  const [[key, value]] = entries;
  return typeof value === 'object' && !matchHeading(key, PLAYER_KEY_PATTERNS) ? [key, value] : undefined;
}

/** Converts the text in a map entry such as `ann: hunt` to a player's keys. After `player1:`, the text is a name. */
function expandPlayerText(key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (RANDOM_LAYOUT_PATTERN.test(value)) return {};
  if (getBuiltInNames('own-board').includes(value) || BOT_FILE_PATTERN.test(value)) return { strategy: value };
  if (LAYOUT_FILE_PATTERN.test(value)) return { file: value };
  if (NUMBERED_PLAYER_PATTERN.test(key)) return value;
  if (CELL_PATTERN.test(value)) return { ships: value };
  // Other text on one line, such as `human`, has no equivalent.
  return value.includes('\n') ? { grid: value } : {};
}

/** Returns `player` as a map with the schema's keys. */
export function correctPlayer(defaultName: string, player: unknown): YamlMap {
  if (typeof player === 'string') return { name: player };
  const fields = isRecord(player) ? correctKeys(player, PLAYER_KEY_PATTERNS) : {};
  // A collection with coordinates and none of a player's keys can only be that player's ships.
  const isShipCollection =
    Object.keys(fields).length === 0 && typeof player === 'object' && /\d/.test(JSON.stringify(player));
  const ships = isShipCollection ? player : fields.ships;
  if (Array.isArray(ships)) {
    fields.ships = ships.map(correctShip);
  } else if (isRecord(ships)) {
    fields.ships = Object.fromEntries(Object.entries(ships).map(([type, ship]) => [type, correctShip(ship)]));
  }
  for (const key of listRandomLayoutKeys(fields)) delete fields[key];
  return { name: defaultName, ...fields };
}

/** Returns the keys of `player` that ask for a random layout, as in `ships: random`. */
export function listRandomLayoutKeys(player: YamlMap): string[] {
  return ['ships', 'grid'].filter((key) => typeof player[key] === 'string' && RANDOM_LAYOUT_PATTERN.test(player[key]));
}
