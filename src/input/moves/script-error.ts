import { BattleshipError, type Issue } from '../../core/issue.ts';
import type { LoadedGame } from '../config/load.ts';
import type { ScriptPart } from './script.ts';

/** A script cannot be parsed. `diagnostics/` uses `loadedGame` and `scriptParts` to try a corrected script. */
export class ScriptError extends BattleshipError {
  readonly loadedGame: LoadedGame;
  readonly scriptParts: readonly ScriptPart[];

  constructor(issues: readonly Issue[], loadedGame: LoadedGame, scriptParts: readonly ScriptPart[]) {
    super(issues);
    this.loadedGame = loadedGame;
    this.scriptParts = scriptParts;
  }
}
