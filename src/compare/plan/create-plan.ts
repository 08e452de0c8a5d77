import { resolveBotLimits } from '../../bots/bot.ts';
import { fail } from '../../core/issue.ts';
import { assertCountInRange, LIMITS } from '../../core/limits.ts';
import type { GameSpec } from '../../games/game.ts';
import { isGameKind } from '../../games/kinds.ts';
import { needsOpponent } from '../../games/own-board/rule-conflicts.ts';
import { loadGame } from '../../input/config/load.ts';
import { type GameOptions, hasConfigOption } from '../../input/config/option-layers.ts';
import { isBot } from '../../runner/strategies/resolve-strategy.ts';
import { resolveSeatStrategies } from '../../runner/strategies/seat-strategies.ts';
import { getAdjustmentBlocker } from '../score/luck/adjustment-blocker.ts';
import { LayoutsFile } from './layouts-file.ts';
import { type ParticipantOptions, resolveParticipants } from './participants.ts';
import type { FixedLayouts, Plan } from './plan.ts';

/** The options that determine a comparison's results. Each corresponds to the flag of the same name. */
export interface PlanOptions extends Omit<GameOptions, 'load'>, ParticipantOptions {
  games?: number | undefined;
  /** The path of a file of layouts, which the games cycle through. */
  layouts?: string | undefined;
  versus?: boolean | undefined;
  luck?: 'remove' | 'keep' | undefined;
  stopEarly?: boolean | undefined;
  /** The largest difference that counts as negligible: in shots, or head to head in percentage points of win rate. */
  margin?: number | undefined;
}

interface CreatePlanOptions extends PlanOptions {
  out?: string;
  signal?: AbortSignal;
  onNote?(note: string): void;
}

const DEFAULT_GAME_COUNT = 1000;
const DEFAULT_STOP_EARLY_GAME_COUNT = 100_000;

/**
 * Loads the game, layouts and strategies that `options` name, and applies the defaults. Calls `getDefaultSeed` only if
 * neither `options` nor the config has a seed. Rejects with a `BattleshipError` if an option or input is invalid.
 */
export async function createPlan(options: CreatePlanOptions, getDefaultSeed: () => number): Promise<Plan> {
  assertCountInRange('games', options.games, LIMITS.gameCount);
  const layoutsFile =
    options.layouts === undefined ? undefined : new LayoutsFile(options.layouts, options.folder ?? '.');
  const hasExplicitGame = hasConfigOption(options) || options.preset !== undefined;
  const config = hasExplicitGame ? options.config : layoutsFile?.getGameConfig();
  const loadedGame = loadGame({ ...options, config }, { preset: 'classic' });

  const versus = isHeadToHead(options, loadedGame.spec);
  const spec = createBaseSpec(loadedGame.spec, versus ? 2 : 1);
  const layoutsByDocument = layoutsFile
    ? await layoutsFile.parseLayouts(spec, options.signal)
    : [loadedGame.spec.players.map(({ layout }) => layout)];
  const layouts = groupLayoutsByGame(layoutsByDocument, { versus });

  const usesConfigStrategies = versus && !options.strategies?.length;
  const configStrategies = usesConfigStrategies ? resolveSeatStrategies(loadedGame, options) : [];
  const { strategies, against } = resolveParticipants(options, spec, configStrategies);
  const hasBot = strategies.some(isBot);

  return {
    spec,
    gameCount: resolveGameCount(options, layouts),
    strategies,
    versus,
    against,
    layouts,
    shouldRemoveLuck: shouldRemoveLuck(options, { spec, hasBot, hasFixedLayouts: layouts.length > 0 }),
    shouldSaveGames: hasBot && options.out !== undefined,
    seed: loadedGame.seed ?? getDefaultSeed(),
    ...resolveBotLimits(options),
  };
}

function isHeadToHead({ versus, against }: PlanOptions, spec: GameSpec): boolean {
  const canPlaySolo = isGameKind(spec, 'own-board') && !needsOpponent(spec.rules);
  return versus || against !== undefined || !canPlaySolo;
}

/** Returns the spec that all games share: `seatCount` players, without layouts, saved position or game number. */
function createBaseSpec(loadedSpec: GameSpec, seatCount: 1 | 2): GameSpec {
  const { savedPosition: _savedPosition, gameNumber: _gameNumber, ...spec } = loadedSpec;
  if (isGameKind(spec, 'royale') && spec.rules.rooms) {
    fail('usage', 'compare does not support the rule "rooms"', 'Add --rule rooms=false.');
  }
  const firstName = spec.players[0]?.name;
  const defaultSecondName = firstName === 'opponent' ? 'other' : 'opponent';
  const secondName = spec.players[1]?.name ?? defaultSecondName;
  const players = [firstName, secondName].slice(0, seatCount).map((name) => ({ name }));
  const retainsFirstSeat = seatCount === 2 && (spec.firstSeat === 'random' || spec.firstSeat === 1);
  return { ...spec, players, firstSeat: retainsFirstSeat ? spec.firstSeat : 0 };
}

/** In solo play, each layout is one game. Head to head, the first two layouts of each document are one game. */
function groupLayoutsByGame(
  layoutsByDocument: readonly FixedLayouts[],
  { versus }: Pick<Plan, 'versus'>,
): FixedLayouts[] {
  const layoutsByGame = versus
    ? layoutsByDocument.map((layouts) => layouts.slice(0, 2))
    : layoutsByDocument.flat().map((layout) => [layout]);
  return layoutsByGame.filter((layouts) => layouts.some((layout) => layout !== undefined));
}

function resolveGameCount({ games, stopEarly }: PlanOptions, layouts: readonly FixedLayouts[]): number {
  if (games !== undefined) return games;
  if (layouts.length > 0) return layouts.length;
  return stopEarly ? DEFAULT_STOP_EARLY_GAME_COUNT : DEFAULT_GAME_COUNT;
}

/** Calls `onNote` if `luck` is explicitly "remove" but the game does not allow the adjustment. */
function shouldRemoveLuck(
  { luck, stopEarly, onNote }: CreatePlanOptions,
  { spec, hasBot, hasFixedLayouts }: { spec: GameSpec; hasBot: boolean; hasFixedLayouts: boolean },
): boolean {
  // Measuring a game's luck takes longer than a built-in takes to play the game, but much less time than a bot does.
  const defaultLuck = stopEarly || hasBot ? 'remove' : 'keep';
  if ((luck ?? defaultLuck) !== 'remove') return false;
  const blocker = getAdjustmentBlocker(spec, hasFixedLayouts);
  if (blocker && luck) onNote?.(`Luck cannot be removed, because ${blocker}.`);
  return !blocker;
}
