import { Random, type StreamKey } from './random.ts';

/** These strings are hashed into the stream keys, so changing one changes the results of every seed. */
export type StreamPurpose = 'layout' | 'first' | 'strategy' | 'drift' | 'cannons' | 'fuzz';

/** The largest range that `crypto.randomInt` supports. */
const SEED_RANGE = 2 ** 48 - 1;

/** Returns a random seed from a range that is too large for a bot to search by brute force. */
export function generateSeed(): number {
  return loadCrypto().randomInt(SEED_RANGE);
}

/**
 * Creates the random streams of one game. Each combination of seed, purpose, label and game number has an independent
 * stream, so the number of values that one consumer draws cannot affect another.
 */
export class RandomStreamFactory {
  readonly gameNumber: number;
  /** False as long as the seed has had no effect on the game. */
  hasCreatedStream = false;
  private resolvedSeed: number | undefined;
  private readonly keyCache: Map<string, StreamKey>;

  constructor(seed: number | undefined, gameNumber = 1, keyCache = new Map<string, StreamKey>()) {
    this.resolvedSeed = seed;
    this.gameNumber = gameNumber;
    this.keyCache = keyCache;
  }

  /** The seed passed to the constructor, or else one that is generated on first access. */
  get seed(): number {
    this.resolvedSeed ??= generateSeed();
    return this.resolvedSeed;
  }

  /** Returns a factory for another game of the same seed. It shares `keyCache`, because each key costs a SHA-256. */
  createForGame(gameNumber: number): RandomStreamFactory {
    return new RandomStreamFactory(this.seed, gameNumber, this.keyCache);
  }

  /** Returns a generator at the start of its stream. `label` distinguishes streams of one purpose, as by player. */
  createStream(purpose: StreamPurpose, label: string | number = ''): Random {
    this.hasCreatedStream = true;
    const streamName = `${this.seed}/${purpose}/${label}`;
    return new Random(this.keyCache.getOrInsertComputed(streamName, deriveStreamKey), this.gameNumber);
  }
}

function deriveStreamKey(streamName: string): StreamKey {
  const digest = loadCrypto().createHash('sha256').update(streamName).digest();
  return [digest.readInt32BE(0), digest.readInt32BE(4), digest.readInt32BE(8), digest.readInt32BE(12)];
}

/** `node:crypto` is loaded lazily, because loading it takes a tenth of the time of a short game with no randomness. */
function loadCrypto(): typeof import('node:crypto') {
  return process.getBuiltinModule('node:crypto');
}
