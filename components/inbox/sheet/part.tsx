import type { ReactNode } from "react";
import { cn } from "@/components/ui/class-names";

type PartProps = { title: string; className?: string; children: ReactNode };

/** A quiet heading over one part of a draft's page, so that the draft itself stays the loudest thing on it. */
export function Part({ title, className, children }: PartProps): ReactNode {
  return (
    <section className={cn("grid grid-cols-1 gap-2", className)}>
      <h2 className="text-xs font-medium text-muted">{title}</h2>
      {children}
    </section>
  );
}
