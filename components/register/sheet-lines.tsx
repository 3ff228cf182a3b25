import Link from "next/link";
import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import type { Saved, SetLine } from "@/lib/domain/register/read-versions";

export function SetBy({ set }: { set: Saved }): ReactNode {
  return (
    <Link
      href={`/register/versions/${set.version}`}
      prefetch={false}
      className="inline-block py-1 text-xs text-muted hover:text-ink hover:underline print:py-0"
    >
      {set.by}, <Time value={set.at} format="date" />
    </Link>
  );
}

export function Lines({ children }: { children: ReactNode }): ReactNode {
  return (
    <ul className="divide-y rounded-xl border text-sm print:rounded-none print:border-x-0 print:text-xs">
      {children}
    </ul>
  );
}

type LineProps = { line: SetLine; tools?: ReactNode; children?: ReactNode };

/** What a line is, what it says, and who set it. */
export function LineRow({ line, tools, children }: LineProps): ReactNode {
  return (
    <li className="flex break-inside-avoid items-start gap-2 px-4 py-1.5 max-md:py-2.5 print:px-0 print:py-0.5">
      <div className="grid min-w-0 flex-1 items-baseline gap-x-4 md:grid-cols-[14rem_1fr] xl:grid-cols-[14rem_1fr_auto] print:grid-cols-[13rem_1fr_auto]">
        <p className="min-w-0 font-medium md:py-1 print:py-0">{line.label}</p>
        <div className="min-w-0">
          <p>{line.words}</p>
          {children}
        </div>
        <p className="md:max-xl:col-start-2 print:col-start-3!">
          <SetBy set={line.set} />
        </p>
      </div>
      {tools && (
        <div className="-me-2 flex min-w-[calc(2*var(--control))] shrink-0 print:hidden">{tools}</div>
      )}
    </li>
  );
}
