// Turns YAML documents into config layers, which map each key path back to its position in the file.
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type Node, type Pair } from 'yaml';
import { fail, type SourceFile } from '../../core/issue.ts';
import { LIMITS } from '../../core/limits.ts';
import { assertWithinSizeLimit, type SizeLimit } from '../../fs/read-source.ts';
import { findSaveMovesBlock, isSave } from '../save-format.ts';
import { createSourceText } from '../source-text.ts';
import type { ConfigLayer, KeyPath, ValueText } from './layer.ts';
import { parseYamlDocuments } from './yaml-documents.ts';

export const CONFIG_SIZE_LIMIT: SizeLimit = { maxBytes: LIMITS.configBytes, code: 'config-too-large' };
/** Limits a save without its moves. A save lists every layout, so it can be larger than its original config. */
const SAVE_CONFIG_SIZE_LIMIT: SizeLimit = { maxBytes: 2 * LIMITS.configBytes, code: 'config-too-large' };

/** Matches a `---` marker with the `%` directives before it, which belong to the same document. */
const DOCUMENT_START_PATTERN = /^(?:%.*\r?\n)*---(?=\s)/gm;
const LONE_CR_PATTERN = /\r(?!\n)/g;
/** Matches the spaces and no-break spaces in an indentation, or after a `:`, `,` or `-`. */
const SYNTACTIC_SPACES_PATTERN = /(?:^|[:,-])[ \u00a0]+/gm;
const NO_BREAK_SPACE = '\u00a0';
const TRAILING_COMMENT_PATTERN = /^[ \t]*#/;
/** The number of characters after a value that are searched for a trailing comment. */
const MAX_COMMENT_DISTANCE = 80;
const MERGE_KEY = '<<';

/** The text of a multi-document file from one `---` to the next. A caller can inspect it and skip the costly parse. */
export interface YamlSection {
  readonly text: string;
  /** Returns a layer for each non-empty document in `text`. */
  parseLayers(): Iterable<ConfigLayer>;
}

/** Parses a config, a save or a layout file. Throws a `BattleshipError` unless it is exactly one valid document. */
export function parseYamlLayer(source: SourceFile): ConfigLayer {
  const isSaveFile = isSave(source);
  // A save's moves can exceed the limits of the YAML parser, so they are sliced from the text instead.
  const movesBlock = isSaveFile ? findSaveMovesBlock(source) : undefined;
  const yamlText = source.text.slice(0, movesBlock?.keyOffset);
  const sizeLimit = isSaveFile ? SAVE_CONFIG_SIZE_LIMIT : CONFIG_SIZE_LIMIT;
  assertWithinSizeLimit(source.name, Buffer.byteLength(yamlText), sizeLimit);

  const [layer, extraLayer] = parseLayers(normalizeWhitespace(source), 0, yamlText.length);
  if (!layer) {
    fail('missing-key', `${source.name} is empty`, 'Run "battleship-sim init" for an example.', { source, offset: 0 });
  }
  if (extraLayer) {
    const hint = 'Keep one. To compare strategies on many layouts, use --layouts.';
    fail('yaml-syntax', `${source.name} holds more than one document`, hint, extraLayer.getLocation([]));
  }
  if (!movesBlock) return { ...layer, isSave: isSaveFile };
  const script = createSourceText(source, movesBlock.bodyOffset);
  return {
    ...layer,
    isSave: true,
    value: { ...(layer.value as object), moves: script.text },
    getSourceText: (path) => (path[0] === 'moves' ? script : layer.getSourceText(path)),
  };
}

export function* splitYamlSections(rawSource: SourceFile): Generator<YamlSection> {
  const source = normalizeWhitespace(rawSource);
  const { text } = source;
  const createSection = (start: number, end: number): YamlSection => ({
    text: text.slice(start, end),
    parseLayers: () => parseLayers(source, start, end),
  });
  let sectionStart = 0;
  for (const { index: markerOffset } of text.matchAll(DOCUMENT_START_PATTERN)) {
    yield createSection(sectionStart, markerOffset);
    sectionStart = markerOffset;
  }
  if (sectionStart < text.length) yield createSection(sectionStart, text.length);
}

/**
 * Replaces each lone CR with LF, and the no-break spaces of text pasted from a web page with spaces. The parser accepts
 * neither as whitespace. Offsets are unchanged.
 */
function normalizeWhitespace({ name, text: rawText }: SourceFile): SourceFile {
  const text = rawText.replace(LONE_CR_PATTERN, '\n');
  if (!text.includes(NO_BREAK_SPACE)) return { name, text };
  return { name, text: text.replace(SYNTACTIC_SPACES_PATTERN, (spaces) => spaces.replaceAll(NO_BREAK_SPACE, ' ')) };
}

function* parseLayers(source: SourceFile, start: number, end: number): Generator<ConfigLayer> {
  for (const { document, value } of parseYamlDocuments(source, start, end)) {
    if (value !== null) yield createDocumentLayer(source, document, value);
  }
}

function createDocumentLayer(source: SourceFile, document: Document, value: unknown): ConfigLayer {
  return {
    value,
    file: source.name,
    getLocation: (path, part) => {
      const { valueNode, keyNode = valueNode } = findNodes(document, path);
      const node = part === 'key' ? keyNode : valueNode;
      return { source, offset: node.range?.[0] ?? 0 };
    },
    getSourceText: (path) => getValueText(findNodes(document, path).valueNode, source),
  };
}

/** Returns the nodes of the value at `path` and of its key, or those of the deepest ancestor that exists. */
function findNodes(document: Document, path: KeyPath): { valueNode: Node; keyNode?: Node } {
  let valueNode = document.contents as Node;
  let keyNode: Node | undefined;
  for (const key of path) {
    const pair = isSeq(valueNode) ? undefined : findPair(document, valueNode, String(key));
    const child = isSeq(valueNode) ? valueNode.items[Number(key)] : (pair?.value ?? pair?.key);
    const childNode = resolveAlias(document, child);
    if (!isNode(childNode)) break;
    valueNode = childNode;
    keyNode = pair?.key as Node | undefined;
  }
  return { valueNode, keyNode };
}

/** Returns the pair with the key `keyName` in the map `node`, or in a map that it merges with `<<`. */
function findPair(document: Document, node: unknown, keyName: string): Pair | undefined {
  if (isSeq(node)) {
    return node.items.map((item) => findPair(document, resolveAlias(document, item), keyName)).find(Boolean);
  }
  if (!isMap(node)) return undefined;
  const findOwnPair = (name: string): Pair | undefined =>
    node.items.find(({ key }) => isScalar(key) && key.source === name);
  return findOwnPair(keyName) ?? findPair(document, resolveAlias(document, findOwnPair(MERGE_KEY)?.value), keyName);
}

function resolveAlias(document: Document, node: unknown): unknown {
  return isAlias(node) ? node.resolve(document) : node;
}

/** Block scalars and unquoted values are sliced from `source`, so that each character has its exact location. */
function getValueText(node: Node, source: SourceFile): ValueText {
  const [start, end] = node.range ?? [0, 0];
  if (isScalar(node) && node.type?.startsWith('QUOTE')) {
    return {
      text: String(node.value),
      getLocationAt: (index) => ({ source, offset: Math.min(start + 1 + index, end) }),
    };
  }
  if (isScalar(node) && node.type?.startsWith('BLOCK')) {
    const headerEnd = source.text.indexOf('\n', start);
    return createSourceText(source, headerEnd < 0 ? end : headerEnd + 1, end);
  }
  return {
    ...createSourceText(source, start, end),
    isUnquoted: true,
    hasTrailingComment: TRAILING_COMMENT_PATTERN.test(source.text.slice(end, end + MAX_COMMENT_DISTANCE)),
  };
}
