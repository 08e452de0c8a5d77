// The entry point for parsing moves. It selects a parser for each part of a script: notation, table or JSON payloads.
import { assertNoIssues, fail, type Issue, type SourceFile } from '../../core/issue.ts';
import { LIMITS } from '../../core/limits.ts';
import { formatInteger, quoteText } from '../../core/text-format.ts';
import type { SizeLimit } from '../../fs/read-source.ts';
import type { GameSpec } from '../../games/game.ts';
import { getGameKind } from '../../games/kinds.ts';
import type { Move } from '../../games/move.ts';
import { createSourceText, type SourceText, splitLines } from '../source-text.ts';
import { findDeclaredTable } from './declared-table.ts';
import { findNameCellAmbiguity } from './leading-names.ts';
import { MoveParser } from './move-parser.ts';
import { Notation } from './notation.ts';
import { PayloadParser, ResponsePayload } from './payload-parser.ts';
import { SyntaxIssue } from './syntax-issue.ts';
import { findTableHeader, type MoveColumns } from './table-header.ts';
import { TableParser } from './table-parser.ts';

export const SCRIPT_SIZE_LIMIT: SizeLimit = { maxBytes: LIMITS.scriptBytes, code: 'script-too-large' };

/** `moves.ndjson`, `moves.jsonl`. */
const PAYLOAD_FILE_NAME_PATTERN = /\.(?:ndjson|jsonl)$/i;
/** The `{` of a text that starts with a JSON object. */
const JSON_OBJECT_START_PATTERN = /^\s*\{/;
/** An event that only a transcript has: `"type": "setup"`, `"type": "validated"`. */
const TRANSCRIPT_EVENT_PATTERN = /"type"\s*:\s*"(?:setup|validated)"/;
/** The start of `--format json` output: `{"version": 1, "events"`. */
const JSON_TRANSCRIPT_START_PATTERN = /^\s*\{\s*"version"\s*:\s*1,\s*"events"/;

/** The moves from one source: a config, a file, or the arguments. */
export interface ScriptPart {
  readonly sourceText: SourceText;
  readonly isPayloadFormat?: boolean;
  /** The moves of a save do not count toward `LIMITS.scriptMoveCount`. */
  readonly isFromSave?: boolean;
  /** The part is a table with these columns, whether or not it has a header. */
  readonly declaredColumns?: MoveColumns;
}

export interface TableSummary {
  /** Undefined for the moves of a config object. */
  readonly source: SourceFile | undefined;
  /** The quoted heading or the number of each column that is not read. */
  readonly ignoredColumns: readonly string[];
}

export type ScriptItem = Move | ResponsePayload;

/**
 * Validates the whole script and throws with its syntax issues, so that nothing is played if there are any. The result
 * parses the text again on each iteration, which takes less time and memory than storing a million moves.
 */
export function parseScript(parts: readonly ScriptPart[], spec: GameSpec): Iterable<ScriptItem> {
  const notation = new Notation(spec);
  // With secret moves, an issue could quote any player's move, so no player's view may show it.
  const visibility = getGameKind(spec).hasSecretMoves ? { visibleTo: [] } : {};
  assertNoIssues(validateScript(parts, notation).map((issue) => ({ ...issue, ...visibility })));
  return { [Symbol.iterator]: () => iterateScriptItems(parts, notation) as Iterator<ScriptItem> };
}

/** Parses `parts` lazily and without validation, so the items may include syntax issues. */
export function* iterateScriptItems(
  parts: readonly ScriptPart[],
  notation: Notation,
): Generator<ScriptItem | SyntaxIssue> {
  for (const part of parts) {
    const parser = createParser(part, notation);
    for (let item = parser.next(); item; item = parser.next()) yield item;
  }
}

/** Throws `usage` if `source` is a transcript, which cannot be combined with earlier moves. */
export function createScriptPart(source: SourceFile): ScriptPart {
  if (isTranscript(source)) {
    const location = { source, offset: 0 };
    fail('usage', `${source.name} is the transcript of a whole game`, 'Give it as the first --moves.', location);
  }
  // No move starts with a brace, so the content identifies payloads from stdin, which has no file extension.
  const isPayloadFormat = PAYLOAD_FILE_NAME_PATTERN.test(source.name) || JSON_OBJECT_START_PATTERN.test(source.text);
  return { sourceText: createSourceText(source), isPayloadFormat };
}

/** Whether a file of moves is the output of `--format json` or `--format ndjson`. */
export function isTranscript({ text }: SourceFile): boolean {
  if (!JSON_OBJECT_START_PATTERN.test(text)) return false;
  return JSON_TRANSCRIPT_START_PATTERN.test(text) || TRANSCRIPT_EVENT_PATTERN.test(text);
}

/** Returns the non-blank lines of a script, trimmed. */
export function getScriptLines(parts: readonly ScriptPart[]): string[] {
  return parts.flatMap(({ sourceText }) => splitLines(sourceText).map(({ text }) => text));
}

/**
 * Throws if one of `parts` is the output of `--format csv` and a player has no layout. Call it only for a run without
 * a seed: the CSV records neither the seed nor the layouts.
 */
export function assertCsvHasLayouts(parts: readonly ScriptPart[], notation: Notation): void {
  const playerWithoutLayout = notation.spec.players.find(({ layout }) => !layout);
  if (!playerWithoutLayout) return;
  const csvPart = parts.find((part) => {
    const parser = createParser(part, notation);
    return parser instanceof TableParser && parser.isExportedCsv;
  });
  if (!csvPart) return;
  const message = `This CSV cannot be replayed: the layout of ${quoteText(playerWithoutLayout.name)} is missing`;
  const hint = "Give the game's --seed or its layouts, or write the game with --format json.";
  fail('move-unreadable', message, hint, csvPart.sourceText.getLocationAt(0));
}

/** Returns a summary of each of `parts` that is a table. */
export function listTables(parts: readonly ScriptPart[], notation: Notation): TableSummary[] {
  return parts.flatMap((part) => {
    const parser = createParser(part, notation);
    if (!(parser instanceof TableParser)) return [];
    return { source: part.sourceText.getLocationAt(0)?.source, ignoredColumns: parser.listIgnoredColumns() };
  });
}

function createParser(
  { sourceText, isPayloadFormat, declaredColumns }: ScriptPart,
  notation: Notation,
): MoveParser | PayloadParser | TableParser {
  if (isPayloadFormat) return new PayloadParser(sourceText, notation);
  const tableFormat = declaredColumns
    ? findDeclaredTable(sourceText, notation, declaredColumns)
    : findTableHeader(sourceText, notation);
  return tableFormat ? new TableParser(sourceText, notation, tableFormat) : new MoveParser(sourceText, notation);
}

/** Returns at most `LIMITS.issueCount` issues. Throws `script-too-large` if there are too many moves. */
function validateScript(parts: readonly ScriptPart[], notation: Notation): Issue[] {
  const issues: Issue[] = [];
  let moveCount = 0;
  for (const part of parts) {
    const parser = createParser(part, notation);
    const ambiguity = parser instanceof MoveParser ? findNameCellAmbiguity(part.sourceText, notation) : undefined;
    // A royale save of format 1 may contain a torpedo or a target, which was played as an ordinary pick.
    const allowsTorpedoAndTarget = notation.spec.kind === 'own-board' || part.isFromSave;
    for (let item = ambiguity ?? parser.next(); item && issues.length < LIMITS.issueCount; item = parser.next()) {
      if (item instanceof SyntaxIssue) {
        issues.push(item);
      } else if (!(item instanceof ResponsePayload)) {
        const issue = allowsTorpedoAndTarget ? undefined : findTorpedoOrTargetIssue(item);
        if (issue) issues.push(issue);
        else if (!part.isFromSave) assertMoveCountWithinLimit(++moveCount, item);
      }
    }
  }
  return issues;
}

function findTorpedoOrTargetIssue({ torpedo, target, location }: Move): SyntaxIssue | undefined {
  if (torpedo) return new SyntaxIssue('This game has no torpedoes', 'Remove the T.', location);
  if (target === undefined) return undefined;
  const message = 'A shot has no target in this game: all players share one board';
  return new SyntaxIssue(message, 'Remove the @ and the name after it.', location);
}

function assertMoveCountWithinLimit(moveCount: number, lastMove: Move): void {
  if (moveCount <= LIMITS.scriptMoveCount) return;
  const message = `The script has more than ${formatInteger(LIMITS.scriptMoveCount)} moves`;
  fail('script-too-large', message, 'Play it in parts, with --save and --load.', lastMove.location);
}
