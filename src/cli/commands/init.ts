import { quote as quoteShellWord } from 'shlex';
import { writeStarterProject } from '../../fixtures/starter-project.ts';
import type { CommandOptions } from '../flags.ts';
import { createStdoutSink } from '../output-sink.ts';

const BOT_FILES_BY_LANGUAGE = { js: 'bot.js', ts: 'bot.ts', python: 'bot.py' };

export default async function runInitCommand(flags: CommandOptions<'init'>): Promise<number> {
  const { positionalArgs, preset = 'duel', language = 'js' } = flags;
  const [directory = '.'] = positionalArgs;
  const botFile = BOT_FILES_BY_LANGUAGE[language];
  const writtenPaths = await writeStarterProject(directory, preset, botFile);

  const suggestedCommands = [
    'battleship-sim --config game.yaml --moves moves.txt',
    'battleship-sim test',
    `battleship-sim compare --preset ${preset.toLowerCase()} --strategies random,./${botFile}`,
  ];
  if (directory !== '.') suggestedCommands.unshift(`cd ${quoteShellWord(directory)}`);
  const commandLines = suggestedCommands.map((command) => `  ${command}\n`).join('');
  await createStdoutSink().close(`Wrote ${writtenPaths.join(', ')}\n\nTry:\n${commandLines}`);
  return 0;
}
