import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RandomStreamFactory } from '../../src/core/random-stream-factory.ts';
import { computeChiSquareZScore } from '../support/chi-square.ts';

/** Yields the 32-bit outputs of the stream as docs/rules.md defines it, computed with BigInt. */
function* generateReferenceStream(seed, purpose, label, game) {
  const toUint32 = (value) => BigInt.asUintN(32, value);
  const digest = createHash('sha256').update(`${seed}/${purpose}/${label}`).digest();
  const key = [0, 4, 8, 12].map((offset) => BigInt(digest.readUInt32BE(offset)));
  const mixBits = (value) => {
    const firstProduct = toUint32((value ^ (value >> 16n)) * 0x85ebca6bn);
    const secondProduct = toUint32((firstProduct ^ (firstProduct >> 13n)) * 0xc2b2ae35n);
    return secondProduct ^ (secondProduct >> 16n);
  };
  let a = mixBits(key[0] ^ BigInt(game));
  let b = mixBits(key[1] ^ a);
  let c = mixBits(key[2] ^ b);
  for (let round = 0n; ; round++) {
    const output = toUint32(a + b + key[3] + round);
    [a, b, c] = [b ^ (b >> 9n), toUint32(c * 9n), toUint32(toUint32((c << 21n) | (c >> 11n)) + output)];
    if (round >= 4n) yield output;
  }
}

/** Returns an integer below `bound` by Lemire's multiply-and-reject method. */
function drawReferenceIntBelow(reference, bound) {
  const rejectionThreshold = 2n ** 32n % BigInt(bound);
  for (;;) {
    const product = reference.next().value * BigInt(bound);
    if (product % 2n ** 32n >= rejectionThreshold) return Number(product >> 32n);
  }
}

/** Returns the inside-out Fisher-Yates shuffle that takes one half word for each item, and then any redraws. */
function drawReferencePermutation(reference, length) {
  const words = Array.from({ length: Math.ceil(length / 2) }, () => Number(reference.next().value));
  const halfWords = words.flatMap((word) => [word % 2 ** 16, Math.floor(word / 2 ** 16)]);
  const items = [];
  for (let bound = 1; bound <= length; bound++) {
    const product = halfWords[bound - 1] * bound;
    const isRejected = product % 2 ** 16 < 2 ** 16 % bound;
    const swapIndex = isRejected ? drawReferenceIntBelow(reference, bound) : Math.floor(product / 2 ** 16);
    items.push(items[swapIndex]);
    items[swapIndex] = bound - 1;
  }
  return items;
}

function drawPermutation(random) {
  const items = Uint16Array.of(0, 1, 2, 3, 4);
  random.fillPermutation(items, 5);
  return items;
}

test('nextInt32 and nextIntBelow match the reference implementation for any seed, label and game', () =>
  fc.assert(
    fc.property(
      fc.maxSafeNat(),
      fc.string(),
      fc.integer({ min: 1 }),
      fc.integer({ min: 1, max: 2 ** 21 }),
      (seed, label, game, bound) => {
        const random = new RandomStreamFactory(seed, game).createStream('layout', label);
        const reference = generateReferenceStream(seed, 'layout', label, game);
        for (let draw = 0; draw < 20; draw++) {
          expect(random.nextInt32() >>> 0).toBe(Number(reference.next().value));
          expect(random.nextIntBelow(bound)).toBe(drawReferenceIntBelow(reference, bound));
        }
      },
    ),
  ));

test('fillPermutation matches the reference implementation, and consumes the same words', () =>
  fc.assert(
    // Nearly every permutation of over 1,000 items rejects a half word.
    fc.property(fc.maxSafeNat(), fc.oneof(fc.nat(100), fc.nat(2000)), (seed, length) => {
      const random = new RandomStreamFactory(seed).createStream('strategy');
      const reference = generateReferenceStream(seed, 'strategy', '', 1);
      const items = new Uint16Array(length);
      random.fillPermutation(items, length);
      expect(items.join()).toBe(drawReferencePermutation(reference, length).join());
      expect(random.nextInt32() >>> 0).toBe(Number(reference.next().value));
    }),
  ));

test.for([
  { method: 'fillPermutation', drawSample: drawPermutation, outcomeCount: 5 * 4 * 3 * 2 },
  { method: 'sampleDistinct', drawSample: (random) => random.sampleDistinct(3, 6), outcomeCount: 6 * 5 * 4 },
])('$method is uniform over consecutive games', ({ drawSample, outcomeCount }) => {
  const random = new RandomStreamFactory(1).createStream('strategy');
  const samples = Array.from({ length: 24_000 }, (_, game) => {
    random.restart(game);
    return drawSample(random).join();
  });
  expect(new Set(samples).size).toBe(outcomeCount);
  expect(Math.abs(computeChiSquareZScore(samples, outcomeCount))).toBeLessThan(3.5);
});
