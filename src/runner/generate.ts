import { assertCountInRange, LIMITS } from '../core/limits.ts';
import { generateSeed, RandomStreamFactory } from '../core/random-stream-factory.ts';
import { resolveRandomLayouts } from '../games/kinds.ts';
import { loadGame } from '../input/config/load.ts';
import type { GameOptions } from '../input/config/option-layers.ts';
import { getScriptLines } from '../input/moves/script.ts';
import { formatPlayersYaml, formatSettingsYaml, formatYamlBlock } from '../output/config-yaml.ts';
import { formatPositionYaml } from '../output/saves.ts';

export interface GenerateOptions extends GameOptions {
  /** The number of configs. Default: 1. */
  count?: number | undefined;
}

/**
 * Yields `options.count` YAML configs with their random layouts filled in. The nth has the layouts of game n of a
 * comparison with the same seed. Throws a `BattleshipError` if the input is invalid.
 */
export function* generate(options: GenerateOptions = {}): Generator<string> {
  const { count = 1 } = options;
  assertCountInRange('count', count, LIMITS.gameCount);
  const { spec, seed = generateSeed(), moves, boardFile } = loadGame(options);
  const streams = new RandomStreamFactory(seed);
  const scriptLines = getScriptLines(moves);
  const settingsYaml = formatSettingsYaml(spec, seed);
  const positionYaml = formatPositionYaml(boardFile);
  const movesYaml = scriptLines.length > 0 ? formatYamlBlock('moves', scriptLines) : '';
  for (let gameNumber = 1; gameNumber <= count; gameNumber++) {
    const playersYaml = formatPlayersYaml(resolveRandomLayouts(spec, streams.createForGame(gameNumber)));
    yield settingsYaml + playersYaml + positionYaml + movesYaml;
  }
}
