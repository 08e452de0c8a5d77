// The lexical grammar of move scripts (docs/moves.md). Upper-case strings are fragments of regular expressions.
import type { Board } from '../../core/board.ts';
import { LIMITS } from '../../core/limits.ts';
import { normalizeName } from '../../core/name-matching.ts';
import type { GameSpec } from '../../games/game.ts';
import { getGameKind } from '../../games/kinds.ts';
import { type KeywordTable, SHOT_RESULTS } from '../../games/move.ts';

/** Whitespace within a line, including the no-break and zero-width spaces of pasted text. */
const SPACES = String.raw` \t\u00a0\u2000-\u200b\u202f\u3000\ufeff`;
const QUOTES = `"'“”‘’`;
const SPACE = `[${SPACES}]`;
/** A character between the parts of one move. Quotes count, because spreadsheets may quote any field. */
const GAP = `[${SPACES},;${QUOTES}]`;
/** Asserts that a separator, a comment, a suffix or the end of the text follows. */
const TOKEN_END = String.raw`(?:(?![^\s,;#@=${QUOTES}${SPACES}])|(?=//))`;

/** `B2`, `B-2`, `B 2`. */
const LETTER_FIRST_CELL = String.raw`([a-z]{1,2})(?:-|${GAP}*)(\d+)`;
/** `2 1`, `2,1`. */
const PAIR_CELL = String.raw`(\d+)${GAP}+(\d+)`;
/** `2B`, `2,B`. */
const NUMBER_FIRST_CELL = String.raw`(\d+)${GAP}*([a-z]{1,2})`;
/** Has two groups for each form, six in all. */
const CELL = `(?:${LETTER_FIRST_CELL}|${PAIR_CELL}|${NUMBER_FIRST_CELL})`;
/**
 * A torpedo's cell that starts with a number: `2 1`, `2B`, `2,B`. It is stricter than `CELL`, because `T 5 E 3` and
 * `T,5,T,B3` start with a shot at the cell T5.
 */
const NUMERIC_TORPEDO_CELL = String.raw`(?:${PAIR_CELL}|\d+[a-z]{1,2}|\d+,${SPACE}*(?!t)[a-z]{1,2}(?!${GAP}*\d))${TOKEN_END}`;
/** `hit`, `sunk`. */
const SHOT_RESULT = `(?:${SHOT_RESULTS.join('|')})`;

/** Bounds backtracking. It exceeds the length of any valid name. */
const NAME_LENGTH = '{1,130}';
const QUOTED_NAME = [
  String.raw`"(?:[^"\r\n]|"")${NAME_LENGTH}"`, // "Ann ""Ace"" Lee"
  String.raw`'[^'\r\n]${NAME_LENGTH}'`, // 'Ann Lee'
  String.raw`\u201c[^\u201d\r\n]${NAME_LENGTH}\u201d`, // “Ann Lee”
  String.raw`\u2018[^\u2019\r\n]${NAME_LENGTH}\u2019`, // ‘Ann Lee’
].join('|');
/** `ann`. */
const UNQUOTED_NAME = String.raw`[^\s,;:#@=${QUOTES}]${NAME_LENGTH}`;
const UNQUOTED_NAME_PATTERN = new RegExp(`^${UNQUOTED_NAME}$`);
/** A tab or an escape character. */
const CONTROL_CHARACTER_PATTERN = /\p{Cc}/u;

/** The tokens that are the same in every game. */
export const MOVE_PATTERNS = {
  /** `, ` between two moves, or nothing. */
  separators: createTokenPattern(`[${SPACES},;]*`),
  /** `, "` between two operands, or nothing. */
  gaps: createTokenPattern(`${GAP}*`),
  /** `# comment`, or `\r\n` and any whitespace after it. */
  lineEnd: createTokenPattern(String.raw`#[^\r\n]*|\s+`),
  /** `// comment`. It is not part of `lineEnd`, because a player's name may start with slashes. */
  slashComment: createTokenPattern(String.raw`//[^\r\n]*`),
  /** `1.`, `12)`. */
  listNumber: createTokenPattern(String.raw`\d+[.)](?!\d)`),
  /** `"`, `[`, `]`. The last of several quotes is matched separately, because it may open a quoted name. */
  quoteOrBracket: createTokenPattern(String.raw`[${QUOTES}]+(?=[${QUOTES}])|[${QUOTES}[\]]`),
  /** `T` or `torpedo` before a cell. No board is wide enough for a column TB, so `TB2` is always a torpedo. */
  torpedo: createTokenPattern(
    `t(?:orpedo)?(?:${GAP}*(?=${LETTER_FIRST_CELL}|[([])|${GAP}+(?=${NUMERIC_TORPEDO_CELL}))`,
  ),
  /** `B2`, `2 1`, `2B`, also as the last item of a list in brackets. */
  cell: createTokenPattern(String.raw`${CELL}(?:${TOKEN_END}|(?=\]))`),
  /** `(2, 1)`, `[B2]`. */
  bracketedCell: createTokenPattern(String.raw`[([]${SPACE}*${CELL}${SPACE}*[)\]]`),
  /** The position before `=hit`, ` hit` or `@bob`. It consumes nothing. */
  suffixLookahead: createTokenPattern(`(?=${GAP}*(?:[=@]|${SHOT_RESULT}))`),
  /** `=hit`, ` hit`. After `=`, any word matches, so that a misspelling is reported. */
  expectedResult: createTokenPattern(`(?:${SPACE}*=${SPACE}*|${GAP}+(?=${SHOT_RESULT}${TOKEN_END}))([a-z]*)`),
  /** `@` in `B2@bob`. */
  targetPrefix: createTokenPattern(`${SPACE}*@${SPACE}*`),
  /** `undo`, or any other word. */
  keyword: createTokenPattern(`[a-z]+${TOKEN_END}`),
  /** ` 5` in `wait 5`. */
  amount: createTokenPattern(String.raw`${GAP}+(\d+)${TOKEN_END}`),
  /** ` harbour` in `join harbour`. */
  room: createTokenPattern(`[${SPACES},;]+(${QUOTED_NAME}|${UNQUOTED_NAME})${TOKEN_END}`),
  /** At least one character, up to the next separator or comment: `B2?`. */
  anyToken: createTokenPattern(String.raw`[^][^\s,;#]*`),
} as const;

/** The keywords, names and name patterns for the scripts of one game. Group 1 of each pattern is the name. */
export class Notation {
  readonly spec: GameSpec;
  readonly board: Board;
  readonly keywords: KeywordTable;
  readonly playerNames: readonly string[];
  readonly shipTypeNames: readonly string[];
  /** `ann:`, `"Ann Lee":`. */
  readonly playerPrefixPattern: RegExp;
  /** A name without a colon, if more follows on its line: `ann ` in `ann B2`. */
  readonly barePlayerPrefixPattern: RegExp;
  /** A player's name and a hyphen, if more follows on its line: `ann-` in `ann-B2`, and `ann - `. */
  readonly hyphenatedPlayerPrefixPattern: RegExp;
  /** `bob` in `B2@bob`. */
  readonly targetPattern: RegExp;
  /** `:Cruiser` in `B2=sunk:Cruiser`, or only the colon. */
  readonly shipTypePattern: RegExp;
  private readonly playersByNormalizedName: Map<string, string>;

  constructor(spec: GameSpec) {
    this.spec = spec;
    this.board = spec.board;
    this.keywords = getGameKind(spec).keywords;
    this.playerNames = spec.players.map(({ name }) => name);
    this.shipTypeNames = spec.fleet.map(({ name }) => name);
    this.playersByNormalizedName = new Map(this.playerNames.map((name) => [normalizeName(name), name]));

    const playerName = createNameGroup(this.playerNames);
    const nextTokenLookahead = String.raw`(?=[${QUOTES}]?[^\s#,;${QUOTES}${SPACES}])`;
    this.playerPrefixPattern = createTokenPattern(`${playerName}${SPACE}*:`);
    this.barePlayerPrefixPattern = createTokenPattern(`${playerName}${GAP}+?${nextTokenLookahead}`);
    // A name may contain a hyphen, so only the names of the players can determine where the prefix ends.
    const knownName = `(${listNamePatterns(this.playerNames).join('|')})`;
    const hyphen = `(?:-|${SPACE}+-${SPACE}+)`;
    this.hyphenatedPlayerPrefixPattern = createTokenPattern(`${knownName}${hyphen}${nextTokenLookahead}`);
    this.targetPattern = createTokenPattern(`${playerName}${TOKEN_END}`);
    this.shipTypePattern = createTokenPattern(`:${SPACE}*(?:${createNameGroup(this.shipTypeNames)}${TOKEN_END})?`);
  }

  /** Returns the spec's spelling of a player's name. `text` may be quoted, and may differ in case. */
  findPlayerName(text: string): string | undefined {
    // Fast path: Unicode normalization is slow, and most scripts use the exact spelling.
    if (!QUOTES.includes(text[0]) && this.playerNames.includes(text)) return text;
    const players = this.playersByNormalizedName;
    return players.get(normalizeName(unquoteName(text))) ?? players.get(normalizeName(text));
  }

  /** Returns whether a `// comment` starts at `index` of `text`. The slashes that start a player's name are not one. */
  isSlashCommentAt(text: string, index = 0): boolean {
    if (text[index] !== '/' || text[index + 1] !== '/') return false;
    return !this.playerNames.some((name) => text.startsWith(name, index));
  }
}

/** Token patterns are sticky, so they match only at `lastIndex`, and case-insensitive. */
function createTokenPattern(source: string): RegExp {
  return new RegExp(source, 'iy');
}

/** Returns a group that captures any name. A shell strips quotes, so `knownNames` match without them too. */
function createNameGroup(knownNames: readonly string[]): string {
  return `(${[QUOTED_NAME, ...listNamePatterns(knownNames.filter(needsQuotes)), UNQUOTED_NAME].join('|')})`;
}

/** Returns a pattern for each of `names`, longest first, so that a name is preferred to its own prefix. */
function listNamePatterns(names: readonly string[]): string[] {
  return names.toSorted((a, b) => b.length - a.length).map(RegExp.escape);
}

function needsQuotes(name: string): boolean {
  return !UNQUOTED_NAME_PATTERN.test(name);
}

export function quoteNameIfNeeded(name: string): string {
  return needsQuotes(name) ? `"${name.replaceAll('"', '""')}"` : name;
}

export function unquoteName(name: string): string {
  if (!QUOTES.includes(name[0])) return name;
  const content = name.slice(1, -1);
  return name[0] === '"' ? content.replaceAll('""', '"') : content;
}

export function isRoomName(name: string): boolean {
  const hasValidLength = name.length > 0 && name.length <= LIMITS.nameLength;
  return hasValidLength && name === name.trim() && !CONTROL_CHARACTER_PATTERN.test(name);
}
