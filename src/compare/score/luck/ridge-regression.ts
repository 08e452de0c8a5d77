/**
 * Online ridge regression. It accumulates the normal equations (XᵀX + λI)w = Xᵀy one sample at a time, so its memory
 * is independent of the number of samples. Matrices are row-major, and only their lower triangles are used.
 */
export class RidgeRegression {
  private readonly dimension: number;
  /** λ. */
  private readonly penalty: number;
  /** XᵀX. */
  private readonly gramMatrix: Float64Array;
  /** Xᵀy. */
  private readonly momentVector: Float64Array;

  constructor(dimension: number, penalty: number) {
    this.dimension = dimension;
    this.penalty = penalty;
    this.gramMatrix = new Float64Array(dimension * dimension);
    this.momentVector = new Float64Array(dimension);
  }

  /** Uses the first `dimension` entries of `inputs`. */
  addSample(inputs: ArrayLike<number>, output: number): void {
    const { dimension, gramMatrix, momentVector } = this;
    for (let row = 0; row < dimension; row++) {
      const input = inputs[row];
      if (input === 0) continue;
      momentVector[row] += input * output;
      for (let column = 0; column <= row; column++) gramMatrix[row * dimension + column] += input * inputs[column];
    }
  }

  /** Multiplies the weight of all samples so far by `factor`. A `factor` of 0 discards them. */
  applyForgettingFactor(factor: number): void {
    for (const sums of [this.gramMatrix, this.momentVector]) {
      for (let index = 0; index < sums.length; index++) sums[index] *= factor;
    }
  }

  /** Returns the coefficients w, by Cholesky decomposition and then forward and back substitution. */
  solve(): Float64Array {
    const { dimension } = this;
    const lower = this.computeCholeskyFactor();
    const solution = this.momentVector.slice();
    for (let row = 0; row < dimension; row++) {
      for (let k = 0; k < row; k++) solution[row] -= lower[row * dimension + k] * solution[k];
      solution[row] /= lower[row * dimension + row];
    }
    for (let row = dimension - 1; row >= 0; row--) {
      for (let k = row + 1; k < dimension; k++) solution[row] -= lower[k * dimension + row] * solution[k];
      solution[row] /= lower[row * dimension + row];
    }
    return solution;
  }

  /** Returns the lower triangular L for which LLᵀ = XᵀX + λI. */
  private computeCholeskyFactor(): Float64Array {
    const { dimension } = this;
    const lower = this.gramMatrix.slice();
    for (let row = 0; row < dimension; row++) {
      lower[row * dimension + row] += this.penalty;
      for (let column = 0; column <= row; column++) {
        let residual = lower[row * dimension + column];
        for (let k = 0; k < column; k++) residual -= lower[row * dimension + k] * lower[column * dimension + k];
        lower[row * dimension + column] =
          column === row ? Math.sqrt(residual) : residual / lower[column * dimension + column];
      }
    }
    return lower;
  }
}
