import { PUBLISHED_SCHEMA } from '../../input/config/published-schema.ts';
import { createStdoutSink } from '../output-sink.ts';

export default async function runSchemaCommand(): Promise<number> {
  await createStdoutSink().close(`${JSON.stringify(PUBLISHED_SCHEMA, null, 2)}\n`);
  return 0;
}
