import { TriangleAlert } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useEffect, useRef } from "react";
import { Badge } from "@/components/ui/badge";
import { cn } from "@/components/ui/class-names";
import { Time } from "@/components/ui/time";
import type { InboxRow } from "@/lib/contract/inbox";
import { capitalise } from "@/lib/contract/wording";
import { KIND_LOOKS } from "../kinds";
import { ProgressBadge } from "../progress-badge";
import type { Steady } from "./steady-rows";

/** The holds worth knowing of before a draft is opened, gravest first. */
const WARNINGS = {
  hidden: "Hidden text",
  identity: "Names a colleague",
  duplicate: "Possible repeat",
  directory: "Not in the Directory",
  evidence: "Unsupported figure",
};

function warningOf({ heldBy, kind }: InboxRow): string | undefined {
  // Few payments have a verified invoice, and a warning on every one would be read on none.
  const rules = heldBy.filter((rule) => rule !== "evidence" || kind !== "payment");
  if (kind === "payment" && rules.includes("directory")) return "New bank details";
  return Object.entries(WARNINGS).find(([rule]) => rules.includes(rule))?.[1];
}

function addressee({ recipients: [first, ...others], kind }: InboxRow): string {
  if (!first) return KIND_LOOKS[kind].name;
  return others.length > 0 ? `To ${first} and ${others.length} more` : `To ${first}`;
}

export function DraftRow({
  row,
  href,
  open,
}: {
  row: Steady<InboxRow>;
  href: string;
  open: boolean;
}): ReactNode {
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (open) item.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const waits = row.state === "waiting" && !row.gone;
  const warning = warningOf(row);
  return (
    <li ref={item} className="scroll-mt-40 border-b">
      <Link
        href={href}
        prefetch={false}
        aria-current={open ? "true" : undefined}
        className="flex gap-3 px-4 py-3 -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:shadow-[inset_2px_0_var(--color-accent)]"
      >
        <span className="mt-0.75 text-muted">{KIND_LOOKS[row.kind].icon}</span>
        <span className="grid min-w-0 flex-1 grid-cols-[minmax(0,1fr)_auto] items-baseline gap-x-3">
          <span className={cn("truncate", waits ? "font-medium" : "text-muted")}>
            <bdi>{row.title}</bdi>
          </span>
          <span className="text-xs text-muted tabular-nums">
            {row.state === "waiting" && "Due "}
            <Time value={row.state === "waiting" ? row.expiresAt : row.movedAt} format="relative" />
          </span>
          <span className="col-span-2 truncate text-sm text-muted">
            <bdi>{addressee(row)}</bdi> · from <bdi>{row.agent}</bdi>
          </span>
          <span className="col-span-2 mt-1.5 flex h-5 items-center gap-1 overflow-hidden">
            {row.gone && <Badge>No longer here</Badge>}
            {row.state !== "waiting" && !row.gone && <ProgressBadge of={row} />}
            {waits && warning && (
              <Badge tone="warning" icon={<TriangleAlert />}>
                {warning}
              </Badge>
            )}
            {waits && row.revision > 1 && <Badge tone="accent">Revised</Badge>}
            {row.scopes.map((scope) => (
              <Badge key={scope}>{capitalise(scope)}</Badge>
            ))}
          </span>
        </span>
      </Link>
    </li>
  );
}
