import { getFleetCellCount, getShipCount } from '../../core/fleet.ts';
import { formatCount } from '../../core/text-format.ts';
import { type EventOf, isHitOrSunk, type PublicGameConfig, type ShotEvent } from '../../games/events.ts';
import type { Result } from '../../games/result.ts';
import type { Canvas } from '../canvas.ts';

/** The keys are the column headings of the score table. */
interface PlayerStats {
  Shots: number;
  Hits: number;
  Afloat: number;
  Torpedoes: number;
}

/** Keeps the score table and the status fields of an own-board game. */
export class OwnBoardScores {
  private readonly publicConfig: PublicGameConfig<'own-board'>;
  private readonly canvas: Canvas;
  private readonly columns: (keyof PlayerStats)[] = ['Shots', 'Hits'];
  private readonly statsByPlayer = new Map<string, PlayerStats>();
  /** The number of hits on each player's fleet. */
  private readonly receivedHitCountsByPlayer = new Map<string, number>();
  /** The number of shots remaining in the current volley. Undefined without the `salvo` rule. */
  private shotsLeft: number | undefined;

  /** `usedTorpedoCount` is the number of torpedoes fired before a saved position. */
  constructor(publicConfig: PublicGameConfig<'own-board'>, canvas: Canvas, usedTorpedoCount = 0) {
    this.publicConfig = publicConfig;
    this.canvas = canvas;
    const { players, fleet, rules } = publicConfig;
    const { tellSinking = true, torpedoes: torpedoCount = 0 } = rules;
    if (tellSinking) this.columns.push('Afloat');
    if (torpedoCount > 0) this.columns.push('Torpedoes');
    for (const player of players) {
      const stats = { Shots: 0, Hits: 0, Afloat: getShipCount(fleet), Torpedoes: torpedoCount - usedTorpedoCount };
      this.statsByPlayer.set(player, stats);
      this.paintRow(player);
    }
  }

  startTurn({ player, shotsLeft }: EventOf<'turn'>): void {
    this.canvas.setStatusField('Turn', player);
    this.setShotsLeft(shotsLeft);
  }

  /** Updates the counters for a shot that is fired (`delta` 1) or undone (`delta` -1). */
  countShot({ player, target, result, torpedo }: ShotEvent, delta: 1 | -1): void {
    const stats = this.getStats(player);
    stats.Shots += delta;
    if (torpedo) stats.Torpedoes -= delta;
    if (this.shotsLeft !== undefined) this.setShotsLeft(this.shotsLeft - delta);
    if (isHitOrSunk(result)) {
      stats.Hits += delta;
      this.countReceivedHit(target as string, result === 'sunk', delta);
    }
    this.paintRow(player);
  }

  /** The saved counters can differ from the number of marks, because a repeated shot, for example, leaves no mark. */
  restoreCounters({ shots, hits }: EventOf<'loaded'>): void {
    const [player] = this.publicConfig.players;
    Object.assign(this.getStats(player), { Shots: shots, Hits: hits });
    this.paintRow(player);
  }

  /** Counts the shots of an incomplete volley, which a view includes in `result` but has no events for. */
  countWithheldShots({ players, shotsLeft }: Result): void {
    if (shotsLeft === undefined) return;
    this.setShotsLeft(shotsLeft);
    for (const { name, shots } of players) {
      const stats = this.getStats(name);
      const withheldCount = shots - stats.Shots;
      if (withheldCount <= 0) continue;
      this.canvas.addLogLine(`${name}: ${formatCount(withheldCount, 'shot')} hidden until the volley is complete`);
      stats.Shots = shots;
      this.paintRow(name);
    }
  }

  /** With fewer than three players, an elimination ends the game, and the outcome reports it. */
  private get showsEliminations(): boolean {
    return this.publicConfig.players.length > 2;
  }

  private countReceivedHit(target: string, isSinking: boolean, delta: 1 | -1): void {
    this.receivedHitCountsByPlayer.set(target, (this.receivedHitCountsByPlayer.get(target) ?? 0) + delta);
    if (isSinking) this.getStats(target).Afloat -= delta;
    if (this.showsEliminations && this.isEliminated(target)) this.canvas.addLogLine(`${target} is out`);
    this.paintRow(target);
  }

  private isEliminated(player: string): boolean {
    if (this.columns.includes('Afloat')) return this.getStats(player).Afloat === 0;
    // `tellSinking: false` excludes torpedoes and recovery, so a fleet is sunk once each of its cells has one hit.
    return this.receivedHitCountsByPlayer.get(player) === getFleetCellCount(this.publicConfig.fleet);
  }

  private setShotsLeft(shotsLeft: number | undefined): void {
    this.shotsLeft = shotsLeft;
    if (shotsLeft !== undefined) this.canvas.setStatusField('Shots left', shotsLeft);
  }

  private paintRow(player: string): void {
    const stats = this.getStats(player);
    for (const column of this.columns) this.canvas.setPlayerStat(player, column, stats[column]);
    if (this.showsEliminations) this.canvas.setPlayerStat(player, 'Status', this.isEliminated(player) ? 'out' : 'in');
  }

  private getStats(player: string): PlayerStats {
    return this.statsByPlayer.get(player) as PlayerStats;
  }
}
