import { replaceControlCharacters } from '../core/control-characters.ts';
import type { Renderer } from '../output/renderer.ts';
import type { MatchSetup } from './match.ts';

/** Receives each line that a bot prints. `bot` is the bot's name, or `NAME as PLAYER` if it has several seats. */
export type BotLogCallback = (bot: string, line: string) => void;

/**
 * Sends each line that a bot prints to `renderer` and `onLog`. If `viewer` is set, only that player's log is sent,
 * because a bot may print its own fleet.
 */
export function forwardBotLogs(
  { spec: { players }, strategies }: MatchSetup,
  renderer: Renderer,
  viewer: string | undefined,
  onLog: BotLogCallback | undefined,
): void {
  for (const [seat, { name: playerName, strategy: botName = playerName }] of players.entries()) {
    if (viewer !== undefined && viewer !== playerName) continue;
    const seatCount = players.filter(({ strategy }) => strategy === botName).length;
    const label = replaceControlCharacters(seatCount > 1 ? `${botName} as ${playerName}` : botName);
    strategies[seat]?.setLogger?.((rawLine) => {
      renderer.renderBotLog?.(playerName, rawLine);
      onLog?.(label, replaceControlCharacters(rawLine));
    });
  }
}
