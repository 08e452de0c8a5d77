import type { Comparison } from '../../comparison.ts';
import { renameStrategies } from '../user-text.ts';

/** A group of names is abbreviated only if one of them is longer than this. */
const MAX_SHORT_NAME_LENGTH = 12;
/** A smaller saving does not justify the sentence that explains the abbreviation. */
const MIN_REMOVED_LENGTH = 5;

// Zero-width split points, so that each token keeps its separator.
const AFTER_SEPARATOR_PATTERN = /(?<=[-_./\\ ])/;
const BEFORE_SEPARATOR_PATTERN = /(?=[-_./\\ ])/;
const TRAILING_SLASH_PATTERN = /[/\\]$/;
const TOP_LEVEL_DIRECTORY_PATTERN = /^[./\\]*[^/\\]*[^./\\][/\\]/;
const LEADING_DIGIT_PATTERN = /^\d/;

interface AbbreviatedComparison {
  /** The comparison with abbreviated names. Its `run` keeps the full names. */
  readonly comparison: Comparison;
  /** The removed prefix and suffix of each group of abbreviated names, as a glob such as `bots/*.js`. */
  readonly nameTemplates: readonly string[];
}

interface Affixes {
  readonly prefix: string;
  readonly suffix: string;
}

/**
 * Removes the prefix and suffix that the names in each top-level directory share, so that a built-in or a bot from
 * elsewhere does not affect a class. A name is kept if its abbreviation would be ambiguous.
 */
export function abbreviateStrategyNames(comparison: Comparison): AbbreviatedComparison {
  const { strategies } = comparison.run;
  const userNames = strategies.filter(({ type }) => type !== 'built-in').map(({ name }) => name);
  const abbreviationByName = new Map<string, string>();
  const nameTemplates: string[] = [];
  for (const names of Map.groupBy(userNames, getTopLevelDirectory).values()) {
    const affixes = findRemovableAffixes(names);
    if (!affixes) continue;
    const { prefix, suffix } = affixes;
    for (const name of names) abbreviationByName.set(name, name.slice(prefix.length, name.length - suffix.length));
    nameTemplates.push(`${prefix}*${suffix}`);
  }

  const labels = [...strategies.map(({ name }) => name), ...abbreviationByName.values()];
  const abbreviateName = (name: string): string => {
    const abbreviation = abbreviationByName.get(name) ?? name;
    return labels.indexOf(abbreviation) === labels.lastIndexOf(abbreviation) ? abbreviation : name;
  };
  return { comparison: renameStrategies(comparison, abbreviateName), nameTemplates };
}

/** Returns the first directory in `name` with its separator, or `''` if `name` has none. */
function getTopLevelDirectory(name: string): string {
  return TOP_LEVEL_DIRECTORY_PATTERN.exec(name)?.[0] ?? '';
}

function findRemovableAffixes(names: readonly string[]): Affixes | undefined {
  if (names.length < 2 || names.every((name) => name.length <= MAX_SHORT_NAME_LENGTH)) return undefined;
  const prefix = getCommonPrefix(names);
  const suffix = getCommonSuffix(names.map((name) => name.slice(prefix.length)));
  return prefix.length + suffix.length < MIN_REMOVED_LENGTH ? undefined : { prefix, suffix };
}

function getCommonPrefix(names: readonly string[]): string {
  const tokens = getCommonLeadingTokens(names.map((name) => name.split(AFTER_SEPARATOR_PATTERN)));
  const prefix = tokens.join('');
  // A number keeps the token before it, unless that token is a directory: `group-14`, not `14`.
  const precedesNumber = names.some((name) => LEADING_DIGIT_PATTERN.test(name.slice(prefix.length)));
  return precedesNumber && !TRAILING_SLASH_PATTERN.test(prefix) ? tokens.slice(0, -1).join('') : prefix;
}

function getCommonSuffix(names: readonly string[]): string {
  const reversedTokenLists = names.map((name) => name.split(BEFORE_SEPARATOR_PATTERN).reverse());
  return getCommonLeadingTokens(reversedTokenLists).reverse().join('');
}

/** Returns the tokens that all `tokenLists` start with, leaving at least one token in each list. */
function getCommonLeadingTokens(tokenLists: readonly string[][]): string[] {
  const [firstList] = tokenLists;
  const endIndex = firstList.findIndex((token, index) =>
    tokenLists.some((tokens) => tokens[index] !== token || index === tokens.length - 1),
  );
  return firstList.slice(0, endIndex);
}
