/** The weights are stored as integers in tenths. Scaling them all does not change which shot scores highest. */
const WEIGHT_SCALE = 10;

/** The policy's weights after one round, indexed by situation and then by feature. */
export type WeightSnapshot = readonly Float64Array[];

interface WeightsModule {
  /** The command that writes the module. */
  readonly command: string;
  readonly exportName: string;
  readonly indexByFeatureName: Readonly<Record<string, number>>;
}

/** Returns the source of a weights.ts that holds the mean of `snapshots`. */
export function renderWeightsModule(
  snapshots: readonly WeightSnapshot[],
  { command, exportName, indexByFeatureName }: WeightsModule,
): string {
  const rows = Object.entries(indexByFeatureName).map(([featureName, feature]) => {
    const scaledMeans = snapshots[0].map((_, situation) => {
      const sum = snapshots.reduce((total, weights) => total + weights[situation][feature], 0);
      return Math.round((WEIGHT_SCALE * sum) / snapshots.length);
    });
    return `  [${scaledMeans.join(', ')}], // ${featureName}\n`;
  });
  return `// Written by \`${command}\`. Do not edit.

/** Weights in tenths: a row for each \`Feature\`, and a column for each combination of \`Situation\` flags. */
export const ${exportName}: readonly (readonly number[])[] = [
${rows.join('')}];
`;
}
