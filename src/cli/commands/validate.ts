import { formatEvent } from '../../output/event-text.ts';
import { validate } from '../../runner/validate.ts';
import type { CommandOptions } from '../flags.ts';
import { createStdoutSink } from '../output-sink.ts';
import { reportErrors } from '../terminal.ts';

export default async function runValidateCommand(options: CommandOptions<'validate'>): Promise<number> {
  const { config = [], positionalArgs, ...flags } = options;
  const { events, errors, drawing = '' } = await validate({ ...flags, config: [...config, ...positionalArgs] });
  const eventLines = events.map((event) => `${formatEvent(event, undefined)}\n`);
  await createStdoutSink({ ignoreClosedPipe: true }).close(drawing + eventLines.join(''));
  return reportErrors(errors);
}
