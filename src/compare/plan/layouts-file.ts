import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { type Board, omitDefaultAxes } from '../../core/board.ts';
import type { ShipType } from '../../core/fleet.ts';
import { buildFleet } from '../../core/fleet-names.ts';
import {
  assertNoIssues,
  collectIssues,
  fail,
  type Issue,
  type SourceFile,
  type SourceLocation,
} from '../../core/issue.ts';
import { isRecord } from '../../core/json.ts';
import { describeFleet } from '../../core/layout-validation.ts';
import { LIMITS } from '../../core/limits.ts';
import { readSource } from '../../fs/read-source.ts';
import type { GameSpec } from '../../games/game.ts';
import { getGameKind } from '../../games/kinds.ts';
import type { ConfigLayer } from '../../input/config/layer.ts';
import { loadLayouts } from '../../input/config/layouts.ts';
import { parseConfigLayer } from '../../input/config/option-layers.ts';
import { mergePlayers } from '../../input/config/players.ts';
import { createPresetLayer } from '../../input/config/presets.ts';
import { type Config, LAYOUT_FILE_SCHEMA } from '../../input/config/schema.ts';
import { parseWithSchema } from '../../input/config/schema-validation.ts';
import { validateLayoutFile } from '../../input/config/validators.ts';
import { splitYamlSections } from '../../input/config/yaml-layer.ts';
import { hasLayout, type LayoutEntry } from '../../input/layout/layout-source.ts';
import { extractShipLists, LayoutTemplate } from './layout-template.ts';
import type { FixedLayouts } from './plan.ts';

/** Parsing this many characters takes about 50 ms. */
const YIELD_INTERVAL_CHARACTERS = 50_000;

interface DocumentPlayer {
  readonly name: string;
  readonly layout?: LayoutEntry | undefined;
}

interface ParsedDocument {
  /** Has the document's players, with their layouts. */
  readonly spec: GameSpec;
  readonly entriesBySeat: readonly (LayoutEntry | undefined)[];
}

/**
 * The file of `--layouts`: a stream of YAML documents. Each is a config, as `generate` writes it, or a bare layout with
 * `ships` or `grid` at its top level.
 */
export class LayoutsFile {
  private readonly path: string;
  private readonly baseDirectory: string;
  private readonly source: SourceFile;
  private readonly firstConfig: Config;

  /** Reads the file. Throws if it is unreadable or empty, or its first document is invalid. */
  constructor(path: string, baseDirectory: string) {
    this.path = path;
    this.baseDirectory = baseDirectory;
    this.source = readSource(path, { maxBytes: LIMITS.layoutsFileBytes, code: 'config-too-large' }, baseDirectory);
    this.firstConfig = this.parseFirstConfig();
  }

  /** Returns the game that the layouts were generated for, or undefined if the first document names no preset. */
  getGameConfig(): Config | undefined {
    const { preset, board, fleet, rules } = this.firstConfig;
    return preset === undefined ? undefined : { preset, board, fleet, rules };
  }

  /**
   * Returns the layouts of each document, or rejects at the first document that is invalid for `spec`. Yields to the
   * event loop periodically, so that SIGINT and `signal` take effect.
   */
  async parseLayouts(spec: GameSpec, signal?: AbortSignal): Promise<FixedLayouts[]> {
    const layoutsByDocument: FixedLayouts[] = [];
    let template: LayoutTemplate | undefined;
    let charactersSinceYield = 0;
    for (const section of splitYamlSections(this.source)) {
      const parts = extractShipLists(section.text);
      const layouts = template?.tryParseLayouts(parts);
      if (layouts) {
        layoutsByDocument.push(layouts);
      } else {
        for (const document of section.parseLayers()) {
          const { spec: documentSpec, entriesBySeat } = this.parseDocument(document, spec);
          layoutsByDocument.push(documentSpec.players.map(({ layout }) => layout));
          template = LayoutTemplate.tryCreate(parts, documentSpec, entriesBySeat);
        }
      }

      charactersSinceYield += section.text.length;
      if (charactersSinceYield >= YIELD_INTERVAL_CHARACTERS) {
        await yieldToEventLoop();
        signal?.throwIfAborted();
        charactersSinceYield = 0;
      }
    }
    return layoutsByDocument;
  }

  private parseFirstConfig(): Config {
    for (const section of splitYamlSections(this.source)) {
      const [document] = section.parseLayers();
      if (document) return isBareLayout(document) ? {} : parseConfigLayer(document).value;
    }
    return throwNoLayoutError(this.path);
  }

  private parseDocument(document: ConfigLayer, spec: GameSpec): ParsedDocument {
    const config = isBareLayout(document) ? undefined : parseConfigLayer(document);
    const players = config ? listConfigPlayers(config, spec) : [parseBareLayout(document)];
    const entriesBySeat = players.map(({ layout }) => layout);
    if (entriesBySeat.every((entry) => !entry)) throwNoLayoutError('This document', document.getLocation([]));

    const documentBoard = config?.value.board ?? {};
    const specWithoutLayouts = {
      ...spec,
      board: mergeBoards(spec.board, documentBoard),
      players: players.map(({ name }) => ({ name })),
    };
    const layoutIssues: Issue[] = [];
    const loadResult = collectIssues(layoutIssues, () =>
      loadLayouts(entriesBySeat, specWithoutLayouts, documentBoard, this.baseDirectory),
    );
    // Flags may override the game of the first document, so that game is accepted too while its layouts are valid.
    if (config) assertNoIssues(validateSameGame(config, spec, loadResult ? this.firstConfig : {}));
    assertNoIssues(layoutIssues);
    return { spec: loadResult?.spec as GameSpec, entriesBySeat };
  }
}

function throwNoLayoutError(subject: string, location?: SourceLocation): never {
  const hint = 'Create layouts with "battleship-sim generate --count N".';
  return fail('missing-key', `${subject} contains no layout`, hint, location);
}

function isBareLayout(document: ConfigLayer): boolean {
  return isRecord(document.value) && hasLayout({ layer: document, path: [] });
}

function parseBareLayout(document: ConfigLayer): DocumentPlayer {
  const layer = parseWithSchema(document, LAYOUT_FILE_SCHEMA, validateLayoutFile);
  // Messages use the player's name as their subject.
  return { name: 'The layout', layout: { layer, path: [] } };
}

function listConfigPlayers(config: ConfigLayer<Config>, spec: GameSpec): DocumentPlayer[] {
  return mergePlayers(createPresetLayer(spec.preset), [config], getGameKind(spec).hasNamedSeats === true);
}

/** Returns the board on which a document's cells are parsed: the size of `gameBoard` with the document's axes. */
function mergeBoards(gameBoard: Board, documentBoard: Partial<Board>): Board {
  const { rows, columns, origin } = gameBoard;
  // `generate` writes a complete board but omits default axes, so a complete board inherits no axes from the game.
  const isComplete = documentBoard.rows && documentBoard.columns && documentBoard.origin !== undefined;
  const inheritedKeys = isComplete ? { origin } : gameBoard;
  return omitDefaultAxes({ ...inheritedKeys, ...documentBoard, rows, columns });
}

/** Returns an issue for the document's board, and one for its fleet, if it matches neither `spec` nor `acceptedConfig`. */
function validateSameGame(document: ConfigLayer<Config>, spec: GameSpec, acceptedConfig: Config): Issue[] {
  const formatters = {
    board: ({ board }: Pick<Config, 'board'>) =>
      board && `${board.rows ?? spec.board.rows}x${board.columns ?? spec.board.columns}`,
    fleet: ({ fleet }: Pick<Config, 'fleet'>) => fleet && describeFleet(buildFleet(fleet).sort(compareShipTypes)),
  };
  const issues: Issue[] = [];
  for (const key of ['board', 'fleet'] as const) {
    const formatValue = formatters[key];
    const actual = formatValue(document.value);
    const expected = formatValue(spec);
    const acceptedValues = [expected, formatValue(acceptedConfig)].map((value) => value?.toLowerCase());
    if (actual === undefined || acceptedValues.includes(actual.toLowerCase())) continue;
    issues.push({
      code: 'wrong-game',
      message: `This document's ${key} is ${actual}, but the game's is ${expected}`,
      hint: 'Use a separate layouts file for each board and fleet.',
      location: document.getLocation([key], 'key'),
    });
  }
  return issues;
}

/** Orders by descending size, and then by name. */
function compareShipTypes(a: ShipType, b: ShipType): number {
  return b.size - a.size || (a.name < b.name ? -1 : 1);
}
