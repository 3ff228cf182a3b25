import { HOUR } from "@/lib/contract/duration";

/**
 * The first moment from `from` at which one more message leaves no rolling hour with more than `most`.
 * `others` may be in the future, so hours that end after that moment count too.
 */
export function firstRoom(others: readonly { at: Date }[], most: number, from: Date): Date {
  if (others.length < most) return from;
  const times = others.map(({ at }) => at.getTime()).sort((a, b) => a - b);
  let time = from.getTime();
  for (let i = 0; i + most <= times.length; i++) {
    const first = times[i]!;
    const last = times[i + most - 1]!;
    if (Math.max(last, time) - Math.min(first, time) < HOUR) time = first + HOUR;
  }
  return new Date(time);
}
