// Edits a config and its moves as the hints of a failed run say, and does nothing else.
import { parse, parseDocument, visit } from 'yaml';
import { run } from '../../src/index.ts';

const CHANGE_PATTERN = /^Every .*? with "(.*)"\.$/m;
const REPLACEMENT_PATTERN = /^Write this instead:\s(.*?)(?=\nAlso |$(?!\n))/ms;
const TABLE_PATTERN = /rite the moves as a table, (.*):((?:\n {2}.*)+)/;

/** Returns the errors of a run of `config` and `moves`, which are texts. */
export async function listErrors({ config, moves = '' }) {
  return (await run({ config: `${config}\n`, movesFiles: [{ name: 'moves.txt', text: moves }] })).errors;
}

/** Returns `input` with the hint of each of `errors` applied, if it is an instruction. */
export function applyHints(input, errors) {
  const document = parseDocument(input.config);
  // The nodes are found first, because an edit may remove a node that a later error refers to.
  const targets = errors.map((error) => findAncestors(document, input.config, error));
  const sections = {};
  for (const [index, { hint }] of errors.entries()) Object.assign(sections, applyHint(document, targets[index], hint));
  for (const [key, value] of Object.entries(sections)) document.set(key, value);
  const hints = errors.map(({ hint }) => hint).join('\n');
  if (hints.includes('Also remove "ships: random"')) removeRandomLayouts(document);
  const [, destination, table] = TABLE_PATTERN.exec(hints) ?? [];
  if (destination === 'under "moves: |"') document.set('moves', table);
  const moves = destination === 'in a .csv file' ? table : (input.moves ?? '');
  return { config: document.toString(), moves: errors.reduce(removeNamedTokens, moves) };
}

function removeRandomLayouts(document) {
  visit(document, {
    Pair: (_key, { key, value }) => (key.value === 'ships' && value.value === 'random' ? visit.REMOVE : undefined),
  });
}

/** Edits the node that `ancestors` lead to, and returns the top-level entries that `hint` says to write. */
function applyHint(document, ancestors, hint) {
  const [, change] = CHANGE_PATTERN.exec(hint) ?? [];
  if (change) return parse(change.replaceAll('" and "', '\n'));

  const [rootMap, rootPair] = ancestors;
  const pair = ancestors.findLast((node) => node.key);
  const parentMap = ancestors[ancestors.indexOf(pair) - 1];
  const [, newKey] = /^(?:Rename ".*" to|Did you mean) "(.*)"[.?]$/.exec(hint) ?? [];
  const [, replacement] = REPLACEMENT_PATTERN.exec(hint) ?? [];
  if (newKey) {
    pair.key.value = newKey;
  } else if (/^Remove it|leave the layout out/.test(hint)) {
    parentMap.delete(pair.key);
  } else if (replacement?.startsWith('{')) {
    parentMap.items = document.createNode(parse(replacement)).items;
  } else if (replacement) {
    rootMap.delete(rootPair.key);
    return parse(replacement);
  }
  return {};
}

/** Returns the nodes from the root map down to the innermost pair that starts at or before the error's location. */
function findAncestors(document, text, { file, line, column }) {
  if (file !== 'config') return [];
  const offset = text.split('\n', line - 1).reduce((total, { length }) => total + length + 1, column - 1);
  let ancestors = [];
  visit(document, {
    Pair(_key, pair, path) {
      if (pair.key.range[0] <= offset) ancestors = [...path.slice(1), pair];
    },
  });
  return ancestors;
}

function removeNamedTokens(moves, { hint }) {
  const [, tokenList = ''] = /^(?:Also remove|Remove) (".*?")(?:\. A shot| from the moves)/m.exec(hint) ?? [];
  const tokens = Array.from(tokenList.matchAll(/"(.*?)"/g), ([, token]) => token);
  return moves.replace(/\S+/g, (word) => (tokens.includes(word) ? '' : word));
}

/** Applies hints until the run has no error. Returns the final input and each failed run's errors, at most `maxRunCount`. */
export async function followHints(initialInput, maxRunCount) {
  const failedRuns = [];
  let input = initialInput;
  while (failedRuns.length < maxRunCount) {
    const errors = await listErrors(input);
    if (errors.length === 0) break;
    failedRuns.push(errors);
    input = applyHints(input, errors);
  }
  return { input, failedRuns };
}
