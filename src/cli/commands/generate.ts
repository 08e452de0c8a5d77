import { generate } from '../../runner/generate.ts';
import type { CommandOptions } from '../flags.ts';
import { createStdoutSink } from '../output-sink.ts';

const YAML_DOCUMENT_SEPARATOR = '---\n';

export default async function runGenerateCommand(flags: CommandOptions<'generate'>): Promise<number> {
  const sink = createStdoutSink();
  let separator = '';
  for (const configYaml of generate(flags)) {
    sink.write(separator + configYaml);
    separator = YAML_DOCUMENT_SEPARATOR;
    await sink.applyBackpressure();
  }
  await sink.close();
  return 0;
}
