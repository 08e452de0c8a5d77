import { fail } from '../../core/issue.ts';
import { findNameIndex, suggestName } from '../../core/name-matching.ts';
import { quoteText } from '../../core/text-format.ts';
import { PRESETS } from './bundled-configs.ts';
import { type ConfigLayer, createValueLayer, findDefiningLayer } from './layer.ts';
import type { Config } from './schema.ts';

/** The common names of games that a preset covers under another name. They only select a hint. */
const EQUIVALENT_PRESETS = [
  {
    pattern: /^(?:russian|european|soviet|paper|sea[-_ ]?battle)$/i,
    preset: 'duel',
    hint: 'Use duel, or solo for one player. Both have the ten ships of the Russian and European paper game.',
  },
  {
    pattern: /^(?:standard|normal|original|traditional|hasbro|battleships?)$/i,
    preset: 'classic',
    hint: 'Use classic, which is the standard game with five ships.',
  },
];

/** Returns the preset for the game that is commonly called `gameName`, and a hint that names it. */
export function findEquivalentPreset(gameName: string): { preset: string; hint: string } | undefined {
  return EQUIVALENT_PRESETS.find(({ pattern }) => pattern.test(gameName));
}

export function getPresetNames(): string[] {
  return Object.keys(PRESETS);
}

/** Clones the preset, because parts of it appear in results, which the library's callers may mutate. */
export function createPresetLayer(name: string): ConfigLayer<Config> {
  return createValueLayer(structuredClone(PRESETS[name]));
}

/** Returns the preset that `layers` name, or else `fallbackName`. Throws a `BattleshipError` if it does not exist. */
export function resolvePreset(layers: readonly ConfigLayer<Config>[], fallbackName: string): ConfigLayer<Config> {
  const layer = findDefiningLayer(layers, ['preset']);
  const requestedName = layer?.value.preset ?? fallbackName;
  const presetNames = getPresetNames();
  const index = findNameIndex(presetNames, requestedName);
  if (index < 0) {
    const hint = findEquivalentPreset(requestedName)?.hint ?? suggestName(requestedName, presetNames);
    fail('unknown-name', `Unknown preset ${quoteText(requestedName)}`, hint, layer?.getLocation(['preset']));
  }
  return createPresetLayer(presetNames[index]);
}
