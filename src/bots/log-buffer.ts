import { formatInteger } from '../core/text-format.ts';

const MAX_MOVE_LOG_LENGTH = 4000;

/** Collects what a bot prints during one move, up to `MAX_MOVE_LOG_LENGTH` characters. */
export class LogBuffer {
  private text = '';

  append(text: string): void {
    if (this.text.length <= MAX_MOVE_LOG_LENGTH) this.text += text;
  }

  clear(): void {
    this.text = '';
  }

  /** Returns the collected text, with a closing note if it is truncated, and clears the buffer. */
  takeText(): string {
    const { text } = this;
    this.clear();
    if (text.length <= MAX_MOVE_LOG_LENGTH) return text;
    const note = `(The log of this move is truncated to ${formatInteger(MAX_MOVE_LOG_LENGTH)} characters.)`;
    return `${text.slice(0, MAX_MOVE_LOG_LENGTH).toWellFormed().trimEnd()}\n${note}`;
  }
}
