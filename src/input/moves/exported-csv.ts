// The output of `--format csv` has rows only for shots. This module detects when such a CSV omits other moves, in which
// case replaying it would play a different game.
import type { GameSpec } from '../../games/game.ts';
import { isGameKind } from '../../games/kinds.ts';
import type { TableRow } from '../table.ts';

/** The `result` values of a final marker row, each with a description of the moves that the CSV omits. */
export const OMISSION_MARKERS = {
  undo: 'an undo',
  'lost-turn': 'a lost turn',
  'open-volley': 'the shots of an open volley, which --view hides',
};
export type OmissionMarker = keyof typeof OMISSION_MARKERS;

/** Every exported CSV has these columns, but only royale and skirmish fill them. */
const ROYALE_AND_SKIRMISH_HEADINGS = ['nearby', 'day', 'room'];
const ROYALE_AND_SKIRMISH_OMISSION = 'the moves of royale and skirmish that are not shots';

export function isExportedCsv(headings: readonly string[]): boolean {
  return ['shot', ...ROYALE_AND_SKIRMISH_HEADINGS].every((heading) => headings.includes(heading));
}

/** Each `find` method returns a description of the omitted moves, or undefined if it detects none. */
export class OmissionDetector {
  private readonly spec: GameSpec;
  private readonly ignoresRepeats: boolean;
  private readonly columnIndexes: { readonly shot: number; readonly player: number; readonly result: number };
  private readonly royaleAndSkirmishIndexes: readonly number[];
  /** The `shot` value of each player's latest row. */
  private readonly shotCountsByPlayer = new Map<string, number>();

  constructor(headings: readonly string[], spec: GameSpec) {
    this.spec = spec;
    this.ignoresRepeats = isGameKind(spec, 'own-board') && spec.rules.repeatShots === 'ignore';
    this.columnIndexes = {
      shot: headings.indexOf('shot'),
      player: headings.indexOf('player'),
      result: headings.indexOf('result'),
    };
    this.royaleAndSkirmishIndexes = ROYALE_AND_SKIRMISH_HEADINGS.map((heading) => headings.indexOf(heading));
  }

  /** A purchase, a wait or a day without shells has no row, so every royale or skirmish CSV is rejected. */
  findGameKindOmission(): string | undefined {
    return this.spec.kind === 'own-board' ? undefined : ROYALE_AND_SKIRMISH_OMISSION;
  }

  /** Must be called for every row, in order: an undo is detected as a `shot` value that does not increase. */
  findRowOmission({ fields }: TableRow): string | undefined {
    const { columnIndexes, shotCountsByPlayer } = this;
    const player = fields[columnIndexes.player];
    const result = fields[columnIndexes.result];
    if (Object.hasOwn(OMISSION_MARKERS, result)) return OMISSION_MARKERS[result as OmissionMarker];
    const isRoyaleOrSkirmishRow = result === 'blocked' || this.royaleAndSkirmishIndexes.some((index) => fields[index]);
    if (isRoyaleOrSkirmishRow) return ROYALE_AND_SKIRMISH_OMISSION;

    const shotCount = Number(fields[columnIndexes.shot]);
    const increment = result === 'repeat' && this.ignoresRepeats ? 0 : 1;
    const minShotCount = (shotCountsByPlayer.get(player) ?? -1) + increment;
    shotCountsByPlayer.set(player, shotCount);
    return shotCount < minShotCount ? OMISSION_MARKERS.undo : undefined;
  }
}
