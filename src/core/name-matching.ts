// Case-insensitive lookup of names, and "Did you mean" hints for misspelled ones.
import { closest, distance } from 'fastest-levenshtein';
import { formatAlternatives } from './text-format.ts';

const MAX_LISTED_NAME_COUNT = 16;
/** Longer input is truncated, which bounds the cost of the edit distance. */
const MAX_COMPARED_LENGTH = 100;
/** A suggestion may differ from the input by one edit for this many characters, rounded up. */
const CHARACTERS_PER_EDIT = 3;

/** Returns `name` in Unicode NFC and lower case, the form in which names are compared. */
export function normalizeName(name: string): string {
  return name.normalize().toLowerCase();
}

/** Returns the index of `name` in `names`, comparing normalized forms, or -1. */
export function findNameIndex(names: readonly string[], name: string): number {
  const normalizedName = normalizeName(name);
  return names.findIndex((candidate) => normalizeName(candidate) === normalizedName);
}

/** Returns the entry of `names` of which `input` is most likely a misspelling, or `undefined` if none is similar. */
export function findClosestName(input: string, names: readonly string[]): string | undefined {
  if (names.length === 0) return undefined;
  const normalizedInput = normalizeName(input).slice(0, MAX_COMPARED_LENGTH);
  // Anagrams take priority: a transposition is the most common typo, but has a Levenshtein distance of 2.
  const sortedInput = sortCharacters(normalizedInput);
  const anagram = names.find((name) => sortCharacters(normalizeName(name)) === sortedInput);
  if (anagram !== undefined) return anagram;

  const closestName = closest(normalizedInput, names.map(normalizeName));
  const maxDistance = Math.max(1, Math.ceil(normalizedInput.length / CHARACTERS_PER_EDIT));
  if (distance(normalizedInput, closestName) > maxDistance) return undefined;
  return names[findNameIndex(names, closestName)];
}

/** Returns a hint for an `input` that is not in `names`: the closest name, or else a list of the valid names. */
export function suggestName(input: string, names: readonly string[]): string {
  const closestName = findClosestName(input, names);
  if (closestName !== undefined) return `Did you mean "${closestName}"?`;
  const alternatives = names.slice(0, MAX_LISTED_NAME_COUNT);
  if (names.length > MAX_LISTED_NAME_COUNT) alternatives.push('another');
  return `Use ${formatAlternatives(alternatives)}.`;
}

function sortCharacters(text: string): string {
  return [...text].sort().join('');
}
