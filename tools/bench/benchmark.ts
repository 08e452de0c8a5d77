import type { Workspace } from './workspace.ts';

/** One row of the table. */
export interface Benchmark {
  readonly name: string;
  /** Printed beside the measurement, and not checked. */
  readonly target?: string;
  measure(workspace: Workspace): string | Promise<string>;
}
