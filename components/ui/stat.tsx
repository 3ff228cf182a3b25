import Link from "next/link";
import type { ReactNode } from "react";
import { cn } from "./class-names";

export function Stats({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid grid-cols-[repeat(auto-fit,minmax(9.5rem,1fr))] gap-3">{children}</div>;
}

type StatProps = { label: string; value: ReactNode; href?: string; children?: ReactNode };

export function Stat({ label, value, href, children }: StatProps): ReactNode {
  return (
    <div
      className={cn(
        "relative flex flex-col gap-1 rounded-xl border p-4 shadow-xs",
        href && "hover:bg-sunken",
      )}
    >
      <p className="text-sm text-muted">
        {href ? (
          <Link href={href} className="after:absolute after:inset-0">
            {label}
          </Link>
        ) : (
          label
        )}
      </p>
      <p className="text-2xl font-semibold tracking-tight tabular-nums">{value}</p>
      {children && <div className="grid gap-2 text-sm text-muted">{children}</div>}
    </div>
  );
}

/** How much of a limit is used: amber from four fifths, red once it is all gone. */
export function Meter({ label, value, max }: { label: string; value: number; max: number }): ReactNode {
  const percent = value >= max ? 100 : Math.floor((value / max) * 100);
  return (
    <div className="relative">
      <meter aria-label={label} value={percent} max={100} className="sr-only" />
      <svg aria-hidden className="h-1.5 w-full rounded-full bg-line">
        <rect
          width={`${percent}%`}
          height="100%"
          className={cn("fill-accent", percent >= 80 && "fill-warning", percent === 100 && "fill-danger")}
        />
      </svg>
    </div>
  );
}
