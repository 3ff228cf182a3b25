import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { cn } from "@/components/ui/class-names";
import { Disclosure } from "@/components/ui/disclosure";
import { formatMoney } from "@/lib/contract/money";
import type { ToolPayload } from "@/lib/contract/payload";
import type { Marker } from "@/lib/domain/inbox/mark-text";
import type { Sheet } from "@/lib/domain/inbox/read-sheet";
import { MarkedText } from "./marked-text";

const EFFECTS = {
  read: "Only reads",
  internal: "Stays inside the company",
  external: "Reaches outside the company",
};
/** Deeper values are no longer indented, or a phone would have no room left for them. */
const DEEPEST_INDENT = 4;

/** A tool's arguments as a readable outline. Where the agent gave the record's values, old stands beside new. */
export function ToolCall({
  sheet,
  payload,
  mark,
}: {
  sheet: Sheet;
  payload: ToolPayload;
  mark?: Marker;
}): ReactNode {
  const { action } = sheet.door.act;
  const { resource } = sheet.revision.context;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2 bg-sunken px-4 py-3 md:px-5">
        <code className="font-mono text-sm font-medium wrap-anywhere">{payload.name}</code>
        {action ? <Badge>{EFFECTS[action.effect]}</Badge> : <Badge tone="warning">Not in the Register</Badge>}
      </div>
      <div className="px-4 py-4 md:px-5">
        <Value value={payload.arguments} old={resource?.current} mark={mark} depth={0} />
      </div>
      {sheet.total && sheet.state === "waiting" && (
        <p className="px-4 py-3 text-sm text-muted md:px-5">
          This makes {formatMoney(sheet.total)} to them in 7 days.
        </p>
      )}
      {resource && (
        <div className="px-4 py-3 text-sm md:px-5">
          <p className="text-muted">
            It depends on <MarkedText text={resource.id} />, at version <MarkedText text={resource.version} />
            .{resource.current && " The old values are the agent's own word."}
          </p>
          {resource.current && (
            <Disclosure summary="The record as the agent read it">
              <Value value={resource.current} depth={0} />
            </Disclosure>
          )}
        </div>
      )}
    </>
  );
}

type ValueProps = { value: unknown; old?: unknown; mark?: Marker; depth: number };

function own(holder: unknown, key: string): unknown {
  return holder instanceof Object && Object.hasOwn(holder, key) ? Reflect.get(holder, key) : undefined;
}

function Value({ value, old, mark, depth }: ValueProps): ReactNode {
  if (!(value instanceof Object)) {
    if (old === undefined || old === value || old instanceof Object)
      return <Leaf value={value} mark={mark} />;
    return (
      <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <del className="min-w-0 rounded-sm bg-danger-soft px-1 text-danger">
          <span className="sr-only">Was </span>
          <Leaf value={old} />
        </del>
        <ArrowRight className="text-muted" />
        <ins className="min-w-0 rounded-sm bg-success-soft px-1 font-medium text-success no-underline">
          <span className="sr-only">becomes </span>
          <Leaf value={value} mark={mark} />
        </ins>
      </span>
    );
  }
  const entries = Object.entries(value as Record<string, unknown>);
  if (entries.length === 0)
    return <span className="text-muted italic">{Array.isArray(value) ? "an empty list" : "nothing"}</span>;
  return (
    <dl className={cn("grid grid-cols-1 gap-2", depth > 0 && depth <= DEEPEST_INDENT && "border-s ps-3")}>
      {entries.map(([key, inner]) => {
        const nested = inner instanceof Object;
        // Changes are often wrapped, as in `{id, fields: {…}}`, where the record's own values are not.
        const before =
          own(old, key) ?? (nested && depth === 0 && !Array.isArray(inner) ? old : own(old, key));
        return (
          <div
            key={key}
            className={cn(
              "grid grid-cols-1 items-baseline gap-x-4",
              nested ? "gap-y-1.5" : "md:grid-cols-[9rem_minmax(0,1fr)]",
            )}
          >
            <dt className="text-sm text-muted">
              {Array.isArray(value) ? `Item ${Number(key) + 1}` : <MarkedText text={key} />}
            </dt>
            <dd>
              <Value value={inner} old={before} mark={mark} depth={depth + 1} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Leaf({ value, mark }: { value: unknown; mark?: Marker }): ReactNode {
  if (value === "") return <span className="text-muted italic">empty text</span>;
  if (typeof value === "string") return <MarkedText text={value} mark={mark} />;
  return <code className="font-mono text-sm">{JSON.stringify(value)}</code>;
}
