// The table of built-in strategies for each kind of game.
import type { Random } from '../core/random.ts';
import type { PublicGameConfig } from '../games/events.ts';
import type { GameSpec } from '../games/game.ts';
import type { KindName, RulesForKind } from '../games/kinds.ts';
import type { OwnBoardSpec } from '../games/own-board/rules.ts';
import type { GameSpecWithRules } from '../games/spec.ts';
import { ShotPlayer } from './own-board/shot-player.ts';
import { SHOT_STRATEGY_FACTORIES } from './own-board/shot-strategies.ts';
import type { ShotStrategy } from './own-board/shot-strategy.ts';
import { RandomRoyalePlayer } from './royale/random-player.ts';
import { ScoutPlayer } from './royale/scout.ts';
import { TrackerPlayer } from './skirmish/tracker.ts';
import { getStreamLabel, type LoadedStrategy, type Player } from './strategy.ts';

/** Creates the `Player` for one game. `openStream` is lazy, so that a deterministic strategy draws no seed. */
type PlayerFactory = (seat: number, openStream: () => Random, publicConfig: PublicGameConfig) => Player;

/** Does the setup that depends only on `spec`, which all games of the returned factory then share. */
type BuiltIn<Spec> = (spec: Spec) => PlayerFactory;

const BUILT_INS: { [Kind in KindName]: Record<string, BuiltIn<GameSpecWithRules<RulesForKind<Kind>>>> } = {
  'own-board': Object.fromEntries(
    Object.keys(SHOT_STRATEGY_FACTORIES).map((name) => [name, (spec) => createOwnBoardPlayerFactory(name, spec)]),
  ),
  royale: {
    random: (spec) => (seat, openStream) => new RandomRoyalePlayer(spec.board, spec.players[seat].name, openStream()),
    scout: (spec) => (seat, openStream) => new ScoutPlayer(spec, spec.players[seat].name, openStream()),
  },
  skirmish: {
    // `aim` without cells leaves every cannon to fire at random.
    random: () => () => ({ move: () => 'aim' }),
    tracker: (spec) => (seat) => new TrackerPlayer(spec, seat),
  },
};

export function getBuiltInNames(kind: KindName): string[] {
  return Object.keys(BUILT_INS[kind]);
}

/** `name` must be one of `getBuiltInNames(spec.kind)`. */
export function createBuiltInPlayerFactory(name: string, spec: GameSpec): PlayerFactory {
  return (BUILT_INS[spec.kind][name] as BuiltIn<GameSpec>)(spec);
}

function createOwnBoardPlayerFactory(name: string, spec: OwnBoardSpec): PlayerFactory {
  return createShotPlayerFactory(SHOT_STRATEGY_FACTORIES[name](spec), spec);
}

/** Adapts `strategy`, which works on cells, to the event-based `Player` interface. */
export function createShotPlayerFactory(strategy: ShotStrategy, spec: OwnBoardSpec): PlayerFactory {
  return (seat, openStream, publicConfig) =>
    new ShotPlayer(strategy, spec, spec.players[seat].name, openStream, publicConfig);
}

/** Wraps `createPlayer` as a `LoadedStrategy` whose random stream is keyed by `name` and the seat. */
export function createInProcessStrategy(createPlayer: PlayerFactory, name: string): LoadedStrategy {
  return {
    startGame(publicConfig, seat, streams) {
      const openStream = (): Random => streams.createStream('strategy', getStreamLabel(name, seat));
      return createPlayer(seat, openStream, publicConfig);
    },
  };
}
