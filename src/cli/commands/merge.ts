import { merge } from '../../compare/merge.ts';
import { fail } from '../../core/issue.ts';
import type { CommandOptions } from '../flags.ts';
import { createStdoutSink } from '../output-sink.ts';
import { printComparison } from '../print-comparison.ts';
import { registerSignalHandlers } from '../terminal.ts';

export default async function runMergeCommand(flags: CommandOptions<'merge'>): Promise<number> {
  const { positionalArgs: shards, out, format = 'text', ...mergeOptions } = flags;
  if (out === undefined) {
    fail('usage', '"merge" requires --out DIR', 'Add --out with the directory for the merged files.');
  }
  registerSignalHandlers();
  const comparison = await merge({ ...mergeOptions, out, shards });
  const sink = createStdoutSink({ ignoreClosedPipe: true });
  return printComparison(comparison, { format, sink, outputDirectory: out });
}
