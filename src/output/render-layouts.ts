import { assignShipTypes, formatParsedShip } from '../core/layout-validation.ts';
import { quoteText } from '../core/text-format.ts';
import type { GameSpec } from '../games/game.ts';
import type { ParsedLayoutSet } from '../input/config/layouts.ts';
import { getShipLetter, mapCellsToLetters } from '../input/layout/ship-letters.ts';
import { renderBoardText } from './text-boards.ts';

type PlayerLayout = NonNullable<ParsedLayoutSet['layoutsBySeat'][number]>;

/** Draws each player's layout as it was parsed, even if it is invalid, after a line that lists any inferred axes. */
export function renderLayouts({ spec, inferredAxes, layoutsBySeat }: ParsedLayoutSet): string {
  const axisTexts = Object.entries(inferredAxes).map(([key, value]) => `${key}: ${value}`);
  const axesLine = axisTexts.length > 0 ? `The labels settle ${axisTexts.join(', ')}\n` : '';
  const drawings = spec.players.map(({ name }, seat) => {
    const layout = layoutsBySeat[seat];
    return layout ? renderLayout(name, layout, spec) : `${name}: no layout to draw\n`;
  });
  return axesLine + drawings.join('');
}

/** Returns a title, the board with a letter for each ship, and a legend of those letters. */
function renderLayout(player: string, { ships, waterSymbol }: PlayerLayout, { board, fleet }: GameSpec): string {
  const title = waterSymbol === undefined ? player : `${player}, with ${quoteText(waterSymbol)} as water`;
  const lettersByCell = mapCellsToLetters(ships, board);
  const boardText = renderBoardText(board, (cell) => lettersByCell.get(cell) ?? '.');

  const { typeIndexByShip } = assignShipTypes(player, ships, fleet);
  const legendLines = ships.map((ship, shipIndex) => {
    const typeIndex = typeIndexByShip.get(ship);
    const typeSuffix = typeIndex === undefined ? '' : `, ${fleet[typeIndex].name}`;
    return `  ${getShipLetter(shipIndex)} is ${formatParsedShip(board, ship)}${typeSuffix}\n`;
  });
  return `${title}:\n${boardText}${legendLines.join('')}`;
}
