"use client";

import { createContext, type ReactNode, use, useSyncExternalStore } from "react";
import { formatRelative, formatTime, type TimeFormat } from "./format-time";
import { useHydrated } from "./scripted-button";

const TimeZoneContext = createContext("UTC");

export function TimeZoneProvider({
  timeZone,
  children,
}: {
  timeZone: string;
  children: ReactNode;
}): ReactNode {
  return <TimeZoneContext value={timeZone}>{children}</TimeZoneContext>;
}

function subscribeToClock(tick: () => void): () => void {
  const timer = setInterval(tick, 15_000);
  return () => clearInterval(timer);
}

function Relative({ at }: { at: Date }): ReactNode {
  const read = (): string => formatRelative(at, Date.now());
  const words = useSyncExternalStore(subscribeToClock, read, read);
  // The server's words stay through hydration; the new key then replaces them with the browser's own.
  const source = useHydrated() ? "browser" : "server";
  return (
    <span key={source} suppressHydrationWarning className="whitespace-nowrap print:hidden">
      {words}
    </span>
  );
}

type TimeProps = {
  value: Date | string | number;
  /** `both` reads "2 Jan 2027, 14:05 GMT (in 3 h)". On paper, a relative time becomes absolute. */
  format?: TimeFormat | "relative" | "both";
  className?: string;
};

export function Time({ value, format = "absolute", className }: TimeProps): ReactNode {
  const timeZone = use(TimeZoneContext);
  const at = new Date(value);
  const absolute = formatTime(at, timeZone, format === "relative" || format === "both" ? "absolute" : format);
  // Node and a browser may spell a month or a zone differently; either spelling is right.
  return (
    <time
      dateTime={at.toISOString()}
      title={formatTime(at, timeZone, "exact")}
      suppressHydrationWarning
      className={className}
    >
      <span suppressHydrationWarning className={format === "relative" ? "hidden print:inline" : undefined}>
        {absolute}
      </span>
      {format === "relative" && <Relative at={at} />}
      {format === "both" && (
        <span className="whitespace-pre-wrap text-muted print:hidden">
          {" ("}
          <Relative at={at} />)
        </span>
      )}
    </time>
  );
}
