export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function after(time: Date, milliseconds: number): Date {
  return new Date(time.getTime() + milliseconds);
}

export function earliest(first: Date, ...others: (Date | null | undefined)[]): Date {
  return others.reduce<Date>((best, time) => (time && time < best ? time : best), first);
}

export function latest(first: Date, ...others: (Date | null | undefined)[]): Date {
  return others.reduce<Date>((best, time) => (time && time > best ? time : best), first);
}
