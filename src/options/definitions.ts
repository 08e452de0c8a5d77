// The one definition of each option, under its name in the library. The command line, its help, the library's validation,
// the config overrides and the repeat command all derive from this file.
import { parseRuleOption, parseSizeOption } from './config-values.ts';
import type { FlagDefinition, LibraryOnlyDefinition } from './definition.ts';
import { parseFleetOption } from './fleet-option.ts';
import {
  ABORT_SIGNAL,
  BOOLEAN,
  CALLBACK,
  COMMA_SEPARATED_STRINGS,
  CONFIG_NUMBER,
  CONFIG_SOURCES,
  DECIMAL,
  defineEnum,
  ENGINE,
  FLEET,
  INTEGER,
  SCRIPT,
  SCRIPT_FILES,
  STRATEGIES_BY_NAME,
  STRATEGY_LIST,
  STRING,
  STRINGS,
} from './value-types.ts';

type FlagGroup = Record<string, FlagDefinition>;

export const TRANSCRIPT_FORMATS = ['text', 'json', 'ndjson', 'csv', 'html', 'payloads'] as const;
const REPORT_FORMATS = ['text', 'csv', 'json', 'html', 'markdown'] as const;

const GAME_COMMANDS = ['run', 'validate', 'generate', 'compare', 'fuzz'] as const;

/** The order is significant: overrides are applied in it, and the repeat command lists its flags in it. */
export const GAME_OPTIONS = {
  config: {
    type: CONFIG_SOURCES,
    help: 'YAML config file. Repeat to merge several, from left to right',
    commands: GAME_COMMANDS,
  },
  preset: {
    type: STRING,
    help: 'Base config: classic, salvo, duel, solo, challenge, royale or skirmish',
    commands: [...GAME_COMMANDS, 'init'],
    configPath: ['preset'],
  },
  /** `ROWSxCOLUMNS`, such as `'8x12'`. */
  size: {
    type: STRING,
    help: 'Board size, as ROWSxCOLUMNS',
    commands: GAME_COMMANDS,
    configPath: ['board'],
    parseConfigValue: parseSizeOption,
  },
  origin: {
    type: CONFIG_NUMBER,
    help: 'Number of the first row or column: 0 or 1',
    commands: GAME_COMMANDS,
    configPath: ['board', 'origin'],
  },
  /** `'columns'` or `'rows'`. */
  letters: {
    type: STRING,
    help: 'Axis of the letter in a cell such as B3: columns or rows',
    commands: GAME_COMMANDS,
    configPath: ['board', 'letters'],
  },
  /** `'row-column'` or `'x-y'`. */
  pairs: {
    type: STRING,
    help: 'Order of the numbers in a cell such as 2,5: row-column or x-y',
    commands: GAME_COMMANDS,
    configPath: ['board', 'pairs'],
  },
  upward: {
    type: BOOLEAN,
    help: 'Number the rows from the bottom',
    commands: GAME_COMMANDS,
    configPath: ['board', 'upward'],
  },
  /** `COUNTxSIZE` entries, such as `['1x5', '2x3']`, or five counts for the sizes 5 down to 1, such as `[0, 1, 2, 3, 4]`. */
  fleet: {
    type: FLEET,
    help: 'Ships, as a list of COUNTxSIZE such as 1x5,1x4,2x3,1x2',
    commands: GAME_COMMANDS,
    configPath: ['fleet'],
    parseConfigValue: parseFleetOption,
  },
  // No `configPath`: this option renames by seat, whereas configs merge their players by name.
  players: {
    type: COMMA_SEPARATED_STRINGS,
    help: 'Player names in seat order, such as ann,bob',
    commands: GAME_COMMANDS,
  },
  first: {
    type: STRING,
    help: 'Player who moves first: a name, or random',
    commands: GAME_COMMANDS,
    configPath: ['first'],
  },
  seed: {
    type: CONFIG_NUMBER,
    help: 'Random seed (default: generated)',
    commands: GAME_COMMANDS,
    configPath: ['seed'],
  },
  torpedoes: {
    type: CONFIG_NUMBER,
    help: 'Number of torpedoes for each player',
    commands: GAME_COMMANDS,
    configPath: ['rules', 'torpedoes'],
  },
  recovery: {
    type: BOOLEAN,
    help: 'Repair a damaged ship unless the next shot hits it',
    commands: GAME_COMMANDS,
    configPath: ['rules', 'recovery'],
  },
  /** `NAME=VALUE` entries, such as `['touching=none']`. */
  rule: {
    type: STRINGS,
    help: 'Set a rule, as NAME=VALUE. Repeatable',
    commands: GAME_COMMANDS,
    configPath: ['rules'],
    parseConfigValue: parseRuleOption,
  },
} satisfies FlagGroup;

const PLAY_OPTIONS = {
  movesFiles: {
    type: SCRIPT_FILES,
    help: 'File of moves, or - for stdin. Repeatable',
    commands: ['run'],
    flagName: 'moves',
  },
  fields: {
    type: COMMA_SEPARATED_STRINGS,
    help: 'Columns of the --moves files, such as player,cell,result. _ skips one. Overrides a header',
    commands: ['run'],
  },
  strategy: {
    type: STRATEGIES_BY_NAME,
    help: "Let a strategy make a player's moves, as PLAYER=STRATEGY. Repeatable",
    commands: ['run'],
  },
  strict: {
    type: BOOLEAN,
    help: 'Exit 1 if the game is unfinished, a move is skipped, or moves follow the end',
    commands: ['run'],
  },
  save: { type: STRING, help: 'Save the game to this config file, or to a .txt board file', commands: ['run'] },
  load: { type: STRING, help: 'Continue the game saved in this file', commands: ['run'] },
  record: {
    type: STRING,
    help: 'Write the run as a fixture in this new directory',
    commands: ['run', 'fuzz'],
    byCommand: { fuzz: { help: 'Write a fixture for each kind of failure in this new directory', group: 'Engine' } },
    isFlagOnly: true,
  },
} satisfies FlagGroup;

const COMPARISON_OPTIONS = {
  strategies: {
    type: STRATEGY_LIST,
    help: 'Built-in strategies, bot names and paths, such as hunt,density,./bot.js',
    commands: ['compare'],
  },
  games: {
    type: INTEGER,
    help: 'Number of games for each strategy (default: 1000, or one for each given layout)',
    commands: ['compare', 'fuzz'],
    byCommand: { fuzz: { help: 'Number of games (default: 500)', group: 'Engine' } },
  },
  layouts: {
    type: STRING,
    help: 'File of layouts to use in order, in the format that "generate" prints',
    commands: ['compare'],
    isInRepeatCommand: true,
  },
  versus: { type: BOOLEAN, help: 'Play the strategies against each other', commands: ['compare'] },
  against: {
    type: STRING,
    help: 'Play every strategy against this one only',
    commands: ['compare'],
    isInRepeatCommand: true,
  },
  stopEarly: {
    type: BOOLEAN,
    help: 'Stop once the ranking is statistically clear. --games is then the maximum (default: 100000)',
    commands: ['compare'],
  },
  luck: {
    type: defineEnum(['remove', 'keep']),
    help: 'Adjust scores for luck, or keep raw scores (default: remove with bots or --stop-early)',
    commands: ['compare'],
    isInRepeatCommand: true,
  },
  jobs: {
    type: INTEGER,
    help: 'Number of games played in parallel (default: one for each core)',
    commands: ['compare'],
  },
  keepGoing: {
    type: BOOLEAN,
    help: 'If a strategy cannot start, forfeit its games instead of failing',
    commands: ['compare'],
  },
  replay: {
    type: INTEGER,
    help: 'Print the transcript of the game with this number',
    commands: ['compare'],
    isFlagOnly: true,
  },
} satisfies FlagGroup;

const OUTPUT_DIRECTORY_OPTIONS = {
  out: {
    type: STRING,
    help: 'Directory for the CSV files and the HTML report',
    commands: ['compare', 'merge'],
    byCommand: { merge: { help: 'Directory for the merged files (required)' } },
  },
  resume: { type: BOOLEAN, help: 'Continue the interrupted run in --out', commands: ['compare'] },
  force: { type: BOOLEAN, help: 'Replace a different run in --out', commands: ['compare', 'merge'] },
  shard: { type: STRING, help: 'Play only shard I of N, as I/N', commands: ['compare'] },
} satisfies FlagGroup;

const GATE_OPTIONS = {
  assertBetter: {
    type: STRINGS,
    help: 'Exit 1 unless A is significantly better than B, as A:B. Repeatable',
    commands: ['compare', 'merge'],
  },
  assertNotWorse: {
    type: STRINGS,
    help: 'Exit 1 unless A is shown to be no worse than B by --margin, as A:B. Repeatable',
    commands: ['compare', 'merge'],
  },
  margin: {
    type: DECIMAL,
    help: 'Largest negligible difference (default: 0.1 shots, or 1 point of win rate)',
    commands: ['compare', 'merge'],
  },
  maxMean: {
    type: STRINGS,
    help: 'Exit 1 if the mean shot count of NAME exceeds SHOTS, as NAME=SHOTS. Repeatable',
    commands: ['compare', 'merge'],
  },
  maxForfeits: {
    type: INTEGER,
    help: 'Maximum number of forfeits for each gated strategy (default: 0)',
    commands: ['compare', 'merge'],
  },
} satisfies FlagGroup;

const FIXTURE_OPTIONS = {
  update: { type: BOOLEAN, help: "Write each fixture's current output to its expected.txt", commands: ['test'] },
  junit: { type: STRING, help: 'Also write a JUnit XML report to this file', commands: ['test'], isFlagOnly: true },
} satisfies FlagGroup;

const ENGINE_OPTIONS = {
  engine: {
    type: ENGINE,
    help: 'Path or command of the engine to test (required)',
    commands: ['fuzz', 'test'],
    byCommand: { test: { help: "Send each fixture's game to this engine, and compare its reply with the rules" } },
  },
  skip: {
    type: COMMA_SEPARATED_STRINGS,
    help: 'Input to leave out, from invalid-layouts,illegal-shots,repeats',
    commands: ['fuzz'],
  },
} satisfies FlagGroup;

const OUTPUT_OPTIONS = {
  format: {
    type: defineEnum(TRANSCRIPT_FORMATS),
    help: 'Output format (default: text)',
    commands: ['run', 'compare', 'merge', 'fuzz'],
    byCommand: {
      compare: {
        type: defineEnum([...REPORT_FORMATS, 'ndjson', 'payloads']),
        help: 'Output format (default: text). ndjson and payloads require --replay',
      },
      merge: { type: defineEnum(REPORT_FORMATS) },
      fuzz: { type: defineEnum(['text', 'json']) },
    },
  },
  output: {
    type: STRING,
    help: 'Write to this file instead of stdout',
    commands: ['run', 'compare'],
    isFlagOnly: true,
  },
  view: { type: STRING, help: 'Show only what the rules disclose to this player', commands: ['run', 'compare'] },
  boards: {
    type: BOOLEAN,
    help: 'Draw the board after each shot or day',
    commands: ['run', 'validate', 'compare'],
    byCommand: { validate: { help: 'Draw each layout as it was parsed' } },
  },
  explain: {
    type: BOOLEAN,
    help: "Show each shot's hit probability, and the cell with the highest",
    commands: ['run', 'compare'],
  },
  count: { type: INTEGER, help: 'Number of configs to print (default: 1)', commands: ['generate'] },
} satisfies FlagGroup;

const BOT_OPTIONS = {
  bot: {
    type: STRATEGIES_BY_NAME,
    help: 'Allow a bot to run, as PATH or NAME=COMMAND. Repeatable',
    commands: ['run', 'validate', 'test', 'compare'],
  },
  botTimeout: {
    type: INTEGER,
    help: 'Timeout for each move of a bot, in milliseconds (default: 1000)',
    commands: ['run', 'test', 'compare', 'fuzz'],
    byCommand: {
      test: { help: 'Timeout for each move of a bot or game of an engine, in milliseconds (default: 1000)' },
      fuzz: { help: 'Timeout for each game, in milliseconds (default: 1000)', group: 'Engine' },
    },
  },
  language: {
    type: defineEnum(['js', 'ts', 'python']),
    help: 'Language of the example bot (default: js)',
    commands: ['init'],
    isFlagOnly: true,
  },
} satisfies FlagGroup;

/** The keys are the section headings of `--help`. */
export const FLAG_GROUPS: Readonly<Record<string, FlagGroup>> = {
  Game: GAME_OPTIONS,
  Play: PLAY_OPTIONS,
  Comparison: COMPARISON_OPTIONS,
  'Output directory': OUTPUT_DIRECTORY_OPTIONS,
  Gates: GATE_OPTIONS,
  Fixtures: FIXTURE_OPTIONS,
  Engine: ENGINE_OPTIONS,
  Output: OUTPUT_OPTIONS,
  Bots: BOT_OPTIONS,
};

export type FlagDefinitions = typeof GAME_OPTIONS &
  typeof PLAY_OPTIONS &
  typeof COMPARISON_OPTIONS &
  typeof OUTPUT_DIRECTORY_OPTIONS &
  typeof GATE_OPTIONS &
  typeof FIXTURE_OPTIONS &
  typeof ENGINE_OPTIONS &
  typeof OUTPUT_OPTIONS &
  typeof BOT_OPTIONS;

export const FLAG_DEFINITIONS: Readonly<FlagGroup> = Object.assign({}, ...Object.values(FLAG_GROUPS));

export const LIBRARY_ONLY_DEFINITIONS = {
  folder: { type: STRING },
  botFolder: { type: STRING },
  moves: { type: SCRIPT },
  shards: { type: STRINGS },
  onLog: { type: CALLBACK },
  onProgress: { type: CALLBACK },
  onNote: { type: CALLBACK },
  signal: { type: ABORT_SIGNAL },
} satisfies Record<string, LibraryOnlyDefinition>;
