// Writes the two formats of `--save`: a YAML config that lists the moves, and a board file that holds the position.
import type { Board } from '../core/board.ts';
import { getShipCount, getShipSizes } from '../core/fleet.ts';
import { fail } from '../core/issue.ts';
import { getShipCells } from '../core/layout.ts';
import type { GameEvent } from '../games/events.ts';
import type { GameSpec } from '../games/game.ts';
import { createPublicConfig } from '../games/kinds.ts';
import type { Move } from '../games/move.ts';
import type { OwnBoardSpec } from '../games/own-board/rules.ts';
import type { Result } from '../games/result.ts';
import { formatShipToken } from '../input/board-file.ts';
import { formatMoveLine } from '../input/moves/format-move.ts';
import { SAVE_FOOTER, SAVE_HEADER, SAVE_MOVES_KEY } from '../input/save-format.ts';
import { type SourceText, splitLines } from '../input/source-text.ts';
import { Canvas, CellMark } from './canvas.ts';
import { formatPlayersYaml, formatSettingsYaml, formatYamlBlock } from './config-yaml.ts';
import { OwnBoardPainter } from './games/own-board-painter.ts';

/** Observes the moves or the events of a game, and renders its save when the game stops. */
export interface SaveRecorder {
  recordMove?(move: Move, player: string | undefined): void;
  recordEvent?(event: GameEvent): void;
  /** Returns the text of the save in chunks. `finalSpec` includes the layouts that strategies chose during the game. */
  renderSave(result: Result, seed: number | undefined, finalSpec: GameSpec): string[];
}

const LINES_PER_CHUNK = 4096;

const HIT_TOKEN = 'X';
const MISS_TOKEN = 'O';
const BORDER_TOKEN = 'x';
const WATER_TOKEN = '_';

const MARK_TOKENS: Partial<Record<CellMark, string>> = {
  [CellMark.Miss]: MISS_TOKEN,
  [CellMark.Hit]: HIT_TOKEN,
  [CellMark.Sunk]: HIT_TOKEN,
  [CellMark.Border]: BORDER_TOKEN,
};

/** Returns a recorder that saves the game as a YAML config. `boardFile` is the position that the game started from. */
export function createConfigRecorder(spec: GameSpec, boardFile: SourceText | undefined): SaveRecorder {
  const savedMoves = new SavedMoves(spec.board);
  return {
    recordMove: (move, player) => savedMoves.addMove(move, player),
    renderSave(_result, seed, finalSpec) {
      const configYaml = formatSettingsYaml(spec, seed) + formatPlayersYaml(finalSpec) + formatPositionYaml(boardFile);
      return savedMoves.renderSave(configYaml);
    },
  };
}

/** Returns the config key `position` with the text of `boardFile`, or `''` if `boardFile` is undefined. */
export function formatPositionYaml(boardFile: SourceText | undefined): string {
  if (!boardFile) return '';
  const lines = splitLines(boardFile).map(({ text }) => text);
  return formatYamlBlock('position', lines);
}

/** Accumulates the move list of a YAML save. Lines are joined into chunks, which need less memory in a long game. */
export class SavedMoves {
  private readonly board: Board;
  private readonly chunks: string[] = [];
  private pendingLines: string[] = [];

  constructor(board: Board) {
    this.board = board;
  }

  addMove(move: Move, player: string | undefined): void {
    this.pendingLines.push(`  ${formatMoveLine(this.board, move, player)}\n`);
    if (this.pendingLines.length === LINES_PER_CHUNK) {
      this.chunks.push(this.pendingLines.join(''));
      this.pendingLines = [];
    }
  }

  /** Returns the text of the save in chunks. `configYaml` holds every key except the moves. */
  renderSave(configYaml: string): string[] {
    const firstChunk = `${SAVE_HEADER}\n${configYaml}${SAVE_MOVES_KEY}\n`;
    const lastChunk = `${this.pendingLines.join('')}${SAVE_FOOTER}\n`;
    return [firstChunk, ...this.chunks, lastChunk];
  }
}

/**
 * Returns a recorder that saves a one-player game as a board file. Its `renderSave` throws a `usage` issue if the game
 * stopped during a volley.
 */
export function createBoardFileRecorder(spec: OwnBoardSpec): SaveRecorder {
  const canvas = new Canvas(spec.board);
  const painter = new OwnBoardPainter(createPublicConfig(spec), canvas);
  return {
    recordEvent: (event) => painter.paintEvent(event),
    renderSave(result) {
      if (result.shotsLeft !== undefined) {
        fail(
          'usage',
          'A .txt board file cannot hold a volley that is partly fired',
          'Complete the volley, or save to a .yaml file.',
        );
      }
      const tokens = getCellTokens(spec, canvas.getBoard(spec.players[0].name).marks);
      const lines = [...formatTokenRows(spec.board, tokens), ...formatCounterLines(spec, result, tokens)];
      return [`${lines.join('\n')}\n`];
    },
  };
}

/** Returns one board file token for each cell. A cell's mark takes precedence over its ship. */
function getCellTokens({ board, fleet, players }: OwnBoardSpec, marks: readonly CellMark[]): string[] {
  const [{ layout = [] }] = players;
  const shipTokensByCell = new Map<number, string>();
  for (const [shipIndex, size] of getShipSizes(fleet).entries()) {
    const cells = getShipCells(board, layout[shipIndex], size);
    const shipToken = formatShipToken(cells, board.columns);
    for (const cell of cells) shipTokensByCell.set(cell, shipToken);
  }
  return marks.map((mark, cell) => MARK_TOKENS[mark] ?? shipTokensByCell.get(cell) ?? WATER_TOKEN);
}

function formatTokenRows({ rows, columns }: Board, tokens: readonly string[]): string[] {
  return Array.from({ length: rows }, (_, y) => tokens.slice(y * columns, (y + 1) * columns).join(' '));
}

/**
 * Returns the lines below the grid: `SUNK_SHIPS SHOTS_LEFT` under a `shotLimit`, and a comment with the counters if
 * they cannot be derived from the rest of the file.
 */
function formatCounterLines({ fleet, rules }: OwnBoardSpec, result: Result, tokens: readonly string[]): string[] {
  const [{ shots, hits, afloat, torpedoes = 0 }] = result.players;
  const lines: string[] = [];
  if (rules.shotLimit !== null) lines.push(`${getShipCount(fleet) - afloat} ${rules.shotLimit - shots}`);

  const hitTokenCount = tokens.filter((token) => token === HIT_TOKEN).length;
  const missTokenCount = tokens.filter((token) => token === MISS_TOKEN).length;
  const usedTorpedoCount = rules.torpedoes - torpedoes;
  const canDeriveShotCount = rules.shotLimit !== null || shots === hitTokenCount + missTokenCount;
  if (!canDeriveShotCount || hits !== hitTokenCount || usedTorpedoCount > 0) {
    lines.push(`# shots ${shots}, hits ${hits}, torpedoes used ${usedTorpedoCount}`);
  }
  return lines;
}
