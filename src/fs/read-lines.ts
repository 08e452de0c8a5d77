/**
 * Yields the lines of a UTF-8 stream, split at LF only, and a last line that has no LF. `node:readline` also splits at
 * U+2028 and U+2029, which JSON and CSV leave unescaped inside a field.
 */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let partialLine = '';
  for await (const chunk of chunks) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = partialLine + lines[0];
    partialLine = lines.pop() as string;
    yield* lines;
  }
  partialLine += decoder.decode();
  if (partialLine !== '') yield partialLine;
}
