// Reads, parses and validates the players' layouts. A grid's labels may determine the board's axes for all players.
import { type Axes, type Board, omitDefaultAxes } from '../../core/board.ts';
import { assertNoIssues, BattleshipError, collectIssues, fail, type Issue } from '../../core/issue.ts';
import type { Layout, ParsedShip } from '../../core/layout.ts';
import { LIMITS } from '../../core/limits.ts';
import { formatCount } from '../../core/text-format.ts';
import type { GameSpec } from '../../games/game.ts';
import { getGameKind } from '../../games/kinds.ts';
import { type GridParseResult, parseGridShips } from '../layout/grid.ts';
import type { AxisLabels } from '../layout/grid-labels.ts';
import { assertUnambiguousMargin } from '../layout/grid-text.ts';
import { type LayoutEntry, type LayoutSource, readLayoutSource } from '../layout/layout-source.ts';
import { parseShipLayout } from '../layout/ship-layout.ts';
import type { LayoutContext } from '../layout/ships.ts';
import type { ConfigLayer } from './layer.ts';
import type { Config } from './schema.ts';

/** The layouts of a game as parsed, whether or not they are valid. */
export interface ParsedLayoutSet {
  /** The game without layouts. Its board includes `inferredAxes`. */
  readonly spec: GameSpec;
  /** The axes that the config omits and that grid labels determine. */
  readonly inferredAxes: Partial<Axes>;
  /** Undefined for a seat whose layout is absent or unreadable. */
  readonly layoutsBySeat: readonly (
    | { readonly ships: readonly ParsedShip[]; readonly waterSymbol?: string }
    | undefined
  )[];
}

export interface SeatIssues {
  readonly player: string;
  readonly issues: readonly Issue[];
}

/** The config of a game with invalid layouts, from which `diagnostics/` searches for a change that makes them valid. */
export interface ReloadableConfig {
  readonly layers: readonly ConfigLayer<Config>[];
  /** Throws a `BattleshipError` if the game is still invalid with `change` merged over `layers`. */
  reloadWithChange(change: Config): unknown;
}

/** The `suggestionContext` of an invalid grid, in which ships that touch may have been parsed as one. */
export interface GridSuggestionContext {
  readonly type: 'grid';
  /** The symbol in each cell, or undefined for water. */
  readonly symbols: readonly (string | undefined)[];
  readonly spec: GameSpec;
  readonly seat: number;
}

/** At least one layout is invalid. The issues are grouped by seat, because a transcript reports on every player. */
export class LayoutError extends BattleshipError {
  readonly seats: readonly SeatIssues[];
  readonly parsedLayouts: ParsedLayoutSet | undefined;
  readonly config: ReloadableConfig | undefined;

  constructor(seats: readonly SeatIssues[], parsedLayouts?: ParsedLayoutSet, config?: ReloadableConfig) {
    super(seats.flatMap(({ issues }) => issues));
    this.seats = seats;
    this.parsedLayouts = parsedLayouts;
    this.config = config;
  }
}

/**
 * Returns `baseSpec` with a layout for each seat that has an entry in `entries`. Grid labels determine the axes that
 * `explicitBoard` omits. Throws a `LayoutError` with the issues of all players.
 */
export function loadLayouts(
  entries: readonly (LayoutEntry | undefined)[],
  baseSpec: GameSpec,
  explicitBoard: Partial<Board>,
  baseDirectory: string,
): { spec: GameSpec; parsedLayouts: ParsedLayoutSet } {
  const issuesBySeat = baseSpec.players.map((): Issue[] => []);
  const inferredAxes: Partial<Axes> = {};
  const sources: (LayoutSource | undefined)[] = [];
  for (const [seat, issues] of issuesBySeat.entries()) {
    const entry = entries[seat];
    const context = createLayoutContext(baseSpec, seat);
    const source = entry && collectIssues(issues, () => readLayoutSource(entry, context, baseDirectory));
    for (const labels of source?.grid?.labels ?? []) issues.push(...inferAxes(labels, explicitBoard, inferredAxes));
    sources.push(source);
  }

  const spec = { ...baseSpec, board: omitDefaultAxes({ ...baseSpec.board, ...inferredAxes }) };
  const layoutsBySeat = sources.map(
    (source, seat) =>
      source && collectIssues(issuesBySeat[seat], () => parseLayout(source, createLayoutContext(spec, seat))),
  );
  const players = spec.players.map((player, seat) => {
    const source = sources[seat];
    const parsedLayout = layoutsBySeat[seat];
    if (!source || !parsedLayout) return { ...player, layout: undefined };
    return {
      ...player,
      layout: collectIssues(issuesBySeat[seat], () => buildLayout(source, parsedLayout, spec, seat)),
    };
  });

  const parsedLayouts = { spec, inferredAxes, layoutsBySeat };
  if (issuesBySeat.some((issues) => issues.length > 0)) throw createLayoutError(issuesBySeat, parsedLayouts);
  return { spec: { ...spec, players }, parsedLayouts };
}

/** Returns the layout of one seat, using the axes of `spec`. Throws a `BattleshipError` if it is invalid. */
export function loadLayout(entry: LayoutEntry, spec: GameSpec, seat: number, baseDirectory: string): Layout {
  const context = createLayoutContext(spec, seat);
  const source = readLayoutSource(entry, context, baseDirectory);
  return buildLayout(source, parseLayout(source, context), spec, seat);
}

export function createLayoutContext(spec: GameSpec, seat: number): LayoutContext {
  const { board, fleet, players } = spec;
  return { board, fleet, player: players[seat].name, hasOneCellShips: getGameKind(spec).getFleet !== undefined };
}

function createLayoutError(issuesBySeat: readonly Issue[][], parsedLayouts: ParsedLayoutSet): LayoutError {
  const { players } = parsedLayouts.spec;
  const seats = players.map(({ name }, seat) => {
    // The only player of a game fires at this layout, so no view may show its issues.
    const visibleTo = players.length > 1 ? [name] : [];
    const issues = issuesBySeat[seat].slice(0, LIMITS.issueCount).map((issue) => ({ ...issue, visibleTo }));
    return { player: name, issues };
  });
  return new LayoutError(seats, parsedLayouts);
}

/** Adds the axes of `labels` to `inferredAxes`. Returns an issue for each that conflicts with an established value. */
function inferAxes(labels: AxisLabels, explicitBoard: Partial<Board>, inferredAxes: Partial<Axes>): Issue[] {
  const { axes, location } = labels;
  const issues: Issue[] = [];
  for (const key of Object.keys(axes) as (keyof Axes)[]) {
    const establishedValue = explicitBoard[key] ?? inferredAxes[key];
    if (establishedValue === undefined) {
      Object.assign(inferredAxes, { [key]: axes[key] });
    } else if (establishedValue !== axes[key]) {
      const conflict = explicitBoard[key] === undefined ? 'earlier labels say' : 'the board has';
      const labelSetting = `"${key}: ${axes[key]}"`;
      const message = `The labels of this grid say ${labelSetting}, but ${conflict} "${key}: ${establishedValue}"`;
      issues.push({ code: 'wrong-value', message, hint: 'Make them agree, or remove one of the two.', location });
    }
  }
  return issues;
}

function parseLayout(source: LayoutSource, context: LayoutContext): GridParseResult {
  if (!source.grid) return parseShipLayout(source.getShipFields(context), context);
  assertUnambiguousMargin(source.grid, context);
  return parseGridShips(source.grid.rows, source.location, context);
}

/** Validates the parsed ships against the rules. Throws a `BattleshipError` with the parse and the rule issues. */
function buildLayout({ location }: LayoutSource, parsedLayout: GridParseResult, spec: GameSpec, seat: number): Layout {
  const { ships, symbols } = parsedLayout;
  const player = spec.players[seat].name;
  const issues = [...parsedLayout.issues];
  if (parsedLayout.isRejected) assertNoIssues(issues);
  if (ships.length + issues.length > LIMITS.shipCount) {
    const message = `${player} has more than ${formatCount(LIMITS.shipCount, 'ship')}`;
    fail('fleet-mismatch', message, 'Write water as dots.', location);
  }
  const isIncomplete = issues.length > 0;
  const layout = collectIssues(issues, () =>
    getGameKind(spec).buildLayout({ player, ships, location, isIncomplete }, spec, seat),
  );
  if (symbols && issues.length > 0) {
    const suggestionContext: GridSuggestionContext = { type: 'grid', symbols, spec, seat };
    issues[0] = { ...issues[0], suggestionContext };
  }
  assertNoIssues(issues);
  return layout as Layout;
}
