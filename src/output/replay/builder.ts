import { stripVTControlCharacters } from 'node:util';
import { replaceControlCharacters } from '../../core/control-characters.ts';
import type { GameEvent, PublicGameConfig } from '../../games/events.ts';
import type { Result } from '../../games/result.ts';
import { formatClosingLines, formatEventWithPlayer } from '../event-text.ts';
import { formatExplanationSummaries, formatShotExplanation } from '../explanation.ts';
import type { Painter } from '../games/presenter.ts';
import { PRESENTERS } from '../games/presenters.ts';
import type { RunMetadata } from '../renderer.ts';
import { FOLLOW_UP_EVENT_TYPES } from '../text-boards.ts';
import { RecordingWriter } from './recording-writer.ts';
import { RoomCanvas } from './room-canvas.ts';
import { VolleyGrouper } from './volley-grouper.ts';

type EventType = GameEvent['type'];

/** Events that are appended to the current step, and never start a new one. */
const MINOR_EVENT_TYPES = new Set<EventType>([
  ...FOLLOW_UP_EVENT_TYPES,
  'loaded',
  'preparation',
  'turn',
  'clock',
  'reopened',
  'afloat',
  'day',
]);

/** Events that affect many ships at once. Consecutive events of one of these types share a step. */
const SIMULTANEOUS_EVENT_TYPES = new Set<EventType>(['drifted', 'health', 'sank']);

/** A royale room, or the default room, which holds all events that have no `room`. */
export interface ReplayRoom {
  /** The `data-room` of the room's standings and boards. */
  readonly id: string;
  readonly canvas: RoomCanvas;
  readonly painter: Painter;
  readonly firstStepIndex: number;
  /** The index of the last step that has an event in this room, other than a skipped illegal move. */
  lastStepIndex: number;
}

/** Groups a stream of events into the steps of a replay. */
export class ReplayBuilder {
  readonly writer = new RecordingWriter();
  /** The key of the default room is `undefined`. */
  readonly roomsByName = new Map<string | undefined, ReplayRoom>();
  /** Undefined until the `setup` event. */
  publicConfig: PublicGameConfig | undefined;
  metadata: RunMetadata = { strategyNames: [] };
  private readonly volleyGrouper = new VolleyGrouper(this.writer);
  /** The step of each `shot` event, in order. */
  private readonly stepIndexesByShot: number[] = [];
  /** The lines that each player's bot has printed since its last move. */
  private readonly pendingBotLogsByPlayer = new Map<string, string[]>();
  private previousEventType: EventType | undefined;

  /** Throws a `usage` issue if the recording exceeds its size limit. */
  addEvent(event: GameEvent): void {
    const previousStepIndex = this.writer.stepIndex;
    this.addLogLine(event);
    this.volleyGrouper.recordEvent(event, this.previousEventType);
    this.previousEventType = event.type;
    if (event.type === 'setup') this.publicConfig = event;
    if (!this.publicConfig) return;
    const room = this.paintEvent(event, this.publicConfig);
    const hasStartedStep = this.writer.stepIndex > previousStepIndex;
    if (hasStartedStep && event.room !== undefined) this.writer.currentStep.roomId = room.id;
    this.flagCurrentStep(event, this.publicConfig);
    if (event.type === 'shot') this.stepIndexesByShot.push(this.writer.stepIndex);
  }

  addBotLog(player: string, rawLine: string): void {
    // ANSI sequences are stripped first, because they are unrecognizable once their ESC has been replaced.
    const line = replaceControlCharacters(stripVTControlCharacters(rawLine));
    this.pendingBotLogsByPlayer.getOrInsertComputed(player, () => []).push(line);
  }

  setProbabilities(boardName: string, probabilities: Float64Array, bestCell: number): void {
    this.roomsByName.get(undefined)?.canvas.setProbabilities(boardName, probabilities, bestCell);
  }

  /** Flags the step of the `shot` event number `shotIndex`, and appends `message` to its log entry. */
  addMismatch(shotIndex: number, message: string): void {
    const stepIndex = this.stepIndexesByShot[shotIndex];
    this.writer.flagStep(stepIndex, 'mismatch');
    this.writer.updateStep(stepIndex, ({ lines }) => lines.push(message));
  }

  /** Appends the closing lines and all pending bot logs to the last step. */
  finish(result: Result): void {
    this.roomsByName.get(undefined)?.painter.paintResult?.(result);
    this.writer.currentStep.lines.push(
      ...formatExplanationSummaries(result),
      ...formatClosingLines(result, this.publicConfig, this.metadata.unfinishedReason),
    );
    for (const player of this.pendingBotLogsByPlayer.keys()) this.flushBotLog(player);
  }

  /** Appends the line of `event`, if it has one, to the current step or to a new step. */
  private addLogLine(event: GameEvent): void {
    const line = formatEventWithPlayer(event, this.publicConfig);
    if (line === undefined) return;
    if (this.shouldStartStep(event.type)) {
      this.writer.startStep();
      if ('player' in event && event.player !== undefined) this.flushBotLog(event.player);
    }
    this.writer.currentStep.lines.push(line + formatShotExplanation(event));
  }

  private shouldStartStep(eventType: EventType): boolean {
    // All events up to and including `setup` belong to step 0.
    if (!this.publicConfig || MINOR_EVENT_TYPES.has(eventType)) return false;
    return !SIMULTANEOUS_EVENT_TYPES.has(eventType) || eventType !== this.previousEventType;
  }

  /** Moves the pending lines of `player`'s bot to the current step. */
  private flushBotLog(player: string): void {
    const pendingLines = this.pendingBotLogsByPlayer.get(player);
    if (!pendingLines) return;
    const { currentStep } = this.writer;
    currentStep.printed ??= [];
    for (const line of pendingLines) currentStep.printed.push(`[${player}] ${line}`);
    this.pendingBotLogsByPlayer.delete(player);
  }

  /** Returns the room of `event`. */
  private paintEvent(event: GameEvent, publicConfig: PublicGameConfig): ReplayRoom {
    const room = this.roomsByName.getOrInsertComputed(event.room, () => this.createRoom(publicConfig));
    room.painter.paintEvent(event);
    const isSkippedMove = event.type === 'illegal' && event.skipped;
    if (!isSkippedMove) room.lastStepIndex = this.writer.stepIndex;
    return room;
  }

  private flagCurrentStep(event: GameEvent, publicConfig: PublicGameConfig): void {
    const { writer } = this;
    if (isSinking(event, publicConfig)) writer.flagStep(writer.stepIndex, 'sinking');
    if (event.type === 'shot' && event.explanation?.wasted) writer.flagStep(writer.stepIndex, 'wasted');
  }

  private createRoom(publicConfig: PublicGameConfig): ReplayRoom {
    const { stepIndex } = this.writer;
    const canvas = new RoomCanvas(publicConfig.board, this.writer);
    const painter = PRESENTERS[publicConfig.kind].createPainter(publicConfig, canvas, this.metadata);
    return { id: this.writer.createElementId(), canvas, painter, firstStepIndex: stepIndex, lastStepIndex: stepIndex };
  }
}

function isSinking(event: GameEvent, { kind }: PublicGameConfig): boolean {
  if (event.type !== 'shot') return event.type === 'sank';
  // In royale every hit sinks a ship. The `lost` event cannot be used, because a view omits other players' losses.
  return event.result === (kind === 'royale' ? 'hit' : 'sunk');
}
