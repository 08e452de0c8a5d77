import type { GameEvent } from '../../games/events.ts';

/** The receiver of the reordered input. */
export interface ReplayInputSink {
  addEvent(event: GameEvent): void;
  addBotLog(player: string, rawLine: string): void;
}

type DeferredInput =
  | { readonly type: 'event'; readonly event: GameEvent }
  | { readonly type: 'botLog'; readonly player: string; readonly rawLine: string }
  /** Marks the position of one of the viewer's shots among the other inputs. */
  | { readonly type: 'withheldShot'; readonly cellLabel: string };

/**
 * Restores the order of play within a volley. A view withholds the shots until the volley is complete, but reports bot
 * logs and illegal moves at once, so these are deferred until the shots that preceded them arrive.
 */
export class VolleySequencer {
  private readonly sink: ReplayInputSink;
  private readonly deferredInputs: DeferredInput[] = [];

  constructor(sink: ReplayInputSink) {
    this.sink = sink;
  }

  addEvent(event: GameEvent): void {
    // A lost turn is the last move of its volley, so its position is known even if the shots are an opponent's.
    if (event.type === 'illegal' && (event.turnLost || this.deferredInputs.length > 0)) {
      this.deferredInputs.push({ type: 'event', event });
      return;
    }
    if (event.type === 'shot') this.flushThroughShot(event.cell);
    else this.flushInputs();
    this.sink.addEvent(event);
  }

  addBotLog(player: string, rawLine: string): void {
    if (this.deferredInputs.length > 0) this.deferredInputs.push({ type: 'botLog', player, rawLine });
    else this.sink.addBotLog(player, rawLine);
  }

  addWithheldShot(cellLabel: string): void {
    this.deferredInputs.push({ type: 'withheldShot', cellLabel });
  }

  /** Forwards the first `inputCount` deferred inputs, by default all of them. */
  flushInputs(inputCount = this.deferredInputs.length): void {
    for (const input of this.deferredInputs.splice(0, inputCount)) {
      if (input.type === 'event') this.sink.addEvent(input.event);
      if (input.type === 'botLog') this.sink.addBotLog(input.player, input.rawLine);
    }
  }

  /** Forwards the inputs that precede the viewer's shot at `cellLabel`, or none if no such shot was withheld. */
  private flushThroughShot(cellLabel: string | undefined): void {
    const shotIndex = this.deferredInputs.findIndex(
      (input) => input.type === 'withheldShot' && input.cellLabel === cellLabel,
    );
    this.flushInputs(shotIndex + 1);
  }
}
