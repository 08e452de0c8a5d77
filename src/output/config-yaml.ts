// Serializes a `GameSpec` as a config file, for saves, recorded fixtures and the `generate` command.
import { Document, visit } from 'yaml';
import type { Board } from '../core/board.ts';
import { formatCell } from '../core/coordinates.ts';
import { getShipTypeIndexes } from '../core/fleet.ts';
import { getFirstCell, getPlacementStride, type Layout } from '../core/layout.ts';
import { findNameIndex } from '../core/name-matching.ts';
import type { GameSpec } from '../games/game.ts';
import { createPublicConfig, getGameKind } from '../games/kinds.ts';

/** Matches a string that needs no quotes in YAML, even inside a flow sequence. */
const PLAIN_SCALAR_PATTERN = /^(?!(?:true|false|null)$)[a-z][\w -]*$/i;

/**
 * Returns every config key except `players`. Values that equal the preset's are written too, so that a later change to
 * the preset cannot change the game.
 */
export function formatSettingsYaml(spec: GameSpec, seed: number | undefined): string {
  const { preset, board, fleet, rules } = createPublicConfig(spec);
  const { configKeys } = getGameKind(spec);
  // `Document` omits the keys whose value is undefined.
  const document = new Document({
    preset,
    board,
    fleet: configKeys.includes('fleet') ? fleet : undefined,
    rules,
    seed,
    game: spec.gameNumber,
    first: configKeys.includes('first') ? formatFirstSeat(spec) : undefined,
  });
  visit(document, {
    Map(_key, map) {
      const usesBlockStyle = map === document.contents || map === document.get('rules', true);
      map.flow = !usesBlockStyle;
    },
  });
  return document.toString({ lineWidth: 0 });
}

/** Returns the `players` key. Bypasses the `yaml` library, because `generate` needs over 10,000 calls a second. */
export function formatPlayersYaml(spec: GameSpec): string {
  let yaml = 'players:\n';
  for (const { name, layout, strategy } of spec.players) {
    yaml += `  - name: ${formatScalar(name)}\n`;
    if (layout && !spec.savedPosition) yaml += `    ships: [${formatShips(spec, layout).join(', ')}]\n`;
    if (strategy !== undefined) yaml += `    strategy: ${formatScalar(strategy)}\n`;
  }
  return yaml;
}

/** Returns `key` with `lines` as its literal block scalar. */
export function formatYamlBlock(key: string, lines: readonly string[]): string {
  return `${key}: |\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

/** Returns the value of the config key `first`, or undefined if the key must be omitted. */
function formatFirstSeat({ firstSeat, players }: GameSpec): string | undefined {
  const playerNames = players.map(({ name }) => name);
  if (firstSeat !== 'random') return playerNames[firstSeat];
  // If a player is named "random", `first: random` selects that player, so the random choice must come from the preset.
  const isShadowedByPlayer = findNameIndex(playerNames, 'random') >= 0;
  return isShadowedByPlayer ? undefined : 'random';
}

/** Returns one scalar for each ship, such as `Cruiser B2-B4`. A game kind with a fixed fleet omits the type name. */
function formatShips(spec: GameSpec, layout: Layout): string[] {
  const { board, fleet } = spec;
  const typeIndexes = getShipTypeIndexes(fleet);
  const includesTypeName = getGameKind(spec).getFleet === undefined;
  return Array.from(layout, (placement, shipIndex) => {
    const { name, size } = fleet[typeIndexes[shipIndex]];
    const cellRange = formatCellRange(board, placement, size);
    return formatScalar(includesTypeName ? `${name} ${cellRange}` : cellRange);
  });
}

function formatCellRange(board: Board, placement: number, shipSize: number): string {
  const firstCell = getFirstCell(placement);
  if (shipSize === 1) return formatCell(board, firstCell);
  const lastCell = firstCell + (shipSize - 1) * getPlacementStride(placement, board.columns);
  return `${formatCell(board, firstCell)}-${formatCell(board, lastCell)}`;
}

function formatScalar(text: string): string {
  return PLAIN_SCALAR_PATTERN.test(text) ? text : JSON.stringify(text);
}
