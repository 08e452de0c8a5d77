// Parses YAML text into documents, within limits on size and depth.
import { Composer, CST, type Document, Lexer, Parser } from 'yaml';
import { assertNoIssues, fail, type SourceFile } from '../../core/issue.ts';
import { LIMITS } from '../../core/limits.ts';
import { formatInteger } from '../../core/text-format.ts';
import { suppressYamlDebugOutput } from './yaml-debug.ts';
import { validateNodes, validateSyntax } from './yaml-validation.ts';

/** The lexemes of one list item, with its indentation, dash and line end. Empty items and comments use memory too. */
const LEXEMES_PER_VALUE = 7;
const MAX_LEXEME_COUNT = LEXEMES_PER_VALUE * LIMITS.configValueCount;
/** Matches the lexeme that begins a quoted scalar, a flow collection or an alias. */
const VALUE_START_PATTERN = /^["'[{*]/;
/**
 * Matches the start of a `grid: |` block. The groups are the indentation of the key, the rest of the key's line, the
 * indentation of the block's first line, and that of a line after the longest run of lines indented at least as far.
 */
const GRID_BLOCK_PATTERN =
  /^([ -]*)(grid: +[|>][-+]?(?:[ \t]+#.*|[ \t]*)\r?\n)( +)(?=\S.*\r?\n(?:\3.*\r?\n){0,420}( +)[^\s#])/gm;

/** Yields the documents between the offsets `start` and `end`. Throws a `BattleshipError` at the first invalid one. */
export function* parseYamlDocuments(
  source: SourceFile,
  start: number,
  end: number,
): Generator<{ document: Document; value: unknown }> {
  // `validateNodes` checks for duplicate keys instead of `uniqueKeys`, which takes quadratic time.
  const composer = new Composer({ merge: true, uniqueKeys: false, prettyErrors: false, logLevel: 'silent' });
  const documents = composer.compose(parseTokensWithinLimits(source, start, end), true, end);
  for (;;) {
    const { done, value: document } = suppressYamlDebugOutput(() => documents.next());
    if (done) return;
    assertNoIssues(validateSyntax(document, source));
    assertNoIssues(validateNodes(document, source));
    yield { document, value: convertToPlainValue(document, source) };
  }
}

/** Throws at the first lexeme that exceeds a limit, so that an oversized document is never held in memory. */
function* parseTokensWithinLimits(source: SourceFile, start: number, end: number): Generator<CST.Token> {
  const parser = new Parser();
  parser.offset = start;
  let valueCount = 0;
  let lexemeCount = 0;
  for (const lexeme of new Lexer().lex(alignGridBlocks(source.text.slice(start, end)))) {
    yield* parser.next(lexeme);
    lexemeCount++;
    if (lexeme === CST.SCALAR || VALUE_START_PATTERN.test(lexeme)) valueCount++;
    if (valueCount > LIMITS.configValueCount || lexemeCount > MAX_LEXEME_COUNT) {
      const message = `There are more than ${formatInteger(LIMITS.configValueCount)} keys and values`;
      const hint = 'Write a long list of moves, or a large grid, as a block: "moves: |", then its lines, indented.';
      fail('config-too-large', message, hint, { source, offset: parser.offset });
    }
    if (parser.stack.length > LIMITS.configDepth) {
      const message = `Values are nested more than ${LIMITS.configDepth} deep`;
      fail('config-too-large', message, 'Check for brackets that are never closed.', { source, offset: parser.offset });
    }
  }
  yield* parser.end();
}

/**
 * YAML takes a block's indentation from its first line, and so rejects a grid whose column labels are indented further
 * than its rows. This replaces one space of that line's indentation with a dot, which changes no offset. The dot never
 * reaches the grid parser, which reads the block from the source file.
 */
function alignGridBlocks(text: string): string {
  return text.replace(
    GRID_BLOCK_PATTERN,
    (match, keyIndent: string, keyLine: string, firstIndent: string, laterIndent: string) => {
      const isFirstLineOverindented = laterIndent.length > keyIndent.length && laterIndent.length < firstIndent.length;
      if (!isFirstLineOverindented) return match;
      return keyIndent + keyLine + `${' '.repeat(keyIndent.length + 1)}.`.padEnd(firstIndent.length);
    },
  );
}

function convertToPlainValue(document: Document, source: SourceFile): unknown {
  try {
    return document.toJS();
  } catch (error) {
    const location = { source, offset: document.range?.[0] ?? 0 };
    // `yaml` throws a `ReferenceError` if aliases expand beyond its `maxAliasCount`.
    if (error instanceof ReferenceError) {
      fail('config-too-large', 'Aliases expand to too much data', 'Replace the aliases with their values.', location);
    }
    fail('yaml-syntax', `This is not valid YAML: ${(error as Error).message}`, 'Merge only maps with <<.', location);
  }
}
