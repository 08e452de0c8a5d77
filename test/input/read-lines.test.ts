import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { readLines } from '../../src/fs/read-lines.ts';

test.for([1, 2, 5, 100])('readLines splits at LF only, in chunks of %i bytes', async (chunkSize) => {
  const lines = ['a\u2028b\u2029c', '', 'd\re\u0085f', '\u{1F6A2} last'];
  for (const ending of ['', '\n']) {
    const bytes = Buffer.from(lines.join('\n') + ending);
    const chunks = [];
    for (let offset = 0; offset < bytes.length; offset += chunkSize) {
      chunks.push(bytes.subarray(offset, offset + chunkSize));
    }
    expect(await Array.fromAsync(readLines(Readable.from(chunks)))).toEqual(lines);
  }
});
