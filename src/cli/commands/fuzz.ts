import { join as joinShellWords } from 'shlex';
import { fail } from '../../core/issue.ts';
import { formatCount } from '../../core/text-format.ts';
import { assertDirectoryEmpty } from '../../fixtures/record.ts';
import { recordFindings } from '../../fuzz/fixtures/record-findings.ts';
import { createFuzzResult, runFuzzer } from '../../fuzz/fuzz.ts';
import { renderFuzzReport } from '../../fuzz/report.ts';
import type { CommandOptions } from '../flags.ts';
import { createStdoutSink } from '../output-sink.ts';
import { printNote } from '../terminal.ts';

export default async function runFuzzCommand(flags: CommandOptions<'fuzz'>): Promise<number> {
  const { engine, record: recordDirectory, format = 'text', ...options } = flags;
  if (engine === undefined) {
    fail(
      'usage',
      '"fuzz" requires --engine COMMAND',
      'Add --engine with the path or the command of the engine to test.',
    );
  }
  if (recordDirectory !== undefined) assertDirectoryEmpty(recordDirectory);

  const run = await runFuzzer({ ...options, engine });
  const report = format === 'json' ? `${JSON.stringify(createFuzzResult(run))}\n` : renderFuzzReport(run);
  await createStdoutSink({ ignoreClosedPipe: true }).close(report);
  if (run.findings.length === 0) return 0;

  if (recordDirectory !== undefined) {
    await recordFindings(recordDirectory, run);
    const testCommand = joinShellWords(['battleship-sim', 'test', recordDirectory, '--engine', engine]);
    printNote(`Recorded ${formatCount(run.findings.length, 'fixture')}. Retest the engine with: ${testCommand}`);
  }
  return 1;
}
