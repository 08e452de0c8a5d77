/** A `LoadedStrategy` or a `BatchRunner`. Only those that can start a bot process implement `close`. */
interface Closable {
  close?(): Promise<unknown>;
}

/** For `await using`: closes `resources` concurrently at the end of the scope, which stops their bot processes. */
export function closeOnDispose(resources: readonly (Closable | undefined)[]): AsyncDisposable {
  return {
    async [Symbol.asyncDispose]() {
      await Promise.all(resources.map((resource) => resource?.close?.()));
    },
  };
}
