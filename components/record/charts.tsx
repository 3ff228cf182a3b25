// Drawn on the server as SVG, so no page carries a chart library, and every bar is an ordinary link.
import Link from "next/link";
import type { ReactNode } from "react";
import { cn } from "@/components/ui/class-names";
import { formatDay } from "@/components/ui/format-time";
import type { Counted, Overview } from "@/lib/domain/ledger/read-overview";
import { recordHref } from "./record-page";

export const VOLUME_FILLS = ["fill-accent", "fill-warning", "fill-danger"];
const DECISION_FILLS = ["fill-success", "fill-warning", "fill-danger"];

export function total(counts: readonly Counted[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}

/** Where a part starts and how long it is, in hundredths of `whole`. */
function span(counts: readonly Counted[], i: number, whole: number): [number, number] {
  return [(total(counts.slice(0, i)) / whole) * 100, (counts[i]!.count / whole) * 100];
}

export function DailyColumns({ days }: Pick<Overview, "days">): ReactNode {
  const most = Math.max(1, ...days.map(({ counts }) => total(counts)));
  const width = 100 / days.length;
  return (
    <div className="grid gap-1 text-xs text-muted tabular-nums">
      <p className="border-b border-dashed">{most.toLocaleString("en")} a day</p>
      <svg className="h-40 w-full border-b">
        {days.flatMap(({ day, counts }, column) =>
          counts.map(({ mark, label, count }, i) => {
            const [start, length] = span(counts, i, most);
            const words = `${formatDay(day)}, ${label.toLowerCase()}: ${count}`;
            return (
              count > 0 && (
                <a
                  key={day + mark}
                  href={recordHref({ mark, from: day, to: day })}
                  aria-label={words}
                  tabIndex={-1}
                >
                  <title>{words}</title>
                  <rect
                    x={`${(column + 0.15) * width}%`}
                    width={`${0.7 * width}%`}
                    y={`${100 - start - length}%`}
                    height={`${length}%`}
                    className={cn(VOLUME_FILLS[i], "hover:opacity-70")}
                  />
                </a>
              )
            );
          }),
        )}
      </svg>
      <p className="flex justify-between">
        <span>{formatDay(days[0]!.day)}</span>
        <span>Today</span>
      </p>
    </div>
  );
}

export function Swatch({ fill }: { fill: string | undefined }): ReactNode {
  return (
    <svg aria-hidden className="me-1.5 inline size-2.5">
      <rect width="100%" height="100%" rx="2" className={fill} />
    </svg>
  );
}

export function Bars({ counts, from }: { counts: readonly Counted[]; from: string }): ReactNode {
  const most = Math.max(1, ...counts.map(({ count }) => count));
  return (
    <ul className="-mx-2 -my-1.5">
      {counts.map(({ mark, label, count }) => (
        <li key={mark}>
          <Link
            href={recordHref({ mark, from })}
            prefetch={false}
            className="grid grid-cols-[7.5rem_1fr_3.5rem] items-center gap-3 rounded-md px-2 py-1.5 text-sm hover:bg-sunken"
          >
            <span className="first-letter:uppercase">{label}</span>
            <svg aria-hidden className="h-2.5 w-full">
              <rect width={`${(count / most) * 100}%`} height="100%" rx="2" className="fill-accent" />
            </svg>
            <span className="text-end font-medium tabular-nums">{count.toLocaleString("en")}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function ClassShares({ classes, from }: Pick<Overview, "classes" | "from">): ReactNode {
  return (
    <ul className="grid gap-4 text-sm">
      {classes.map(({ name, counts }) => (
        <li key={name} className="grid gap-1">
          <p className="flex justify-between gap-4 font-medium">
            <bdi>{name}</bdi>
            <span className="tabular-nums">{Math.floor((counts[0]!.count / total(counts)) * 100)}%</span>
          </p>
          <svg aria-hidden className="h-2.5 w-full rounded-xs">
            {counts.map(({ mark }, i) => {
              const [start, length] = span(counts, i, total(counts));
              return (
                <rect
                  key={mark}
                  x={`${start}%`}
                  width={`${length}%`}
                  height="100%"
                  className={DECISION_FILLS[i]}
                />
              );
            })}
          </svg>
          <p className="flex flex-wrap gap-x-4 text-xs/6 text-muted">
            {counts.map(({ mark, label, count }, i) => (
              <Link key={mark} href={recordHref({ mark, from })} prefetch={false} className="hover:underline">
                <Swatch fill={DECISION_FILLS[i]} />
                {count.toLocaleString("en")} {label.toLowerCase()}
              </Link>
            ))}
          </p>
        </li>
      ))}
    </ul>
  );
}
