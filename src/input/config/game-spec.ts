import { type Board, omitDefaultAxes } from '../../core/board.ts';
import { buildFleet } from '../../core/fleet-names.ts';
import { assertNoIssues, collectIssues, type Issue, type SourceLocation } from '../../core/issue.ts';
import { LIMITS } from '../../core/limits.ts';
import type { GameSpec } from '../../games/game.ts';
import { getDefaultRules, getGameKind, type KindName, type Rules } from '../../games/kinds.ts';
import type { SpecIssue } from '../../games/spec.ts';
import { resolveFirstSeat } from './first-player.ts';
import { validateKindKeys } from './kind-keys.ts';
import { type ConfigLayer, findDefiningLayer, type KeyPath, mergeDeep } from './layer.ts';
import type { OptionLayers } from './option-layers.ts';
import { mergePlayers, type PlayerEntry, renamePlayers } from './players.ts';
import type { Config } from './schema.ts';

export interface MergedConfig {
  /** No player has a layout yet. */
  readonly spec: GameSpec;
  readonly players: readonly PlayerEntry[];
  readonly seed: number | undefined;
}

/** Merges the layers over `preset`. Throws a `BattleshipError` if the result is not a valid game of its kind. */
export function buildGameSpec(preset: ConfigLayer<Config>, optionLayers: OptionLayers): MergedConfig {
  const { layers, seatNamesLayer } = optionLayers;
  const kindName = preset.value.kind as KindName;
  const kind = getGameKind({ kind: kindName });
  assertNoIssues(layers.flatMap((layer) => validateKindKeys(layer, preset, kind)));

  const config = layers.map(({ value }) => value).reduce<unknown>(mergeDeep, preset.value) as Required<Config>;
  const originalPlayers = mergePlayers(preset, layers, kind.hasNamedSeats === true);
  const players = seatNamesLayer ? renamePlayers(originalPlayers, seatNamesLayer) : originalPlayers;
  // Spreading the preset's rules first fixes the key order, so that the output does not depend on a config's order.
  const rules = { ...preset.value.rules, ...getDefaultRules(kind), ...config.rules } as Rules;
  const issues: Issue[] = [];
  const spec: GameSpec = {
    kind: kindName,
    preset: preset.value.preset as string,
    board: omitDefaultAxes(config.board as Board),
    fleet: kind.getFleet?.(rules) ?? buildFleet(config.fleet),
    rules,
    presetRuleNames: Object.keys(preset.value.rules ?? {}),
    firstSeat: collectIssues(issues, () => resolveFirstSeat({ preset, layers, players, originalPlayers })) ?? 0,
    players: players.map(({ name, strategy }) => ({ name, strategy })),
    gameNumber: config.game,
  };
  for (const { path, message, hint } of [...kind.validateSpec(spec), ...validatePlayerCount(players.length)]) {
    issues.push({ code: 'wrong-value', message, hint, location: findKeyLocation(path, optionLayers) });
  }
  assertNoIssues(issues);
  return { spec, players, seed: config.seed };
}

/** The schema limits each layer's list of players, but the merged list can still be too long. */
function validatePlayerCount(playerCount: number): SpecIssue[] {
  if (playerCount <= LIMITS.playerCount) return [];
  const message = `Expected at most ${LIMITS.playerCount} players, received ${playerCount}`;
  return [{ path: ['players'], message, hint: 'Remove players from the configs.' }];
}

/** Returns where the user set `path`. If the value is the preset's, their `board` is the likely cause of the issue. */
function findKeyLocation(path: KeyPath, { layers, seatNamesLayer }: OptionLayers): SourceLocation | undefined {
  if (path[0] === 'players' && seatNamesLayer) return seatNamesLayer.getLocation(path);
  const layer = findDefiningLayer(layers, path) ?? findDefiningLayer(layers, ['board']);
  return layer?.getLocation(path);
}
