// In versions up to 0.2.0, `expert` played as `density` wherever ships may not touch. Where it has a method of its own
// instead, its entry in run.json has a `revision`, so an entry without one stands for the play of `density`.
import { isRecord } from '../core/json.ts';

/** An entry of `strategies` in run.json. A built-in has a `command` if `--bot` has given it the alias `name`. */
interface StoredStrategy {
  readonly name: string;
  readonly type: string;
  readonly command?: string;
  readonly revision?: number;
}

interface StoredConfig {
  readonly rules?: unknown;
}

export function isBuiltInExpert({ name, type, command = name }: StoredStrategy): boolean {
  return type === 'built-in' && command === 'expert';
}

/** Returns `strategy` as an alias of `density` if it is an `expert` that played as one, and otherwise unchanged. */
export function migrateExpertPlay<Strategy extends StoredStrategy>(
  strategy: Strategy,
  { rules }: StoredConfig,
): Strategy {
  const isTouchingForbidden = isRecord(rules) && rules.touching !== 'allowed';
  const playedAsDensity = isBuiltInExpert(strategy) && isTouchingForbidden && strategy.revision === undefined;
  return playedAsDensity ? { ...strategy, command: 'density' } : strategy;
}
