import type { GameSpec } from '../../games/game.ts';
import type { Move } from '../../games/move.ts';
import { formatPlayersYaml } from '../../output/config-yaml.ts';
import { SavedMoves } from '../../output/saves.ts';
import type { LoadedStrategy } from '../../strategies/strategy.ts';
import { type GameLog, GameLogBuilder } from '../game-log.ts';

/** Records the moves of one game and the logs of its bots, from which a kept game is written. */
export class GameRecorder {
  private readonly spec: GameSpec;
  /** Indexed by seat, as is `logBuilders`. */
  private readonly strategies: readonly LoadedStrategy[];
  private readonly logBuilders: readonly GameLogBuilder[];
  private readonly savedMoves: SavedMoves;
  private moveCount = 0;

  constructor(spec: GameSpec, strategies: readonly LoadedStrategy[]) {
    this.spec = spec;
    this.strategies = strategies;
    this.logBuilders = strategies.map(() => new GameLogBuilder());
    this.savedMoves = new SavedMoves(spec.board);
  }

  recordMove(move: Move, player: string | undefined): void {
    const seat = this.spec.players.findIndex(({ name }) => name === player);
    const text = this.strategies[seat]?.takeLog?.();
    if (text) this.logBuilders[seat].addMoveText(this.moveCount, text);
    this.savedMoves.addMove(move, player);
    this.moveCount++;
  }

  /** Returns the save. `finalSpec` includes the layouts that strategies chose during the game. */
  renderSave(settingsYaml: string, gameNumber: number, finalSpec: GameSpec): string {
    return this.savedMoves.renderSave(`${settingsYaml}game: ${gameNumber}\n${formatPlayersYaml(finalSpec)}`).join('');
  }

  /** Returns the log of `seat` after the game, or undefined if its bot printed nothing. */
  finishLog(seat: number, { hasForfeited }: { hasForfeited: boolean }): GameLog | undefined {
    const logBuilder = this.logBuilders[seat];
    if (hasForfeited) logBuilder.addForfeitText(this.moveCount, this.strategies[seat].takeLog?.() ?? '');
    return logBuilder.log;
  }
}
