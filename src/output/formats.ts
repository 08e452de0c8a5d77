import type { FixtureOptions } from '../input/config/schema.ts';
import { createJsonRenderer, createNdjsonRenderer } from './formats/json.ts';
import { createPayloadsRenderer } from './formats/payloads.ts';
import { createTextRenderer } from './formats/text.ts';
import type { Renderer, TextWriter } from './renderer.ts';

export type TranscriptFormat = NonNullable<FixtureOptions['format']>;

export interface FormatOptions {
  /** Whether the `text` format draws the boards. */
  readonly boards?: boolean;
  /** Whether the `text` and `csv` formats include each shot's hit probability. */
  readonly explain?: boolean;
}

/** Returns the renderer of `format`. CSV, HTML and `explain` code is imported on demand, to reduce start-up time. */
export async function createRenderer(
  format: TranscriptFormat,
  write: TextWriter,
  { boards, explain }: FormatOptions = {},
): Promise<Renderer> {
  switch (format) {
    case 'text': {
      const explanationFormatter = explain ? await import('./explanation.ts') : undefined;
      return createTextRenderer(write, { boards, explanationFormatter });
    }
    case 'json':
      return createJsonRenderer(write);
    case 'ndjson':
      return createNdjsonRenderer(write);
    case 'payloads':
      return createPayloadsRenderer(write);
    case 'csv':
      return (await import('./formats/csv.ts')).createCsvRenderer(write, { explain });
    case 'html':
      return (await import('./formats/html.ts')).createHtmlRenderer(write);
  }
}
