import type { ReactNode } from "react";
import { cn } from "./class-names";

/** The mark alone: a C, ticked, pressed into a seal. */
export function Seal({ className }: { className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 32 32" aria-hidden className={cn("size-6 shrink-0", className)}>
      <path
        className="fill-seal"
        d="M19.5 2.9A4.3 4.3 0 0 1 25.6 6.4A4.3 4.3 0 0 1 29.1 12.5A4.3 4.3 0 0 1 29.1 19.5A4.3 4.3 0 0 1 25.6 25.6A4.3 4.3 0 0 1 19.5 29.1A4.3 4.3 0 0 1 12.5 29.1A4.3 4.3 0 0 1 6.4 25.6A4.3 4.3 0 0 1 2.9 19.5A4.3 4.3 0 0 1 2.9 12.5A4.3 4.3 0 0 1 6.4 6.4A4.3 4.3 0 0 1 12.5 2.9A4.3 4.3 0 0 1 19.5 2.9Z"
      />
      <path
        fill="none"
        stroke="#fff"
        strokeWidth="2.2"
        strokeLinecap="round"
        strokeLinejoin="round"
        d="M18.2 9.6A6.8 6.8 0 1 0 22.3 18.6M13.6 15.4l2.6 2.6 6.3-6.3"
      />
    </svg>
  );
}

export function Logo(): ReactNode {
  return (
    <span className="inline-flex items-center gap-2 text-lg font-semibold tracking-tight">
      <Seal className="size-7" />
      Countersign
    </span>
  );
}
