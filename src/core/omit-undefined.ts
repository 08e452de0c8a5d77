/** Returns a shallow copy of `object` without the properties whose value is `undefined`. */
export function omitUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}
