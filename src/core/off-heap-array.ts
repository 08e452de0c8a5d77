/**
 * Returns a copy of `values` for a hot loop. V8 stores a typed array of up to 64 bytes on the garbage-collected heap,
 * where it can move, so optimized code reloads its address on each access. An explicit buffer has a constant address.
 */
export function createOffHeapArray(values: ArrayLike<number>): Int32Array {
  const array = new Int32Array(new ArrayBuffer(values.length * Int32Array.BYTES_PER_ELEMENT));
  array.set(values);
  return array;
}
