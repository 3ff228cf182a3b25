export type Wait = { seconds: number; signals: AbortSignal[] };

/** What one look found. `again` is absent once there is news, and otherwise the longest rest before the next look. */
export type Look<T> = { value: T; again?: number };

/**
 * Looks until there is news, time is up or a signal ends the wait, and answers with the last look. `subscribe`
 * is given the way to have it look again, and returns the ways to unsubscribe.
 */
export async function longPoll<T>(
  { seconds, signals }: Wait,
  subscribe: (rouse: () => void) => (() => void)[],
  look: () => Promise<Look<T>>,
): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  let wake = (): void => {};
  const rouse = (): void => wake();
  const subscriptions = subscribe(rouse);
  for (const signal of signals) signal.addEventListener("abort", rouse);
  try {
    for (;;) {
      // Made before the look, so that a change during it is not missed.
      const woken = new Promise<void>((resolve) => (wake = resolve));
      const { value, again } = await look();
      const left = deadline - Date.now();
      if (again === undefined || left <= 0 || signals.some(({ aborted }) => aborted)) return value;

      const timer = setTimeout(rouse, Math.min(left, again));
      await woken;
      clearTimeout(timer);
    }
  } finally {
    for (const end of subscriptions) end();
    for (const signal of signals) signal.removeEventListener("abort", rouse);
  }
}
