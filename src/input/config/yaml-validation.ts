// Finds the issues in a YAML document that do not depend on any schema.
import { type Alias, type Document, isAlias, isMap, isNode, isScalar, visit, type YAMLError, type YAMLMap } from 'yaml';
import type { ErrorCode } from '../../core/error-codes.ts';
import type { Issue, SourceFile } from '../../core/issue.ts';
import { LIMITS } from '../../core/limits.ts';
import { formatInteger, quoteText } from '../../core/text-format.ts';

export const QUOTING_HINT = 'Put it in quotes. A grid is safest as a block: "grid: |", then its rows, indented.';
const DEFAULT_SYNTAX_HINT =
  'Check the indentation, the space after each ":", and that text with special characters is quoted.';
const SYNTAX_HINTS_BY_CODE: Readonly<Record<string, string>> = {
  BAD_INDENT: 'Line up the items of a list or map, and close every [ and {.',
  MISSING_CHAR: 'Close every quote and bracket, and put a comma between items.',
};
const TOML_HINT = [
  'Write YAML or JSON, not TOML or INI, as in:',
  'board: 10x10',
  'players: [{ name: ann, ships: [Cruiser A1-A3, Destroyer C5-D5] }]',
].join('\n');
/** An assignment in TOML or INI: `width = 6`. */
const ASSIGNMENT_PATTERN = /^\s*[\w.-]+\s*=/;
const MAX_ALIAS_COUNT = 1000;
const MAX_EXCERPT_LENGTH = 200;
const TAB_INDENT_PATTERN = /^ *\t/;

/** Returns the parser's errors and warnings as issues: the first on each line, which usually causes the others. */
export function validateSyntax({ errors, warnings }: Document, source: SourceFile): Issue[] {
  const { text } = source;
  const issues: Issue[] = [];
  let lineEnd = -1;
  for (const error of [...errors, ...warnings].sort((a, b) => a.pos[0] - b.pos[0])) {
    if (issues.length === LIMITS.issueCount) break;
    const [offset] = error.pos;
    if (offset <= lineEnd) continue;
    const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
    const newlineOffset = text.indexOf('\n', offset);
    lineEnd = newlineOffset < 0 ? text.length : newlineOffset;
    issues.push(createSyntaxIssue(error, text.slice(lineStart, lineEnd).trimEnd(), source));
  }
  return issues;
}

function createSyntaxIssue({ code, message, pos }: YAMLError, line: string, source: SourceFile): Issue {
  const issue: Issue = {
    code: 'yaml-syntax',
    message: `This is not valid YAML: ${message.split('\n')[0].slice(0, MAX_EXCERPT_LENGTH)}`,
    hint: SYNTAX_HINTS_BY_CODE[code] ?? DEFAULT_SYNTAX_HINT,
    location: { source, offset: pos[0] },
  };
  if (ASSIGNMENT_PATTERN.test(line)) return { ...issue, hint: TOML_HINT };
  if (!TAB_INDENT_PATTERN.test(line)) return issue;
  const correctedLine = line.replace(/^\s+/, (indent) => indent.replaceAll('\t', '  ')).slice(0, MAX_EXCERPT_LENGTH);
  // The hint quotes `line`, which may contain a player's ships.
  return { ...issue, hint: `Indent with spaces, not tabs: ${JSON.stringify(correctedLine)}`, visibleTo: [] };
}

/** Returns an issue for each duplicate key, and for each alias that is undefined, circular or over the limit. */
export function validateNodes(document: Document, source: SourceFile): Issue[] {
  const issues: Issue[] = [];
  const anchorNames = new Set<string>();
  let aliasCount = 0;

  const addIssue = (node: unknown, code: ErrorCode, message: string, hint: string): void => {
    const offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    issues.push({ code, message, hint, location: { source, offset } });
  };
  const checkAlias = (alias: Alias, ancestors: readonly unknown[]): void => {
    const anchorName = alias.source;
    aliasCount++;
    if (aliasCount > MAX_ALIAS_COUNT) {
      const message = `There are more than ${formatInteger(MAX_ALIAS_COUNT)} aliases`;
      addIssue(alias, 'config-too-large', message, 'Replace the aliases with their values.');
    }
    if (!anchorNames.has(anchorName)) {
      const message = `YAML reads ${quoteText(`*${anchorName}`)} as an alias, because it starts with *`;
      addIssue(alias, 'yaml-misread', message, QUOTING_HINT);
    }
    if (ancestors.some((ancestor) => isNode(ancestor) && ancestor.anchor === anchorName)) {
      const message = 'This alias is circular: it refers to a value that contains it';
      addIssue(alias, 'config-too-large', message, 'Replace the alias with a value.');
    }
  };
  const checkKeys = ({ items }: YAMLMap): void => {
    const keyValues = new Set<unknown>();
    for (const { key } of items) {
      const keyValue = isScalar(key) ? key.value : key;
      if (keyValues.has(keyValue)) {
        addIssue(key, 'yaml-syntax', `The key ${quoteText(String(keyValue))} is repeated`, 'Keep only one.');
      }
      keyValues.add(keyValue);
    }
  };

  visit(document, {
    Node(_key, node, ancestors) {
      if (isAlias(node)) checkAlias(node, ancestors);
      else if (node.anchor) anchorNames.add(node.anchor);
      if (isMap(node)) checkKeys(node);
      return issues.length >= LIMITS.issueCount || aliasCount > MAX_ALIAS_COUNT ? visit.BREAK : undefined;
    },
  });
  return issues;
}
