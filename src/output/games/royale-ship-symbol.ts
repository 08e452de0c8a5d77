import { formatCount } from '../../core/text-format.ts';
import type { ShipSymbol } from '../canvas.ts';

/** One royale player's ships and shield on one cell. Ships can be stacked. */
export interface CellContents {
  readonly shipCount: number;
  /** The number of the player's ships that the last hit on this cell sank. */
  readonly lostCount: number;
  /** `uncertain` occurs only in a view, which does not disclose whether an opponent's pick has used the shield. */
  readonly shield: 'none' | 'intact' | 'uncertain';
}

export const EMPTY_CELL: CellContents = { shipCount: 0, lostCount: 0, shield: 'none' };

const SHIELD_CAPTIONS = { none: '', intact: '◈', uncertain: '◇?' } as const;

/** Returns undefined if the cell has nothing to draw. */
export function createShipSymbol(contents: CellContents): ShipSymbol | undefined {
  const { shipCount, lostCount, shield } = contents;
  if (shipCount + lostCount === 0 && shield === 'none') return undefined;
  return {
    letter: 'S',
    part: 'whole',
    title: formatTooltip(contents),
    meaning: getLegendLabel(contents),
    caption: formatCaption(contents),
    style: shipCount === 0 ? 'absent' : undefined,
  };
}

function formatTooltip({ shipCount, lostCount, shield }: CellContents): string {
  const parts = [formatCount(shipCount, 'ship')];
  if (shield === 'intact') parts.push('shielded');
  if (shield === 'uncertain') parts.push('shield may be used up');
  if (lostCount > 0) parts.push(`${lostCount} lost`);
  return parts.join(', ');
}

function getLegendLabel({ shipCount, shield }: CellContents): string {
  if (shield === 'intact') return 'shield';
  if (shield === 'uncertain') return 'shield that may be used up';
  if (shipCount === 0) return 'lost ship';
  return shipCount === 1 ? 'ship' : 'stacked ships';
}

function formatCaption({ shipCount, lostCount, shield }: CellContents): string {
  let caption: string = SHIELD_CAPTIONS[shield];
  if (shipCount > 1) caption += shipCount;
  if (shipCount === 0 && lostCount > 0) caption += '†';
  return caption;
}
