import type { ReactNode } from "react";
import { cn } from "./class-names";

export function Facts({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <dl
      className={cn(
        "grid grid-cols-[6rem_minmax(0,1fr)] gap-x-4 gap-y-2 md:grid-cols-[9rem_minmax(0,1fr)] print:gap-y-1",
        className,
      )}
    >
      {children}
    </dl>
  );
}

export function Fact({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="col-span-full grid grid-cols-subgrid items-baseline">
      <dt className="text-sm text-muted">{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
