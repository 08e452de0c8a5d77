// Layouts and scripts from another program often fail only because that program has other axes or another preset.
// This module lists the candidate config changes, which the callers then try one by one.
import { getCellCount } from '../core/board.ts';
import type { GameSpec } from '../games/game.ts';
import { isGameKind } from '../games/kinds.ts';
import { mergeDeep } from '../input/config/layer.ts';
import { createPresetLayer, getPresetNames } from '../input/config/presets.ts';
import type { Config } from '../input/config/schema.ts';
import { type ConfiguredGame, hasSetting } from './config-hints.ts';

/** Limits the number of candidates times the cells of all boards, since each candidate parses every layout again. */
const MAX_TOTAL_CELL_COUNT = 200_000;

interface CandidateOptions {
  /** The changes to the order of turns to try: before or after the other changes. By default, none. */
  readonly turnChanges?: 'first' | 'last';
  /** A fleet to combine with each change, after all the changes without it. */
  readonly fallbackFleet?: Config['fleet'];
}

/**
 * Returns the candidate changes to the config of `game`, ordered by the number of settings that they change. If the
 * config names no preset, other presets come first, and the `touching` rule is not changed by itself.
 */
export function listCandidateChanges(game: ConfiguredGame, options: CandidateOptions = {}): Config[] {
  const { spec } = game;
  const { turnChanges, fallbackFleet } = options;
  const groups = [
    ...(turnChanges === 'first' ? listTurnChangeGroups(spec) : []),
    ...listAxisChangeGroups(spec),
    ...(turnChanges === 'last' ? listTurnChangeGroups(spec) : []),
  ];
  const touchingChanges: Config[] = isGameKind(spec, 'own-board') ? [{ rules: { touching: 'allowed' } }] : [];
  if (hasSetting(game, ['preset'])) groups.push([...touchingChanges, ...listPresetChanges(spec)]);
  else groups.unshift(listPresetChanges(spec));

  const changes = listCombinations(groups).map(mergeChanges);
  // The first combination is empty, which is a change only together with `fallbackFleet`.
  const candidates = changes.slice(1);
  if (fallbackFleet) candidates.push(...changes.map((change) => ({ ...change, fleet: fallbackFleet })));
  return candidates.slice(0, MAX_TOTAL_CELL_COUNT / (getCellCount(spec.board) * spec.players.length));
}

export function mergeChanges(changes: readonly Config[]): Config {
  return changes.reduce<unknown>(mergeDeep, {}) as Config;
}

/** Omits the one-player presets for a game with more players. Presets with a shot limit, the least likely, are last. */
function listPresetChanges({ kind, preset, players }: GameSpec): Config[] {
  return getPresetNames()
    .map((name) => createPresetLayer(name).value)
    .filter((candidate) => candidate.preset !== preset && candidate.kind === kind)
    .filter((candidate) => players.length === 1 || candidate.players?.length !== 1)
    .sort((a, b) => (a.rules?.shotLimit ?? 0) - (b.rules?.shotLimit ?? 0))
    .map((candidate) => ({ preset: candidate.preset }));
}

/** Returns a group with the other value of the rule `turns`, and one with the other first player, in a game for two. */
function listTurnChangeGroups(spec: GameSpec): Config[][] {
  if (!isGameKind(spec, 'own-board') || spec.players.length !== 2) return [];
  const otherPlayers = spec.players.filter((_, seat) => seat !== spec.firstSeat);
  return [
    [{ rules: { turns: spec.rules.turns === 'alternate' ? 'again-on-hit' : 'alternate' } }],
    otherPlayers.map(({ name }) => ({ first: name })),
  ];
}

/** Returns one group of mutually exclusive changes for each axis setting. */
function listAxisChangeGroups({ board }: GameSpec): Config[][] {
  return [
    [{ board: { pairs: board.pairs === 'x-y' ? 'row-column' : 'x-y' } }],
    [{ board: { letters: board.letters === 'rows' ? 'columns' : 'rows' } }],
    [{ board: { origin: 0 } }, { board: { origin: 1 } }],
    [{ board: { upward: !board.upward } }],
  ];
}

/** Returns every way to pick at most one item from each group, shortest first. */
function listCombinations<Item>(groups: readonly (readonly Item[])[]): Item[][] {
  const combinations: Item[][] = [[]];
  for (const group of groups) {
    const extensions = group.flatMap((item) => combinations.map((combination) => [...combination, item]));
    combinations.push(...extensions);
  }
  return combinations.sort((a, b) => a.length - b.length);
}
