// The library's public API.
export type { CompareOptions } from './compare/compare.ts';
export type * from './compare/comparison.ts';
export type { MergeOptions } from './compare/merge.ts';
export type { Manifest } from './compare/plan/manifest.ts';
export type { JudgedComparison } from './compare/report/gates.ts';
export type * from './compare/result-types.ts';
export type { Board, Point } from './core/board.ts';
export type { ErrorCode, ExitCode } from './core/error-codes.ts';
export type { Fleet, ShipType } from './core/fleet.ts';
export { BattleshipError, type Diagnostic } from './core/issue.ts';
export type { FixtureResult } from './fixtures/fixture.ts';
export type { FuzzFailure, FuzzOptions, FuzzResult } from './fuzz/fuzz.ts';
export type { EngineFunction as Engine, EngineReply, EngineRequest } from './fuzz/protocol.ts';
export type {
  AnyPublicGameConfig as AnySetting,
  EventOf,
  GameEvent,
  PublicGameConfig as Setting,
} from './games/events.ts';
export type { PlayerResult, Result, Status } from './games/result.ts';
export type { GameOptions } from './input/config/option-layers.ts';
export { PUBLISHED_SCHEMA as CONFIG_SCHEMA } from './input/config/published-schema.ts';
export type { Config } from './input/config/schema.ts';
export {
  checkFixture,
  compare,
  findFixtures,
  fuzz,
  generate,
  merge,
  type RenderOptions,
  render,
  run,
} from './library.ts';
export type { Transcript } from './output/formats/json.ts';
export type { TranscriptFormat as Format } from './output/formats.ts';
export type { GenerateOptions } from './runner/generate.ts';
export type { RunOptions } from './runner/run-options.ts';
export { type ValidateOptions, type Validation, validate } from './runner/validate.ts';
export type * from './strategies/bot-types.ts';

declare global {
  /** Merges with the declaration in @types/node or the DOM library, so that a consumer needs neither. */
  interface AbortSignal {
    readonly aborted: boolean;
  }
}
