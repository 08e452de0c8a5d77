// Decides whether two manifests describe the same games, as a resume, merge or replay requires.
import { isDeepStrictEqual } from 'node:util';
import { migrateExpertPlay } from '../../migrations/expert-play.ts';
import type { Manifest } from './manifest.ts';

/** Returns a clause that describes how the games of `a` and `b` differ, or undefined if they are the same. */
export function findManifestMismatch(a: Manifest, b: Manifest): string | undefined {
  const changedStrategy = findChangedStrategy(a, b);
  if (changedStrategy) return `the code of ${changedStrategy.name} has changed`;

  const fieldsA = getComparableFields(a);
  const fieldsB = getComparableFields(b);
  const keys = Object.keys({ ...fieldsA, ...fieldsB });
  const differingKey = keys.find((key) => !isDeepStrictEqual(fieldsA[key], fieldsB[key]));
  const revisedName = differingKey === 'strategies' && (findRevisedName(a, b) ?? findRevisedName(b, a));
  if (revisedName) {
    return `only one of them plays ${revisedName} as density, like version 0.2.0 (--bot ${revisedName}=density selects that play)`;
  }
  return differingKey && `they differ in "${differingKey}"`;
}

function findChangedStrategy(a: Manifest, b: Manifest): Manifest['strategies'][number] | undefined {
  return a.strategies.find((strategyA, index) => {
    const strategyB = b.strategies.at(index);
    if (strategyB?.name !== strategyA.name) return false;
    if (strategyA.hash !== strategyB.hash) return true;
    // A stored manifest may lack `importsHash`, which is then unknown and matches any value.
    const hasImportsHashes = Boolean(strategyA.importsHash && strategyB.importsHash);
    return hasImportsHashes && strategyA.importsHash !== strategyB.importsHash;
  });
}

/** Returns the name of an `expert` that has a revision in `revised`, but played as `density` in `original`. */
function findRevisedName(original: Manifest, revised: Manifest): string | undefined {
  const densityNames = original.strategies
    .filter((strategy) => migrateExpertPlay(strategy, original.config).command === 'density')
    .map(({ name }) => name);
  return revised.strategies.find(({ name, revision }) => revision !== undefined && densityNames.includes(name))?.name;
}

/** Returns the fields that affect the games, without `importsHash`, which `findChangedStrategy` compares. */
function getComparableFields(manifest: Manifest): Record<string, unknown> {
  const { command: _command, version: _version, removesLuck: _removesLuck, layouts, ...fields } = manifest;
  const strategies = fields.strategies.map(({ importsHash: _importsHash, ...strategy }) =>
    migrateExpertPlay(strategy, fields.config),
  );
  // The JSON round trip drops undefined values at any depth, as storing the manifest does.
  return JSON.parse(JSON.stringify({ ...fields, strategies, layouts: layouts?.hash }));
}
