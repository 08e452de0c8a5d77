// Relates the play of `expert` to stored runs and reports. That play depends on the game and on the run's version.
import type { AnyPublicGameConfig } from '../../games/events.ts';
import { isBuiltInExpert, migrateExpertPlay } from '../../migrations/expert-play.ts';
import { selectExpertMethod } from '../../strategies/own-board/expert/bounds.ts';
import type { Manifest } from './manifest.ts';
import type { Plan } from './plan.ts';

/** Returns `plan` with each `expert` replaced by `density`, under the same name, if the stored run began that way. */
export function restoreExpertPlay(plan: Plan, storedManifest: Manifest | undefined): Plan {
  if (!storedManifest) return plan;
  const { config } = storedManifest;
  const restoredNames = storedManifest.strategies
    .filter((strategy) => isBuiltInExpert(strategy) && !isBuiltInExpert(migrateExpertPlay(strategy, config)))
    .map(({ name }) => name);
  const strategies = plan.strategies.map((strategy) => {
    const needsRestoring = isBuiltInExpert(strategy) && restoredNames.includes(strategy.name);
    return needsRestoring ? { type: 'built-in' as const, name: strategy.name, command: 'density' } : strategy;
  });
  return { ...plan, strategies };
}

/** Returns a sentence for each `expert` of a run that played as `density`, with the reason. */
export function describeDensityFallbacks(manifest: Manifest): string[] {
  const config = manifest.config as AnyPublicGameConfig;
  if (config.kind !== 'own-board') return [];
  const hasOwnMethod = selectExpertMethod(config) !== 'density';
  const reason = hasOwnMethod
    ? 'the run was started by version 0.2.0 or earlier'
    : 'it has no method of its own for this board, fleet and rules (see docs/expert.md)';
  return manifest.strategies
    .filter(isBuiltInExpert)
    .filter((strategy) => !hasOwnMethod || !isBuiltInExpert(migrateExpertPlay(strategy, config)))
    .map(({ name }) => `${name} played exactly as density does, because ${reason}.`);
}
