/** The answers of asynchronous functions, by function and keys. A failure is not kept. */
export class Derived {
  private readonly byFunction = new Map<object, Map<string, Promise<unknown>>>();

  get<T>(gather: object, keys: readonly string[], start: () => Promise<T>): Promise<T> {
    const known = this.byFunction.get(gather) ?? this.byFunction.set(gather, new Map()).get(gather)!;
    const key = keys.length === 1 ? keys[0]! : keys.join("\0");
    const kept = known.get(key);
    if (kept) return kept as Promise<T>;
    const started = start();
    known.set(key, started);
    started.catch(() => known.delete(key));
    return started;
  }

  clear(): void {
    this.byFunction.clear();
  }
}
