import { formatCount } from '../../core/text-format.ts';
import type { GameEvent } from '../../games/events.ts';
import type { RecordingWriter } from './recording-writer.ts';

const RESUMED_HEADING = 'Volley resumed after an undo';

/** Groups the consecutive steps of each volley, by setting their `heading` and `volleyStartIndex`. */
export class VolleyGrouper {
  private readonly writer: RecordingWriter;
  /** The heading of the current group. Undefined without the `salvo` rule. */
  private heading: string | undefined;
  /** Undefined until the current group has a step. */
  private startIndex: number | undefined;

  constructor(writer: RecordingWriter) {
    this.writer = writer;
  }

  /** The line of `event` must already be in the writer's current step. */
  recordEvent(event: GameEvent, previousEventType: GameEvent['type'] | undefined): void {
    if (event.type === 'turn' && event.shotsLeft !== undefined && previousEventType !== 'undo') {
      this.startGroup(`Volley of ${formatCount(event.shotsLeft, 'shot')}`);
    }
    if (this.heading === undefined) return;
    if (event.type === 'undo') this.startGroup(RESUMED_HEADING);
    if (event.type === 'shot' || event.type === 'illegal') this.addCurrentStep();
  }

  private startGroup(heading: string): void {
    this.heading = heading;
    this.startIndex = undefined;
  }

  private addCurrentStep(): void {
    const { currentStep, stepIndex } = this.writer;
    if (this.startIndex === undefined) currentStep.heading = this.heading;
    this.startIndex ??= stepIndex;
    currentStep.volleyStartIndex = this.startIndex;
  }
}
