import type { Issue } from '../../core/issue.ts';
import type { GameKind } from '../../games/game.ts';
import { GAME_KINDS } from '../../games/kinds.ts';
import type { ConfigLayer, KeyPath } from './layer.ts';
import type { Config } from './schema.ts';

const KIND_SPECIFIC_KEYS = new Set(Object.values(GAME_KINDS).flatMap(({ configKeys }) => configKeys));

/** Returns an issue for each key and rule in `layer` that the schema accepts, but that belongs to another game kind. */
export function validateKindKeys(layer: ConfigLayer<Config>, preset: ConfigLayer<Config>, kind: GameKind): Issue[] {
  const config = layer.value;
  const ruleNames = Object.keys(kind.ruleSchemas);
  const isForeignKey = (key: string): boolean =>
    key === 'kind' ? config.kind !== preset.value.kind : KIND_SPECIFIC_KEYS.has(key) && !kind.configKeys.includes(key);
  const createIssue = (path: KeyPath, hint: string): Issue => ({
    code: 'wrong-game',
    message: `"${path.at(-1)}" does not apply to ${preset.value.preset}`,
    hint,
    location: layer.getLocation(path, 'key'),
  });

  const foreignKeys = Object.keys(config).filter(isForeignKey);
  const foreignRules = Object.keys(config.rules ?? {}).filter((rule) => !ruleNames.includes(rule));
  return [
    ...foreignKeys.map((key) => createIssue([key], 'Remove it, or choose another game with "preset:".')),
    ...foreignRules.map((rule) =>
      createIssue(
        ['rules', rule],
        `It is a rule of ${findKindWithRule(rule)} games. Rules here: ${ruleNames.join(', ')}.`,
      ),
    ),
  ];
}

function findKindWithRule(rule: string): string | undefined {
  return Object.entries(GAME_KINDS).find(([, { ruleSchemas }]) => rule in ruleSchemas)?.[0];
}
