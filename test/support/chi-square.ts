/** Returns the z-score of Pearson's chi-square statistic for `samples`, against a uniform distribution. */
export function computeChiSquareZScore(samples, categoryCount) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  const expected = samples.length / categoryCount;
  const statistic = counts.values().reduce((sum, count) => sum + count ** 2 / expected, 0) - samples.length;
  return (statistic - (categoryCount - 1)) / Math.sqrt(2 * (categoryCount - 1));
}
