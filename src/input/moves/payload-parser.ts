// Parses a script of JSON payloads, one on each line, as a royale server would log them (docs/royale.md).
import type { Point } from '../../core/board.ts';
import type { SourceLocation } from '../../core/issue.ts';
import { isRecord, tryParseJson } from '../../core/json.ts';
import { suggestName } from '../../core/name-matching.ts';
import { formatInteger, quoteText } from '../../core/text-format.ts';
import type { KeywordSyntax, Move } from '../../games/move.ts';
import type { SourceText } from '../source-text.ts';
import type { Mutable } from './move-scanner.ts';
import { isRoomName, type Notation } from './notation.ts';
import { createUnknownPlayerIssue, SyntaxIssue } from './syntax-issue.ts';

const RESPONSE_TYPES = ['hit', 'miss', 'turn'] as const;
type ResponseType = (typeof RESPONSE_TYPES)[number];

/** The payload types that differ from their keyword. Any other keyword of the game is its own payload type. */
const KEYWORDS_BY_TYPE = new Map([
  ['pick', 'shot'],
  ['exit', 'quit'],
]);
/** A non-blank line, without its indent: `{"type":"start"}`. */
const LINE_PATTERN = /\S[^\r\n]*/g;
const FORMAT_HINT = 'Write one JSON object on each line, such as {"type":"pick","x":0,"y":0,"playerId":"ann"}.';

/** A server's response to the preceding move, which the run checks against the rules. */
export class ResponsePayload {
  readonly type: ResponseType;
  readonly player: string | undefined;
  readonly point: Point | undefined;
  readonly location: SourceLocation | undefined;

  constructor(type: ResponseType, point: Point | undefined, { player, location }: Payload) {
    this.type = type;
    this.player = player;
    this.point = point;
    this.location = location;
  }
}

/** One line, after its `type` and `playerId` are validated. */
interface Payload {
  /** In lower case. */
  readonly type: string;
  readonly player: string | undefined;
  readonly fields: Readonly<Record<string, unknown>>;
  readonly location: SourceLocation | undefined;
}

export class PayloadParser {
  private readonly sourceText: SourceText;
  private readonly notation: Notation;
  private readonly lines: IterableIterator<RegExpExecArray>;

  constructor(sourceText: SourceText, notation: Notation) {
    this.sourceText = sourceText;
    this.notation = notation;
    this.lines = sourceText.text.matchAll(LINE_PATTERN);
  }

  /** Returns the move, response or issue of the next line, or undefined at the end of the text. */
  next(): Move | ResponsePayload | SyntaxIssue | undefined {
    const { value: line } = this.lines.next();
    if (!line) return undefined;
    return parseLine(line[0].trimEnd(), this.sourceText.getLocationAt(line.index), this.notation);
  }
}

/** Returns undefined unless both `x` and `y` are integers. */
export function parseJsonPoint(x: unknown, y: unknown): Point | undefined {
  return isInteger(x) && isInteger(y) ? { x, y } : undefined;
}

function isInteger(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

function parseLine(
  line: string,
  location: SourceLocation | undefined,
  notation: Notation,
): Move | ResponsePayload | SyntaxIssue {
  const fields = tryParseJson(line);
  if (!isRecord(fields) || typeof fields.type !== 'string') {
    return new SyntaxIssue('This line is not a JSON object with a "type"', FORMAT_HINT, location);
  }
  const player = resolvePlayer(fields.playerId, location, notation);
  if (player instanceof SyntaxIssue) return player;

  const type = fields.type.toLowerCase();
  const payload = { type, player, fields, location };
  const responseType = RESPONSE_TYPES.find((candidate) => candidate === type);
  if (responseType) return parseResponse(responseType, payload);

  const { keywords } = notation;
  const keyword = KEYWORDS_BY_TYPE.get(type) ?? type;
  if (Object.hasOwn(keywords, keyword)) return parseMove(keyword, keywords[keyword], payload);
  const moveTypes = Object.keys(keywords).map((name) => (name === 'shot' ? 'pick' : name));
  const hint = suggestName(type, [...moveTypes, ...RESPONSE_TYPES]);
  return new SyntaxIssue(`${quoteText(fields.type)} is not a payload type of this game`, hint, location);
}

function resolvePlayer(
  playerId: unknown,
  location: SourceLocation | undefined,
  notation: Notation,
): string | SyntaxIssue | undefined {
  if (isAbsent(playerId)) return undefined;
  const name = typeof playerId === 'object' ? '{…}' : String(playerId);
  return notation.findPlayerName(name) ?? createUnknownPlayerIssue(name, notation.playerNames, location);
}

/** A `hit` or `miss` may omit both coordinates, but may not have invalid ones. */
function parseResponse(type: ResponseType, payload: Payload): ResponsePayload | SyntaxIssue {
  const { x, y } = payload.fields;
  const point = parseJsonPoint(x, y);
  const hasCoordinates = !isAbsent(x) || !isAbsent(y);
  if (type !== 'turn' && hasCoordinates && !point) return createFieldIssue(payload, 'whole numbers for x and y');
  return new ResponsePayload(type, point, payload);
}

function parseMove(keyword: string, syntax: KeywordSyntax, payload: Payload): Move | SyntaxIssue {
  const { player, fields, location } = payload;
  // A payload has no list of cells, so a keyword that accepts any number of them gets one.
  const cellCount = syntax.cellCount === 'any' ? 1 : (syntax.cellCount ?? 0);
  const cells = [parseJsonPoint(fields.x, fields.y), parseJsonPoint(fields.x2, fields.y2)].slice(0, cellCount);
  if (!cells.every((cell) => cell !== undefined)) {
    return createFieldIssue(payload, `whole numbers for ${cellCount === 2 ? 'x, y, x2 and y2' : 'x and y'}`);
  }
  const move: Mutable<Move> = { keyword, cells, player, location };
  if (syntax.amount) {
    const { unit, max } = syntax.amount;
    const amount = fields[unit];
    if (!isInteger(amount) || amount < 1 || amount > max) {
      return createFieldIssue(payload, `"${unit}", a whole number from 1 to ${formatInteger(max)}`);
    }
    move.amount = amount;
  }
  if (syntax.room) {
    if (typeof fields.room !== 'string' || !isRoomName(fields.room)) return createFieldIssue(payload, 'a "room"');
    move.room = fields.room;
  }
  return move;
}

function isAbsent(value: unknown): boolean {
  return value === undefined || value === null;
}

function createFieldIssue({ type, location }: Payload, requirement: string): SyntaxIssue {
  return new SyntaxIssue(`"${type}" needs ${requirement}`, FORMAT_HINT, location);
}
