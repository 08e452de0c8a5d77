// The entry point of the command. It converts each kind of error to a message on stderr and an exit code.
import { BattleshipError } from '../core/issue.ts';
import { withSuggestions } from '../diagnostics/with-suggestions.ts';
import { runCommandLine } from './command-line.ts';
import { describeInternalError } from './internal-error.ts';
import { OutputClosedError } from './output-sink.ts';
import { printToStderr, reportErrors } from './terminal.ts';

/** `EX_SOFTWARE` in sysexits.h. */
const INTERNAL_ERROR_EXIT_CODE = 70;

async function main(): Promise<void> {
  try {
    await withSuggestions(() => runCommandLine(process.argv.slice(2)));
  } catch (error) {
    if (error instanceof OutputClosedError) return;
    if (!(error instanceof BattleshipError)) throw error;
    process.exitCode = reportErrors(error.diagnostics);
  }
}

function exitWithInternalError(error: unknown): never {
  printToStderr(describeInternalError(error));
  process.exit(INTERNAL_ERROR_EXIT_CODE);
}

// Node also raises an unhandled rejection, such as that of `main`, as `uncaughtException`.
process.on('uncaughtException', exitWithInternalError);
void main();
