import type { Readable } from 'node:stream';
import { MEBIBYTE } from '../core/limits.ts';
import type { LineLogger } from '../strategies/strategy.ts';

/** Passes each line of the text `stream` to `log`. Stops after 1 MiB, because a bot may print in an infinite loop. */
export function forwardLines(stream: Readable, log: LineLogger): void {
  let partialLine = '';
  let totalLength = 0;
  const forwardChunk = (chunk: string): void => {
    const lines = (partialLine + chunk).split(/\r?\n/);
    partialLine = lines.pop() as string;
    for (const line of lines) log(line);
    totalLength += chunk.length;
    if (totalLength <= MEBIBYTE) return;
    stream.off('data', forwardChunk);
    partialLine = '';
    log("(The bot's log exceeds 1 MiB. Further output is discarded.)");
  };
  stream.on('data', forwardChunk);
  stream.on('end', () => {
    if (partialLine) log(partialLine);
  });
}
