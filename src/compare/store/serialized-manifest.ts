// The stored form of a `Manifest`: run.json, and the key `run` of summary.json. The keys of the serialized types are a
// file format, and must never be renamed.
import { isRecord } from '../../core/json.ts';
import { omitUndefined } from '../../core/omit-undefined.ts';
import { type Manifest, OUTPUT_FORMAT_VERSION } from '../plan/manifest.ts';

interface SerializedManifest {
  format: typeof OUTPUT_FORMAT_VERSION;
  version: string;
  seed: number;
  games: number;
  versus: boolean;
  against?: number;
  cap: number;
  /** The keys of the game config are public and stored in saves too, so they need no separate type. */
  config: Manifest['config'];
  layouts: { hash: string; units: number[] } | null;
  strategies: SerializedStrategy[];
  botTimeout?: number;
  removesLuck?: true;
  stopEarly?: { margin?: number };
  command: string;
  shard?: { index: number; count: number };
}

interface SerializedStrategy {
  name: string;
  type: string;
  command?: string;
  hash?: string;
  importsHash?: string;
  revision?: number;
}

/** Returns the stored keys in their stored order. An absent optional key is undefined, which JSON omits. */
export function serializeManifest(manifest: Manifest): SerializedManifest {
  return {
    format: manifest.format,
    version: manifest.version,
    seed: manifest.seed,
    games: manifest.games,
    versus: manifest.versus,
    against: manifest.against,
    cap: manifest.cap,
    config: manifest.config,
    layouts: manifest.layouts,
    strategies: manifest.strategies.map(serializeStrategy),
    botTimeout: manifest.botTimeout,
    removesLuck: manifest.removesLuck,
    stopEarly: manifest.stopEarly && { margin: manifest.stopEarly.margin },
    command: manifest.command,
    shard: manifest.shard,
  };
}

/** Converts parsed JSON to a manifest. Returns undefined if `value` is not a manifest of the current format. */
export function deserializeManifest(value: unknown): Manifest | undefined {
  if (!isSerializedManifest(value)) return undefined;
  return omitUndefined<Manifest>({
    // Unknown keys are retained, so that `findManifestMismatch` rejects a run that has a setting of a later version.
    ...(value as object),
    format: value.format,
    version: value.version,
    seed: value.seed,
    games: value.games,
    versus: value.versus,
    against: value.against,
    cap: value.cap,
    config: value.config,
    layouts: value.layouts,
    strategies: value.strategies.map(deserializeStrategy),
    botTimeout: value.botTimeout,
    removesLuck: value.removesLuck,
    stopEarly: value.stopEarly && omitUndefined({ margin: value.stopEarly.margin }),
    command: value.command,
    shard: value.shard,
  });
}

function serializeStrategy(strategy: Manifest['strategies'][number]): SerializedStrategy {
  const { name, type, command, hash, importsHash, revision } = strategy;
  return { name, type, command, hash, importsHash, revision };
}

function deserializeStrategy(serialized: SerializedStrategy): Manifest['strategies'][number] {
  const { name, type, command, hash, importsHash, revision } = serialized;
  return omitUndefined({ name, type, command, hash, importsHash, revision });
}

/** Checks only the structure. A wrong value is detected when the manifest is compared with another. */
function isSerializedManifest(value: unknown): value is SerializedManifest {
  return (
    isRecord(value) &&
    value.format === OUTPUT_FORMAT_VERSION &&
    isRecord(value.config) &&
    Array.isArray(value.strategies) &&
    value.strategies.every(isRecord)
  );
}
