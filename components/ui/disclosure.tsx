import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

export function Disclosure({
  summary,
  children,
  ...rest
}: ComponentProps<"details"> & { summary: ReactNode }): ReactNode {
  return (
    <details {...rest}>
      <summary className="-ms-0.5 flex min-h-(--control-sm) w-fit list-none items-center gap-1 rounded-md pe-1 text-sm font-medium text-muted select-none hover:text-ink [&::-webkit-details-marker]:hidden">
        <ChevronRight className="transition-transform [[open]>summary>&]:rotate-90" />
        {summary}
      </summary>
      <div className="flex flex-col gap-3 pt-2">{children}</div>
    </details>
  );
}
