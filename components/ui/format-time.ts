const day = { day: "numeric", month: "short", year: "numeric" } as const;
const clock = { hour: "2-digit", minute: "2-digit", timeZoneName: "short" } as const;

const formats = {
  absolute: { ...day, ...clock },
  exact: { ...day, ...clock, second: "2-digit" },
  date: day,
  time: clock,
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

/** "in 3 h" or "5 min ago". Rounds down, so that a deadline never looks further off than it is. */
export function formatRelative(at: Date, now: number): string {
  const ahead = at.getTime() - now;
  const minutes = Math.floor(Math.abs(ahead) / 60_000);
  if (minutes < 1) return ahead > 0 ? "in under a minute" : "just now";
  const hours = Math.floor(minutes / 60);
  const span = hours < 1 ? `${minutes} min` : hours < 48 ? `${hours} h` : `${Math.floor(hours / 24)} days`;
  return ahead > 0 ? `in ${span}` : `${span} ago`;
}
