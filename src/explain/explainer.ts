// Implements `--explain`: annotates each shot with its probability of hitting, given the results disclosed before it.
import { getCellCount } from '../core/board.ts';
import { formatCell, parseCell } from '../core/coordinates.ts';
import { getShipCount } from '../core/fleet.ts';
import { fail } from '../core/issue.ts';
import { formatCount, formatInteger } from '../core/text-format.ts';
import { type GameEvent, isHitOrSunk } from '../games/events.ts';
import type { GameSpec } from '../games/game.ts';
import { isGameKind } from '../games/kinds.ts';
import type { OwnBoardShotEvent } from '../games/own-board/events.ts';
import type { ExplanationSummary, ShotExplanation } from '../games/own-board/explanation.ts';
import type { OwnBoardSpec } from '../games/own-board/rules.ts';
import type { Result } from '../games/result.ts';
import type { Renderer } from '../output/renderer.ts';
import { enumerateCandidates } from './evidence.ts';
import { TargetTracker, TIE_TOLERANCE } from './target-tracker.ts';

/** The time to explain a game is quadratic in the number of cells. */
const MAX_CELL_COUNT = 2500;
const MAX_SHIP_COUNT = 100;
/** Every shot stays in memory, to support undo. */
const MAX_SHOT_COUNT = 100_000;
/** A shot whose estimated probability is within this relative distance of the maximum counts as a best shot. */
const ESTIMATE_TOLERANCE = 0.03;
/** Probabilities are reported to four decimal places. */
const ROUNDING_SCALE = 10_000;

interface ExplainedShot {
  readonly player: string;
  readonly isHit: boolean;
  readonly explanation: ShotExplanation;
}

/** Throws a `usage` error if `spec` is not an own-board game, or is too large to explain. */
export function createExplainer(spec: GameSpec, renderer: Renderer): Explainer {
  if (!isGameKind(spec, 'own-board')) {
    fail('usage', `--explain requires a game with a board for each player, not ${spec.kind}`, 'Omit --explain.');
  }
  const cellCount = getCellCount(spec.board);
  const shipCount = getShipCount(spec.fleet);
  if (cellCount > MAX_CELL_COUNT || shipCount > MAX_SHIP_COUNT) {
    const limits = `at most ${formatInteger(MAX_CELL_COUNT)} cells and ${MAX_SHIP_COUNT} ships`;
    const actualSize = `${formatCount(cellCount, 'cell')} and ${formatCount(shipCount, 'ship')}`;
    const message = `--explain supports boards of ${limits}, but this one has ${actualSize}`;
    fail('usage', message, 'Omit --explain, or use a smaller board or fleet.');
  }
  return new Explainer(spec, renderer);
}

/**
 * Forwards events to a renderer, adding an `explanation` to each counted shot. It reads no layout and receives only the
 * events that the renderer would receive, so it cannot disclose anything that a view hides.
 */
class Explainer {
  private readonly spec: OwnBoardSpec;
  private readonly renderer: Renderer;
  /** By the name of the player who owns the board. */
  private readonly trackers: Map<string, TargetTracker>;
  /** The counted shots that have not been undone. */
  private readonly shots: ExplainedShot[] = [];
  /** The players whose boards have changed since their probabilities were last rendered. */
  private readonly dirtyTargets = new Set<string>();

  constructor(spec: OwnBoardSpec, renderer: Renderer) {
    this.spec = spec;
    this.renderer = renderer;
    const candidates = enumerateCandidates(spec);
    this.trackers = new Map(spec.players.map(({ name }) => [name, new TargetTracker(spec, candidates)]));
  }

  /** Throws a `usage` error at the first shot beyond `MAX_SHOT_COUNT`. */
  renderEvent(event: GameEvent): void {
    // These two events complete the result of the preceding shot, so its probabilities are not final before them.
    if (event.type !== 'recovered' && event.type !== 'volley') this.flushProbabilities();
    if (event.type === 'shot' && event.counted !== false) {
      this.renderShot(event as OwnBoardShotEvent);
    } else {
      this.renderer.renderEvent(event);
      this.applyEvent(event);
    }
  }

  /** Renders any pending probabilities, and returns `result` with an `explanation` summary for each player. */
  finalizeResult(result: Result): Result {
    this.flushProbabilities();
    const players = result.players.map((player) => ({ ...player, explanation: this.summarizeShots(player.name) }));
    return { ...result, players };
  }

  private renderShot(shot: OwnBoardShotEvent): void {
    if (this.shots.length === MAX_SHOT_COUNT) {
      fail('usage', `--explain supports games of at most ${formatInteger(MAX_SHOT_COUNT)} shots`, 'Omit --explain.');
    }
    const explanation = this.explainShot(shot);
    this.shots.push({ player: shot.player, isHit: isHitOrSunk(shot.result), explanation });
    this.renderer.renderEvent({ ...shot, explanation });

    const tracker = this.getTrackerForUpdate(shot.target);
    tracker.addShot(shot);
    // Under `salvo`, results are disclosed only by the `volley` event.
    if (this.spec.rules.salvo === null) tracker.discloseResults();
  }

  /** Updates the trackers for any event other than a counted shot. */
  private applyEvent(event: GameEvent): void {
    switch (event.type) {
      case 'setup':
        for (const target of this.trackers.keys()) this.dirtyTargets.add(target);
        break;
      case 'loaded':
        for (const shot of event.marks) {
          const tracker = this.getTrackerForUpdate(shot.target);
          tracker.addShot(shot);
          tracker.discloseResults();
        }
        break;
      case 'volley':
        for (const target of this.trackers.keys()) this.getTrackerForUpdate(target).discloseResults();
        break;
      case 'recovered':
        this.getTrackerForUpdate(event.target).recordRecovery(event.cells);
        break;
      case 'undo':
        this.shots.pop();
        this.getTrackerForUpdate(event.target).undoShot();
        break;
    }
  }

  private explainShot(shot: OwnBoardShotEvent): ShotExplanation {
    const { board } = this.spec;
    const forecast = this.getTracker(shot.target).computeForecast({ isTorpedo: shot.torpedo });
    const { hitProbabilities, bestCell, isEstimate } = forecast;
    const cell = parseCell(board, shot.cell);
    const probability = roundKeepingNonzero(hitProbabilities[cell]);
    const maxProbability = roundKeepingNonzero(hitProbabilities[bestCell]);
    // A maximum of 1 is proved even among estimates, so no tolerance applies to it.
    const isWithinTolerance =
      isEstimate && maxProbability < 1 && probability >= maxProbability * (1 - ESTIMATE_TOLERANCE);
    // Tied probabilities on a rounding boundary can round in different directions.
    const isTied = hitProbabilities[cell] >= hitProbabilities[bestCell] - TIE_TOLERANCE;
    const isBestShot = isTied || probability === maxProbability || isWithinTolerance;
    return {
      chance: probability,
      best: isBestShot ? shot.cell : formatCell(board, bestCell),
      bestChance: isBestShot ? probability : maxProbability,
      estimate: isEstimate,
      wasted: probability === 0,
    };
  }

  private summarizeShots(playerName: string): ExplanationSummary {
    const shots = this.shots.filter(({ player }) => player === playerName);
    const explanations = shots.map(({ explanation }) => explanation);
    return {
      shots: shots.length,
      hits: shots.filter(({ isHit }) => isHit).length,
      expectedHits: roundKeepingNonzero(explanations.reduce((total, { chance }) => total + chance, 0)),
      bestShots: explanations.filter(({ chance, bestChance, wasted }) => chance === bestChance && !wasted).length,
      wasted: explanations.filter(({ wasted }) => wasted).length,
      estimate: explanations.some(({ estimate }) => estimate),
    };
  }

  private flushProbabilities(): void {
    if (!this.renderer.renderProbabilities) return;
    for (const target of this.dirtyTargets) {
      const { hitProbabilities, bestCell } = this.getTracker(target).computeForecast();
      this.renderer.renderProbabilities(target, hitProbabilities, bestCell);
    }
    this.dirtyTargets.clear();
  }

  /** Returns the tracker of `target`, and marks its probabilities as needing to be rendered again. */
  private getTrackerForUpdate(target: string): TargetTracker {
    this.dirtyTargets.add(target);
    return this.getTracker(target);
  }

  private getTracker(target: string): TargetTracker {
    return this.trackers.get(target) as TargetTracker;
  }
}

/** Rounds to `ROUNDING_SCALE`, but never rounds a positive value to 0, which would report a shot as wasted. */
function roundKeepingNonzero(value: number): number {
  return value === 0 ? 0 : Math.max(1, Math.round(value * ROUNDING_SCALE)) / ROUNDING_SCALE;
}
