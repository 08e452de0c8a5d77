import { createHash } from 'node:crypto';

/** Returns the hexadecimal SHA-256 digest of the concatenation of `chunks`. */
export function computeSha256(chunks: readonly (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}
