const day = { day: "numeric", month: "short", year: "numeric" } as const;
const clock = { hour: "2-digit", minute: "2-digit", timeZoneName: "short" } as const;

const formats = {
  absolute: { ...day, ...clock },
  exact: { ...day, ...clock, second: "2-digit" },
  date: day,
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeFormat = keyof typeof formats;

// Making a formatter costs far more than using one, and a table asks for hundreds.
const formatters = new Map<string, Intl.DateTimeFormat>();

export function formatTime(at: Date, timeZone: string, format: TimeFormat = "absolute"): string {
  const key = `${format} ${timeZone}`;
  const formatter = formatters.get(key) ?? new Intl.DateTimeFormat("en-GB", { ...formats[format], timeZone });
  formatters.set(key, formatter);
  return formatter.format(at);
}

/** A day of the calendar, such as 2027-03-01, which no viewer's time zone may shift. */
export function formatDay(isoDay: string): string {
  return formatTime(new Date(isoDay), "UTC", "date");
}

/** "in 3 h" or "5 min ago". Under two days it rounds down, so that a near deadline never looks further off. */
export function formatRelative(at: Date, now: number): string {
  const ahead = at.getTime() - now;
  const minutes = Math.floor(Math.abs(ahead) / 60_000);
  if (minutes < 1) return ahead > 0 ? "in under a minute" : "just now";
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return ahead > 0 ? `in ${daysAndHours(minutes)}` : `${Math.floor(hours / 24)} days ago`;
  const span = hours < 1 ? `${minutes} min` : `${hours} h`;
  return ahead > 0 ? `in ${span}` : `${span} ago`;
}

/** To the nearest hour, so that a wait of 72 hours that has just begun reads as 3 days. */
function daysAndHours(minutes: number): string {
  const hours = Math.round(minutes / 60);
  const days = Math.floor(hours / 24);
  return hours % 24 === 0 || days >= 7 ? `${days} days` : `${days} days ${hours % 24} h`;
}
