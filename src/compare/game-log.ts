// What a bot printed during one game of a comparison, for the replay page of a kept game.
import { formatInteger } from '../core/text-format.ts';

/** The text printed before each move, keyed by the move's index in the save. A forfeit follows the last move. */
export type GameLog = Record<number, string>;

const MAX_GAME_LOG_LENGTH = 32_000;

/** Builds the `GameLog` of one seat, and bounds its length. */
export class GameLogBuilder {
  /** Undefined if the bot has printed nothing. */
  log: GameLog | undefined;
  private length = 0;

  addMoveText(moveIndex: number, text: string): void {
    if (this.length > MAX_GAME_LOG_LENGTH) return;
    this.length += text.length;
    const isOverLimit = this.length > MAX_GAME_LOG_LENGTH;
    this.setText(moveIndex, isOverLimit ? formatTruncationNote() : text);
  }

  /** The text before a forfeit is exempt from the limit, because it is the most likely to show the cause. */
  addForfeitText(moveCount: number, text: string): void {
    if (text !== '') this.setText(moveCount, text);
  }

  private setText(moveIndex: number, text: string): void {
    this.log ??= {};
    this.log[moveIndex] = text;
  }
}

function formatTruncationNote(): string {
  return `(The log of this game exceeds ${formatInteger(MAX_GAME_LOG_LENGTH)} characters. Use --replay to see the rest.)`;
}
