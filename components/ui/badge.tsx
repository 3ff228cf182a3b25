import type { ReactNode } from "react";
import { cn } from "./class-names";
import { type Tone, tones } from "./tones";

type BadgeProps = { tone?: Tone; icon?: ReactNode; className?: string; children: ReactNode };

export function Badge({ tone = "neutral", icon, className, children }: BadgeProps): ReactNode {
  return (
    <span
      className={cn(
        "inline-flex w-fit max-w-full shrink-0 items-center gap-1 rounded-[5px] px-1.5 py-0.5 align-middle text-xs font-medium inset-ring inset-ring-current/12 [&>svg]:size-3",
        tones[tone],
        className,
      )}
    >
      {icon}
      {children}
    </span>
  );
}

/** How many things wait behind a tab or a link. Shows nothing for none. */
export function Count({ value, className }: { value?: number; className?: string }): ReactNode {
  if (!value) return null;
  return (
    <span
      className={cn(
        "min-w-4.5 rounded-full bg-wash px-1.25 text-center text-xs/4.5 font-medium tabular-nums",
        className,
      )}
    >
      {value > 999 ? "999+" : value}
    </span>
  );
}
