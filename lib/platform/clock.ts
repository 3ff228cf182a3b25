/** The demo and the tests pass their own, to live through days in a moment. */
export type Clock = { now(): Date };

export const systemClock: Clock = { now: () => new Date() };

export type ManualClock = Clock & { set(time: Date): void; advance(milliseconds: number): void };

export function manualClock(start: Date): ManualClock {
  let time = start.getTime();
  return {
    now: () => new Date(time),
    set: (to) => void (time = to.getTime()),
    advance: (milliseconds) => void (time += milliseconds),
  };
}
