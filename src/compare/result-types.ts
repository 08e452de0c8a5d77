// The return types of the library's `compare` and `merge`. Each can be narrowed on `versus`.
import type { Diagnostic } from '../core/issue.ts';
import type { CompareOptions } from './compare.ts';
import type {
  SoloComparison,
  SoloPair,
  SoloSummary,
  VersusComparison,
  VersusPair,
  VersusSummary,
} from './comparison.ts';

/** `Base` with the columns of `Summary` and `Pair` added to its rows, and with the failed gates in `errors`. */
type WithColumns<Base extends SoloComparison | VersusComparison, Summary, Pair> = Omit<Base, 'summary' | 'pairs'> & {
  /** In the order of `run.strategies`. */
  summary: (Base['summary'][number] & Summary)[];
  pairs: (Base['pairs'][number] & Pair)[];
  errors: Diagnostic[];
};

type SoloBranch = WithColumns<SoloComparison, Partial<VersusSummary>, Partial<VersusPair>>;
type VersusBranch = WithColumns<VersusComparison, Partial<SoloSummary>, Partial<SoloPair>>;

/** A comparison in either mode. A column of only one mode, such as `mean_shots`, is optional until `versus` is checked. */
export type ComparisonResult = SoloBranch | VersusBranch;

/**
 * A comparison whose rows always have the solo columns. Its `versus: true` member never occurs at run time: it keeps a
 * check of `versus` from narrowing the result to `never`.
 */
export type SoloResult = SoloBranch | WithColumns<VersusComparison, SoloSummary, SoloPair>;

/** A comparison whose rows always have the head-to-head columns. Its `versus: false` member never occurs at run time. */
export type VersusResult = VersusBranch | WithColumns<SoloComparison, VersusSummary, VersusPair>;

/** Options that guarantee solo play. Any config, rule or layouts file can select a game that needs two players. */
export type SoloCompareOptions = CompareOptions & {
  preset?: 'classic' | 'solo' | 'challenge' | undefined;
  versus?: false | undefined;
  against?: undefined;
  config?: undefined;
  rule?: undefined;
  layouts?: undefined;
};

/** Options that guarantee head-to-head play. */
export type VersusCompareOptions = CompareOptions &
  ({ versus: true } | { against: string } | { preset: 'royale' | 'skirmish' });
