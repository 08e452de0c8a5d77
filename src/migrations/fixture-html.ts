// In version 0.1.0, the expected.txt of an `html` fixture holds the whole page. The current format holds the text
// transcript, followed by a `ShipCellList`.
import { ShipCellList } from '../output/ship-cell-list.ts';

/** The replay data that a page of version 0.1.0 embeds. */
interface LegacyRecording {
  columns: number;
  values: { ship?: object; mark?: string }[];
  /** `cellKey` is `BOARD:CELL`, and `valueIndex` is an index into `values`. */
  steps: { lines: string[]; changes: [cellKey: string, valueIndex: number][] }[];
}

const PAGE_PATTERN = /^<!doctype html>\n.*\n<\/html>\n/s;
const RECORDING_PATTERN = /<script type="application\/json" id="recording">([^<]*)</;
/** The page of a game that failed to start has this plain transcript instead of a recording. */
const TRANSCRIPT_PATTERN = /<h2>Events<\/h2><pre>([^<]*)</;
const CHARACTER_REFERENCE_PATTERN = /&#(\d+);/g;

/**
 * Returns `expectedText` with its leading HTML page, if any, converted to the current format. A page that cannot be
 * parsed is left unchanged, so that the fixture fails with a diff.
 */
export function migrateHtmlFixture(expectedText: string): string {
  return expectedText.replace(PAGE_PATTERN, (page) => {
    try {
      return convertPage(page);
    } catch {
      return page;
    }
  });
}

function convertPage(page: string): string {
  const recordingJson = RECORDING_PATTERN.exec(page)?.[1];
  if (recordingJson !== undefined) return convertRecording(JSON.parse(recordingJson));

  const escapedTranscript = TRANSCRIPT_PATTERN.exec(page)?.[1];
  if (escapedTranscript === undefined) return page;
  return `${escapedTranscript.replace(CHARACTER_REFERENCE_PATTERN, (_, code) => String.fromCharCode(code))}\n`;
}

function convertRecording({ columns, values, steps }: LegacyRecording): string {
  const shipCells = new ShipCellList();
  // The first step draws the initial layouts.
  for (const [cellKey, valueIndex] of steps[0].changes) {
    const [boardName, cell] = cellKey.split(':');
    const { ship, mark } = values[valueIndex];
    if (ship && !mark) shipCells.addCell(boardName, Number(cell));
  }
  const transcript = steps.flatMap(({ lines }) => lines).join('\n');
  return `${transcript}\n${shipCells.formatLines(columns)}`;
}
